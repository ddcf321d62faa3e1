"""Small files that would take all of the computer's time or memory."""

import os
import signal
import subprocess
import sys
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from PIL import Image

from printkit import InputError, limits
from printkit.files.reading import DiskFiles
from printkit.geometry.marks import Picture
from printkit.geometry.plane import Size
from printkit.pdf.pictures import Pictures, limited
from tests.running import heed_ctrl_c

SLOW = (
    '<filter id="f"><feMorphology operator="dilate" radius="40"/></filter>'
    '<rect width="50" height="50" filter="url(#f)"/>'
)
HUNGRY = (
    '<pattern id="p" width="3000" height="3000" patternUnits="userSpaceOnUse">'
    '<rect width="3000" height="3000"/></pattern><rect width="99" height="99" fill="url(#p)"/>'
)


def svg(body, name="a.svg"):
    Path(name).write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>')
    return name


def empty_png(side):
    """Write a PNG of clear pixels, without ever holding them."""

    def chunk(content):
        return (len(content) - 4).to_bytes(4) + content + zlib.crc32(content).to_bytes(4)

    packer = zlib.compressobj(1)
    rows = b"".join(packer.compress(bytes(4 * side + 1)) for _ in range(side)) + packer.flush()
    header = b"IHDR" + side.to_bytes(4) * 2 + bytes([8, 6, 0, 0, 0])
    Path("a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT" + rows) + chunk(b"IEND"))
    return "a.png"


def prepare(pictures, name):
    return pictures.prepare(Picture(Path(name), Size(200, 200).rect))


@pytest.mark.parametrize("write", [lambda: svg(SLOW), lambda: svg(HUNGRY), lambda: empty_png(7000)])
def test_a_costly_picture_is_refused_from_any_thread_and_the_next_one_prints(write, monkeypatch):
    monkeypatch.setattr(limits, "DECODING_SECONDS", 1)
    monkeypatch.setattr(limits, "DECODING_BYTES", 150 * limits.MEGABYTE)
    pictures, name = Pictures(DiskFiles()), write()
    with ThreadPoolExecutor(1) as thread, pytest.raises(InputError, match=f"Drawing {name} takes more than"):
        thread.submit(prepare, pictures, name).result(timeout=30)
    assert prepare(pictures, svg('<rect width="9" height="9"/>', "b.svg")).dpi > 299


@pytest.mark.parametrize(
    ("padding", "slowness", "allowed"),
    [
        (0, 1, "1.5 seconds or 380 MB"),
        (0, 4, "6.0 seconds or 380 MB"),
        (1_900_000, 1, "or 380 MB"),
        (5_000_000, 1, "or 1,520 MB"),
    ],
)
def test_a_large_file_or_a_slow_computer_is_allowed_more(padding, slowness, allowed, monkeypatch):
    def overrun(*_, **__):
        raise limited.OverLimitError

    monkeypatch.setattr(limited.LimitedProcess, "run", overrun)
    monkeypatch.setattr(limited, "measure_slowness", lambda: slowness)
    with pytest.raises(InputError, match=allowed):
        prepare(Pictures(DiskFiles()), svg(" " * padding))


def test_a_photograph_in_a_small_file_gets_the_memory_that_it_needs(monkeypatch):
    monkeypatch.setattr(limits, "DECODING_BYTES", 50 * limits.MEGABYTE)
    grain = Image.effect_noise((500, 500), 40).resize((4000, 4000)).convert("RGB")
    grain.save("photo.jpg", progressive=True, quality=40)
    assert Path("photo.jpg").stat().st_size < limits.SMALL_PICTURE_BYTES
    assert prepare(Pictures(DiskFiles()), "photo.jpg").dpi > 299


def test_a_large_scan_prints():
    Image.new("1", (7000, 7000), 1).save("scan.png")
    assert prepare(Pictures(DiskFiles()), "scan.png").dpi > 299


@pytest.mark.skipif(sys.platform == "win32", reason="A test cannot press Ctrl-C there.")
def test_ctrl_c_ends_a_script_without_a_main_guard_and_its_drawing():
    Path("script.py").write_text(f"import printkit\nprintkit.make_deck('standard', back_image={svg(SLOW)!r})")
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        [sys.executable, "script.py"], stderr=subprocess.PIPE, env=environment, preexec_fn=heed_ctrl_c
    ) as script:
        while not (
            busy := [each for each in psutil.Process(script.pid).children() if each.cpu_times().user > 0.7]
        ):
            time.sleep(0.05)
        script.send_signal(signal.SIGINT)
        assert script.communicate(timeout=5)[1].rstrip().endswith(b"KeyboardInterrupt")
    assert not busy[0].is_running()

"""`printkit web` from its start to its end."""

import signal
import socket
import sys
from pathlib import Path

import httpx
import pytest

from tests.running import run
from tests.web.server import needs_proc, serving, state_of, wait_until


@needs_proc
@pytest.mark.parametrize(("stop", "arguments"), [(signal.SIGINT, ()), (signal.SIGTERM, ("--no-browser",))])
def test_stopping_in_the_middle_of_work_leaves_nothing_behind(tmp_path, stop, arguments):
    (browser := tmp_path / "browser").write_text('#!/bin/sh\necho "$1" > opened.txt\n')
    browser.chmod(0o755)
    with serving(tmp_path, *arguments, BROWSER=str(browser)) as app:
        app.preview("deck", {"game": "nsolitaire", "only": "1"})
        (folder,) = (tmp_path / "temporary").iterdir()
        assert folder.stat().st_mode & 0o077 == 0
        with app.streaming(
            "preview", command="puzzles", options={"kind": "cardoku", "level": "expert", "count": 900}
        ):
            wait_until(app.workers)
            workers = app.workers()
            # As from someone impatient.
            wait_until(lambda: app.process.send_signal(stop) or app.process.poll() is not None)
            assert app.process.returncode == 0
    assert not list((tmp_path / "temporary").iterdir())
    wait_until(lambda: all(state_of(pid) in (None, "Z") for pid in workers))
    opened = [path.read_text().strip() for path in tmp_path.glob("opened.txt")]
    assert [address.rsplit("/", 2)[1] for address in opened] == ([] if arguments else ["open"])


@needs_proc
def test_it_listens_on_loopback_alone(app):
    port = f":{httpx.URL(app.address).port:04X}"
    rows = (
        line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines()
    )
    listening = [row[1] for row in rows if row[1].endswith(port) and row[3] == "0A"]
    assert listening == [f"{int.from_bytes(socket.inet_aton('127.0.0.1'), sys.byteorder):08X}{port}"]


def test_a_port_that_cannot_be_had_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert (
            f"Port {port} is in use. Choose another"
            in run("web", "--projects", "projects", "--port", port, status=2).stderr
        )
    assert "to 65,535, not 65536" in run("web", "--projects", "projects", "--port", 65536, status=2).stderr


def test_other_commands_load_no_server():
    loaded = run("--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "printkit.cli.signals" in loaded
    assert not any(name in loaded for name in ("starlette", "uvicorn", "printkit.web"))

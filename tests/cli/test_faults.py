"""Limits, and what goes wrong around a run. `run` fails any test that shows a traceback."""

import resource
import subprocess
import zlib
from pathlib import Path

import pytest
from PIL import Image

from tests.running import PRINTKIT, SAMPLES, run


def capped(limit, amount):
    return lambda: resource.setrlimit(limit, (amount, amount))


def huge_png():
    """A picture whose header claims 40,000 pixels each way."""
    Image.new("1", (1, 1)).save("in.png")
    content = Path("in.png").read_bytes()
    header = b"IHDR" + (40_000).to_bytes(4) * 2 + content[24:29]
    return content[:12] + header + zlib.crc32(header).to_bytes(4) + content[33:]


def aliases():
    lines = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12))
    return "\n".join(["a0: &a0 [x]", *lines]).encode()


@pytest.mark.parametrize(
    ("arguments", "content", "message"),
    [
        ("book in", lambda: b"# padding\n" * 200_000, "limit of 1 MB"),
        ("book in", lambda: b"a: " + b"[" * 100_000, "limit of 40 levels"),
        ("book in", aliases, "limit of 100,000 values"),
        ("book in", lambda: b"title: !!python/object/apply:os.mkdir [ran]", "tags are not supported"),
        ("book in", lambda: b"title: T\nsections: [{kind: cardoku, count: 99999999}]", "25000"),
        ("book in", lambda: b"title: T\nsections: [{kind: cardoku, library: 1-20000}]", "over 20,000 pages"),
        ("book in", lambda: b"extends: pocket\ntitle: " + b"word " * 100_000, "limit of 20,000 characters"),
        ("deck nsolitaire --back-image in", huge_png, "limit of 120,000,000 pixels"),
        ("deck in", lambda: b"extends: freecell\ncards: {aces: {copies: 99999999}}", "10000"),
        ("check in", lambda: b"x" * 1_000_000, "limit of 5,000 characters"),
        ("check /dev/zero", bytes, "limit of 100 MB"),
        ("puzzles cardoku --count 999999999", bytes, "from 1 to 1,000,000"),
        ("puzzles cardoku --count 30000", bytes, "from 1 to 25,000"),
        ("kit mazeking --size 170x250mm --paper A3 --format png --dpi 5000", bytes, "from 10 to 1,200"),
    ],
)
def test_past_a_limit_is_refused_under_a_memory_cap(arguments, content, message):
    Path("in").write_bytes(content())
    done = run(*arguments.split(), status=2, preexec_fn=capped(resource.RLIMIT_AS, 600_000_000))
    assert message in done.stderr
    assert not Path("output").exists() and not Path("ran").exists()


def test_a_full_disk_damages_nothing():
    Path("deck.pdf").write_text("precious")
    done = run(
        "deck", "nsolitaire", "-o", "deck.pdf", status=2, preexec_fn=capped(resource.RLIMIT_FSIZE, 5000)
    )
    assert "No existing file was damaged" in done.stderr
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("deck.pdf", "precious")]


@pytest.mark.parametrize(
    "arguments", [["games"], ["solve", SAMPLES / "cardoku.txt", "--explain"], ["--help"]]
)
def test_a_closed_pipe_is_quiet(arguments):
    with subprocess.Popen([*PRINTKIT, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_a_console_without_suits_gets_letters():
    assert " 9C   3S   JD" in run("solve", SAMPLES / "cardoku.txt", env={"PYTHONIOENCODING": "ascii"}).stdout


def test_text_from_yaml_never_chooses_where_a_file_goes():
    Path("mine.yaml").write_text("extends: nsolitaire\ntitle: ../../escaped\n")
    run("deck", "mine.yaml", "--only", "red 1")
    assert sorted(map(str, Path().rglob("*.*"))) == ["mine.yaml", "output/mine-deck.pdf"]

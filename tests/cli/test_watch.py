"""`--watch`, in a real process."""

import os
import sys
from pathlib import Path

import pexpect
import pytest
from PIL import Image

from tests import paper
from tests.running import ROOT, heed_ctrl_c, run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def test_it_follows_every_input_and_survives_errors():
    def after(change, expected):
        change()
        child.expect(expected)
        child.expect("Watching")

    table, made = Path("t.csv"), Path("output/t-deck.pdf")
    table.write_text("front\nfirst\n")
    Path("look.yaml").write_text("text_size: 10pt")
    child = pexpect.spawn(
        sys.executable,
        ["-m", "printkit", "deck", "t.csv", "--theme", "look.yaml", "--watch"],
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        timeout=60,
        preexec_fn=heed_ctrl_c,
    )
    try:
        child.expect("Watching")
        after(lambda: table.write_text("front,picture\nsecond,art/new.png\n"), "Error: t.csv, row 2")
        assert "first" in paper.texts(made)[0]
        Path("art").mkdir()
        Image.new("RGB", (900, 900), "red").save("whole.png")
        after(lambda: Path("whole.png").replace("art/new.png"), "Wrote output/t-deck.pdf")
        assert "second" in paper.texts(made)[0]
        after(lambda: Path("look.yaml").write_text("text_size: large"), "Error: look.yaml, line 1")
        child.sendintr()
        child.expect(pexpect.EOF)
    finally:
        child.close(force=True)
    assert child.exitstatus == 130
    assert list(Path("output").iterdir()) == [made]


def test_with_nothing_to_watch_it_ends():
    assert "nothing to watch" in run("deck", "numbers", "--ranks", "1", "--watch").stderr

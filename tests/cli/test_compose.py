"""The compose prompt, through a real terminal."""

import signal
from pathlib import Path

import pexpect
import pytest

from printkit import check, compose
from tests import paper
from tests.running import PRINTKIT, SAMPLES, heed_ctrl_c, run


class Terminal:
    def __init__(self, *arguments):
        self.child = pexpect.spawn(
            PRINTKIT[0],
            [*PRINTKIT[1:], "compose", *map(str, arguments)],
            encoding="utf-8",
            timeout=60,
            preexec_fn=heed_ctrl_c,
        )
        self.child.delaybeforesend = None
        self.opening = self._until_prompt()

    def type(self, line):
        self.child.sendline(line)
        return self._until_prompt()

    def ending(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert "Traceback" not in self.child.before
        return self.child.before

    def _until_prompt(self):
        self.child.expect("(cardoku|crosscards)> ")
        return self.child.before


def test_each_change_gets_a_coloured_grid_and_a_verdict_and_can_be_undone():
    terminal = Terminal("--from", SAMPLES / "cardoku.txt")
    assert "unique" in terminal.opening
    assert "\x1b[31m2♥" in terminal.opening
    assert "the same rank twice in row 1" in terminal.type("A1 JS")
    assert "unique" in terminal.type("undo")
    assert "ambiguous" in terminal.type("remove E2 JD 2H 5C QC 2D QD 10H 6S 7S")
    assert "is not a cell" in terminal.type("Z9 2S")
    assert "unique" in terminal.type("undo 99")
    terminal.child.sendline("quit")
    assert "Saved" not in terminal.ending()


def test_a_puzzle_is_built_from_nothing_completed_saved_and_printed():
    terminal = Terminal("crosscards", "--seed", 1)
    terminal.type("A1 5h")
    terminal.type("row 2 royal flush")
    assert "unique" in terminal.type("complete easy")
    terminal.type("save mine.txt")
    terminal.type("print mine.pdf")
    terminal.child.sendline("quit")
    terminal.ending()
    (grid,) = paper.grids(paper.pages("mine.pdf")[0])
    assert (grid.cells[0], grid.rows[1], len(grid.solutions())) == ("5H", "Royal Flush", 1)
    assert check("mine.txt")[0].passed


def test_the_boxes_are_shown_on_the_printed_page_if_asked_for():
    terminal = Terminal("cardoku", "--grid", 4, "--level", "easy", "--seed", 1, "--show-boxes")
    terminal.type("print shown.pdf")
    terminal.child.sendline("quit")
    terminal.ending()
    compose("cardoku", grid=4).complete("easy", seed=1).print("plain.pdf")
    shown, plain = (paper.pages(name)[0].extract_text() for name in ("shown.pdf", "plain.pdf"))
    assert "footer" in shown
    assert "footer" not in plain


@pytest.mark.parametrize(
    "leave",
    [
        lambda child: child.sendline("quit"),
        lambda child: child.sendeof(),
        lambda child: child.sendintr(),
        lambda child: child.kill(signal.SIGHUP),
    ],
)
def test_no_way_of_leaving_loses_work(leave):
    terminal = Terminal("cardoku")
    terminal.type("C4 10S")
    leave(terminal.child)
    assert "Saved your work" in terminal.ending()
    (saved,) = Path("output").iterdir()
    assert compose(source=saved).grid[3][2] == "10S"


def test_save_spares_a_file_that_was_there():
    Path("mine.txt").write_text("precious")
    terminal = Terminal("cardoku", "--level", "easy")
    assert "already exists" in terminal.type("save mine.txt")
    terminal.child.sendline("quit!")
    assert "Left without saving" in terminal.ending()
    assert Path("mine.txt").read_text() == "precious"


@pytest.mark.parametrize(("size", "top_rank"), [(4, "6"), (5, "8"), (6, "10")])
def test_a_small_cardoku_is_built_with_its_own_cells_and_deck(size, top_rank):
    terminal = Terminal("cardoku", "--grid", size, "--seed", 1)
    assert (
        f"{size * size} empty cells, to fill from the rest of the deck (A to {top_rank})" in terminal.opening
    )
    assert f"to {'ABCDEF'[size - 1]}{size}." in terminal.type("G7 2S")
    assert f"uses only A to {top_rank}" in terminal.type("A1 KS")
    terminal.type("A1 5H")
    assert "These two differ" in terminal.type("check")
    assert "unique" in terminal.type("complete easy")
    terminal.type("save mine.txt")
    assert f"{size * size} empty cells" in terminal.type("new")
    assert "49 empty cells" in terminal.type("new 7")
    terminal.child.sendline("quit")
    terminal.ending()
    saved = compose(source="mine.txt")
    assert (len(saved.grid), saved.grid[0][0], saved.check().passed) == (size, "5H", True)


@pytest.mark.parametrize("name", ["keep.html", "keep.pdf", "old.txt", "old"])
def test_an_output_that_cannot_or_must_not_be_written_is_refused_at_the_start(name):
    Path("old.txt").write_text("an earlier draft")
    done = run("compose", "cardoku", "-o", name, status=2)
    assert name in done.stderr and not done.stdout
    assert Path("old.txt").read_text() == "an earlier draft"

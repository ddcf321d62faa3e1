"""Puzzle files of every format and grid size, through the commands that read them."""

import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfWriter

from printkit import InputError, PuzzleError, check, compose, hint, make_puzzles, solve
from printkit.puzzles.formats.text.writer import to_text
from tests import judge
from tests.puzzles.examples import generated
from tests.running import SAMPLES, run

SIZES = [4, 5, 6, 7]


def one_of_each_size():
    puzzles = [generated("cardoku", "easy", grid=size)[0] for size in SIZES]
    Path("sizes.txt").write_text("".join(to_text(graded, solution=False) for graded in puzzles))
    return puzzles


@pytest.mark.parametrize("form", ["txt", "json", "pdf"])
def test_each_format_carries_every_size(form):
    puzzles = one_of_each_size()
    path = make_puzzles(source="sizes.txt", format=form).files[0]
    assert [(each.verdict, each.level, each.warnings) for each in check(path)] == [("unique", "easy", ())] * 4
    for number, (graded, solved) in enumerate(zip(puzzles, solve(path), strict=True), 1):
        (answer,) = judge.solutions_of(graded.puzzle, limit=2)
        assert [code for row in solved.grid for code in row] == list(answer)
        step = hint(path, number=number)
        assert solved.grid[int(step.cell[1]) - 1]["ABCDEFG".index(step.cell[0])] == step.card
        assert len(compose(source=path, grid=graded.puzzle.size).grid) == graded.puzzle.size


def test_the_fields_of_a_fillable_sheet_are_marked_at_every_size():
    one_of_each_size()
    steps = [hint("sizes.txt", number=number) for number in range(1, 5)]
    writer = PdfWriter(clone_from=make_puzzles(source="sizes.txt", fillable=True).files[0])
    writer.update_page_form_field_values(
        None, {f"puzzle{step.number}_{step.cell}": step.card for step in steps}
    )
    writer.write("filled.pdf")
    assert [each.marks.right for each in check("filled.pdf")] == [(step.cell,) for step in steps]


def test_an_attempt_of_another_size_is_refused():
    _, larger, *_ = one_of_each_size()
    Path("attempt.txt").write_text(to_text(larger, solution=False))
    with pytest.raises(InputError, match="has 5 cells, but a 4×4 Cardoku has 4") as raised:
        check("sizes.txt", number=1, attempt="attempt.txt")
    assert (raised.value.file, raised.value.line) == (Path("attempt.txt"), 2)


def test_the_terminal_draws_a_board_of_its_size():
    one_of_each_size()
    lines = [line.split() for line in run("solve", "sizes.txt", "--number", 1).stdout.splitlines()]
    top = lines.index(list("ABCD"))
    assert [(line[0], len(line)) for line in lines[top + 1 : top + 5]] == [(label, 5) for label in "1234"]


def test_compose_refuses_a_size_that_the_kind_or_the_file_lacks():
    for arguments in ({"kind": "crosscards"}, {"source": SAMPLES / "cardoku.txt"}):
        with pytest.raises(InputError, match="4×4") as raised:
            compose(**arguments, grid=4)
        assert raised.value.option == "grid"


def test_a_failed_puzzle_carries_its_file_and_line():
    path = SAMPLES / "cardoku-two-solutions.txt"
    with pytest.raises(PuzzleError, match="Puzzle 1: ") as raised:
        solve(path)
    assert (raised.value.file, raised.value.line) == (path, 2)


def test_a_skipped_line_is_reported_with_the_verdict():
    Path("mine.txt").write_text((SAMPLES / "cardoku.txt").read_text().replace("cards:", "By Kim\ncards:"))
    result = run("check", "mine.txt")
    assert "mine.txt, line 10: Skipped 'By Kim'" in result.stdout + result.stderr


def test_a_text_file_brings_in_no_page_or_pdf_code():
    program = (
        "import sys; from printkit.sheets.puzzle_files import load_puzzles;"
        "from printkit.files.reading import DiskFiles; load_puzzles(sys.argv[1], DiskFiles());"
        "print([m for m in sys.modules if m.startswith(('printkit.pdf', 'printkit.layouts', 'pypdf'))])"
    )
    result = subprocess.run(
        [sys.executable, "-c", program, SAMPLES / "cardoku.txt"], capture_output=True, text=True
    )
    assert result.stdout == "[]\n", result.stderr

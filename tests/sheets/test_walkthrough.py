"""What `solve` writes, read back from the paper."""

import re
from pathlib import Path

import pytest

import printkit
from printkit import InputError, PuzzleError, make_puzzles, make_solutions
from printkit.puzzles.explain.hints import group_scenes
from printkit.puzzles.explain.sentences import format_step
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.reasoning.notation import plain
from printkit.sheets.puzzle_files import load_graded_puzzles
from tests import judge, paper
from tests.from_disk import DISK
from tests.running import run
from tests.sheets import drawings


def puzzle_file(kind="cardoku", **options):
    options = options or {"grid": 4, "level": "expert", "count": 1, "seed": 1}
    return make_puzzles(kind, **options, solutions="none", output="mine.txt").files[0]


@pytest.mark.parametrize("options", [{}, {"kind": "crosscards", "library": "5002"}])
def test_each_step_is_drawn_and_said(options):
    (graded,) = load_graded_puzzles(source := puzzle_file(**options), DISK)
    path, steps = make_solutions(source, explain=True).files[0], explain(graded.proven)
    pages = drawings.pages(path, range(len(paper.texts(path))))
    scenes = [cells for page in pages for cells in drawings.grids(page)]
    (solution,) = judge.solutions_of(graded.puzzle)
    assert [cell.cards for cell in scenes[-1]] == [[card] for card in solution]
    ringed = []
    for cells, scene in zip(scenes, group_scenes(steps), strict=True):
        ringed += [at for at, cell in enumerate(cells) if cell.ringed]
        assert all(solution[at] in cell.cards for at, cell in enumerate(cells) if cell.ringed)
        if len(scene.steps) == 1:
            (step,) = scene.steps
            looked_at = step.pencil_notes if step.technique == "partner_cards" else step.evidence.cells
            assert all(cells[at].filled for at in looked_at)
            assert all(cells[at].strikes for at, _ in step.ruled_out)
    assert sorted(ringed) == graded.puzzle.empty_cells
    assert len(scenes) < len(steps)

    text = "".join(char["text"] for page in pages for char in page.chars if not char["text"].isspace())
    bold = "".join(char["text"] for page in pages for char in page.chars if char["fontname"].endswith("Bold"))
    for step, before in zip(steps, [None, *steps], strict=False):
        for line in format_step(step, before, numbered=steps):
            assert len(plain(line)) <= 160 and plain(line).replace(" ", "") in text
            assert "".join(re.findall(r"\*\*(\w+)\*\*", line)) in bold


@pytest.mark.parametrize("size", ["letter", "108x165mm"])
def test_large_print_stays_large(size):
    source = puzzle_file("crosscards", library="5001")
    path = make_solutions(source, explain=True, paper=size, theme="large-print,mono").files[0]
    assert min(char["size"] for page in drawings.pages(path, [0, 1]) for char in page.chars) > 15.9
    assert "The last card" in " ".join(paper.texts(path))


def test_a_puzzle_with_spare_cards_or_none_to_place_is_drawn_too():
    (solved,) = printkit.solve(puzzle_file())
    rows = [" ".join(row) for row in solved.grid]
    corner_out = [". " + rows[0].split(" ", 1)[1], *rows[1:]]
    spare = next(
        card for card in (solved.grid[0][1][0] + suit for suit in "SHDC") if card not in " ".join(rows)
    )
    cards = f"cards: {solved.grid[0][0]} {spare}"
    Path("odd.txt").write_text("\n".join(["cardoku", *rows, "", "cardoku", *corner_out, cards]))
    full, last = paper.texts(make_solutions("odd.txt", explain=True).files[0])
    assert "The solution" in full and "Only card" not in full and "fits A1" in last
    *_, hints = paper.texts(
        make_puzzles(source="odd.txt", hints=True, lesson=True, solutions="none").files[0]
    )
    assert hints.count("Only card: A1") == 1


def test_without_explain_it_writes_the_solutions():
    source = puzzle_file(library="7,9")
    (text,) = paper.texts(make_solutions(source).files[0])
    assert drawings.cards_in(text) == [
        card for each in printkit.solve(source) for row in each.grid for card in row
    ]
    assert make_solutions(source, output="solved.txt").files[0].read_text().count("solution:") == 2


def test_the_command_writes_pages_only_when_asked():
    puzzle_file()
    assert "So only" in run("solve", "mine.txt", "--explain").stdout and not Path("output").exists()
    assert "Wrote steps.pdf" in run("solve", "mine.txt", "--explain", "-o", "steps.pdf").stdout
    assert "Cardoku 1, step by step" in paper.texts("steps.pdf")[0]


def test_what_cannot_be_drawn_is_refused():
    source = puzzle_file()
    with pytest.raises(InputError, match="`explain` draws pages"):
        make_solutions(source, explain=True, output="steps.txt")
    with pytest.raises(InputError, match="extends lesson"):
        make_solutions(source, explain=True, layout="cardoku")
    with pytest.raises(InputError, match=r"mine\.txt"):
        make_solutions(source, output="mine.txt")
    Path("open.txt").write_text("cardoku\n" + ". . . .\n" * 4)
    with pytest.raises(PuzzleError):
        make_solutions("open.txt", explain=True)
    assert not Path("output").exists()

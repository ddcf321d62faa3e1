import re
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter

from printkit import InputError, PuzzleError, check, compose, hint, make_puzzles, solve
from tests import paper
from tests.running import SAMPLES, run

CARDOKU = (SAMPLES / "cardoku.txt").read_text()
UNSOLVED, SOLUTION = CARDOKU.split("solution:\n")


def filled_in(path, answers):
    writer = PdfWriter(clone_from=path)
    writer.update_page_form_field_values(None, answers)
    writer.write("filled.pdf")
    return "filled.pdf"


@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_the_given_that_check_offers_settles_an_ambiguous_puzzle(kind):
    path = SAMPLES / f"{kind}-two-solutions.txt"
    (found,) = check(path)
    first, second = found.solutions
    assert {
        f"{'ABCDEFG'[x]}{y + 1}"
        for y, row in enumerate(first)
        for x, card in enumerate(row)
        if card != second[y][x]
    } == set(found.differences)
    ((cell, card),) = found.settling.items()
    assert compose(source=path).with_given(cell, card).check().verdict == "unique"


@pytest.mark.parametrize("name", ["cardoku-no-solution", "crosscards-two-solutions"])
def test_a_puzzle_without_one_solution_is_not_printed(name):
    assert "solution" in run("puzzles", "--from", SAMPLES / f"{name}.txt", status=1).stderr
    assert not list(Path().iterdir())


def test_a_wrong_stated_solution_fails():
    Path("p.txt").write_text(CARDOKU.replace(" 9C  3S  JD", " 3S  9C  JD"))
    assert check("p.txt")[0].problem.startswith("The stated solution is wrong in A1 and B1")
    with pytest.raises(PuzzleError):
        make_puzzles(source="p.txt")


@pytest.mark.parametrize("format", ["txt", "json", "pdf"])
def test_every_format_is_read_back_with_the_same_levels_and_solutions(format):
    saved = make_puzzles("crosscards", level="mixed", count=4, seed=2, format=format).files[0]
    plain = make_puzzles("crosscards", level="mixed", count=4, seed=2, output="plain.json").files[0]
    assert make_puzzles(source=saved, output="again.json").files[0].read_text() == plain.read_text()
    assert solve(saved, number=3)[0].level == "hard"


def test_an_attempt_is_marked_without_giving_away_the_rest():
    grid = UNSOLVED.split("cardoku\n")[1].split("cards:")[0]
    Path("p.txt").write_text(UNSOLVED + "attempt:\n" + grid.replace("  .   .  JD", " 9C  2S  JD", 1))
    marks = check("p.txt")[0].marks
    assert (marks.right, dict(marks.wrong), len(marks.empty)) == (("A1",), {"B1": "2S"}, 20)
    assert re.findall("\\w+[♠♥♦♣]", run("check", "p.txt", status=1).stdout) == ["2♠"]
    assert (hint("p.txt").wrong, hint("p.txt").card) == (("B1",), None)


def test_a_finished_attempt_in_a_file_of_its_own_passes():
    Path("mine.txt").write_text(SOLUTION)
    assert "Solved" in run("check", SAMPLES / "cardoku.txt", "--attempt", "mine.txt").stdout
    assert hint(SAMPLES / "cardoku.txt", attempt="mine.txt").steps == ()


@pytest.mark.parametrize("command", [check, hint])
def test_a_changed_given_is_blamed_on_the_attempts_file(command):
    Path("mine.txt").write_text(SOLUTION.replace("JD", "2S", 1))
    with pytest.raises(InputError, match="changes the given J♦ in C1") as caught:
        command(SAMPLES / "cardoku.txt", attempt="mine.txt")
    assert (caught.value.file, caught.value.option) == (Path("mine.txt"), "attempt")


def test_solve_shows_the_grid_and_every_step():
    (found,) = solve(SAMPLES / "cardoku.txt", explain=True)
    assert [list(row) for row in found.grid] == [line.split() for line in SOLUTION.splitlines()]
    assert sum(not line.startswith(" ") for line in found.steps) == 22
    shown = run("solve", SAMPLES / "cardoku.txt", "--explain").stdout
    assert " 22. The last card" in shown and "23. " not in shown and "*" not in shown


def test_check_reports_the_effort_of_a_unique_puzzle():
    (found,) = check(SAMPLES / "cardoku.txt")
    assert found.effort > 22
    assert f"Effort: {found.effort:,} checks." in run("check", SAMPLES / "cardoku.txt").stdout
    assert check(SAMPLES / "cardoku-two-solutions.txt")[0].effort is None


def test_a_puzzle_beyond_the_solver_gets_a_cell_revealed():
    experts = make_puzzles("cardoku", library="15001-15040", format="txt").files[0]
    drafts = (compose(source=experts, number=number) for number in range(15001, 15041))
    trials = (draft.with_given(f"{x}{y}", None) for draft in drafts for x in "ABCDEFG" for y in range(1, 8))
    beyond = next(trial for trial in trials if trial.check(settle=False).level == "beyond")
    (found,) = solve(beyond.save().files[0], explain=True)
    assert any("on trust" in step for step in found.steps)


def test_a_nearly_empty_grid_is_answered():
    Path("p.txt").write_text("cardoku\n5C . . . . . .\n" + ". . . . . . .\n" * 6)
    assert check("p.txt")[0].verdict == "ambiguous"


def test_a_fillable_sheet_has_a_field_in_each_empty_cell_in_reading_order():
    path = make_puzzles(source=SAMPLES / "cardoku.txt", fillable=True).files[0]
    (grid,) = paper.grids(paper.pages(path)[0])
    widgets = [widget.get_object() for widget in PdfReader(path).pages[0]["/Annots"]]
    empty = [f"puzzle1_{'ABCDEFG'[at % 7]}{at // 7 + 1}" for at, card in enumerate(grid.cells) if not card]
    assert [widget["/T"] for widget in widgets] == empty
    assert all(widget["/Q"] == 1 for widget in widgets)
    corners = [(-widget["/Rect"][1], widget["/Rect"][0]) for widget in widgets]
    assert corners == sorted(corners)


def test_check_and_hint_read_a_filled_in_sheet():
    path = make_puzzles(source=SAMPLES / "cardoku.txt", fillable=True).files[0]
    marks = check(filled_in(path, {"puzzle1_A1": " 9c", "puzzle1_B1": "KS", "puzzle1_E1": "what"}))[0].marks
    assert (marks.right, dict(marks.wrong)) == (("A1",), {"B1": "KS", "E1": "what"})
    first = hint(path)
    second = hint(filled_in(path, {f"puzzle1_{first.cell}": first.card}))
    assert second.cell not in (None, first.cell)


def test_a_missing_number_and_a_foreign_pdf_are_named():
    with pytest.raises(InputError, match=r"no puzzle 4\. It holds 1 puzzle"):
        check(SAMPLES / "cardoku.txt", number=4)
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    writer.write("other.pdf")
    with pytest.raises(InputError, match="carries no puzzles"):
        check("other.pdf")


def test_givens_that_settle_a_draft_never_make_a_line_that_no_clue_describes():
    for card in "AS", "7H":
        draft = compose("crosscards").with_given("A1", card)
        for cell, given in draft.check().settling.items():
            draft = draft.with_given(cell, given)
        assert draft.complete(seed=1).check().passed

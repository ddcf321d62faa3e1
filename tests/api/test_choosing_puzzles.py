"""Which puzzles a run takes: their size, and those to exclude."""

import pytest

from printkit import InputError, make_puzzles, solve
from tests.running import run


def solutions(path):
    return {each.grid for each in solve(path)}


@pytest.mark.parametrize("grid", [4, 5, 6, 7])
def test_the_grid_is_as_large_as_asked(grid):
    (path,) = make_puzzles("cardoku", grid=grid, level="mixed", count=4, seed=1, format="txt").files
    assert [(len(each.grid), each.level) for each in solve(path)] == [
        (grid, level) for level in ("easy", "medium", "hard", "expert")
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"kind": "cardoku", "grid": 3}, "not 3×3"),
        ({"kind": "crosscards", "grid": 4}, "not 4×4"),
        ({"kind": "cardoku", "grid": 5, "library": "any"}, "all 7×7"),
    ],
)
def test_a_size_that_cannot_be_had_is_refused(arguments, message):
    with pytest.raises(InputError, match=message) as raised:
        make_puzzles(**arguments)
    assert raised.value.option == "grid"


@pytest.mark.parametrize("choice", ["", "--library any"])
def test_the_same_seed_gives_new_puzzles_when_earlier_weeks_are_excluded(choice):
    week = f"puzzles cardoku --level easy --count 3 --seed 5 {choice}".split()
    run(*week, "-o", "1.pdf")
    run(*week, "-o", "2.txt", "--exclude", "1.pdf")
    run(*week, "-o", "3.json", "--exclude", "1.pdf", "--exclude", "2.txt")
    assert len(solutions("1.pdf") | solutions("2.txt") | solutions("3.json")) == 9


def test_named_puzzles_that_are_excluded_are_left_out_with_a_warning():
    make_puzzles("cardoku", library="2-3", output="old.txt")
    report = make_puzzles("cardoku", library="1-4", exclude="old.txt", output="new.txt")
    assert [each.number for each in solve("new.txt")] == [1, 4]
    assert report.warnings == ("`exclude` or another volume rules out 2 of the 4 puzzles asked for.",)
    with pytest.raises(InputError, match="every puzzle"):
        make_puzzles(source="old.txt", exclude=["new.txt", "old.txt"])


def test_grids_and_levels_may_be_lists_that_share_the_count():
    run("puzzles", "cardoku", "--grid", "5x5, 4", "--level", "Easy,medium", "--seed", 1, "-o", "typed.txt")
    make_puzzles("cardoku", grid=[5, 4], level=("easy", "medium"), seed=1, output="listed.txt")
    found = solve("typed.txt")
    assert found == solve("listed.txt")
    assert [(len(each.grid), each.level) for each in found] == [
        *[(5, "easy")] * 2,
        (5, "medium"),
        *[(4, "easy")] * 2,
        (4, "medium"),
    ]


@pytest.mark.parametrize(
    ("arguments", "option", "message"),
    [
        ({"grid": "4,five"}, "grid", "five"),
        ({"grid": [4, 9]}, "grid", "not 9×9"),
        ({"grid": []}, "grid", "empty"),
        ({"level": "easy,hrad"}, "level", "Did you mean 'hard'"),
        ({"grid": [4, 5], "level": "easy,hard", "count": 3}, "count", "at least 4"),
    ],
)
def test_a_wrong_list_is_refused(arguments, option, message):
    with pytest.raises(InputError, match=message) as raised:
        make_puzzles("cardoku", **arguments)
    assert raised.value.option == option

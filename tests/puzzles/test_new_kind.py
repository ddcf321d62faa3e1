"""A kind that gives only its name, size, deck and rules gets everything else from `Kind`'s defaults."""

import pytest

import printkit
from printkit.cards import RANKS
from printkit.errors import InputError
from printkit.puzzles.drafts import with_givens
from printkit.puzzles.explain.demonstrations import techniques_needed
from printkit.puzzles.explain.hints import choose_nudges, plan_route
from printkit.puzzles.explain.sentences import format_steps
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS, kind_name
from printkit.puzzles.model import LEVELS
from printkit.puzzles.pair_rules import SAME_RANK, SAME_SUIT
from printkit.puzzles.selection import select_puzzles
from printkit.puzzles.validator import validate
from tests.puzzles.examples import cards, codes
from tests.puzzles.explain import checker
from tests.puzzles.registry import with_kind


class Patchwork(Kind):
    name = "patchwork"
    title = "Patchwork"
    sizes = (4,)
    ranks = RANKS[:5]
    pair_rules = (SAME_SUIT, SAME_RANK)


@pytest.fixture(autouse=True)
def registered():
    with with_kind(Patchwork):
        yield


@pytest.mark.parametrize("level", LEVELS)
def test_it_is_generated_and_explained_at_every_level(level):
    for graded in select_puzzles("patchwork", level=level, count=3, seed=1, jobs=1, load=None).puzzles:
        steps = explain(graded.proven)
        assert graded.level == level
        assert list(checker.check(graded.puzzle, steps).grid) == codes(graded.solution)
        assert sorted(stop.cell for stop in plan_route(steps)) == graded.puzzle.empty_cells
        assert choose_nudges(steps)
        assert not any("{" in line for line in format_steps(steps))


def test_a_saved_draft_is_checked_solved_and_hinted():
    draft = printkit.compose("patchwork").with_given("A1", "AS").complete("easy", seed=1)
    (file,) = draft.save("patchwork.json").files
    (solution,), hint = printkit.solve(file), printkit.hint(file)
    assert printkit.check(file)[0].passed
    assert solution.grid[0][0] == "AS"
    assert draft.with_given(hint.cell, hint.card).check().verdict == "unique"


def test_a_broken_rule_names_both_cards():
    puzzle = with_givens(KINDS["patchwork"].blank(), dict(enumerate(cards("AS 3S"))))
    assert str(validate(puzzle).reason) == "A♠ in A1 and 3♠ in B1 break a rule together."


def test_it_needs_no_library_no_lessons_and_no_translated_name():
    assert kind_name("patchwork") == "Patchwork"
    assert techniques_needed("patchwork", "expert") == []
    with pytest.raises(InputError, match="Patchwork has no library"):
        select_puzzles("patchwork", library="any", load=None)

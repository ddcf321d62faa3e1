from dataclasses import replace
from itertools import pairwise

import pytest

from printkit import PuzzleError
from printkit.puzzles import library
from printkit.puzzles.drafts import with_cards, with_cell
from printkit.puzzles.explain.demonstrations import demonstrate
from printkit.puzzles.explain.hints import choose_nudges
from printkit.puzzles.explain.sentences import format_step
from printkit.puzzles.explain.steps import explain, next_hint
from printkit.puzzles.kinds import KINDS as RULES
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.reasoning.facts import Placement
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.solve.grading import grade
from printkit.puzzles.validator import Proven, validate
from tests.puzzles.examples import KINDS, LEVELS, codes, generated
from tests.puzzles.explain import checker, english
from tests.puzzles.explain.board import Board, as_plain
from tests.puzzles.explain.solved import solved

TAUGHT = [(kind, technique) for kind in KINDS for technique in RULES[kind].techniques]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_each_effect_follows_from_its_evidence_and_the_steps_need_exactly_the_level(kind, level):
    for graded, steps in solved(kind, level):
        assert list(checker.check(graded.puzzle, steps).grid) == codes(graded.solution)
        assert max(LEVELS.index(step.level) for step in steps) == LEVELS.index(level)


@pytest.mark.parametrize("kind", KINDS)
def test_whatever_is_ruled_out_is_used_for_the_next_card(kind):
    for _, steps in solved(kind, "hard") + solved(kind, "expert"):
        cited = {earlier for step in steps for earlier in step.rests_on}
        assert {index for index, step in enumerate(steps) if step.ruled_out} <= cited
        assert all(after.rests_on for step, after in pairwise(steps) if step.ruled_out and after.placement)


@pytest.mark.parametrize("kind", KINDS)
def test_with_spare_cards_no_card_has_to_go_anywhere(kind):
    checked = 0
    for graded, _ in solved(kind, "easy") + solved(kind, "medium"):
        puzzle = graded.puzzle
        for spare in sorted(set(kind_of(puzzle).deck) - set(graded.solution))[:12]:
            if isinstance(proven := validate(with_cards(puzzle, [*puzzle.cards, spare])), Proven):
                assert not checker.check(proven.puzzle, explain(proven)).empty
                checked += 1
    assert checked >= 5


@pytest.mark.parametrize("kind", KINDS)
def test_following_hints_one_at_a_time_solves_the_puzzle(kind):
    graded, placed = solved(kind, "hard")[0][0], {}
    while steps := next_hint(graded.proven, placed):
        assert [bool(step.placement) for step in steps] == [False] * (len(steps) - 1) + [True]
        placed.update([steps[-1].placement])
    assert placed == {cell: graded.solution[cell] for cell in graded.puzzle.empty_cells}


def test_a_wrong_card_gets_no_hint():
    graded = solved("cardoku", "easy")[0][0]
    first, second = graded.puzzle.empty_cells[:2]
    with pytest.raises(PuzzleError, match="does not belong"):
        next_hint(graded.proven, {first: graded.solution[second]})


def spoiled(step, solution):
    """The step with a false effect, and then with each piece of its evidence taken away in turn."""
    if step.placement:
        cell, card = step.placement
        yield replace(step, placement=Placement(cell, next(other for other in step.left if other != card)))
    else:
        cell = step.ruled_out[0].cell
        yield replace(step, ruled_out=(Placement(cell, solution[cell]),))
    for at, fact in enumerate(step.facts):
        if type(fact).__name__ not in ("Takers", "Stock"):  # these only spell out what follows from the rest
            yield replace(step, facts=step.facts[:at] + step.facts[at + 1 :])
    for at in range(len(step.links)):
        yield replace(step, links=step.links[:at] + step.links[at + 1 :])


@pytest.mark.parametrize(("kind", "technique"), TAUGHT)
def test_the_checker_refuses_a_spoiled_step(kind, technique):
    proven, steps = demonstrate(kind, technique)
    checker.check(proven.puzzle, steps)
    for step in spoiled(steps[0], proven.solution):
        with pytest.raises(AssertionError):
            checker.check(proven.puzzle, [step])
    if technique not in (Technique.ONLY_CARD, Technique.ONLY_PLACE):
        with pytest.raises(AssertionError):
            checker.check(proven.puzzle, [steps[0], replace(steps[1], rests_on=())])


def test_beyond_the_techniques_a_card_is_revealed_and_the_steps_go_on():
    experts = (graded.puzzle for graded in library.fetch("cardoku", range(15_001, 15_041)))
    verdicts = (validate(with_cell(puzzle, cell, None)) for puzzle in experts for cell in range(49))
    graded = next(each for v in verdicts if isinstance(v, Proven) and (each := grade(v)).level == "beyond")
    steps = explain(graded.proven)
    assert list(checker.check(graded.puzzle, steps).grid) == codes(graded.solution)
    revealed = next(step for step in steps if step.technique is Technique.ON_TRUST)
    english.read(format_step(revealed), revealed)
    assert any("**On trust**: " in nudge.paragraphs[0] for nudge in choose_nudges(steps))
    assert graded.effort > 1000


@pytest.mark.parametrize(("kind", "size"), [(kind, size) for kind in KINDS for size in RULES[kind].sizes])
def test_a_generated_easy_puzzle_opens_in_two_places_and_only_places_cards(kind, size):
    for graded in generated(kind, "easy", 20, grid=size):
        puzzle = as_plain(graded.puzzle)
        board = Board(puzzle.grid, puzzle.cards, puzzle.rows + puzzle.columns)
        fitting = [sum(board.fits(cell, card) for card in board.left) for cell in board.empty]
        assert fitting.count(1) >= 2
        assert {(step.technique, step.level) for step in explain(graded.proven)} == {("only_card", "easy")}

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit import PuzzleError
from printkit.cards import DECK
from printkit.puzzles.bits import candidates_of
from printkit.puzzles.drafts import with_cell
from printkit.puzzles.generate import generator
from printkit.puzzles.generate.bulk import generate_many
from printkit.puzzles.kinds import KINDS as RULES
from printkit.puzzles.solve.solver import advance, find_deductions, find_only_cards, find_only_places
from tests.puzzles.examples import KINDS, LEVELS, codes, generated
from tests.puzzles.hands import EXACT, LOOSE

EMPTY_CELLS = {
    "cardoku": [(14, 17), (19, 22), (23, 49), (25, 49)],
    "crosscards": [(8, 10), (12, 14), (15, 25), (17, 25)],
}


def finishes(puzzle, level):
    reasoner = RULES[puzzle.kind].reasoner(puzzle)
    start = reasoner.start(puzzle)
    return not advance(reasoner, start, level, start.left).left


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_level_finishes_where_the_one_below_stalls(kind, level):
    place = LEVELS.index(level)
    fewest, most = EMPTY_CELLS[kind][place]
    for graded in generated(kind, level):
        assert graded.level == level
        assert fewest <= graded.puzzle.grid.count(None) == len(graded.puzzle.cards) <= most
        assert [finishes(graded.puzzle, each) for each in LEVELS] == [at >= place for at in range(4)]


@settings(max_examples=150)
@given(st.sampled_from(KINDS), st.sampled_from(LEVELS), st.integers(0, 5), st.randoms(), st.booleans())
def test_no_technique_removes_the_true_card(kind, level, index, rng, with_spares):
    graded = generated(kind, level)[index]
    puzzle, truth = graded.puzzle, candidates_of(graded.solution)
    # More gaps make it ambiguous, and a sound technique spares every solution.
    for cell in rng.sample(range(len(puzzle.grid)), rng.randrange(4)):
        puzzle = with_cell(puzzle, cell, None)
    if with_spares:
        puzzle = replace(puzzle, cards=tuple(card for card in DECK if card not in puzzle.grid))
    reasoner = RULES[kind].reasoner(puzzle)
    position = reasoner.start(puzzle)
    for cell in rng.sample(puzzle.empty_cells, len(puzzle.empty_cells)):
        position = reasoner.look(position, "expert")
        assert position.candidates & truth == truth
        assert (
            not (find_only_cards(reasoner, position) | find_only_places(reasoner, position, "expert"))
            & ~truth
        )
        for found in find_deductions(reasoner, position, "expert"):
            for deduction in found:
                assert not deduction.struck & truth, deduction.technique
        placement = candidates_of([*[None] * cell, graded.solution[cell]])
        position = reasoner.place(position, placement)


def test_crosscards_clues_are_varied_and_never_understate():
    used = set()
    for graded in (
        *(each for level in LEVELS for each in generated("crosscards", level)),
        *generated("crosscards", "easy", 50),
    ):
        solution, clues = codes(graded.solution), graded.puzzle.rows + graded.puzzle.columns
        lines = [solution[at * 5 : at * 5 + 5] for at in range(5)] + [solution[at::5] for at in range(5)]
        assert all(LOOSE[clue](line) and EXACT[clue](line) for clue, line in zip(clues, lines, strict=True))
        assert len(set(clues)) >= 6
        assert max(Counter(clues).values()) <= 3
        used.update(clues)
    assert used == LOOSE.keys()


def test_a_mixed_run_climbs():
    run = [graded.level for graded in generate_many("cardoku", "mixed", 6, seed=1, jobs=1)]
    assert run == ["easy", "easy", "medium", "medium", "hard", "expert"]


def test_generation_gives_up_rather_than_hand_over_an_easier_puzzle(monkeypatch):
    monkeypatch.setattr(generator, "MOST_DEALS", 20)
    monkeypatch.setitem(RULES["cardoku"].empty_cells, "expert", range(3, 4))
    with pytest.raises(PuzzleError, match="No expert Cardoku came of 20 grids"):
        next(generate_many("cardoku", "expert", 1, seed=1, jobs=1))

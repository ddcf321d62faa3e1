import copy
import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from printkit import PuzzleError, check
from printkit.cards import DECK
from printkit.puzzles.bits import candidates_of
from printkit.puzzles.drafts import with_cell, with_clue
from printkit.puzzles.formats.text.reader import from_text
from printkit.puzzles.kinds import KINDS as RULES
from printkit.puzzles.library import stored
from printkit.puzzles.model import Puzzle
from printkit.puzzles.search import Search
from printkit.puzzles.solve.grading import Graded
from printkit.puzzles.validator import Ambiguous, Impossible, Proven, Undecided, prove, validate
from tests import judge
from tests.puzzles.examples import KINDS, LEVELS, cards, codes, generated
from tests.running import SAMPLES


def found_by(verdict):
    if isinstance(verdict, Impossible):
        return []
    return list(map(codes, verdict.solutions if isinstance(verdict, Ambiguous) else [verdict.solution]))


def disturbed(puzzle, rng):
    """The puzzle with givens taken off, a card exchanged or added, or a clue changed."""
    for _ in range(rng.randrange(4)):
        givens = [cell for cell, card in enumerate(puzzle.grid) if card]
        puzzle = with_cell(puzzle, rng.choice(givens), None)
    outside = [card for card in DECK if card not in puzzle.grid + puzzle.cards]
    change = rng.choice(["none", "exchange", "spare", "clue"])
    if change == "clue" and puzzle.rows:
        return with_clue(puzzle, rng.randrange(10), rng.choice(RULES[puzzle.kind].clues))
    if change in ("exchange", "spare"):
        kept = rng.sample(puzzle.cards, len(puzzle.cards) - (change == "exchange"))
        return replace(puzzle, cards=tuple(sorted([*kept, rng.choice(outside)])))
    return puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_it_agrees_with_the_outside_solver(kind):
    rng, seen = Random(1), Counter()
    originals = [graded.puzzle for level in LEVELS for graded in generated(kind, level)]
    for puzzle in (disturbed(original, rng) for original in originals * 12):
        ours, theirs = found_by(validate(puzzle)), judge.solutions_of(puzzle)
        assert len(ours) == len(theirs), puzzle
        if len(ours) == 1:
            assert ours == theirs
        seen[len(ours)] += 1
    assert min(seen[0], seen[1], seen[2]) >= 25


@pytest.mark.parametrize(
    ("name", "count", "verdict"),
    [
        ("cardoku", 1, "unique"),
        ("crosscards", 1, "unique"),
        ("cardoku-no-solution", 0, "impossible"),
        ("cardoku-two-solutions", 2, "ambiguous"),
        ("crosscards-two-solutions", 2, "ambiguous"),
    ],
)
def test_the_samples(name, count, verdict):
    path = SAMPLES / f"{name}.txt"
    (entry,) = from_text(path.read_text(), name)
    theirs = judge.solutions_of(entry.puzzle, limit=3)
    assert len(theirs) == count
    assert sorted(found_by(validate(entry.puzzle))) == sorted(theirs)
    assert check(path)[0].verdict == verdict


def test_the_known_case():
    puzzle = RULES["cardoku"].blank()
    for cell, card in zip((17, 23, 25, 31), cards("5C 3D AH KD"), strict=True):
        puzzle = with_cell(puzzle, cell, card)
    fitting = [
        card for card in puzzle.cards if not isinstance(validate(with_cell(puzzle, 24, card)), Impossible)
    ]
    assert codes(fitting) == ["7S", "8S", "9S", "10S", "JS"]


def test_a_line_is_checked_again_when_its_last_options_are_placed():
    puzzle = Puzzle(
        "crosscards",
        cards("5D . . . .  7D . . . .  . 10D . 8C .  . . . QS 4H  3D . . 8S ."),
        cards("AS 3H 5H 9H QH AD 4D 8D 9D JD QD KD AC 2C 10C QC KC"),
        ("Full House Value", "Straight Sequence", "Triple Sequence", "Full House Value", "Two Pairs"),
        ("Straight Suit", "Straight Suit", "Straight Suit", "Triple Value", "Triple Sequence"),
    )
    assert [codes(prove(puzzle).solution)] == judge.solutions_of(puzzle)


def test_a_search_that_runs_out_is_undecided():
    assert isinstance(validate(RULES["cardoku"].blank(), budget=5), Undecided)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("5C . 5D", "5♣ in A1 and 5♦ in C1 put the same rank twice in row 1."),
        ("5C 9C .", "5♣ in A1 and 9♣ in B1 share an edge and a suit."),
        ("KC AD .", "K♣ in A1 and A♦ in B1 share an edge and have consecutive ranks."),
        ("5C . 5C", "5♣ is used twice, in A1 and C1."),
    ],
)
def test_a_broken_rule_is_named(row, reason):
    grid = cards(row) + (None,) * 46
    assert (
        validate(Puzzle("cardoku", grid, tuple(card for card in DECK if card not in grid))).reason.text()
        == reason
    )


def test_only_the_validator_makes_what_can_be_printed():
    graded = generated("cardoku", "easy")[0]
    with pytest.raises(TypeError):
        Proven(graded.puzzle, graded.solution)
    with pytest.raises(TypeError):
        Graded(graded.puzzle, "easy")
    with pytest.raises(AttributeError):
        graded.proven.solution = ()
    with pytest.raises(PuzzleError, match="more than one"):
        prove(RULES["cardoku"].blank())
    assert pickle.loads(pickle.dumps(graded)) == copy.deepcopy(graded) == graded


@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_a_mistake_in_the_search_cannot_become_a_proof(monkeypatch, kind):
    puzzle, solution = stored(kind, 1)
    first, second, *_ = puzzle.empty_cells
    wrong = list(solution)
    wrong[first], wrong[second] = wrong[second], wrong[first]
    monkeypatch.setattr(Search, "solutions", lambda *_: iter([candidates_of(tuple(wrong))]))
    with pytest.raises(AssertionError, match="wrong solution"):
        validate(puzzle)

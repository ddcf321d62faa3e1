from collections import Counter
from itertools import combinations

import pytest

from printkit.puzzles.crosscards.clues import CLUES, exact_clues, pattern_of, ways_to_finish
from tests.puzzles.examples import cards
from tests.puzzles.hands import EXACT, LOOSE

EXAMPLES = {
    "Royal Flush": "10H JH QH KH AH",
    "Straight Flush": "2S 3S 4S 5S 6S",
    "Straight Suit": "2S 5S 8S JS AS",
    "Full House Value": "2C 2D 2H 7S 7C",
    "Full House Suit": "5D 7D 9D 3H 7H",
    "Straight Sequence": "2C 3D 4S 5C 6H",
    "Quad Sequence": "7D 8S 9C 10C 3H",
    "Quad Suit": "8D 9D 3D 4D 10C",
    "Quad Values": "KD KH KC KS 9C",
    "Triple Sequence": "7D 8S 9C 2C 4H",
    "Triple Suit": "8D 9D 3D 4H 10C",
    "Triple Value": "2C 2D 2H 8S 7C",
    "Two Pairs": "2C 2D 5S 5H KD",
    "A Pair": "3C 3D 5S 6S 7S",
}
# It has both ends of the ranks, a royal and another straight flush, and four of a kind.
REDUCED_DECK = cards("AS 2S 3S 4S 5S 10S JS QS KS AH 2H 4H QH KH AD 3D KD AC 2C JC")


def holds(clue, hand):
    return CLUES[clue].holds(pattern_of(hand))


@pytest.mark.parametrize(("clue", "example"), EXAMPLES.items())
def test_each_example_is_exactly_its_clue_in_any_order(clue, example):
    assert clue in exact_clues(cards(example))
    assert clue in exact_clues(cards(example)[::-1])


@pytest.mark.parametrize(
    ("clue", "hand", "expected"),
    [
        ("A Pair", "2C 2D 2H 8S 7C", True),
        ("Straight Flush", "10H JH QH KH AH", True),
        ("Two Pairs", "2C 2D 2H 7S 7C", True),
        ("Two Pairs", "KD KH KC KS 9C", False),
        ("Straight Suit", "AS 2S 3S 4S 5S", False),
        ("Straight Sequence", "AS 2H 3S 4S 5S", True),
        ("Triple Sequence", "KS AH 2S 7D 9C", False),
    ],
)
def test_clues_are_read_loosely(clue, hand, expected):
    assert holds(clue, cards(hand)) == expected


def test_every_hand_of_a_reduced_deck_against_brute_force():
    counts = Counter()
    for hand in combinations(REDUCED_DECK, 5):
        codes, shape = [card.code for card in hand], pattern_of(hand)
        loose = {clue for clue, rule in LOOSE.items() if rule(codes)}
        assert {clue for clue in CLUES if CLUES[clue].holds(shape)} == loose, codes
        assert {clue for clue in CLUES if ways_to_finish(clue, hand)} == loose, codes
        assert set(exact_clues(hand)) == {clue for clue in loose if EXACT[clue](codes)}, codes
        counts.update(loose)
    assert counts.keys() == EXAMPLES.keys()
    # Worked out from the deck: one royal, A to 5 besides, any five of nine spades or of five hearts.
    assert [counts[clue] for clue in ("Royal Flush", "Straight Flush", "Straight Suit")] == [
        1,
        2,
        126 + 1 - 2,
    ]
    assert counts["Quad Values"] == 16

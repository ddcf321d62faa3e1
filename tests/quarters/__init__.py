"""Quarters: a toy kind of puzzle that printkit knows nothing of, with its own layouts and words.

A 4×4 grid holds the sixteen cards from A to 4. Each quarter of the grid holds all four suits, and two cards
that meet at a corner never add up to 5.
"""

from itertools import product
from pathlib import Path

from printkit.cards import DECK, RANKS
from printkit.language import say
from printkit.puzzles.bits import set_of
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import EASY as EASY
from printkit.puzzles.model import MEDIUM as MEDIUM
from printkit.puzzles.pair_rules import PairRule, same_suit
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.teaching import Lesson, LessonPosition, RuleSample


def quarters(size):
    return [(first, first + 1, first + size, first + size + 1) for first in (0, 2, 2 * size, 2 * size + 2)]


def corners(size):
    firsts = (row * size + column for row, column in product(range(size - 1), repeat=2))
    return [pair for first in firsts for pair in ((first, first + size + 1), (first + 1, first + size))]


def making_five(card):
    return set_of(other for other in DECK if RANKS.index(card.rank) + RANKS.index(other.rank) + 2 == 5)


class Quarters(Kind):
    name = "quarters"
    title = "Quarters"
    sizes = (4,)
    ranks = RANKS[:4]
    templates = Path(__file__).with_name("templates")
    pair_rules = (
        PairRule("quarter_suit", quarters, same_suit),
        PairRule("corner_sum", corners, making_five),
    )
    lesson = Lesson(
        related_cells=(0, 2, 6, 8),
        rules=(
            RuleSample("quarter_suit", "AS 3H / 2D 4C", "AS* 3H / 2D 4S*", number=1),
            RuleSample("corner_sum", "3C . / . AH", "3C* . / . 2H*", number=2),
        ),
        positions={
            Technique.ONLY_PLACE: LessonPosition(
                "4H AD 2H 3D / AC 2S AS 4C / 2D . 4D 3C / . 2C . 3S", "4S AH 3H"
            ),
            Technique.ONLY_CARD: LessonPosition(
                ". 3C 2C 4S / 3H . . 2H / 3S . AD . / 2D AH 4H .", "AS 2S 3D 4D AC 4C"
            ),
        },
        has_exercise=True,
    )

    def printed_name(self):
        return say("kind.quarters")

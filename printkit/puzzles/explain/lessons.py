"""What a lesson teaches: the techniques that a run needs, each on a small real position.

The positions come from generated 4×4 Cardoku and from the library's CrossCards, part of the way through.
They are written out here, so that a change to the generator leaves the lessons alone.
"""

from collections.abc import Iterable
from typing import NamedTuple

from printkit.cards import DECK
from printkit.puzzles.explain.steps import explain, next_hint
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import BEYOND, LEVELS, Puzzle
from printkit.puzzles.step import Step, Technique
from printkit.puzzles.validate.validator import Proven, prove

_CARDS = {card.code: card for card in DECK}
# The grid, the cards to place, and any clues of the rows and then of the columns.
_POSITIONS = {
    ("cardoku", Technique.ONLY_CARD): (
        "2D . AH . / . . 4C 6D / . 5C 2S . / AS 3D 6H .",
        "3S 5S 3H 4H AD 2C 6C",
        "",
    ),
    ("cardoku", Technique.ONLY_PLACE): (
        ". . 6S 3H / . 5C 3D 6C / 5H 3S AH 4S / 3C 6D 4C .",
        "2S 2H 2D 4D",
        "",
    ),
    ("cardoku", Technique.EITHER_WAY): ("2S 5H AS 3C / 6D 2C 4D AH / . 6S 2H 5S / . . 5C 2D", "3H 4H AD", ""),
    ("cardoku", Technique.PARTNER_CELLS): (
        ". . 5C AH / AD . . . / 3C AS . 2C / . 3H AC 4S",
        "2S 5S 2H 4H 6D 4C 6C",
        "",
    ),
    ("cardoku", Technique.PARTNER_CARDS): (
        "AH 4C . . / 3D 6H 4D . / . . 6S 4H / . 5S . .",
        "2S 2H 5H AD 2C 3C 5C 6C",
        "",
    ),
    ("cardoku", Technique.WHAT_IF): (
        "3C . 5C 2D / . . 2S 5H / 2C 6S . AC / 5S 3D . .",
        "AS AH 4H 6H 4D 6D",
        "",
    ),
    ("crosscards", Technique.ONLY_CARD): (
        ". KS QD AC . / . 8S . JC QS / 5H . 5D 9C 9H / 7D 8D 6D 10C . / KH 7S . . 10S",
        "JS AH 10H 9D JD KD 5C KC",
        "Quad Sequence, Straight Sequence, Full House Value, Quad Suit, A Pair, "
        "Quad Suit, Triple Suit, Straight Suit, Straight Suit, Straight Sequence",
    ),
    ("crosscards", Technique.ONLY_PLACE): (
        "KC QS AC 10C 4C / 9H KH 4H . JH / 9C 7S 2C QC JC / 9S . 3S KD JS / 9D . 8C . JD",
        "10S KS 10H QH",
        "Quad Suit, Straight Suit, Quad Suit, Quad Suit, Straight Sequence, "
        "Quad Values, A Pair, Quad Sequence, Two Pairs, Quad Values",
    ),
    ("crosscards", Technique.FORCED_GAP): (
        "QC 8C 8H 7D 7C / 9S . 8S 7H . / 9H 10C JH 7S 3H / 9D AC 8D AD 4D / QS . JS AS .",
        "5S 6S 10S 6C",
        "Two Pairs, Straight Sequence, Triple Sequence, Quad Suit, Straight Suit, "
        "Full House Value, Quad Suit, Full House Value, Full House Value, Straight Sequence",
    ),
    ("crosscards", Technique.RESERVED_CARDS): (
        "8H KH 10H 7H AH / 8S . 9D 7S 6S / 10D . . KD AS / 8D 10C 7D 9H AC / 5D 4D 3D 2D AD",
        "JD QD QC",
        "Straight Suit, Quad Sequence, Straight Sequence, Quad Sequence, Straight Flush, "
        "Triple Value, Quad Sequence, Quad Suit, A Pair, Quad Values",
    ),
    ("crosscards", Technique.PARTNER_CELLS): (
        ". . JH . . / 9H . KH 4H QD / 5S . AH . 8D / 5C . QH 5H . / 10C 7C 10H 7H 10D",
        "AS 6S 10S JS 3H 6H 3D 6D JD",
        "Full House Value, Triple Suit, A Pair, Two Pairs, Full House Value, "
        "Triple Sequence, Quad Suit, Royal Flush, Straight Flush, Straight Suit",
    ),
    ("crosscards", Technique.PARTNER_CARDS): (
        "7C . 3C 6C . / . . 3S 7S . / AC 8D AS 8H AD / JD 7D 3D 5D . / 4C 9S 9C 9H 10D",
        "JS QD KD 10C JC QC",
        "Straight Suit, Triple Sequence, Full House Value, Straight Suit, Triple Value, "
        "Quad Suit, Straight Sequence, Triple Value, Straight Sequence, Straight Sequence",
    ),
    ("crosscards", Technique.WHAT_IF): (
        ". JC 5C . 10C / . 2H 4C . 3C / 8S JS 8C 8D 3S / 10H JH AH KH 3H / . JD 7D . 3D",
        "6S 5H 4D 5D 6C 7C",
        "Straight Suit, Straight Sequence, Triple Value, Straight Suit, Straight Suit, "
        "A Pair, Quad Values, Triple Suit, Triple Sequence, Quad Values",
    ),
}


class Demonstration(NamedTuple):
    """A puzzle whose first step shows a technique. If that only rules cards out, a second places a card."""

    proven: Proven
    steps: list[Step]


def techniques_needed(kind: str, level: str, puzzles: Iterable[Proven] = ()) -> list[Technique]:
    """What a solver needs up to `level`, easiest first.

    An easy CrossCards from the library or a file may need more than a generated one, so any technique that
    the given `puzzles` use is added.
    """
    techniques = KINDS[kind].techniques
    levels = LEVELS if level == BEYOND else LEVELS[: LEVELS.index(level) + 1]
    used = {step.technique for proven in puzzles for step in explain(proven)}
    return [technique for technique, first in techniques.items() if first in levels or technique in used]


def demonstration(kind: str, technique: Technique) -> Demonstration:
    rows, cards, clue_names = _POSITIONS[kind, technique]
    grid = tuple(_CARDS.get(code) for code in rows.replace("/", "").split())
    clues = tuple(clue_names.split(", ")) if clue_names else ()
    half = len(clues) // 2
    proven = prove(
        Puzzle(kind, grid, tuple(map(_CARDS.__getitem__, cards.split())), clues[:half], clues[half:])
    )
    return Demonstration(proven, next_hint(proven))

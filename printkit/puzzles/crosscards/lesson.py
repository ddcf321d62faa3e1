"""How CrossCards is taught."""

from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.teaching import Lesson, LessonPosition, RuleSample

# Like clues stand together, and the simplest come first.
HANDS = {
    "A Pair": "3C* 9H 3D* KS 6S",
    "Two Pairs": "2C* 5S* KD 2D* 5H*",
    "Triple Value": "8C* 8D* 4S 8H* JC",
    "Quad Values": "KD* KH* 9C KC* KS*",
    "Full House Value": "2C* 2D* 2H* 7S* 7C*",
    "Full House Suit": "5D* 7D* 9D* 3S* JS*",
    "Triple Suit": "8D* QD* 4S 3D* 10C",
    "Quad Suit": "6C* 9C* 2C* 10H KC*",
    "Triple Sequence": "7D* 8S* 9C* 2C 4H",
    "Quad Sequence": "5D* 3S* QH 6C* 4C*",
    "Straight Sequence": "8C* 9D* 10S* JC* QH*",
    "Straight Suit": "2S* 5S* 8S* JS* KS*",
    "Straight Flush": "3C* 4C* 5C* 6C* 7C*",
    "Royal Flush": "10H* JH* QH* KH* AH*",
}
# From the library's puzzles, part of the way through. They are written out here, so that a change to the
# generator leaves the lesson alone.
_POSITIONS = {
    Technique.ONLY_CARD: LessonPosition(
        ". KS QD AC . / . 8S . JC QS / 5H . 5D 9C 9H / 7D 8D 6D 10C . / KH 7S . . 10S",
        "JS AH 10H 9D JD KD 5C KC",
        "Quad Sequence, Straight Sequence, Full House Value, Quad Suit, A Pair",
        "Quad Suit, Triple Suit, Straight Suit, Straight Suit, Straight Sequence",
    ),
    Technique.ONLY_PLACE: LessonPosition(
        "KC QS AC 10C 4C / 9H KH 4H . JH / 9C 7S 2C QC JC / 9S . 3S KD JS / 9D . 8C . JD",
        "10S KS 10H QH",
        "Quad Suit, Straight Suit, Quad Suit, Quad Suit, Straight Sequence",
        "Quad Values, A Pair, Quad Sequence, Two Pairs, Quad Values",
    ),
    Technique.FORCED_GAP: LessonPosition(
        "QC 8C 8H 7D 7C / 9S . 8S 7H . / 9H 10C JH 7S 3H / 9D AC 8D AD 4D / QS . JS AS .",
        "5S 6S 10S 6C",
        "Two Pairs, Straight Sequence, Triple Sequence, Quad Suit, Straight Suit",
        "Full House Value, Quad Suit, Full House Value, Full House Value, Straight Sequence",
    ),
    Technique.RESERVED_CARDS: LessonPosition(
        "8H KH 10H 7H AH / 8S . 9D 7S 6S / 10D . . KD AS / 8D 10C 7D 9H AC / 5D 4D 3D 2D AD",
        "JD QD QC",
        "Straight Suit, Quad Sequence, Straight Sequence, Quad Sequence, Straight Flush",
        "Triple Value, Quad Sequence, Quad Suit, A Pair, Quad Values",
    ),
    Technique.PARTNER_CELLS: LessonPosition(
        ". . JH . . / 9H . KH 4H QD / 5S . AH . 8D / 5C . QH 5H . / 10C 7C 10H 7H 10D",
        "AS 6S 10S JS 3H 6H 3D 6D JD",
        "Full House Value, Triple Suit, A Pair, Two Pairs, Full House Value",
        "Triple Sequence, Quad Suit, Royal Flush, Straight Flush, Straight Suit",
    ),
    Technique.PARTNER_CARDS: LessonPosition(
        "7C . 3C 6C . / . . 3S 7S . / AC 8D AS 8H AD / JD 7D 3D 5D . / 4C 9S 9C 9H 10D",
        "JS QD KD 10C JC QC",
        "Straight Suit, Triple Sequence, Full House Value, Straight Suit, Triple Value",
        "Quad Suit, Straight Sequence, Triple Value, Straight Sequence, Straight Sequence",
    ),
    Technique.WHAT_IF: LessonPosition(
        ". JC 5C . 10C / . 2H 4C . 3C / 8S JS 8C 8D 3S / 10H JH AH KH 3H / . JD 7D . 3D",
        "6S 5H 4D 5D 6C 7C",
        "Straight Suit, Straight Sequence, Triple Value, Straight Suit, Straight Suit",
        "A Pair, Quad Values, Triple Suit, Triple Sequence, Quad Values",
    ),
}

LESSON = Lesson(
    related_cells=(1, 3, 5, 7),
    rules=(
        RuleSample("run", "9C* 7D* 8S*", "9C 7D 10S", is_hand=True),
        RuleSample("end_ace", "QH* KS* AD*", "KS AD 2H", is_hand=True),
    ),
    hands=HANDS,
    positions=_POSITIONS,
    has_exercise=True,
    has_short_steps=True,
)

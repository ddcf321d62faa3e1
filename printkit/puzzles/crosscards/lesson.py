"""How CrossCards is taught."""

from printkit.puzzles.teaching import Lesson, RuleSample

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

# It has no exercise, which would take a third page.
LESSON = Lesson(
    related_cells=(1, 3, 5, 7),
    rules=(
        RuleSample("run", "9C* 7D* 8S*", "9C 7D 10S", is_hand=True),
        RuleSample("end_ace", "QH* KS* AD*", "KS AD 2H", is_hand=True),
    ),
    hands=HANDS,
    has_short_steps=True,
)

"""How Cardoku is taught."""

from printkit.cards import RANKS
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.teaching import Lesson, LessonPosition, Mistakes, RuleSample

# Every deck has these cards, however short.
_RULES = (
    RuleSample("same_rank", "5S 2H 6C", "5S* 2H 5C*", number=1),
    RuleSample("same_suit", "2H 5D", "2H* 5H*", number=2),
    RuleSample("next_rank", "3C 5H", "3C* 4H*", number=3),
)
# From generated 4×4 puzzles, part of the way through. They are written out here, so that a change to the
# generator leaves the lesson alone.
_POSITIONS = {
    Technique.ONLY_CARD: LessonPosition(
        "2D . AH . / . . 4C 6D / . 5C 2S . / AS 3D 6H .", "3S 5S 3H 4H AD 2C 6C"
    ),
    Technique.ONLY_PLACE: LessonPosition(". . 6S 3H / . 5C 3D 6C / 5H 3S AH 4S / 3C 6D 4C .", "2S 2H 2D 4D"),
    Technique.EITHER_WAY: LessonPosition("2S 5H AS 3C / 6D 2C 4D AH / . 6S 2H 5S / . . 5C 2D", "3H 4H AD"),
    Technique.PARTNER_CELLS: LessonPosition(
        ". . 5C AH / AD . . . / 3C AS . 2C / . 3H AC 4S", "2S 5S 2H 4H 6D 4C 6C"
    ),
    Technique.PARTNER_CARDS: LessonPosition(
        "AH 4C . . / 3D 6H 4D . / . . 6S 4H / . 5S . .", "2S 2H 5H AD 2C 3C 5C 6C"
    ),
    Technique.WHAT_IF: LessonPosition("3C . 5C 2D / . . 2S 5H / 2C 6S . AC / 5S 3D . .", "AS AH 4H 6H 4D 6D"),
}


def lesson_for(ranks: tuple[str, ...]) -> Lesson:
    """Return the lesson for a deck of these ranks. Only in a full deck is the ace next to the king."""
    if ranks == RANKS:
        ace, note = RuleSample("ring", "QD AS", "KD* AS*"), "ring_note"
    else:
        ace, note = (
            RuleSample("low_ace", f"AS {ranks[-1]}D", "AS* 2D*", values={"top": ranks[-1]}),
            "ace_note",
        )
    return Lesson(
        related_cells=(1, 3, 5, 7),
        rules=_RULES,
        size_rules=(ace,),
        size_notes=(note,),
        positions=_POSITIONS,
        mistakes={Technique.EITHER_WAY: Mistakes("two_reasons", ("3H* 4C*", "6C* 4C*"))},
        has_exercise=True,
    )

"""How Cardoku is taught."""

from printkit.cards import RANKS
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.teaching import Lesson, Mistakes, RuleSample

# Every deck has these cards, however short.
_RULES = (
    RuleSample("same_rank", "5S 2H 6C", "5S* 2H 5C*", number=1),
    RuleSample("same_suit", "2H 5D", "2H* 5H*", number=2),
    RuleSample("next_rank", "3C 5H", "3C* 4H*", number=3),
)


def lesson_for(ranks: tuple[str, ...]) -> Lesson:
    """Return the lesson for a deck of these ranks. Only in a full deck is the ace next to the king."""
    top = ranks[-1]
    ace = (
        RuleSample("ring", "QD AS", "KD* AS*")
        if ranks == RANKS
        else RuleSample("low_ace", f"AS {top}D", "AS* 2D*", values={"top": top})
    )
    return Lesson(
        related_cells=(1, 3, 5, 7),
        rules=_RULES,
        size_rules=(ace,),
        mistakes={Technique.EITHER_WAY: Mistakes("two_reasons", ("3H* 4C", "6C* 4C"))},
        has_exercise=True,
    )

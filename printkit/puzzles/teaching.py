"""What a kind of puzzle gives to the lesson that teaches it. Pages and sentences are made from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.cards import DECK, Card
from printkit.puzzles.reasoning.step import Technique

_CARDS = {card.code: card for card in DECK}


class Sample(NamedTuple):
    """A few cards, row by row, and the places of those that make its point."""

    cards: tuple[Card | None, ...]
    width: int
    marked: tuple[int, ...]


def parse_sample(codes: str) -> Sample:
    """Read cards such as "5S* 2H / . 5C*". A star marks a card, a dot is a gap and a slash ends a row."""
    cells = codes.replace("/", "").split()
    return Sample(
        cards=tuple(None if code == "." else _CARDS[code.rstrip("*")] for code in cells),
        width=len(codes.partition("/")[0].split()),
        marked=tuple(at for at, code in enumerate(cells) if code.endswith("*")),
    )


@dataclass(frozen=True)
class RuleSample:
    """Cards that keep a rule, and cards that break it and no other, written for `parse_sample`."""

    name: str  # of its words
    right: str
    wrong: str
    number: int | None = None  # if the kind's rules are numbered
    is_hand: bool = False  # whether the cards may lie in any order, and so are not cells of a grid
    values: Mapping[str, str] = field(default_factory=dict)  # for the blanks in its words


class LessonPosition(NamedTuple):
    """A small puzzle whose first step shows one technique."""

    grid: str  # such as "2D . / . 4C"
    cards: str  # such as "3S 5S"
    rows: str = ""  # clues, with commas between them
    columns: str = ""


class Mistakes(NamedTuple):
    """Samples that each break a rule, for a form of a technique that its position does not show."""

    name: str  # of its words
    samples: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """How a kind of puzzle is taught at one size, in the order of teaching."""

    # In a 3×3 corner of the grid, counted from 0: the cells that bear on the middle one.
    related_cells: tuple[int, ...] = ()
    rules: tuple[RuleSample, ...] = ()
    # Rules that only some sizes have. A reader who knows another size is shown just these.
    size_rules: tuple[RuleSample, ...] = ()
    size_notes: tuple[str, ...] = ()  # the names of words that add those to the written rules
    hands: Mapping[str, str] = field(default_factory=dict)  # a sample for each clue
    positions: Mapping[Technique, LessonPosition] = field(default_factory=dict)  # for those that are taught
    mistakes: Mapping[Technique, Mistakes] = field(default_factory=dict)
    has_exercise: bool = False  # whether the reader is asked to finish the first technique's position
    has_short_steps: bool = False  # whether a worked example has room for one step more

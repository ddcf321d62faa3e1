"""Choosing how puzzle pages are set, from the most that a puzzle could need, so that no seed decides."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from printkit.cards import DECK, Card
from printkit.language import current_language
from printkit.language.loading import load_language
from printkit.layouts.arrange import DoesNotFitError
from printkit.layouts.content import Content
from printkit.layouts.style import Style
from printkit.puzzles.kinds import KINDS, Kind, kind_of
from printkit.puzzles.model import EASY, Puzzle
from printkit.puzzles.solve.graded import Graded

# The flags with which a layout is tried, each set giving up more than the one before.
_ECONOMIES = (
    "",
    "cramped",
    "cramped terse",
    "cramped terse turned",
    "cramped listed",
    "cramped listed terse",
    "cramped listed terse turned",
    "cramped glossed",
    "cramped glossed turned",
    "cramped listed glossed",
    "cramped listed glossed turned",
    "cramped listed terse turned footed",
    "cramped listed terse turned condensed",
    "cramped listed terse turned condensed footed",
    "cramped listed terse turned condensed footed squeezed",
    "cramped listed terse turned condensed squeezed",
)
_FLAGS = tuple(dict.fromkeys(" ".join(_ECONOMIES).split()))
# Kept back from English, so that a longer language still has room on the fullest page that English prints.
_RESERVED = frozenset(("footed", "squeezed"))
_SHRINK = 0.95
# Type shrinks this far before anything is left out.
_SMALL_ENOUGH = 0.75
_WIDEST_CARD = next(card for card in DECK if card.label == "10♣")


class RoomNeeded(NamedTuple):
    """All that the room for a puzzle depends on."""

    kind: str
    size: int
    cards: int
    spares: bool
    easy: bool


class Setting(NamedTuple):
    economies: str
    style: Style

    @property
    def flags(self) -> Content:
        return {flag: flag in self.economies for flag in _FLAGS}


def needs_of(alike: Sequence[Graded]) -> RoomNeeded:
    """Of puzzles of one kind and size. Each is taken to have as many cards to place as its level allows."""
    kind = kind_of(alike[0].puzzle)
    counts = ([len(each.puzzle.cards), *kind.empty_cells.get(each.level, ())] for each in alike)
    spares, easy = any(each.puzzle.has_spares for each in alike), all(each.level == EASY for each in alike)
    return RoomNeeded(kind.name, kind.size, max(map(max, counts)), spares, easy)


def fullest_puzzles(needs: RoomNeeded) -> list[Puzzle]:
    """Stand-ins that have the widest card in every cell, and between them each clue at a row and a column."""
    kind = KINDS[needs.kind].sized(needs.size)
    grid: tuple[Card | None, ...] = (_WIDEST_CARD,) * needs.size**2
    cards = tuple(sorted(sorted(kind.deck, key=lambda card: -len(card.label))[: needs.cards]))
    starts = range(0, len(kind.clues) or 1, kind.size)
    return [Puzzle(kind.name, grid, cards, _clues(kind, at), _clues(kind, at + kind.size)) for at in starts]


def best_setting(style: Style, attempt: Callable[[Setting], object]) -> Setting:
    """The first setting with which `attempt` fits. If none does, its last error is raised."""
    *settings, last = _settings(style)
    for setting in settings:
        try:
            attempt(setting)
        except DoesNotFitError:
            continue
        return setting
    attempt(last)
    return last


def _settings(style: Style) -> Iterator[Setting]:
    scaled = style.memoize(Style.scaled)
    least = style.theme.smallest_text / style.theme.text_size
    scales = [1.0]
    while scales[-1] > least:
        scales.append(max(scales[-1] * _SHRINK, least))
    is_english = current_language() is load_language()
    for economy in (each for each in _ECONOMIES if not is_english or _RESERVED.isdisjoint(each.split())):
        for scale in scales:
            if economy or scale >= _SMALL_ENOUGH:
                yield Setting(economy, style if scale == 1 else scaled(style, scale))


def _clues(kind: Kind, start: int) -> tuple[str, ...]:
    return (kind.clues * 2)[start : start + kind.size]

"""Choosing how puzzle pages are set, from the most that a puzzle could need, so that no seed decides."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod
from operator import ge
from typing import NamedTuple

from printkit.cards import DECK, RANKS, Card
from printkit.geometry.marks import Mark
from printkit.geometry.paper import PAPERS, paper_name
from printkit.geometry.plane import Rect, Size
from printkit.language import current_language
from printkit.language.loading import load_language
from printkit.layouts.content import Content
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.layout import Layout
from printkit.layouts.place import place
from printkit.layouts.theme import Style
from printkit.names import listed
from printkit.puzzles.formats.typed_cards import typing_advice
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS, kind_of
from printkit.puzzles.model import EASY, LEVELS, Puzzle
from printkit.puzzles.printed_names import kind_name, level_name
from printkit.puzzles.solve.graded import Graded
from printkit.run import legacy_run
from printkit.sheets.content import (
    WIDEST_PAGE_NUMBER,
    board_content,
    glossary,
    level_content,
    puzzle_content,
    rules_content,
)

# The flags with which a layout is tried, each set giving up more than the one before.
FALLBACKS = (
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
_FLAGS = tuple(dict.fromkeys(" ".join(FALLBACKS).split()))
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
    for economy in (each for each in FALLBACKS if not is_english or _RESERVED.isdisjoint(each.split())):
        for scale in scales:
            if economy or scale >= _SMALL_ENOUGH:
                yield Setting(economy, style if scale == 1 else scaled(style, scale))


def _clues(kind: Kind, start: int) -> tuple[str, ...]:
    return (kind.clues * 2)[start : start + kind.size]


# The columns and rows of puzzles on a page, by their number.
PER_PAGE = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}

# In ems
NARROW = 30
_ROOM_FOR_RULES = 2000  # square
_ROOM_FOR_TWO = 45  # things side by side

_FULL_PAGE = Size(PAPERS["A4"].width, PAPERS["Letter"].height)
_FEW_RANKS = 8
_LONG_CLUE = 29  # letters in a name and meaning on average, or in any meaning; English has 26 and 27
_TAKE_ROOM = ("theme", "font", "layout", "title", "name_line")
_LONGEST_NUMBERS = {"number": 20000, "puzzle_page": 888, "hint_page": 888, "solution_page": 888}


@dataclass(frozen=True)
class PageFitter:
    """Pages of one `size`, each for `per_page` puzzles with the same `needs`. `settings` is their content."""

    layout: Layout
    style: Style
    settings: tuple[tuple[str, object], ...]
    size: Size
    per_page: int
    needs: RoomNeeded

    def draw(
        self, puzzles: Sequence[Content], area: Rect, page: Content, *, shrink: bool = True
    ) -> tuple[Mark, ...]:
        def attempt(setting: Setting) -> tuple[Mark, ...]:
            content = self._content(setting, puzzles, page)
            return place(self.layout, area, content, setting.style, shrink=False)

        setting = self.style.memoize(PageFitter._setting)(self)
        try:
            return attempt(setting)
        except DoesNotFitError:
            if not shrink:
                raise
            # A worked example's steps, or a box of the user's own, took more room than was foreseen.
            return attempt(best_setting(self.style, attempt))

    def _setting(self) -> Setting:
        try:
            return self._setting_for_the_fullest()
        except DoesNotFitError as error:
            # A user's layout need only hold the puzzles that it is given.
            if error.file and self.per_page <= 2:
                return Setting("", self.style)
            raise (error if "title" in error.blanks else self._refusal()) from None

    def _setting_for_the_fullest(self) -> Setting:
        longest = max(LEVELS, key=lambda level: len(level_name(level)))
        heading = {"kind": kind_name(self.needs.kind), **level_content(longest), **_LONGEST_NUMBERS}
        fullest = [
            {**heading, **puzzle_content(puzzle, board_content(puzzle, {}), self.layout)}
            | {"spares": self.needs.spares}
            for puzzle in fullest_puzzles(self.needs)
        ]

        def attempt(setting: Setting) -> None:
            for puzzle in fullest:
                content = self._content(setting, [puzzle], WIDEST_PAGE_NUMBER)
                place(self.layout, self.size.rect, content, setting.style, shrink=False)

        return best_setting(self.style, attempt)

    def _fits(self) -> bool:
        try:
            self._setting_for_the_fullest()
        except DoesNotFitError:
            return False
        return True

    def _refusal(self) -> DoesNotFitError:
        """It names the options that take room, and the least changes that are found to do."""
        given, in_book = legacy_run().given, dict(self.settings).get("book")
        mends = []
        fewer = (count for count in reversed(PER_PAGE) if count < self.per_page)
        if most := next((count for count in fewer if replace(self, per_page=count)._fits()), None):
            mends.append(f"{'one' if most == 1 else most} to a page")
        larger = (paper for paper in sorted(PAPERS.values(), key=prod) if prod(paper) > prod(self.size))
        if in_book:
            mends.append("a larger page")
        elif least := next((paper for paper in larger if replace(self, size=paper)._fits()), None):
            mends.append(f"`paper={paper_name(least)}` (the least that would do)")
        if self.style.theme.large_print or not mends:
            mends.append("a `theme` with smaller type")
        grid = f"{self.needs.size}×{self.needs.size} {self._kind.title}"
        what = f"A {grid} does" if self.per_page == 1 else f"{self.per_page} puzzles of {grid} do"
        where = f"in this book's text area ({self.size})" if in_book else f"on {paper_name(self.size)}"
        chosen = [f"`{option}`" for option in _TAKE_ROOM if given.get(option)]
        problem = f"{what} not fit {where}{f' with this {listed(chosen)}' if chosen else ''}."
        option = "per_page" if most else "page" if in_book else "paper"
        error = DoesNotFitError(
            f"{problem} Try {listed(mends, 'or')}.", option=option if option in given else None
        )
        error.problem = problem
        return error

    @property
    def _kind(self) -> Kind:
        return KINDS[self.needs.kind].sized(self.needs.size)

    def _content(self, setting: Setting, puzzles: Sequence[Content], page: Content) -> Content:
        content = {**self._flags(setting), **dict(self.settings), **page}
        content["typing_advice"] = typing_advice() if content.get("fillable") else ""
        if content.get("book") or content.get("bare"):
            return {**content, "puzzles": puzzles}
        rules = rules_content(self.layout, roomy=content["roomy"], spares=self.needs.spares)
        own = {"how_to_play": ()} if content["many"] else {}
        return {**content, "how_to_play": rules, "puzzles": [{**each, **own} for each in puzzles]}

    def _flags(self, setting: Setting) -> Content:
        """By which a layout can adapt to the room that one puzzle has, measured in its type."""
        settings, (across, down) = dict(self.settings), PER_PAGE[self.per_page]
        em = self.style.theme.text_size
        width, height = self.size.width / across / em, self.size.height / down / em
        book, bare, wide = bool(settings.get("book")), bool(settings.get("bare")), width > height
        compact = book and width * height < _ROOM_FOR_RULES
        ranks = len(self._kind.ranks)
        few_ranks = ranks <= _FEW_RANKS
        alone = self.per_page == 1 and not (book or wide or bare or setting.economies)
        return {
            **setting.flags,
            "bare": bare,
            "full_page": alone and all(map(ge, self.size, _FULL_PAGE)),
            "two_up": self.per_page == 2,
            "many": across > 1,
            "six_up": down == 3,
            "wide": wide,
            "narrow": width < NARROW,
            "compact": compact,
            "small": wide and compact,
            "roomy": not setting.economies and (few_ranks or not self.style.theme.large_print),
            "past_easy": not (self.needs.easy or self.needs.spares),
            "few_ranks": few_ranks,
            "long_clues": self.style.memoize(_has_long_clues)(self.layout, self._kind),
            "short_deck": ranks < len(RANKS),
            "beside": alone and few_ranks and width >= _ROOM_FOR_TWO,
            "tall_table": wide and (book or across > 1) and not few_ranks and width < _ROOM_FOR_TWO,
        }


def _has_long_clues(layout: Layout, kind: Kind) -> bool:
    clues = glossary(kind.clues, layout)
    letters = sum(len(each["clue"] + each["meaning"]) for each in clues)
    return letters > _LONG_CLUE * len(clues) or any(len(each["meaning"]) > _LONG_CLUE for each in clues)

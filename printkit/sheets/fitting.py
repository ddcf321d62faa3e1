"""Fitting puzzles to a page.

Type size and flags are chosen for the fullest puzzle that the page might hold, so that no seed decides them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from math import ceil, prod
from operator import ge
from typing import NamedTuple

from printkit.cards import DECK, RANKS, Card
from printkit.geometry.marks import Mark
from printkit.geometry.paper import PAPERS, paper_name
from printkit.geometry.plane import MM, Rect, Size
from printkit.language import current_language
from printkit.layouts.content import Content
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.layout import Layout
from printkit.layouts.place import first_that_fits, fits, place
from printkit.layouts.theme import Style
from printkit.notices import Notice, Option
from printkit.puzzles.formats.parsing import typing_advice
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import kind_name, kind_of
from printkit.puzzles.model import EASY, LEVELS, Puzzle
from printkit.puzzles.printed_names import level_name
from printkit.puzzles.solve.grading import Graded
from printkit.run import warn
from printkit.sheets.content import (
    ABSENT,
    NARROW_PAGE,
    WIDEST_PAGE_NUMBER,
    glossary,
    grid_content,
    level_content,
    puzzle_content,
    rules_content,
)

# The columns and rows of puzzles on a page, by their number.
PER_PAGE = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}

# The flags with which a layout is tried, each set giving up more than the one before.
FALLBACKS = (
    "",
    "tall_clues",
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
    "cramped terse rules_apart",
    "cramped listed terse rules_apart",
    "cramped listed terse turned condensed rules_apart",
    "cramped listed terse turned condensed rules_apart broad_clues",
)
_FALLBACK_FLAGS = tuple(dict.fromkeys(" ".join(FALLBACKS).split()))
# Kept back from English, so that a longer language still has room on the fullest page that English prints.
_ONLY_FOR_TRANSLATIONS = "broad_clues"
_HARD_TO_READ = {"turned", "glossed"}
_SHRINK = 0.95
_LEAST_PLAIN_SCALE = 0.75  # Type shrinks this far before anything is left out.

# With pieces to cut out it is the cells that shrink: the flags, and the sides in millimetres tried with them.
_PIECE_FALLBACKS = {"": (*range(40, 26, -2), *range(26, 17, -1)), "cramped terse": range(22, 11, -1)}
_SHEET_MARGINS = 26 * MM  # left and right together

_ROOM_FOR_RULES = 2000  # square ems
_ROOM_FOR_TWO = 45  # ems, for things side by side
_FULL_PAGE = Size(PAPERS["A4"].width, PAPERS["Letter"].height)
_FEW_RANKS = 8
_LONG_CLUE = 29  # letters in a name and meaning on average, or in any meaning; English has 26 and 27
_OPTIONS_THAT_TAKE_ROOM = ("theme", "font", "layout", "title", "name_line")
_WIDEST_CARD = next(card for card in DECK if card.label == "10♣")
_WIDEST_NUMBERS = {"number": 20000, "puzzle_page": 888, "hint_page": 888, "solution_page": 888}


class PuzzleShape(NamedTuple):
    """All that the room for a puzzle depends on."""

    kind: Kind
    cards: int
    spares: bool
    easy: bool
    pieces: bool


def shape_of(puzzles: Sequence[Graded], *, pieces: bool) -> PuzzleShape:
    """Measure puzzles of one kind and size. Each counts as having the most cards that its level allows."""
    kind = kind_of(puzzles[0].puzzle)
    counts = ([len(each.puzzle.cards), *kind.empty_cells.get(each.level, ())] for each in puzzles)
    spares = any(each.puzzle.has_spares for each in puzzles)
    easy = all(each.level == EASY for each in puzzles)
    return PuzzleShape(kind, max(map(max, counts)), spares, easy, pieces)


class _Variant(NamedTuple):
    """One of `FALLBACKS`, at one size of type."""

    flags: Sequence[str]
    style: Style
    pieces_across: int = 0  # at most


@dataclass(frozen=True)
class PageFitter:
    """Draws pages of one `size`, each with up to `per_page` puzzles of one `shape`."""

    layout: Layout
    style: Style
    settings: tuple[tuple[str, object], ...]  # content for every page, in a form that can be hashed
    size: Size
    per_page: int
    shape: PuzzleShape
    options_given: tuple[str, ...]

    def draw(
        self, puzzles: Sequence[Content], area: Rect, page: Content, *, shrink: bool = True
    ) -> tuple[Mark, ...]:
        planned = self.style.memoize(PageFitter._plan)(self)
        if self._shares_large_print and "large_puzzles" not in planned.flags:
            warn("sheets.crowded_large_print", kind=self.shape.kind.title)
        # A worked example's steps, or a box of the user's own, may take more room than was planned.
        needs_rules = not (dict(self.settings).get("book") or self.has_rules_apart)
        others = (each for each in self._variants() if not (needs_rules and "rules_apart" in each.flags))
        variants = chain([planned], others if shrink else ())
        return first_that_fits(lambda variant: self._place(variant, puzzles, area, page), variants)

    @property
    def has_rules_apart(self) -> bool:
        """Whether the page has no room for the rules, which must then be printed before it."""
        return "rules_apart" in self.style.memoize(PageFitter._plan)(self).flags

    def _plan(self) -> _Variant:
        try:
            return self._fit_fullest()
        except DoesNotFitError as error:
            # A user's layout need only hold the puzzles that it is given.
            if error.file and self.per_page <= 2:
                return next(self._variants())
            raise (error if "title" in error.blanks else self._no_room_error()) from None

    def _fit_fullest(self) -> _Variant:
        """Return the first variant that has room for the fullest puzzles."""
        longest = max(LEVELS, key=lambda level: len(level_name(level)))
        heading = {"kind": kind_name(self.shape.kind.name), **level_content(longest), **_WIDEST_NUMBERS}
        fullest = [
            {**heading, **puzzle_content(puzzle, grid_content(puzzle), self.layout)}
            | {"spares": self.shape.spares}
            for puzzle in _fullest_puzzles(self.shape)
        ]

        def attempt(variant: _Variant) -> _Variant:
            for puzzle in fullest:
                self._place(variant, [puzzle], self.size.rect, WIDEST_PAGE_NUMBER)
            return variant

        return first_that_fits(attempt, self._variants())

    def _variants(self) -> Iterator[_Variant]:
        if self.shape.pieces:
            return self._piece_variants()
        if self._shares_large_print:
            return chain(self._large_variants(), _type_variants(self.style))
        return _type_variants(self.style)

    @property
    def _shares_large_print(self) -> bool:
        return self.style.theme.large_print and self.per_page > 1

    def _large_variants(self) -> Iterator[_Variant]:
        """Yield the variants in which puzzles that share a page keep large cells and upright clues."""
        for variant in _type_variants(self.style):
            if not self.shape.kind.clues or _HARD_TO_READ.isdisjoint(variant.flags):
                yield variant._replace(flags=[*variant.flags, "large_puzzles"])

    def _piece_variants(self) -> Iterator[_Variant]:
        """Yield ever smaller cells. The grid and the pieces take their sizes from one number."""
        width = self.size.width - (0 if dict(self.settings).get("book") else _SHEET_MARGINS)
        for flags, sides in _PIECE_FALLBACKS.items():
            for side in sides:
                lengths = ("piece_size", f"{side}mm"), ("pieces_grid", f"{side * self.shape.kind.size}mm")
                yield _Variant(flags.split(), self.style.with_lengths(lengths), int(width / (side * MM)))

    def _place(
        self, variant: _Variant, puzzles: Sequence[Content], area: Rect, page: Content
    ) -> tuple[Mark, ...]:
        content = {**self._flags(variant), **dict(self.settings), **page}
        content["typing_advice"] = typing_advice() if content.get("fillable") else ""
        if not (content.get("book") or content.get("bare") or content["rules_apart"]):
            content["how_to_play"] = rules_content(
                self.layout, roomy=content["roomy"], spares=self.shape.spares
            )
            if self.shape.pieces and content["roomy"]:  # The other tips are for a pencil.
                content["how_to_play"] += [{"item": tip} for tip in self.layout.word_list("tips")[:1]]
            if content["many"]:  # They share the page's rules.
                puzzles = [{**puzzle, "how_to_play": ()} for puzzle in puzzles]
        if self.shape.pieces:
            puzzles = [
                {**each, "piece_rows": _in_rows(each["cards"], variant.pieces_across)} for each in puzzles
            ]
        return place(self.layout, area, {**content, "puzzles": puzzles}, variant.style, shrink=False)

    def _flags(self, variant: _Variant) -> Content:
        """Describe the room that one puzzle has, measured in its type, so that a layout can adapt."""
        settings, (across, down) = dict(self.settings), PER_PAGE[self.per_page]
        em = self.style.theme.text_size
        width, height = self.size.width / across / em, self.size.height / down / em
        book, bare = bool(settings.get("book")), bool(settings.get("bare"))
        wide = width > height and not self.shape.pieces  # which lie under the grid on any page
        compact = book and width * height < _ROOM_FOR_RULES
        ranks = len(self.shape.kind.ranks)
        few_ranks = ranks <= _FEW_RANKS
        cramped = "cramped" in variant.flags
        alone = self.per_page == 1 and not (book or wide or bare or cramped or self.shape.pieces)
        return {
            **{flag: flag in variant.flags for flag in _FALLBACK_FLAGS},
            "bare": bare,
            "pieces": self.shape.pieces,
            "full_page": alone and all(map(ge, self.size, _FULL_PAGE)),
            "two_up": self.per_page == 2,
            "many": across > 1,
            "six_up": down == 3,
            "large_puzzles": "large_puzzles" in variant.flags,
            "by_suit": "large_puzzles" in variant.flags and wide and "listed" in variant.flags,
            "wide": wide,
            "narrow": width < NARROW_PAGE,
            "compact": compact,
            "small": wide and compact,
            "roomy": not cramped and (few_ranks or not self.style.theme.large_print),
            "past_easy": not (self.shape.easy or self.shape.spares),
            "few_ranks": few_ranks,
            "long_clues": self.style.memoize(_has_long_clues)(self.layout, self.shape.kind),
            "short_deck": ranks < len(RANKS),
            "beside": alone and few_ranks and width >= _ROOM_FOR_TWO,
            "tall_table": wide and (book or across > 1) and not few_ranks and width < _ROOM_FOR_TWO,
        }

    def _no_room_error(self) -> DoesNotFitError:
        """Build an error that suggests the smallest changes with which the puzzles do fit."""
        in_book = bool(dict(self.settings).get("book"))
        suggestions = []
        fewer = (count for count in reversed(PER_PAGE) if count < self.per_page)
        if most := next((count for count in fewer if fits(replace(self, per_page=count)._fit_fullest)), None):
            suggestions.append(Notice("sheets.try_fewer", count=most))
        larger = (paper for paper in sorted(PAPERS.values(), key=prod) if prod(paper) > prod(self.size))
        if in_book:
            suggestions.append(Notice("sheets.try_larger_page"))
        elif least := next((paper for paper in larger if fits(replace(self, size=paper)._fit_fullest)), None):
            suggestions.append(Notice("sheets.try_paper", paper=paper_name(least)))
        if self.style.theme.large_print or not suggestions:
            suggestions.append(Notice("fit.smaller_type", change=Option("theme")))
        option = "per_page" if most else "page" if in_book else "paper"
        return DoesNotFitError.of(self._problem(in_book), suggestions, option=option)

    def _problem(self, in_book: bool) -> Notice:
        """Say what does not fit where, with the options that took room."""
        options = [Option(name) for name in _OPTIONS_THAT_TAKE_ROOM if name in self.options_given]
        if in_book:
            code = "sheets.too_large_for_book_with_options" if options else "sheets.too_large_for_book"
        else:
            code = "sheets.too_large_for_paper_with_options" if options else "sheets.too_large_for_paper"
        kind, paper = self.shape.kind, paper_name(self.size)
        return Notice(
            code,
            count=self.per_page,
            size=kind.size,
            kind=kind.title,
            paper=paper,
            area=self.size,
            options=options,
        )


def _type_variants(style: Style) -> Iterator[_Variant]:
    """Yield each of `FALLBACKS` at each size of type, best first."""
    scaled = style.memoize(Style.scaled)
    least = style.theme.smallest_text / style.theme.text_size
    scales = [1.0]
    while scales[-1] > least:
        scales.append(max(scales[-1] * _SHRINK, least))
    is_translation = current_language().is_translation
    for flags in map(str.split, FALLBACKS):
        if not is_translation and _ONLY_FOR_TRANSLATIONS in flags:
            continue
        for scale in scales:
            if "cramped" in flags or scale >= _LEAST_PLAIN_SCALE:
                yield _Variant(flags, style if scale == 1 else scaled(style, scale))


def _fullest_puzzles(shape: PuzzleShape) -> list[Puzzle]:
    """Invent puzzles with the widest card in every cell, and between them each clue at a row and a column."""
    kind, size = shape.kind, shape.kind.size
    grid: tuple[Card | None, ...] = (_WIDEST_CARD,) * size**2
    cards = tuple(sorted(sorted(kind.deck, key=lambda card: -len(card.label))[: shape.cards]))
    clues = kind.clues * 3 * size  # enough to wrap round, however few they are
    return [
        Puzzle(kind.name, grid, cards, clues[at : at + size], clues[at + size : at + 2 * size])
        for at in range(0, len(kind.clues) or 1, size)
    ]


def _in_rows(cards: Sequence[Content], most: int) -> list[Content]:
    """Share cards among as few rows as can be. Blanks fill the last, so that cuts run straight through."""
    rows = ceil(len(cards) / max(most, 1))
    across = ceil(len(cards) / max(rows, 1))
    filled = [*cards, *[ABSENT] * (rows * across - len(cards))]
    return [{"cards": filled[row * across : (row + 1) * across]} for row in range(rows)]


def _has_long_clues(layout: Layout, kind: Kind) -> bool:
    clues = glossary(kind.clues, layout)
    letters = sum(len(each["clue"] + each["meaning"]) for each in clues)
    return letters > _LONG_CLUE * len(clues) or any(len(each["meaning"]) > _LONG_CLUE for each in clues)

"""A book's cover: separate pages at home, or one sheet that wraps round the spine."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from printkit.books.binding import Stock, WrapCover
from printkit.books.deal_selection import DealSection
from printkit.books.design import CLEARANCE, PageFrame
from printkit.books.isbn import barcode_content
from printkit.books.spec.book import Book
from printkit.cards import Card
from printkit.geometry.document import Page
from printkit.geometry.framing import with_cut
from printkit.geometry.marks import Group, Mark, Picture
from printkit.geometry.plane import INCH, Rect, Size
from printkit.language import current_language, say
from printkit.layouts.content import Content
from printkit.layouts.layout import Layout
from printkit.layouts.place import first_that_fits, fits
from printkit.pdf.pictures import Pictures
from printkit.puzzles.explain.steps import next_hint
from printkit.puzzles.kinds import kind_name
from printkit.puzzles.model import GRADES
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.solve.grading import Graded
from printkit.sheets.content import glossary, level_content

# The part of its shorter side that a cover's layout keeps free of text, all round.
_CLEAR_BORDER = 0.06
# The grid that looks like a puzzle, and can still be read, in a thumbnail. Large print takes the smallest.
_BEST_GRID = 5
_PAGE_PER_LARGE_CELL = 85  # points of width. Large print shows the largest grid whose cards can be read.
_WIDE = 0.85  # of the width of the whole cover, which a picture must have to lie across it
_BARCODE = Size(2 * INCH, 1.2 * INCH)  # Beside a wider space there is no room for the back's selling points.
_PENCILLED_CARDS = 2
_CARDS_IN_HAND = 4


class Wrap(NamedTuple):
    """A print service's cover, as it was drawn."""

    page: Page
    spine_width: float
    spine_has_text: bool


@dataclass(frozen=True)
class Cover:
    """Draws a book's cover."""

    book: Book
    frame: PageFrame
    puzzles: Sequence[Graded]
    example: Graded | None  # for the back, which gives away a cell of it, so it is none of the `puzzles`
    layouts: Mapping[str, Layout]  # by kind, for the meanings of clues
    deals: Sequence[DealSection]

    def draw_side(self, role: str, area: Rect, *, framed: bool) -> tuple[Mark, ...]:
        """Draw the front or the back alone. It is `framed` for a printer that cannot reach the edge."""
        front = area if role == "cover" else area._replace(x=area.right)
        both = front._replace(x=front.x - area.width, width=2 * area.width)
        content = {"framed": framed}
        if role == "cover":
            side, room = self._draw_front(area, content)
        else:
            side = self._draw_back_alone(area, framed=framed)
            # The back shows its half of the same picture.
            room = self._draw_front(front, content)[1] if self.book.cover_picture_fills == "wrap" else None
        windows = {"wrap": both, "front": front if role == "cover" else None}
        picture = self._draw_picture(windows.get(self.book.cover_picture_fills), both, front, room)
        return (*self.frame.draw("ground", area, content), Group((*picture, *side), clip=area))

    def draw_wrap(self, figures: WrapCover, margin: float, pages: int, stock: Stock) -> Wrap:
        """Draw the back, spine and front on one sheet, with no text within `margin` of a cut."""
        (width, height), bleed, spine = self.frame.size, figures.bleed, figures.spine_width(pages, stock)
        sheet = Size(2 * (width + bleed) + spine, height + 2 * bleed).rect
        back = Rect(bleed, bleed, width, height)
        front = back._replace(x=back.right + spine)
        front_with_bleed = sheet.inset(0, 0, 0, front.x)
        barcode = _bottom_right(back.grown(-figures.barcode_margin), figures.barcode)
        above_barcode = back._replace(height=barcode.y - back.y)

        def safe_area(side: Rect) -> Rect:
            lacking = max(0, margin + CLEARANCE - _CLEAR_BORDER * min(side.size))
            return side.grown(-lacking / (1 - 2 * _CLEAR_BORDER))

        spine_text: tuple[Mark, ...] = ()
        if pages >= figures.spine_text_from:
            margins = [self.frame.outer_margin, figures.spine_margin] * 2
            spine_text = self._draw_spine(Rect(back.right, bleed, spine, height).inset(*margins))
        window = {"front": front_with_bleed, "wrap": sheet}.get(self.book.cover_picture_fills)
        front_marks, room = self._draw_front(safe_area(front), {"wrapped": True})
        marks = (
            *self.frame.draw("ground", sheet, {}),
            *self._draw_picture(window, sheet.grown(-bleed), front, room),
            *self._draw_back(safe_area(above_barcode), {"wrapped": barcode.width <= _BARCODE.width}),
            *self.frame.draw(
                "barcode", barcode, {} if figures.prints_barcode else barcode_content(self.book.isbn)
            ),
            *spine_text,
            Group(front_marks, clip=front_with_bleed),
        )
        return Wrap(Page(sheet.size, marks), spine, bool(spine_text))

    def _draw_picture(
        self, window: Rect | None, cut: Rect, front: Rect, room: Rect | None
    ) -> tuple[Mark, ...]:
        """Draw a picture that fills the front or the wrap.

        Words could hide a head, so unless the user crops it, it goes whole in the `room` between them.
        With no words, only a wide one lies across the spine, where the middle of any other would be lost.
        """
        path, style = self.book.cover_picture, self.frame.style
        if not (path and window):
            return ()
        fit, focus = self.book.cover_framing.for_mark()
        picture = Picture(path, window, fit, style.theme.greyscale, focus, style.theme.low_ink)
        if room and (fit == "whole" or not focus):
            return (with_cut(picture, cut)._replace(fit="whole", safe=room),)
        is_wrap = self.book.cover_picture_fills == "wrap"
        if is_wrap and Pictures(style.files).aspect(path) > _WIDE * cut.width / cut.height:
            return (with_cut(picture, cut),)
        return (with_cut(picture, cut)._replace(safe=with_cut(picture, front).safe),)

    def _draw_front(self, area: Rect, content: Content) -> tuple[tuple[Mark, ...], Rect | None]:
        """Draw the front. Return its marks, and any room that its words leave for a picture behind them."""
        rooms: list[Rect] = []

        def measure(room: Rect) -> tuple[Mark, ...]:
            rooms.append(room)
            return ()

        marks = self._draw_design("cover", area, {**content, "picture_room": measure}, self._front_puzzle())
        return marks, rooms[-1] if rooms and min(rooms[-1].size) > 0 else None

    def _draw_back(self, area: Rect, content: Content) -> tuple[Mark, ...]:
        return self._draw_design("back_cover", area, content, self._back_puzzle())

    def _draw_back_alone(self, area: Rect, *, framed: bool) -> tuple[Mark, ...]:
        """Draw a back that is a page of its own. On paper it has the barcode of any ISBN."""
        if not (framed and (bars := barcode_content(self.book.isbn))):
            return self._draw_back(area, {"framed": framed})
        barcode = _bottom_right(area.grown(-_CLEAR_BORDER * min(area.size)), _BARCODE)
        above = area._replace(height=barcode.y - area.y)
        return (*self._draw_back(above, {"framed": framed}), *self.frame.draw("barcode", barcode, bars))

    def _draw_spine(self, area: Rect) -> tuple[Mark, ...]:
        """Draw the spine's text. A spine that is too thin or too short for it is left plain."""
        draw = partial(self._draw_design, "spine", area, {"reads_up": current_language().spine_reads_up}, {})
        return draw() if fits(draw) else ()

    def _draw_design(self, role: str, area: Rect, content: Content, puzzle: Content) -> tuple[Mark, ...]:
        """Draw one part of the cover. To make room, leave out details, then the puzzle, then the summary."""
        fills = self.book.cover_picture_fills
        over_picture = fills == "wrap" or (fills == "front" and role == "cover")
        if over_picture and not self.book.cover_text:
            return ()
        always = {
            **content,
            "over_picture": over_picture,
            "brief": False,
            "signed": bool(self.book.author or self.book.volume),
        }
        summary, cramped, bare = self._summary(), {"cramped": True}, {"cramped": True, "bare": True}
        whole = {**summary, **puzzle}
        brief = [{**whole, "brief": True}] if role == "back_cover" else []
        variants = (whole, *brief, {**whole, **cramped}, {**summary, **bare}, bare)
        return first_that_fits(lambda more: self.frame.draw(role, area, {**always, **more}), variants)

    def _summary(self) -> Content:
        """Return what the cover says of the puzzles: their number and their levels."""
        deals = [deal for each in self.deals for deal in each.deals]
        found = {graded.level for graded in self.puzzles} | {deal.level for deal in deals}
        frame = self.frame
        names = [level_content(level)["level"] for level in GRADES if level in found]
        span = "level_range" if names[1:] else "one_level"
        levels = (
            frame.layout.word(span, easiest=names[0], hardest=names[-1]) if names else say("deals.subtitle")
        )
        total = len(self.puzzles) or len(deals)
        counted = say("cover.puzzles" if self.puzzles else "deals.counted", total)
        count, word = current_language().number(total), "summary_of_one" if total == 1 else "summary_of_many"
        # A layout's words have two plural forms, where a language may have more.
        if deals:
            held = current_language().join(dict.fromkeys([counted, say("deals.counted", len(deals))]))
            summary = say("cover.summary_with_deals", held=held, levels=levels)
        elif word in frame.changed_words:
            summary = frame.layout.word(word, count=count, levels=levels)
        else:
            summary = say("cover.summary", total, levels=levels)
        return {
            "count": count,
            "counted": counted,
            "under_count": say("cover.under_count" if self.puzzles else "cover.under_deals", total),
            "single": total == 1,
            "levels": say("cover.and_deals", len(deals), levels=levels) if deals and self.puzzles else levels,
            "summary": summary,
        }

    def _front_puzzle(self) -> Content:
        """Return a puzzle that looks begun, and a hand of the cards still to place; or else a deal.

        The pencilled cards are some of its givens, so that nothing is given away.
        """
        if not self.puzzles:
            first = self.deals[0]
            return {
                "opening": partial(first.pages(self.frame).content.positions.draw, first.deals[0].opening)
            }
        is_large = self.frame.style.theme.large_print
        best = int(min(self.frame.size) / _PAGE_PER_LARGE_CELL) if is_large else _BEST_GRID

        def drawbacks(graded: Graded) -> tuple[int, int]:
            """Measure the text round its grid, and how far the grid is from the best size."""
            return max(map(len, self._clue_meanings(graded)), default=0), abs(graded.puzzle.size - best)

        shown = min(self.puzzles, key=drawbacks)
        empty, size = shown.puzzle.empty_cells, shown.puzzle.size
        givens = [cell for cell, card in enumerate(shown.puzzle.grid) if card]
        pencilled = [] if is_large else givens[: min(_PENCILLED_CARDS, len(givens) // 3)]
        to_place = [shown.solution[cell] for cell in empty]
        one_of_each_suit = {card.suit: card for card in to_place}
        hand = list(dict.fromkeys([*one_of_each_suit.values(), *to_place]))[:_CARDS_IN_HAND]
        first_place = _CARDS_IN_HAND + 1 - len(hand)
        hands = {f"hand_{place}": [_card_content(card)] for place, card in enumerate(hand, first_place)}
        # From low down and far to the right, the pencil covers least of the grid and none of the title.
        next_cell = max(empty, key=lambda cell: (cell // size >= size // 2, cell % size, cell), default=None)
        return {**self._grid_content(shown, pencilled, next_cell), **hands}

    def _back_puzzle(self) -> Content:
        """Return the example with its rules, and with its first cell filled if a newcomer could see why."""
        if not self.example:
            games = dict.fromkeys(each.game_title(self.frame) for each in self.deals)
            return {"games": current_language().join(games)}
        shown, kind = self.example, self.example.puzzle.kind
        brief_rules = self.layouts[kind].word_list("brief_rules")
        words = self.frame.layout.with_default_words({f"{kind}_in_brief": brief_rules}).word_list
        aim, *rules = words(f"{kind}_{shown.puzzle.size}_in_brief") or words(f"{kind}_in_brief") or [""]
        steps = next_hint(shown.proven)[:1]
        cells = [
            step.placement.cell for step in steps if step.placement and step.technique is Technique.ONLY_CARD
        ]
        answer = shown.solution[cells[0]] if cells else None
        return {
            **self._grid_content(shown, cells),
            "to_place": [{**_card_content(card), "answer": card == answer} for card in shown.puzzle.cards],
            "kind": kind_name(kind),
            "aim": aim,
            "in_brief": rules,
            "worked": current_language().card(answer) if answer else "",
            "other_kinds": " ".join(self._describe_others(kind)),
        }

    def _describe_others(self, shown: str) -> Iterator[str]:
        """Describe each kind of puzzle beside the one `shown`, and name the games, unless the blurb does."""
        blurb = self.book.blurb.casefold()
        for kind in dict.fromkeys(graded.puzzle.kind for graded in self.puzzles):
            if kind != shown and kind_name(kind).casefold() not in blurb:
                yield say(f"books.instead.{kind}")
        games = dict.fromkeys(each.game_title(self.frame) for each in self.deals)
        if unnamed := [game for game in games if game.casefold() not in blurb]:
            yield say("cover.with_deals", games=current_language().join(unnamed))

    def _grid_content(
        self, graded: Graded, pencilled: Sequence[int], next_cell: int | None = None
    ) -> Content:
        puzzle, size = graded.puzzle, graded.puzzle.size
        cells = [
            {
                **_card_content(card if at in pencilled else given),
                "given": given is not None and at not in pencilled,
                "answer": at in pencilled,
                "next": at == next_cell,
            }
            for at, (card, given) in enumerate(zip(graded.solution, puzzle.grid, strict=True))
        ]
        meanings = self._clue_meanings(graded)
        rows = enumerate(meanings[:size] or [""] * size)
        return {
            "grid": [{"clue": clue, "cells": cells[at * size : (at + 1) * size]} for at, clue in rows],
            "column_clues": [{"clue": clue} for clue in meanings[size:]],
        }

    def _clue_meanings(self, graded: Graded) -> list[str]:
        """Return the meanings of the rows' clues, and then of the columns'."""
        puzzle = graded.puzzle
        clues = glossary([clue or "" for clue in puzzle.clues], self.layouts[puzzle.kind])
        return [clue["meaning"] for clue in clues]


def _bottom_right(area: Rect, size: Size) -> Rect:
    return Rect(area.right - size.width, area.bottom - size.height, *size)


def _card_content(card: Card | None) -> dict[str, str]:
    if card is None:
        return {"card": "", "rank": "", "pip": "", "suit": "ink"}
    language = current_language()
    return {
        "card": language.card(card),
        "rank": language.rank(card.rank),
        "pip": language.pack.symbols[card.suit],
        "suit": language.pack.colours[card.suit],
    }

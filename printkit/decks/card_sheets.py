"""Sheets of cards: fronts with their cut marks and ruler, and the backs that go behind them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from printkit.decks.cards import Face
from printkit.decks.deck import Deck
from printkit.decks.design import BACK_BLEED, Design
from printkit.errors import InputError
from printkit.geometry import outlines
from printkit.geometry.document import Page
from printkit.geometry.marks import Flip, Group, Mark, Shape
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import MM, Rect, Size, shift
from printkit.imposition import slots
from printkit.imposition.printer import Offset, Printer, Scale
from printkit.imposition.slots import Backs, CardSlot, Guides, SlotGrid, Stroke

_HAIRLINE = 0.3
_GUIDE, _UNDER_GUIDE = 0.25, 0.5
_CREASE_DASH = (4.0, 3.0)
_RULER_MARGIN = 1.2 * MM


class Sheet(NamedTuple):
    front: Page
    back: Page | None = None


class ExtraCard(NamedTuple):
    """A card that is cut out with the deck, and is no part of it."""

    front: tuple[Mark, ...]
    back: tuple[Mark, ...]


@dataclass(frozen=True, eq=False, repr=False)
class CardSheets:
    """A deck, and how it goes on paper."""

    deck: Deck
    real_paper: Size
    backs: Backs
    flip: Flip
    gap: float
    offset: Offset
    scale: Scale
    guides: Guides

    @classmethod
    def for_printer(
        cls, printer: Printer, deck: Deck, paper: Size, backs: Backs, flip: Flip, gap: float, guides: Guides
    ) -> Self:
        """Use the printer's scale, and its offset if the backs print on the other side."""
        offset = printer.offset(flip) if backs in ("duplex", "separate") else Offset()
        if any(offset) or printer.scale != Scale():
            # They were measured on an upright page, and printers differ in how they turn a wide one.
            paper = Size(*sorted(paper))
        return cls(deck, paper, backs, flip, gap, offset, printer.scale, guides)

    @property
    def design(self) -> Design:
        return self.deck.design

    @property
    def paper(self) -> Size:
        """The page on which everything is laid out at its true size."""
        return self.scale.printed(self.real_paper)

    @cached_property
    def grid(self) -> SlotGrid:
        grid = self._plan(self.paper, max(self.gap, 2 * self.design.bleed), self.offset)
        if not grid:
            raise InputError(
                "decks.folded_card_too_large" if self.backs == "fold" else "decks.card_too_large",
                option="size",
                size=self.design.card,
                paper=paper_name(self.real_paper),
            )
        return grid

    @property
    def most_to_a_sheet(self) -> int:
        """How many cards would fit with no bleed, gap, offset or scale."""
        return len((self._plan(self.real_paper, 0, Offset()) or self.grid).slots)

    def draw(self, extras: Sequence[ExtraCard] = (), *, with_deck: bool = True) -> Iterator[Sheet]:
        """Draw the sheets of the deck's cards, with any `extras` after them."""
        cards, sides = self.deck.cards if with_deck else (), self.deck.sides
        faces = _draw_side(cards, sides.face) + [Group(card.front) for card in extras]
        backs = (
            [] if self.backs == "none" else _draw_side(cards, sides.back) + [Group(c.back) for c in extras]
        )
        each = len(self.grid.slots)
        starts = range(0, len(faces), each)
        for number, start in enumerate(starts, 1):
            yield self._sheet(
                faces[start : start + each], backs[start : start + each], self._ruler(number, len(starts))
            )

    def _plan(self, paper: Size, gap: float, offset: Offset) -> SlotGrid | None:
        strip = self.design.style.theme.smallest_text + _RULER_MARGIN
        fold = self.backs == "fold"
        return slots.plan_grid(paper, self.design.card, gap=gap, offset=offset, fold=fold, strip=strip)

    def _sheet(self, cards: Sequence[Group], own_backs: Sequence[Group], ruler: Iterable[Mark]) -> Sheet:
        grid = self.grid
        used = grid.slots[: len(cards)]
        fronts = self._place_cards(cards, used, self.design.bleed, grid.free)
        front = (*fronts, *self._guides(len(cards)), *ruler)
        if self.backs == "none":
            return Sheet(Page(self.paper, front))
        if grid.crease:
            backs = self._place_backs(
                own_backs, [slot.behind(self.paper, grid.crease) for slot in used], grid.free
            )
            return Sheet(Page(self.paper, (*backs, *front, self._crease())))
        axis, (across, down) = slots.flip_axis(self.paper, self.flip), self.offset
        within = slots.printable(self.paper).inset(-down, across, down, -across)
        backs = self._place_backs(own_backs, [slot.behind(self.paper, axis) for slot in used], within)
        return Sheet(Page(self.paper, front), Page(self.paper, (Group(backs, shift(across, down)),)))

    def _place_backs(
        self, backs: Sequence[Group], behind: Sequence[CardSlot], within: Rect
    ) -> tuple[Group, ...]:
        return self._place_cards(backs, behind, max(self.design.bleed, BACK_BLEED), within)

    def _place_cards(
        self, cards: Sequence[Group], used: Sequence[CardSlot], bleed: float, within: Rect
    ) -> tuple[Group, ...]:
        rects = [slot.rect for slot in used]
        return tuple(
            Group(
                (card._replace(transform=slot.transform_for(self.design.card)),),
                clip=slots.ink_area(slot.rect, rects, bleed, within),
            )
            for card, slot in zip(cards, used, strict=True)
        )

    def _guides(self, count: int) -> Iterator[Shape]:
        if self.guides == "lines":
            # The white under the pale line shows on a card of any colour.
            lines = outlines.lines(slots.cut_lines(self.grid, count, _UNDER_GUIDE))
            colour = self.design.style.colour
            yield Shape(lines, None, colour("paper"), _UNDER_GUIDE)
            yield Shape(lines, None, colour("line"), _GUIDE)
        if self.guides != "none":
            yield self._lines(slots.cut_marks(self.grid, count))

    def _lines(self, strokes: Iterable[Stroke], dash: tuple[float, ...] = ()) -> Shape:
        return Shape(outlines.lines(strokes), None, self.design.style.colour("cut"), _HAIRLINE, dash)

    def _crease(self) -> Shape:
        free, (x, y) = self.grid.free, self.paper.rect.centre
        stroke = (x, free.y, x, free.bottom) if self.grid.crease == "vertical" else (free.x, y, free.right, y)
        return self._lines([stroke], _CREASE_DASH)

    def _ruler(self, number: int, total: int) -> tuple[Mark, ...]:
        if not (strip := self.grid.strip):
            return ()
        size = Size(max(strip.size), min(strip.size))
        content = {"sheet": number, "sheets": total, "folded": self.backs == "fold"}
        slot = CardSlot(strip, 0 if strip.width > strip.height else 270)
        return (Group(self.design.draw("ruler", size.rect, content), slot.transform_for(size)),)


def _draw_side(cards: Sequence[Face], draw: Callable[[Face], tuple[Mark, ...]]) -> list[Group]:
    """Draw one side of each card. Sides that repeat are marked, so that the PDF stores them once."""
    sides = {face: draw(face) for face in dict.fromkeys(cards)}
    copies = Counter(id(sides[face]) for face in cards)  # Equal sides are the same tuple.
    return [Group(sides[face], reused=copies[id(sides[face])] > 1) for face in cards]

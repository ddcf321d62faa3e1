"""A binding's figures, and what follows from them: margins, page limits and the spine."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from printkit.files.spec import Spec, parsed_by
from printkit.geometry.colours import darken_pale_grey
from printkit.geometry.fields import Points
from printkit.geometry.marks import Colour
from printkit.geometry.paper import parse_page
from printkit.geometry.plane import INCH, Size
from printkit.notices import Notice

Stock: TypeAlias = Literal["white", "cream", "standard_colour", "premium_colour"]
PageInk: TypeAlias = Literal["black", "colour"]
PageSize = Annotated[Size, parsed_by(parse_page)]
PageCount = Annotated[int, Field(ge=1)]

COLOUR_STOCKS: tuple[Stock, ...] = ("standard_colour", "premium_colour")


def same_size(one: Size, other: Size) -> bool:
    """Say whether two sizes agree to within a point."""
    return all(abs(a - b) < 1 for a, b in zip(one, other, strict=True))


class InsideMargin(Spec):
    """The margin at the spine, for a book of `up_to` pages."""

    up_to: PageCount
    margin: Points


class SizeLimit(Spec):
    """The most pages that a book of one size may have."""

    page: PageSize
    most_pages: PageCount


class StockLimit(Spec):
    """How many pages a book on one stock may have, at one size of `page` or at any."""

    stock: Stock
    page: PageSize | None = None
    least_pages: PageCount = 1
    most_pages: PageCount


class SizeRange(Spec):
    smallest: PageSize
    largest: PageSize


class WrapCover(Spec):
    """The cover of a print service: one sheet that wraps round the back, the spine and the front."""

    bleed: Points
    spine_per_page: dict[Stock, Points]
    spine_extra: Points = 0
    spine_text_from: int = 0
    spine_margin: Points = 0
    barcode: PageSize
    prints_barcode: bool = False
    barcode_margin: Points = INCH / 4

    def spine_width(self, pages: int, stock: Stock) -> float:
        """Return the spine's width. A colour stock with no figure of its own takes that of white paper."""
        paper: Stock = "white" if stock in COLOUR_STOCKS and stock not in self.spine_per_page else stock
        if paper not in self.spine_per_page:
            raise self.error("spine_per_page", "books.no_spine_figure", stock=paper)
        return pages * self.spine_per_page[paper] + self.spine_extra


class Binding(Spec):
    """How a book is held together, and the rules that this sets."""

    title: str
    made: Literal["folded", "flat", "loose", "screen", "service"]
    in_signatures: bool = False
    page: PageSize | None = None
    ink: PageInk = "colour"
    least_pages: PageCount = 1
    most_pages: PageCount
    size_limits: tuple[SizeLimit, ...] = ()
    too_long: str = ""
    margin: Points = 0
    inside_margins: tuple[InsideMargin, ...] = ()
    thinnest_line: Points = 0
    lightest_grey: Annotated[float, Field(ge=0, le=100)] = 0
    cover: WrapCover | None = None
    instructions: str = ""

    # A service's further rules, which its checklist has.
    sizes: tuple[PageSize, ...] = ()
    size_range: SizeRange | None = None
    stock_limits: tuple[StockLimit, ...] = ()
    smallest_text: Points = 0
    picture_dpi: Annotated[int, Field(ge=0, le=300)] = 0

    @property
    def is_folded(self) -> bool:
        return self.made == "folded"

    @property
    def is_printed_at_home(self) -> bool:
        return self.made in ("folded", "flat", "loose")

    @property
    def is_loose(self) -> bool:
        """Whether its sheets are printed on one side and left unbound."""
        return self.made == "loose"

    @property
    def is_for_screen(self) -> bool:
        return self.made == "screen"

    @property
    def pages_per_sheet(self) -> int:
        return 4 if self.is_folded else 1 if self.is_loose else 2

    def inside_margin(self, pages: int) -> float:
        """Return the margin that a book of so many pages needs at its spine."""
        steps = (step.margin for step in self.inside_margins if pages <= step.up_to)
        return next(steps, self.inside_margins[-1].margin if self.inside_margins else 0)

    def printable_colour(self, colour: Colour) -> Colour:
        """Darken a grey that is too light to print. Return any other colour as it is."""
        return darken_pale_grey(colour, self.lightest_grey / 100)

    def most_pages_at(self, size: Size) -> int:
        limits = (limit.most_pages for limit in self.size_limits if same_size(limit.page, size))
        return min([self.most_pages, *limits])

    def too_long_notice(self, code: str, pages: int, most: int) -> Notice:
        """Make the notice `code`, for a book of over `most` pages, with the binding's own advice after it."""
        notice = Notice(code, pages=pages, binding=self.title, most=most)
        return Notice("books.with_advice", problem=notice, advice=self.too_long) if self.too_long else notice

"""A binding's figures, and what follows from them: margins, page limits and the spine."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from printkit.errors import InputError
from printkit.files.spec import Spec, parsed_by
from printkit.geometry.fields import Points
from printkit.geometry.marks import Colour
from printkit.geometry.paper import parse_page
from printkit.geometry.plane import INCH, Size
from printkit.names import counted
from printkit.run import warn

Stock: TypeAlias = Literal["white", "cream", "standard_colour", "premium_colour"]
PageInk: TypeAlias = Literal["black", "colour"]
PageSize = Annotated[Size, parsed_by(parse_page)]
PageCount = Annotated[int, Field(ge=1)]

COLOUR_STOCKS: tuple[Stock, ...] = ("standard_colour", "premium_colour")
# A book that falls short of its binding by more pages than this is refused, and not filled up with notes.
_MOST_PADDING = 4
_WHITE = 255


def same_size(one: Size, other: Size) -> bool:
    return all(abs(a - b) < 1 for a, b in zip(one, other, strict=True))


class InsideMargin(Spec):
    up_to: PageCount
    margin: Points


class SizeLimit(Spec):
    page: PageSize
    most_pages: PageCount


class StockLimit(Spec):
    """The pages that one stock takes, at one size of page or at all."""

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
    barcode_margin: Points = INCH / 4

    def spine(self, pages: int, stock: Stock) -> float:
        """Colour is printed on white paper, whose figure serves if it has none of its own."""
        paper: Stock = "white" if stock in COLOUR_STOCKS and stock not in self.spine_per_page else stock
        if paper not in self.spine_per_page:
            raise self.error("spine_per_page", f"there is no figure for {paper} paper.")
        return pages * self.spine_per_page[paper] + self.spine_extra


class Binding(Spec):
    """How a book is held together, and the rules that this sets."""

    title: str
    made: Literal["folded", "flat", "screen", "service"]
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

    # A service's rules whose breach draws only a warning.
    sizes: tuple[PageSize, ...] = ()
    size_range: SizeRange | None = None
    stock_limits: tuple[StockLimit, ...] = ()
    smallest_text: Points = 0
    picture_dpi: Annotated[int, Field(ge=0, le=300)] = 0

    @property
    def multiple(self) -> int:
        """The number of pages that one sheet holds."""
        return 4 if self.made == "folded" else 2

    def inside_margin(self, pages: int) -> float:
        steps = (step.margin for step in self.inside_margins if pages <= step.up_to)
        return next(steps, self.inside_margins[-1].margin if self.inside_margins else 0)

    def printable(self, colour: Colour) -> Colour:
        """The colour itself, unless it is a grey too light to print."""
        lightest = int(_WHITE * (1 - self.lightest_grey / 100))
        too_light = len(set(colour)) == 1 and lightest < colour[0] < _WHITE
        return (lightest, lightest, lightest) if too_light else colour

    def most_pages_of(self, size: Size) -> int:
        limits = (limit.most_pages for limit in self.size_limits if same_size(limit.page, size))
        return min([self.most_pages, *limits])

    def require_room(self, puzzle_pages: int) -> None:
        """A quick refusal, for a book whose puzzles alone are too many."""
        if puzzle_pages > self.most_pages:
            raise InputError(self._too_long(f"over {puzzle_pages:,}", self.most_pages))

    def require_length(self, pages: int, size: Size, added: int) -> None:
        """A book is not refused for the `added` pages, over whose number its author has no say."""
        most = self.most_pages_of(size)
        if pages - added > most:
            raise InputError(self._too_long(f"{pages:,}", most))
        if pages > most:
            warn(self._too_long(f"{pages:,}", most))
        if (short := self.least_pages - pages) > _MOST_PADDING:
            raise InputError(
                f"This book comes to {pages} pages, and {self.title} takes at least {self.least_pages}. "
                f"Add {counted(short, 'page')} of puzzles, or use binding: booklet."
            )

    def _too_long(self, pages: str, most: int) -> str:
        return (
            f"This book comes to {pages} pages, and {self.title} takes at most {most:,}. "
            f"Use fewer puzzles, or more 'per_page'. {self.too_long}"
        ).strip()

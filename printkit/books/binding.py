"""A binding's figures, and what follows from them: margins, page limits and the spine."""

from typing import Annotated, Literal

from pydantic import Field

from printkit.errors import InputError
from printkit.files.spec import Spec, parsed_by
from printkit.geometry.paper import parse_page
from printkit.geometry.plane import Size
from printkit.layouts.fields import Points
from printkit.names import counted

Stock = Literal["white", "cream"]
PageInk = Literal["black", "colour"]
PageSize = Annotated[Size, parsed_by(parse_page)]
PageCount = Annotated[int, Field(ge=1)]


class InsideMargin(Spec):
    up_to: PageCount
    margin: Points


class SizeLimit(Spec):
    page: PageSize
    most_pages: PageCount


class WrapCover(Spec):
    """The cover of a print service: one sheet that wraps round the back, the spine and the front."""

    bleed: Points
    spine_per_page: dict[Stock, Points]
    spine_extra: Points = 0
    spine_text_from: int = 0
    spine_margin: Points = 0
    barcode: PageSize

    def spine(self, pages: int, stock: Stock) -> float:
        if stock not in self.spine_per_page:
            raise self.error("spine_per_page", f"there is no figure for {stock} paper.")
        return pages * self.spine_per_page[stock] + self.spine_extra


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
    cover: WrapCover | None = None
    instructions: str = ""

    @property
    def multiple(self) -> int:
        """The number of pages that one sheet holds."""
        return 4 if self.made == "folded" else 2

    def inside_margin(self, pages: int) -> float:
        steps = (step.margin for step in self.inside_margins if pages <= step.up_to)
        return next(steps, self.inside_margins[-1].margin if self.inside_margins else 0)

    def require_room(self, puzzle_pages: int) -> None:
        """A quick refusal, for a book whose puzzles alone are too many."""
        if puzzle_pages > self.most_pages:
            raise self._too_long(f"over {puzzle_pages:,}", self.most_pages)

    def require_length(self, pages: int, size: Size) -> None:
        same_size = (
            limit
            for limit in self.size_limits
            if all(abs(a - b) < 1 for a, b in zip(limit.page, size, strict=True))
        )
        most = min([self.most_pages, *(limit.most_pages for limit in same_size)])
        if pages > most:
            raise self._too_long(f"{pages:,}", most)
        if pages < self.least_pages:
            short = self.least_pages - pages
            raise InputError(
                f"This book comes to {pages} pages, and {self.title} takes at least {self.least_pages}. "
                f"Add {counted(short, 'page')} of puzzles, or use binding: booklet."
            )

    def _too_long(self, pages: str, most: int) -> InputError:
        return InputError(
            f"This book comes to {pages} pages, and {self.title} takes at most {most:,}. "
            f"Use fewer puzzles or per_page: 2. {self.too_long}".strip()
        )

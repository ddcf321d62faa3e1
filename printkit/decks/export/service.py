"""What a service asks of its pictures, and a set of pictures that is ready to be rendered."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from printkit.files.reading import Files
from printkit.files.spec import Spec, load_spec
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.fields import Points
from printkit.geometry.marks import Mark
from printkit.geometry.plane import INCH, MM, Size
from printkit.pdf.fonts.fallback import Fonts
from printkit.pdf.pictures import Pictures

# A page's size in pixels is rounded up, so it is made a hair smaller than it should come out.
_HAIR = 0.02


class SheetLimits(Spec):
    columns: Annotated[int, Field(ge=2, le=50)]
    rows: Annotated[int, Field(ge=2, le=50)]
    pixels: Annotated[int, Field(ge=256, le=12_000)]


class Export(Spec):
    """A picture for each card, or with `sheet` many cards to a picture."""

    description: str = ""
    service: str = ""
    dpi: Annotated[int, Field(ge=10, le=1200)]
    bleed: Annotated[Points, Field(ge=0, le=10 * MM)] | None = None
    sheet: SheetLimits | None = None

    def points(self, pixels: float) -> float:
        return pixels * INCH / self.dpi

    def pixels(self, size: Size) -> tuple[int, int]:
        return round(size.width / INCH * self.dpi), round(size.height / INCH * self.dpi)

    def page(self, width: int, height: int, marks: Sequence[Mark]) -> Page:
        return Page(Size(self.points(width - _HAIR), self.points(height - _HAIR)), tuple(marks))


def load_export(name: str | Path, files: Files) -> Export:
    return load_spec(Export, "exports", name, files=files)


class Folder(NamedTuple):
    """Pictures and texts by the names of their files, and what to tell the user."""

    pictures: Mapping[str, Page]
    texts: Mapping[str, str]
    notes: Sequence[str]


@dataclass(frozen=True)
class Rendered:
    """A folder's files, which are made each time they are gone through."""

    folder: Folder
    dpi: int
    fonts: Fonts
    pictures: Pictures

    def __len__(self) -> int:
        return len(self.folder.pictures) + len(self.folder.texts)

    def __iter__(self) -> Iterator[tuple[str, bytes]]:
        from printkit.pdf.document import render
        from printkit.pdf.png import png_pages

        pictures = self.folder.pictures
        pdf = render(Document(Pages.of(list(pictures.values())), "Cards"), self.fonts, self.pictures)
        yield from zip(pictures, png_pages(pdf, self.dpi), strict=True)
        yield from ((name, text.encode()) for name, text in self.folder.texts.items())

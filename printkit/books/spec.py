"""The spec of a book."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import Field

from printkit import limits
from printkit.books.binding import Binding, PageInk, PageSize, Stock
from printkit.errors import InputError
from printkit.files.spec import LocalPath, Located, Spec, load, parsed_by
from printkit.files.templates import local_path
from printkit.geometry.marks import Flip
from printkit.layouts.fields import Distance, Points

BASE = "bindings"


def _isbn(text: str) -> str:
    number = re.sub(r"^ISBN(-1[03])?:?\s*", "", text.strip(), flags=re.IGNORECASE)
    plain = re.sub(r"[\s‐-―-]", "", number).upper()
    if re.fullmatch(r"[0-9]{13}|[0-9]{9}[0-9X]", plain):
        digits = [10 if digit == "X" else int(digit) for digit in plain]
        weights, modulus = ([1, 3] * 7, 10) if len(digits) == 13 else (list(range(10, 0, -1)), 11)
        if sum(digit * weight for digit, weight in zip(digits, weights, strict=False)) % modulus == 0:
            return number
    raise InputError(f"'{text}' is not an ISBN: it needs 13 or 10 digits, ending in their check digit.")


class Section(Spec):
    """Puzzles of one kind: generated, taken from the `library`, or read `from` a file."""

    kind: Located | None = None
    level: Located | None = None
    count: Annotated[int, Field(ge=1, le=limits.PRINTED_PUZZLES)] | None = None
    per_page: Annotated[int, Field(ge=1, le=2)] = 1
    title: str | None = None
    library: str | None = None
    source: LocalPath | None = Field(default=None, alias="from")


class Bindery(Spec):
    """The figures of every binding, which each book is laid over and may change."""

    description: str = ""
    paper_thickness: Annotated[Points, Field(ge=0, le=3)]
    margin: Distance
    bindings: dict[str, Binding]


class Book(Bindery):
    """A puzzle book."""

    title: Annotated[str, Field(min_length=1)]
    subtitle: str = ""
    author: str = ""
    copyright: str = ""
    isbn: Annotated[str, parsed_by(_isbn)] = ""
    introduction: str = ""
    blurb: str = ""
    cover_picture: LocalPath | None = None

    sections: Annotated[tuple[Section, ...], Field(min_length=1, max_length=500)]
    seed: Annotated[int, Field(ge=0)] | None = None
    hints: bool = False

    page: PageSize | None = None
    text_size: Annotated[Points, Field(ge=4, le=72)] | None = None
    theme: Located | None = None
    font: Located | None = None
    layout: Located | None = None
    puzzle_layouts: dict[str, Located] = {}
    ink: PageInk | None = None

    binding: Located = "booklet"
    paper: PageSize | None = None
    flip: Flip | None = None
    sheets: Annotated[int, Field(ge=1, le=limits.SIGNATURE_SHEETS)] | None = None
    stock: Stock = "white"

    @property
    def font_name_or_path(self) -> str | Path | None:
        return local_path(self.font) if self.font and Path(self.font).suffix else self.font


def load_book(name: str | Path) -> Book:
    return load(Book, "books", BASE, name)


def load_bindery() -> Bindery:
    return load(Bindery, "books", BASE)

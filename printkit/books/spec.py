"""The spec of a book."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator

from printkit import limits
from printkit.books.binding import COLOUR_STOCKS, Binding, PageInk, Stock
from printkit.errors import InputError, error_location
from printkit.files import suffixes
from printkit.files.reading import BUILT_IN, Files
from printkit.files.spec import LocalPath, Located, Spec, as_list, load_spec, parsed_by
from printkit.files.templates import find_template, local_path, merge_templates
from printkit.files.yaml.tree import Scalar, where_of
from printkit.geometry.fields import Distance, Points
from printkit.geometry.marks import Flip
from printkit.geometry.paper import PAPERS, parse_flip, parse_page
from printkit.geometry.plane import Size
from printkit.language import in_current_language, use_language
from printkit.options import common
from printkit.options.fields import About
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import LEVELS, MEDIUM, MIXED
from printkit.puzzles.supply import DEFAULT_COUNT
from printkit.run import warn

BASE = "bindings"
DEFAULT_SHEETS = 4  # in a signature
_PUZZLE_FILES = suffixes.PUZZLES + suffixes.PDF

_ONE_OR_MORE = BeforeValidator(as_list), WithJsonSchema({"type": ["string", "array"]})


def _isbn(text: str) -> str:
    number = re.sub(r"^ISBN(-1[03])?:?\s*", "", text.strip(), flags=re.IGNORECASE)
    plain = re.sub(r"[\s‐-―-]", "", number).upper()
    if re.fullmatch(r"[0-9]{13}|[0-9]{9}[0-9X]", plain):
        digits = [10 if digit == "X" else int(digit) for digit in plain]
        weights, modulus = ([1, 3] * 7, 10) if len(digits) == 13 else (list(range(10, 0, -1)), 11)
        if sum(digit * weight for digit, weight in zip(digits, weights, strict=False)) % modulus == 0:
            if len(digits) == 13 and not plain.startswith(("978", "979")):
                warn(f"'{text}' cannot be an ISBN: one of 13 digits starts with 978 or 979.", where_of(text))
            return number
    raise InputError(f"'{text}' is not an ISBN: it needs 13 or 10 digits, ending in their check digit.")


def _per_page(text: str) -> int:
    count = text.strip().removesuffix(".0").lstrip("+0")
    if count not in ("1", "2", "4", "6"):
        raise InputError(f"'per_page' is '{text[:60]}' but should be 1, 2, 4 or 6.")
    return int(count)


def _binding_names() -> list[str]:
    return list(load_bindery().bindings)


def _page_names() -> list[str]:
    """List the papers, and the sizes of the print services."""
    sizes = (
        str(size) for rules in load_bindery().bindings.values() for size in rules.origin.get("sizes", ())
    )
    return list(dict.fromkeys([*PAPERS, *sizes]))


Title: TypeAlias = Annotated[str, About("The book's title.", placeholder="TEXT")]
BINDING = About("booklet, signatures, punched, screen, kdp or lulu.", suggestions=_binding_names)
SignatureSheets: TypeAlias = Annotated[
    int | None,
    Field(ge=1, le=limits.SIGNATURE_SHEETS),
    About("Sheets in each signature.", unset=DEFAULT_SHEETS),
]
BookFlip: TypeAlias = Annotated[
    Flip | None,
    About("The edge on which the printer turns the paper.", respell=parse_flip, unset="short when folding"),
]


class BookSettings(BaseModel):
    """The keys of a book's file that are also options of `printkit book`."""

    model_config = ConfigDict(defer_build=True)

    title: Title | None = None
    binding: Annotated[str | None, BINDING] = None
    page: Annotated[
        str | None,
        About(
            "The book's page, such as A5 or 6x9in.",
            suggestions=_page_names,
            check=parse_page,
            placeholder="SIZE",
        ),
    ] = None
    fillable: Annotated[bool, About("Make the empty cells of a book for the screen into form fields.")] = (
        False
    )
    seed: common.Seed = None
    sheets: SignatureSheets = None
    flip: BookFlip = None
    paper: common.Paper = None
    layout: common.Layout = None
    theme: common.Theme = None
    font: common.Font = None
    language: common.Language = None


class Section(Spec):
    """Puzzles of one kind: generated, taken from the `library`, or read `from` a file."""

    kind: Annotated[Located | None, About(suggestions=KINDS)] = None
    level: Annotated[Located | None, About(suggestions=(*LEVELS, MIXED), unset=MEDIUM)] = None
    count: Annotated[int | None, Field(ge=1, le=limits.PRINTED_PUZZLES), About(unset=DEFAULT_COUNT)] = None
    grid: int | None = None
    per_page: Annotated[int, parsed_by(_per_page), About(suggestions=(1, 2, 4, 6))] = 1
    title: str | None = None
    library: str | None = None
    source: Annotated[LocalPath | None, About(accepts=_PUZZLE_FILES)] = Field(default=None, alias="from")


class Bindery(Spec):
    """The figures of every binding, which each book is laid over and may change."""

    description: str = ""
    paper_thickness: Annotated[Points, Field(ge=0, le=3)]
    margin: Distance
    bindings: dict[str, Binding]


class Book(Bindery, BookSettings):
    """A puzzle book."""

    title: Annotated[Title, Field(min_length=1)]
    subtitle: str = ""
    volume: Annotated[int, Field(ge=1, le=999)] | None = None
    author: str = ""
    copyright: str = ""
    isbn: Annotated[str, parsed_by(_isbn)] = ""
    made_with: bool = True
    dedication: str = ""
    introduction: str = ""
    about_author: str = ""
    also_by: Annotated[tuple[str, ...], *_ONE_OR_MORE] = ()

    cover: Literal["bold", "classic", "tiles", "playful"] = "bold"
    cover_colour: Located | None = None
    cover_picture: Annotated[LocalPath | None, About(accepts=suffixes.PICTURES)] = None
    cover_picture_fills: Literal["frame", "front", "wrap"] = "frame"
    cover_text: bool = True
    blurb: str = ""

    sections: Annotated[tuple[Section, ...], Field(min_length=1, max_length=500)]
    exclude: Annotated[tuple[LocalPath, ...], *_ONE_OR_MORE, About(accepts=_PUZZLE_FILES)] = ()
    hints: bool = False

    text_size: Annotated[Points, Field(ge=4, le=72)] | None = None
    puzzle_layouts: Annotated[
        dict[str, Located], About(suggestions=(*KINDS, "lesson"), accepts=suffixes.YAML)
    ] = {}
    ink: PageInk | None = None

    binding: Annotated[str, BINDING] = "booklet"
    stock: Stock = "white"

    @model_validator(mode="after")
    def _cover_has_something_on_it(self) -> Self:
        if self.cover_picture_fills != "frame" and not self.cover_picture:
            raise self.error("cover_picture_fills", "name the picture too, with 'cover_picture'.")
        if not self.cover_text and self.cover_picture_fills == "frame":
            raise self.error(
                "cover_text",
                "a cover without text needs a picture: set 'cover_picture_fills' to front or wrap.",
            )
        return self

    @property
    def page_size(self) -> Size | None:
        return parse_page(self.page) if self.page else None

    def ink_for(self, binding: Binding) -> PageInk:
        return self.ink or ("colour" if self.stock in COLOUR_STOCKS else binding.ink)

    def stock_for(self, binding: Binding) -> Stock:
        """Colour on white paper is a stock of its own."""
        in_colour = self.stock == "white" and self.ink_for(binding) == "colour"
        return "standard_colour" if in_colour else self.stock

    @property
    def font_name_or_path(self) -> str | Path | None:
        return local_path(self.font) if self.font and Path(self.font).suffix else self.font


def use_language_of(name: str | Path, files: Files = BUILT_IN) -> None:
    """Take up the language that a book names, which its starter's words need before it can be loaded."""
    language = merge_templates("books", [name], files).get("language")
    if isinstance(language, Scalar):
        with error_location(language.where):
            if not files.is_file(path := find_template("languages", language, files)):
                raise InputError(f"there is no language file {path}.")
            use_language(language, files)


def load_book(name: str | Path, files: Files = BUILT_IN) -> Book:
    return load_spec(Book, "books", BASE, name, files=files, wording=in_current_language)


def load_bindery() -> Bindery:
    return load_spec(Bindery, "books", BASE)

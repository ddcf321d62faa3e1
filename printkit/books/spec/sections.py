"""The sections of a book's file: puzzles, deals, or pages of the maker's own."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Self

from pydantic import (
    BeforeValidator,
    Field,
    field_validator,
    model_validator,
)

from printkit import limits
from printkit.cards import PACKS, Pack
from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.spec import LocalPath, Located, Spec, as_list, parsed_by
from printkit.files.yaml.tree import Scalar, YamlMap, unfold
from printkit.games.solitaire.loading import built_in_solitaires
from printkit.options.fields import About
from printkit.puzzles.kinds import KINDS, choose_kind
from printkit.puzzles.model import MEDIUM, RUN_LEVELS
from printkit.puzzles.selection import DEFAULT_COUNT, is_any
from printkit.sheets.fitting import PER_PAGE
from printkit.sheets.puzzle_files import PUZZLE_FILES

OWN_FILES = (*suffixes.PDF, ".txt", ".md")
_DEAL_KEYS = {"game", "number", "level", "count", "per_page", "title", "origin"}


def _parse_per_page(text: str) -> int:
    count = text.strip().removesuffix(".0").lstrip("+0")
    if count not in map(str, PER_PAGE):
        raise InputError("books.wrong_per_page", key="per_page", text=str(text), choices=PER_PAGE)
    return int(count)


def _join_numbers(given: object) -> object:
    is_list = isinstance(given, list) and all(isinstance(each, str | int) for each in given)
    return " ".join(map(str, as_list(given))) if is_list else given


def as_own_pages(given: object) -> Iterator[object]:
    """Take a file's name alone for the pages of that file."""
    for each in as_list(given):
        if isinstance(each, Scalar):
            (keys := YamlMap(each.where)).put("file", each, each.where)
            yield keys
        else:
            yield {"file": str(each)} if isinstance(each, str | Path) else each


class OwnPages(Spec):
    """Pages of the maker's own: `text`, or a `file` of text or PDF."""

    title: Annotated[str | None, About("Their line in the contents, and the heading over a text.")] = None
    text: Annotated[str | None, About("Text of your own, over as many pages as it needs.")] = None
    file: Annotated[LocalPath | None, About("A PDF or a text file of your own.", accepts=OWN_FILES)] = None
    pages: Annotated[str | None, About("The pages to take from that PDF, such as 1-2,5.", unset="all")] = None

    _unfold_text = field_validator("text", mode="before")(unfold)

    @model_validator(mode="after")
    def _check_own_pages(self) -> Self:
        if self.text and self.file:
            raise self.error("file", "books.text_and_file")
        if self.file and self.file.suffix.lower() not in OWN_FILES:
            raise self.error("file", "books.wrong_own_file", name=self.file.name, endings=OWN_FILES)
        if self.pages and not (self.file and self.file.suffix.lower() in suffixes.PDF):
            raise self.error("pages", "books.pages_without_pdf")
        others = self.model_fields_set - OwnPages.model_fields.keys()
        if self.is_own and others:
            key = type(self).model_fields[name := min(others)].alias or name
            raise self.error(key, "books.puzzles_and_own_pages", name=key)
        return self

    @property
    def is_own(self) -> bool:
        return self.text is not None or self.file is not None


class Section(OwnPages):
    """Own pages, deals of one `game`, or puzzles: generated, from the `library`, or `from` a file."""

    kind: Annotated[Located | None, About("The kind of puzzle.", suggestions=KINDS)] = None
    game: Annotated[
        Located | None,
        About(
            "For a section of deals: a built-in solitaire, or a YAML file.",
            suggestions=built_in_solitaires,
            accepts=suffixes.YAML,
        ),
    ] = None
    number: Annotated[
        Annotated[str, BeforeValidator(_join_numbers, json_schema_input_type=str | list[int | str])] | None,
        About("The numbers of its deals, such as 1-20,617."),
    ] = None
    level: Annotated[
        Located | None, About("How hard the puzzles are.", suggestions=RUN_LEVELS, unset=MEDIUM)
    ] = None
    count: Annotated[
        int | None, Field(ge=1, le=limits.PRINTED_PUZZLES), About("How many puzzles.", unset=DEFAULT_COUNT)
    ] = None
    grid: Annotated[int | None, About("The cells along each side of a generated puzzle.")] = None
    per_page: Annotated[
        int, parsed_by(_parse_per_page), About("How many puzzles share a page.", suggestions=PER_PAGE)
    ] = 1
    title: Annotated[str | None, About("The section's heading, in place of its kind and level.")] = None
    library: Annotated[str | None, About("Library numbers, such as 1-50,73, or any for a random choice.")] = (
        None
    )
    source: Annotated[
        LocalPath | None, About("A puzzle file, or a PDF that printkit made.", accepts=PUZZLE_FILES)
    ] = Field(default=None, alias="from")
    pack: Annotated[Located | None, About("The cards, if not the book's.", suggestions=PACKS)] = None
    pieces: Annotated[bool, About("Print the cards to place as pieces to cut out and lay on the grid.")] = (
        False
    )
    symbol: Annotated[
        Annotated[str, Field(min_length=1, max_length=8)] | None,
        About("In a class pack, what marks this group's sheets, such as ▲."),
    ] = None

    def suits(self, pack: Pack) -> bool:
        """Say whether a pack is sure to have all the cards of its puzzles. Those of a file may need any."""
        with suppress(InputError):  # A wrong kind or grid is reported when the puzzles are selected.
            return bool(self.kind and pack.holds(choose_kind(self.kind).sized(self.grid).ranks))
        return False

    @model_validator(mode="after")
    def _check_deals(self) -> Self:
        given = {name for name in self.model_fields_set if getattr(self, name) is not None}
        if self.number is not None and not self.game:
            raise self.error("number", "deals.number_without_game")
        if self.game and (others := given - _DEAL_KEYS):
            key = type(self).model_fields[name := min(others)].alias or name
            raise self.error(key, "deals.key_for_puzzles", name=key)
        if self.number is not None and (choices := given & {"level", "count"}):
            raise self.error(min(choices), "deals.named_and_chosen", name=min(choices))
        return self

    @property
    def deals_per_page(self) -> int | None:
        return self.per_page if "per_page" in self.model_fields_set else None

    @property
    def names_its_puzzles(self) -> bool:
        """Whether they are named by number or file, and not chosen by the seed."""
        return bool(self.source or (self.library and not is_any(self.library)))

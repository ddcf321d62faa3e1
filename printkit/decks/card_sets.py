"""The sets of cards that a game lists: ranks, a table in a file, or rows written out."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, Self, TypeAlias

from pydantic import BeforeValidator, Field, PrivateAttr, ValidationInfo, WithJsonSchema, model_validator

from printkit import limits
from printkit.decks import rows
from printkit.decks.ranks import written_ranks
from printkit.errors import InputError, error_location
from printkit.files.reading import BUILT_IN, Files
from printkit.files.spec import Key, LocalPath, Spec, as_list
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, where_of
from printkit.names import normalise, suggest
from printkit.notices import Where
from printkit.run import warn

if TYPE_CHECKING:
    from printkit.files.tables.rows import Row

ONE_OR_MORE = WithJsonSchema({"type": ["string", "number", "array"]})


def _ranks(written: Any) -> Any:
    entries: list[Any] = list(as_list(written))
    if not (entries and all(isinstance(entry, str) for entry in entries)):
        return entries
    with error_location(where_of(entries[0])):
        return written_ranks(entries)


Count: TypeAlias = Annotated[int, Field(ge=0, le=limits.CARDS)]


class Suit(Spec):
    name: str
    symbol: Key
    colour: str
    pair: Annotated[int, Field(ge=1, le=2)] | None = None
    copies: Count | None = None


class CardType(NamedTuple):
    """One different card."""

    suit: Suit | None
    cards: "CardSet"
    rank: str
    copies: int
    row: "Row | None" = None


class CardSet(Spec):
    """Some ranks, in every suit or in none; or a card for each row, of a table or as listed."""

    ranks: Annotated[tuple[str, ...], BeforeValidator(_ranks), ONE_OR_MORE] = ()
    file: LocalPath | None = None
    sheet: str | None = None
    rows: list[Any] = []
    name: str = ""
    copies: Count = 1
    suited: bool = True
    icon: Key | None = None
    short: str = ""
    look: Key | None = None

    _rows: list[Any] = PrivateAttr(default_factory=list)

    @property
    def all_rows(self) -> "list[Row]":
        return self._rows

    def _read_rows(self, files: Files) -> "list[Row]":
        found = list(rows.listed_rows(self.origin["rows"])) if self.rows else []
        if not self.file:
            return found
        from printkit.files.tables.rows import read_table

        table = rows.without_total(read_table(self.file, rows.COLUMNS, files, self.sheet))
        headings = table[0].headings if table else {}
        # A plain list may have no heading at all. With more columns, those that nothing shows say so.
        if len(headings) == 1 and headings.keys().isdisjoint(rows.COLUMNS):
            (heading,) = headings.values()
            problem = (
                f"'{heading}' is taken as the heading. If it is a card, put a row with 'front' above it."
            )
            warn(problem, Where(self.file))
        return table + found

    def types_in(self, suit: Suit | None) -> Iterator[CardType]:
        copies = self.copies if not suit or suit.copies is None else suit.copies
        return (CardType(suit, self, rank, copies) for rank in self.ranks)

    def row_types(self, suits: Sequence[Suit]) -> Iterator[CardType]:
        """In a game with suits, a column called `suit` puts a card in one."""
        by_name = {normalise(name): suit for suit in suits for name in (suit.symbol, suit.name)}
        for row in self.all_rows:
            name = row.cells.get("suit", "") if suits else ""
            if name and normalise(name) not in by_name:
                mend = suggest(name, (suit.name for suit in suits))
                raise row.error("suit", f"the game has no suit '{name[:60]}'. {mend}")
            yield CardType(
                by_name.get(normalise(name)), self, rows.front(row), rows.copies(row, self.copies), row
            )

    @model_validator(mode="after")
    def _has_cards(self, info: ValidationInfo) -> Self:
        if not self.model_fields_set & {"ranks", "file", "rows"}:
            raise self.error("", "the key 'ranks' is missing. A set of cards has that, a 'file' or 'rows'.")
        if self.sheet and not self.file:
            raise self.error("sheet", "'sheet' chooses a sheet of a 'file', and there is none.")
        self._rows = self._rows or self._read_rows(info.context or BUILT_IN)
        return self


def _named_sets(written: Any) -> Any:
    """A table's file, or a list of rows, may stand for a set of cards, or for all of a game's."""
    if isinstance(written, Scalar | YamlList):
        return {"cards": _as_set(written)}
    if isinstance(written, YamlMap):
        return {
            name: _as_set(cards) if isinstance(cards, Scalar | YamlList) else cards
            for name, cards in written.items()
        }
    return written


def _as_set(written: Scalar | YamlList) -> YamlMap:
    if isinstance(written, Scalar) and not rows.is_table(written):
        raise InputError(
            f"'{written[:60]}' is no table. Name a .csv, .tsv, .xlsx or .ods file, or write {{ranks: ...}}.",
            where=written.where,
        )
    cards = YamlMap(written.where)
    cards.put("file" if isinstance(written, Scalar) else "rows", written, written.where)
    return cards


_Written: TypeAlias = str | list[Any] | dict[str, CardSet | str | list[Any] | None]
CardSets: TypeAlias = Annotated[
    dict[str, CardSet | None], BeforeValidator(_named_sets, json_schema_input_type=_Written)
]

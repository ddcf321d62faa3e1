"""The sets of cards that a game lists: ranks, a table in a file, or rows written out."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Any, NamedTuple, Self, TypeAlias

from pydantic import BeforeValidator, Field, PrivateAttr, WithJsonSchema, model_validator

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.files.reading import Files
from printkit.files.spec import Key, LocalPath, Spec, as_list
from printkit.files.tables.headings import parse_columns
from printkit.files.tables.rows import Row
from printkit.files.tables.text_files import parse_encoding
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, where_of
from printkit.games.card_rows import is_table, read_card_rows, rows_from_yaml
from printkit.games.columns import copies_of, front_text, with_usual_columns
from printkit.games.ranks import parse_yaml_ranks
from printkit.names import normalise, suggest

ONE_OR_MORE = WithJsonSchema({"type": ["string", "number", "array"]})


def _expand_ranges(value: Any) -> Any:
    entries: list[Any] = list(as_list(value))
    if not (entries and all(isinstance(entry, str) for entry in entries)):
        return entries
    with error_location(where_of(entries[0])):
        return parse_yaml_ranks(entries)


def _split_at_commas(value: Any) -> Any:
    return value.split(",") if isinstance(value, str) else value


Count: TypeAlias = Annotated[int, Field(ge=0, le=limits.CARDS)]


class Suit(Spec):
    name: str
    symbol: Key
    colour: str
    pair: Annotated[int, Field(ge=1, le=2)] | None = None
    copies: Count | None = None


class CardType(NamedTuple):
    """One design of card, and how many copies of it the game has."""

    suit: Suit | None
    cards: "CardSet"
    rank: str
    copies: int
    row: Row | None = None


class CardSet(Spec):
    """Some ranks, in every suit or in none; or a card for each row, of a table or as listed."""

    ranks: Annotated[tuple[str, ...], BeforeValidator(_expand_ranges), ONE_OR_MORE] = ()
    file: LocalPath | None = None
    sheet: str | None = None
    columns: Annotated[tuple[str, ...], BeforeValidator(_split_at_commas), ONE_OR_MORE] = ()
    encoding: str | None = None
    rows: list[Any] = []
    name: str = ""
    copies: Count = 1
    suited: bool = True
    icon: Key | None = None
    short: str = ""
    look: Key | None = None

    _rows: list[Row] = PrivateAttr(default_factory=list)

    def rank_types(self, suit: Suit | None) -> Iterator[CardType]:
        """Yield a card for each rank."""
        copies = self.copies if not suit or suit.copies is None else suit.copies
        return (CardType(suit, self, rank, copies) for rank in self.ranks)

    def row_types(self, suits: Sequence[Suit]) -> Iterator[CardType]:
        """Yield a card for each row. In a game with suits, a column called `suit` puts it in one."""
        by_name = {normalise(name): suit for suit in suits for name in (suit.symbol, suit.name)}
        for row in self._rows:
            name = row.cells.get("suit", "") if suits else ""
            if name and normalise(name) not in by_name:
                suggestion = suggest(name, (suit.name for suit in suits))
                raise row.error("suit", "games.no_suit", name=name, suggestion=suggestion)
            suit = by_name.get(normalise(name))
            yield CardType(suit, self, front_text(row), copies_of(row, self.copies), row)

    def with_rows(self, files: Files, in_layouts: Collection[str]) -> Self:
        """Return a copy that holds its file's rows and its listed ones. `in_layouts` are columns to keep."""
        listed = list(rows_from_yaml(self.origin["rows"])) if self.rows else []
        rows = with_usual_columns(listed, in_layouts, files)
        if self.file:
            with error_location(self.where("columns")):
                columns = parse_columns(self.columns)
            rows[:0] = read_card_rows(
                self.file,
                files,
                sheet=self.sheet,
                columns=columns,
                encoding=self.encoding,
                in_layouts=in_layouts,
            )
        copy = self.model_copy()
        copy._rows = rows
        return copy

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.model_fields_set & {"ranks", "file", "rows"}:
            raise self.error("", "games.no_cards")
        for key in ("sheet", "columns", "encoding"):
            if getattr(self, key) and not self.file:
                raise self.error(key, "games.key_without_file", name=key)
        if self.encoding:
            with error_location(self.where("encoding")):
                parse_encoding(self.encoding)
        return self


def _expand_shorthand(value: Any) -> Any:
    """Let a table's file, or a list of rows, stand for a set of cards, or for all of a game's."""
    if isinstance(value, Scalar | YamlList):
        return {"cards": _as_set(value)}
    if isinstance(value, YamlMap):
        return {
            name: _as_set(cards) if isinstance(cards, Scalar | YamlList) else cards
            for name, cards in value.items()
        }
    return value


def _as_set(value: Scalar | YamlList) -> YamlMap:
    if isinstance(value, Scalar) and not is_table(value):
        raise InputError("games.not_a_table", where=value.where, text=str(value))
    cards = YamlMap(value.where)
    cards.put("file" if isinstance(value, Scalar) else "rows", value, value.where)
    return cards


_SetsInYaml: TypeAlias = str | list[Any] | dict[str, CardSet | str | list[Any] | None]
CardSets: TypeAlias = Annotated[
    dict[str, CardSet | None], BeforeValidator(_expand_shorthand, json_schema_input_type=_SetsInYaml)
]

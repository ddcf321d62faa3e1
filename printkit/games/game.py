"""The spec of a game: its cards, its places and its rules."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files, is_built_in
from printkit.files.spec import Key, Located, Spec, as_list, as_typed_list, parse_spec, parsed_by
from printkit.files.templates import built_in, merge_templates
from printkit.files.yaml.tree import YamlMap, unfold
from printkit.games.card_sets import ONE_OR_MORE, CardSet, CardSets, CardType, Count, Suit
from printkit.games.play import Play, Win
from printkit.geometry.fields import PathData, Points
from printkit.geometry.paper import parse_card_size
from printkit.geometry.plane import MM, Size
from printkit.language import in_current_language
from printkit.names import nearest, normalise, suggest
from printkit.notices import Notice, Where

# Every game extends this file.
DEFAULTS = "defaults"
# Prefixes of the built-in files that exist only to be extended.
_BASE_FILES = (DEFAULTS, "base-", "pack-")

# Given a game's layouts by part, returns the columns that the user's own layouts name.
ColumnFinder: TypeAlias = Callable[[Mapping[str, str]], Collection[str]]

Texts: TypeAlias = Annotated[tuple[str, ...], BeforeValidator(as_list), ONE_OR_MORE]
CardSize: TypeAlias = Annotated[Size, parsed_by(parse_card_size)]
Margin: TypeAlias = Annotated[Points, Field(ge=0, le=100 * MM)]


def _as_typed_paragraphs(value: object) -> list[object]:
    return list(map(unfold, as_typed_list(value)))


def _require_other_form(forms: dict[str, str]) -> dict[str, str]:
    if "other" not in forms:
        raise ValueError(Notice("games.no_other_form"))
    return forms


PluralForms: TypeAlias = Annotated[dict[str, str], AfterValidator(_require_other_form)]


def is_inherited(spec: Spec, key: str) -> bool:
    """Say whether a key comes from a built-in game, and so is not something that the user wrote."""
    line = spec.origin.lines.get(key)
    return not line or is_built_in(line.file)


class Jokers(Spec):
    """Cards that are printed and boxed with a pack, but take no part in its deal."""

    ranks: Annotated[Texts, Field(min_length=1)]
    icon: Key
    count: Count = 0
    note: str = ""


class PlaceRule(Spec):
    """The picture of a place's rule on the mat: a sign, a few little cards and a few words."""

    sign: Key
    cards: Annotated[Texts, Field(max_length=3)] = ()
    text: str = ""


class Noun(Spec):
    """A name in all its forms. `counted` has such as "{count} cells", for each of the language's plurals."""

    name: str
    plural: str
    counted: PluralForms


class Place(Spec):
    """One kind of place in the tableau. A list gives a value for each place, in reading order."""

    letter: Annotated[str, Field(pattern=r"^[^\s.]$")]
    label: str | Noun
    plural: str = ""
    about: str = ""
    notes: Annotated[Texts, BeforeValidator(as_typed_list)] = ()
    suits: Texts = ()
    deal: Annotated[tuple[Count, ...], BeforeValidator(as_list), ONE_OR_MORE] = (0,)
    rest: bool = False
    ranks: Texts = ()
    face_up: Literal["all", "top", "none"] = "all"
    spread: bool = False
    on_mat: bool = True
    look: Key | None = None
    rule: PlaceRule | None = None
    play: Play | None = None

    @property
    def name(self) -> str:
        return self.label if isinstance(self.label, str) else self.label.name

    def with_default_facing(self) -> Self:
        """Return the place, face down if its cards are turned and it does not say how they lie."""
        is_stock = self.play and self.play.turn and "face_up" not in self.model_fields_set
        return self.model_copy(update={"face_up": "none"}) if is_stock else self


class Example(Spec):
    """A move to draw with the deck's faces. Each text of `to` is a row of cards and places."""

    move: Annotated[Texts, Field(min_length=1, max_length=8)]
    to: Annotated[Texts, Field(min_length=1, max_length=8)]
    place: str = ""  # the key of the place that it is about, with a pile's number if need be
    legal: bool = True
    text: str


class RuleSection(Spec):
    heading: str
    text: Annotated[Texts, BeforeValidator(_as_typed_paragraphs)]
    show: Literal["suits", "table", "icons"] | None = None
    examples: list[Example] = []

    @property
    def has_stale_examples(self) -> bool:
        """Whether the user has rewritten the rule, so that its built-in examples may contradict it."""
        return bool(self.examples) and is_inherited(self, "examples") and not is_inherited(self, "text")


class Mat(Spec):
    emblem: Key | None = None
    pattern: Key = "lattice"
    colour: str = "accent"


class Score(Spec):
    players: Annotated[int, Field(ge=1, le=12)] = 1
    columns: Texts = ()
    row: str
    rows: Annotated[int, Field(ge=1, le=60)] = 20
    last_rows: Texts = ()
    note: str = ""


class Game(Spec):
    """A game. Mappings merge through `extends`, and an entry set to `null` is removed."""

    title: str
    names: dict[str, str] = {}
    description: str = ""
    players: str
    players_vary: bool = False
    credit: str = ""
    size: CardSize
    kit_size: CardSize | None = None
    large_print_size: CardSize | None = None
    box_stacks: Annotated[int, Field(ge=1, le=16)] = 1
    mat: Mat | None = None
    mat_gap: Margin
    mat_clearance: Margin
    layouts: dict[str, Located]
    shapes: dict[str, PathData] = {}
    suits: list[Suit] = []
    default_suits: Count = 0
    recolour: bool = True
    alternating: bool = False
    cards: CardSets
    copies: Count = 1
    jokers: Jokers | None = None
    table: str = ""  # the tableau, drawn with the places' letters
    places: dict[str, Place | None] = {}
    win: Win | None = None
    multiplayer: Literal["mendicot", "globalcafe"] | None = None  # whose rules it is played by
    rules: dict[str, RuleSection | None] = {}
    tips: Annotated[Texts, BeforeValidator(_as_typed_paragraphs)] = ()
    score: Score | None = None
    words: dict[str, str | PluralForms] = {}

    @cached_property
    def card_types(self) -> list[CardType]:
        """Each different card, in printing order: the suits in turn, and then the other sets."""
        sets = list(filter(None, self.cards.values()))
        types = [
            card for suit in self.suits for cards in sets if cards.suited for card in cards.rank_types(suit)
        ]
        for cards in sets:
            types += () if cards.suited and self.suits else cards.rank_types(None)
            types += cards.row_types(self.suits)
        return [card._replace(copies=card.copies * self.copies) for card in types]

    @cached_property
    def card_count(self) -> int:
        return sum(card.copies for card in self.card_types)

    @property
    def printed_count(self) -> int:
        return self.card_count + (self.jokers.count if self.jokers else 0)

    @property
    def has_own_play(self) -> bool:
        """Whether the user wrote any of `play` and `win`."""
        places = (place for place in self.places.values() if place and place.play)
        return bool(self.win and not is_inherited(self, "win")) or not all(
            is_inherited(place, "play") for place in places
        )

    def default_size(self, *, large_print: bool, in_kit: bool) -> Size:
        return (self.large_print_size if large_print else self.kit_size if in_kit else None) or self.size

    def deal(self, place: Place) -> tuple[int, ...]:
        """Return how many cards are dealt to each place of one kind."""
        if place.rest:
            others = (other for other in self.places.values() if other and not other.rest)
            return (self.card_count - sum(sum(self.deal(other)) for other in others),)
        return place.deal * self.table.count(place.letter) if len(place.deal) == 1 else place.deal

    def with_rows(self, files: Files, find_columns: ColumnFinder | None) -> Self:
        """Return a checked copy with its tables read. No validator can, as `layouts` may name the columns."""
        tables = {name: cards for name, cards in self.cards.items() if cards and (cards.file or cards.rows)}
        in_layouts = find_columns(self.layouts) if tables and find_columns else ()
        read = {name: cards.with_rows(files, in_layouts) for name, cards in tables.items()}
        places = {key: place and place.with_default_facing() for key, place in self.places.items()}
        game = self.model_copy(update={"cards": self.cards | read, "places": places})
        game._check()
        return game

    def _check(self) -> None:
        self._check_cards()
        places = list(filter(None, self.places.values()))
        self._check_tableau(places)
        for place in places:
            self._check_place(place)
        self._check_deal(places)

    def _check_cards(self) -> None:
        sets = list(filter(None, self.cards.values()))
        # The designs are counted first, since listing far too many would be slow.
        designs = max(len(self.suits), 1) * sum(len(cards.ranks) for cards in sets)
        if designs > limits.CARDS or not 1 <= self.card_count <= limits.CARDS:
            raise self.error("cards", "games.card_count", most=limits.CARDS)
        for owner in (*sets, self.jokers):
            if owner and owner.icon and owner.icon not in self.shapes:
                raise owner.error("icon", self._no_shape(owner.icon))
        for at, suit in enumerate(self.suits):
            if suit.symbol not in self.shapes:
                raise suit.error("symbol", self._no_shape(suit.symbol))
            if any(suit.symbol == other.symbol or suit.name == other.name for other in self.suits[:at]):
                raise suit.error("symbol", "games.repeated_suit")
            if bool(suit.pair) != bool(self.suits[0].pair):
                raise suit.error("pair", "games.some_pairs")

    def _no_shape(self, name: str) -> Notice:
        return Notice("games.no_shape", name=name, suggestion=suggest(name, self.shapes))

    def _check_tableau(self, places: list[Place]) -> None:
        letters = Counter(place.letter for place in places)
        drawn = [letter for letter in self.table if letter not in ". \n"]
        if len(drawn) > limits.CARDS:
            raise self.error("table", "games.too_many_places", most=limits.CARDS)
        for letter in drawn:
            if letters[letter] != 1:
                raise self.error("table", "games.letter_not_unique", letter=letter)

    def _check_place(self, place: Place) -> None:
        count = self.table.count(place.letter)
        if not count:
            raise place.error("letter", "games.letter_not_drawn", letter=place.letter)
        for key in ("deal", "notes", "suits", "ranks"):
            if (given := len(getattr(place, key))) not in (int(key == "deal"), 1, count):
                raise place.error(key, "games.values_for_places", name=key, given=given, places=count)
        known = {
            "suits": [suit.name for suit in self.suits],
            "ranks": [card.rank for card in self.card_types],
        }
        for key, names in known.items():
            for name in getattr(place, key):
                if normalise(name) not in map(normalise, names):
                    suggestion = suggest(name, names)
                    raise place.error(key, "games.not_among", list=key, name=name, suggestion=suggestion)

    def _check_deal(self, places: list[Place]) -> None:
        rests = [place for place in places if place.rest]
        if sum(self.table.count(place.letter) for place in rests) > 1:
            raise rests[-1].error("rest", "games.several_rests")
        dealt = sum(max(count, 0) for place in places for count in self.deal(place))
        if places and dealt != self.card_count:
            raise self.error("places", "games.wrong_deal", dealt=dealt, cards=self.card_count)


def built_in_games() -> list[str]:
    return [name for name in built_in("games") if not name.startswith(_BASE_FILES)]


def load_game(name: str | Path, files: Files = BUILT_IN, find_columns: ColumnFinder | None = None) -> Game:
    """Load a built-in game, or a game file."""
    tree = merge_templates("games", [DEFAULTS, name], files, in_current_language)
    _check_inherited_names(tree)
    game = parse_spec(Game, tree, files).with_rows(files, find_columns)
    # A file for extending describes itself, and not the games that extend it.
    source = game.origin.lines.get("description")
    is_base = source and is_built_in(source.file) and source.file.stem.startswith(_BASE_FILES)
    return game.model_copy(update={"description": ""}) if is_base else game


def _check_inherited_names(tree: YamlMap) -> None:
    """Refuse a change to a place or a rule that the game does not inherit, which would pass for a new one."""
    for group, required in (("places", {"letter", "label"}), ("rules", {"heading"})):
        entries = tree.get(group)
        if not isinstance(entries, YamlMap):
            continue
        maps = {key: entry for key, entry in entries.items() if isinstance(entry, YamlMap)}
        known = [key for key in entries.base_lines if required <= maps.get(key, {}).keys()]
        for key, entry in maps.items():
            # A rule with a name of its own is more likely to be a new one that lacks its heading.
            if known and required.isdisjoint(entry) and (group == "places" or nearest(key, known)):
                where, suggestion = entries.lines[key], suggest(key, known)
                raise InputError("games.not_among", where=where, list=group, name=key, suggestion=suggestion)


def game_from_table(
    path: Path,
    files: Files,
    find_columns: ColumnFinder,
    *,
    sheet: str | None,
    columns: Sequence[str],
    encoding: str | None,
) -> Game:
    """Make the game of a table that has no game file. It is named after the table."""
    tree: Any = merge_templates("games", [DEFAULTS], translate=in_current_language)
    title = " ".join(path.stem.replace("_", " ").replace("-", " ").split())
    table = {"file": str(path), "sheet": sheet, "columns": columns, "encoding": encoding}
    own = {
        "title": title[:1].upper() + title[1:],
        "description": "",
        "players": "",
        "cards": {"cards": CardSet.model_validate(table, context=files)},
    }
    for key, value in own.items():
        tree.put(key, value, Where(path))
    return Game.model_validate(tree).with_rows(files, find_columns)

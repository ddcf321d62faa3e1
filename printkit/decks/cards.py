"""A game's cards as they are printed, the names that they show, and the names by which users pick them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, cycle, islice
from pathlib import Path

from printkit import limits
from printkit.cards import SUIT_SYMBOLS
from printkit.decks.inks import Ink, choose_inks
from printkit.errors import InputError
from printkit.files.tables.cells import RichText, markup_of
from printkit.files.tables.rows import Row
from printkit.files.yaml.tree import key_of
from printkit.games.columns import file_in
from printkit.games.game import Game
from printkit.games.ranks import MINUS, expand_letters, expand_range
from printkit.language import current_language
from printkit.layouts.content import Translated
from printkit.layouts.text.markup import plain_text
from printkit.layouts.theme import load_theme
from printkit.names import normalise, suggest
from printkit.ranges import is_range

_JOKER = "joker"
_RANK_WORDS = {"a": ("ace",), "x": ("10", "ten"), "10": ("ten",)}
_COUNTED = re.compile(r"(?P<count>[1-9]\d{0,2})\s*(?:[xX]\s|×)\s*(?P<name>.+)")
_LETTERED_LOOKS = ("ace", "court")


@dataclass(frozen=True, eq=False)
class Face:
    """One design of card. A deck holds the same object once for each copy."""

    rank: str
    name: str
    ink: Ink | None
    icon: str | None
    look: str | None
    picture: Path | None = None
    short: str = ""
    row: Row | None = None
    framing: Mapping[str, object] = field(default_factory=dict)  # how its layout is to show the picture
    back_framing: Mapping[str, object] = field(default_factory=dict)  # likewise, for a back of its own

    @property
    def label(self) -> str:
        return f"{self.name} {self.ink.suit.name}" if self.ink else self.name


class PrintedNames:
    """What is printed for a game's title, suits and ranks. Options, files and art use its own names."""

    def __init__(self, game: Game) -> None:
        self._names, language = game.names, current_language()
        # A J is a jack only if it looks like one. In an alphabet it stays a J.
        self._letters = {
            rank: Translated(rank, letter)
            for cards in game.cards.values()
            if cards and cards.look in _LETTERED_LOOKS
            for rank in cards.ranks
            if (letter := language.rank(rank)) != rank
        }

    def of(self, name: str) -> str | Translated:
        """Translate a name. One that is the same word in this language keeps its game's spelling."""
        printed = self._names.get(key_of(name), name)
        return name if key_of(printed) == key_of(name) else Translated(name, printed)

    def of_rank(self, rank: str) -> str | Translated:
        return self._letters.get(rank) or self.of(rank)

    def of_card(self, face: Face) -> tuple[str | Translated, str | Translated]:
        """Translate a card's rank and name, unless they are the user's own text from a table."""
        if face.row:
            return face.rank, face.name
        rank = self.of_rank(face.rank) if face.look in _LETTERED_LOOKS else self.of(face.rank)
        return rank, rank if face.name == face.rank else self.of(face.name)


def all_cards(game: Game, inks: Sequence[Ink]) -> list[Face]:
    """List every card that takes part in the game, in printing order."""
    ink_of = {ink.suit.name: ink for ink in inks}
    faces: list[Face] = []
    for suit, cards, rank, copies, row in game.card_types:
        ink = ink_of[suit.name] if suit else None
        rank = card_name(rank) if row else rank
        name, picture = (rank, file_in(row, "picture")) if row else (cards.name or rank, None)
        faces += [Face(rank, name, ink, cards.icon, cards.look, picture, cards.short, row)] * copies
    return faces


def card_name(front: str) -> str:
    """Return the plain text of a row's front, which keeps its markup for the boxes that read that."""
    markup = markup_of(front)
    name = plain_text(markup).strip()
    return RichText.of(name, markup) if name and name != markup else front


def jokers(game: Game) -> list[Face]:
    """List the game's designs of joker in turn, as many as it asks for."""
    if not game.jokers:
        return []
    faces = [Face(rank, rank, None, game.jokers.icon, _JOKER) for rank in game.jokers.ranks]
    return list(islice(cycle(faces), game.jokers.count))


def sample_labels(game: Game, count: int) -> tuple[str, ...]:
    """Name up to `count` cards that show what a deck is like: of different suits, the highest rank last."""
    by_suit: dict[str, list[str]] = {}
    for face in dict.fromkeys(all_cards(game, choose_inks(game, (), load_theme()))):
        by_suit.setdefault(face.ink.suit.name if face.ink else "", []).append(face.label)
    suits = [labels for suit, labels in by_suit.items() if suit] or list(by_suit.values())
    chosen = (labels[-1 - at % len(labels)] for at, labels in enumerate(islice(cycle(suits), count)))
    return tuple(reversed(dict.fromkeys(chosen)))


def pick_cards(cards: Sequence[Face], names: Sequence[str]) -> list[Face]:
    """Pick the cards, suits and ranks that are named: every copy, or as many of each as in "2 x red 5"."""
    known = {face: names_of(face) for face in cards}
    by_own_name: dict[str, list[Face]] = {}
    for face, (own, *_) in known.items():
        for key in set(own):
            by_own_name.setdefault(key, []).append(face)
    literal = {face.name for face in known}
    picked: list[Face] = []
    ranks = list(dict.fromkeys(face.rank for face in known))

    def expand(typed: str, count: int | None = None) -> list[tuple[str, int | None]]:
        if typed in literal or (normalise_card_name(typed) in by_own_name and not is_range(typed)):
            return [(typed, count)]
        if count is None and (counted := _COUNTED.fullmatch(typed)):
            return expand(counted["name"], int(counted["count"]))
        return [(name, count) for name in expand_letters(typed, ranks) or expand_range(typed)]

    for name, count in chain.from_iterable(map(expand, names)):
        key = normalise_card_name(name)
        exact = by_own_name.get(key, [])
        if len({face.label for face in exact}) > 1:
            exact = [face for face in exact if face.label == name] or exact
        if len({face.label for face in exact}) > 1:
            raise InputError("decks.ambiguous_card", name=name, cards=[face.label for face in exact])
        named = set(exact) or {face for face in known if any(key in group for group in known[face])}
        found = [face for face in cards if face in named]
        if not found:
            suggestion = suggest(name, (face.label for face in known))
            raise InputError("decks.no_such_card", name=name, suggestion=suggestion)
        picked += [face for face in dict.fromkeys(found) for _ in range(count)] if count else found
        limits.require_within(len(picked), limits.CARDS, "limits.cards")
    return picked


def find_card(cards: Sequence[Face], name: str) -> Face:
    """Find the one card that has this name."""
    face, *others = dict.fromkeys(pick_cards(cards, [name]))
    if others:
        raise InputError("decks.several_cards", name=name, example=face.label)
    return face


def normalise_card_name(name: str) -> str:
    """Reduce a card's name for comparing. A minus sign counts, but the "of" in "2 of hearts" does not."""
    signed = re.sub(r"(?<!\S)-(?=\d|$)", MINUS, name)
    return normalise(re.sub(r"[\s_-]of[\s_-]|\ufe0f", "", signed, flags=re.IGNORECASE))


@lru_cache(maxsize=256)  # A kit's pictures pick cards from one deck many times.
def names_of(face: Face) -> tuple[list[str], list[str], list[str]]:
    """List the normalised names of the card itself, of its suit and of its rank."""
    ranks = [*map(normalise_card_name, (face.rank, face.name)), *_RANK_WORDS.get(normalise(face.rank), ())]
    plurals = [rank + "s" for rank in ranks if len(rank) > 2]
    if not face.ink:
        return ranks, [_JOKER, f"{_JOKER}s"] if face.look == _JOKER else [], plurals
    suit = normalise(face.ink.suit.name)
    suits = [suit, suit.removesuffix("s"), normalise(face.ink.suit.symbol), normalise(face.ink.name)]
    suits += SUIT_SYMBOLS.get(suit, "")
    own = [name for rank in ranks for word in suits for name in (rank + word, word + rank)]
    return [*own, ranks[0] + suit[:1]], suits, ranks + plurals

"""A game's cards, and the names by which people pick them out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING

from printkit import limits
from printkit.cards import SUIT_SYMBOLS
from printkit.decks import rows
from printkit.decks.game import Game
from printkit.decks.inks import Ink
from printkit.decks.ranks import MINUS, expanded
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.names import listed, normalise, suggest
from printkit.run import warn

if TYPE_CHECKING:
    from printkit.files.tables.rows import Row

PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jfif", ".png", ".webp", ".tif", ".tiff", ".gif", ".bmp"),
    *(".avif", ".heic", ".heif", ".hif", ".svg", ".svgz"),
)
FITS = ("auto", "fill", "whole")
_JOKER = "joker"
_SPOKEN = {"a": ("ace",), "x": ("10", "ten"), "10": ("ten",)}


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
    row: "Row | None" = None
    framing: Mapping[str, object] = field(default_factory=dict)  # how its layout is to show the picture

    @property
    def label(self) -> str:
        return f"{self.name} {self.ink.suit.name}" if self.ink else self.name


def full_deck(game: Game, inks: Sequence[Ink]) -> list[Face]:
    ink_of = {ink.suit.name: ink for ink in inks}
    deck: list[Face] = []
    for suit, cards, rank, copies, row in game.card_types:
        ink = ink_of[suit.name] if suit else None
        name, picture = (rank, rows.file_in(row, "picture")) if row else (cards.name or rank, None)
        deck += [Face(rank, name, ink, cards.icon, cards.look, picture, cards.short, row)] * copies
    return deck


def jokers(game: Game) -> list[Face]:
    """The game's designs of joker in turn, as many as it asks for."""
    if not game.jokers:
        return []
    faces = [Face(rank, rank, None, game.jokers.icon, _JOKER) for rank in game.jokers.ranks]
    return list(islice(cycle(faces), game.jokers.count))


def picked(deck: Sequence[Face], names: Sequence[str], copies: int = 1) -> list[Face]:
    """So many `copies` for each name of a card, and every card of a suit or rank that is named."""
    known = {face: _names(face) for face in deck}
    cards: list[Face] = []
    owners: dict[str, list[Face]] = {}
    for face, (own, *_) in known.items():
        for plain in set(own):
            owners.setdefault(plain, []).append(face)
    spelt = {face.name for face in known}
    for name in (each for typed in names for each in ([typed] if typed in spelt else expanded(typed))):
        plain = _plain(name)
        exact = owners.get(plain, [])
        if len({face.label for face in exact}) > 1:
            exact = [face for face in exact if face.label == name] or exact
        if len({face.label for face in exact}) > 1:
            raise InputError(f"'{name}' could be {listed((face.label for face in exact), 'or')}. Say which.")
        found = exact * copies or [face for face in deck if any(plain in group for group in known[face])]
        if not found:
            mend = suggest(name, (face.label for face in known))
            raise InputError(f"This deck has no card, suit or rank called '{name[:80]}'. {mend}")
        cards += found
        limits.require_within(len(cards), limits.CARDS, "limits.cards")
    return cards


def with_pictures(deck: Sequence[Face], source: Path, files: Files) -> list[Face]:
    """The deck with one picture on every card, or a folder's pictures by name or else in turn."""
    faces = list(dict.fromkeys(deck))
    pictures = (
        _matched(faces, source, files.list_folder(source))
        if files.is_folder(source)
        else dict.fromkeys(faces, source)
    )
    pictured = {face: replace(face, picture=face.picture or pictures.get(face)) for face in faces}
    return [pictured[face] for face in deck]


def _matched(faces: Sequence[Face], folder: Path, held: Sequence[Path]) -> dict[Face, Path]:
    files = [path for path in held if path.suffix.lower() in PICTURE_SUFFIXES]
    by_name = {_plain(path.stem): path for path in reversed(files)}
    pictures = {}
    for face in faces:
        names = (name for group in (*_names(face), ["default"]) for name in group if name in by_name)
        if name := next(names, None):
            pictures[face] = by_name[name]
    spare = [path for path in files if path not in pictures.values() and not _is_hidden(path)]
    bare = [face for face in faces if face not in pictures and not face.picture and face.look != "blank"]
    # A stray name among well-named pictures is a slip, but a camera's names are not meant for cards.
    if bare and len(spare) > len(files) / 2:
        return pictures | _dealt(bare, spare, folder)
    examples = [faces[-1].label, *([faces[0].ink.suit.name] if faces[0].ink else []), "default"]
    named = listed((f"{example}.jpg" for example in examples), "or")
    mend = f"Name pictures after a card, a suit or a rank, such as {named}."
    if not pictures:
        raise InputError(f"No picture in {folder} matches a card. {mend}")
    unused = [path.name for path in files if path not in pictures.values()]
    shown = unused if len(unused) <= 5 else [*unused[:4], f"{len(unused) - 4} more"]
    if unused:
        warn(f"No card uses {listed(shown)} in {folder}. {mend}")
    return pictures


def _dealt(faces: Sequence[Face], files: Sequence[Path], folder: Path) -> dict[Face, Path]:
    """In the order of their names, with numbers counting up, and round again if there are too few."""
    files = sorted(
        files, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.name.lower())
    )
    if left := files[len(faces) :]:
        warn(f"{folder} has too many pictures, so the last {len(left)}, from {left[0].name}, are left out.")
    return dict(zip(faces, cycle(files)))


def _is_hidden(path: Path) -> bool:
    """Such as the ._IMG_0001.jpg that macOS leaves on a memory card."""
    return path.name.startswith(".")


def _plain(name: str) -> str:
    signed = re.sub(r"(?<!\S)-(?=\d)", MINUS, name)
    return normalise(re.sub(r"[\s_-]of[\s_-]|\ufe0f", "", signed, flags=re.IGNORECASE))


@lru_cache(maxsize=256)  # A kit's pictures pick cards from one deck many times.
def _names(face: Face) -> tuple[list[str], list[str], list[str]]:
    """What the card itself, its suit and its rank may be called."""
    ranks = [_plain(face.rank), _plain(face.name), *_SPOKEN.get(normalise(face.rank), ())]
    plurals = [rank + "s" for rank in ranks if len(rank) > 2]
    if not face.ink:
        return ranks, [_JOKER, f"{_JOKER}s"] if face.look == _JOKER else [], plurals
    suit = normalise(face.ink.suit.name)
    suits = [suit, suit.removesuffix("s"), normalise(face.ink.suit.symbol), normalise(face.ink.name)]
    suits += SUIT_SYMBOLS.get(suit, "")
    own = [name for rank in ranks for word in suits for name in (rank + word, word + rank)]
    return [*own, ranks[0] + suit[:1]], suits, ranks + plurals

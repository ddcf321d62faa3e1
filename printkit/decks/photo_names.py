"""Which card gets which of a folder's photos: by their names, or else in order."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import NamedTuple, TypeAlias

from printkit import limits
from printkit.decks.cards import Face, PrintedNames, names_of, normalise_card_name
from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.file_names import choose_file, compose_name, fold_name
from printkit.files.reading import Files
from printkit.files.writing import DEFAULT_FOLDER
from printkit.layouts.content import printed
from printkit.names import first_few, nearest
from printkit.notices import Notice
from printkit.run import warn

_Candidates: TypeAlias = dict[Face, dict[Path, str]]  # each photo with its name

_DEFAULT = "default"
_NUMBERED = "#"  # marks the name in such as "01 Dragon"; folding removes it from any other
_SHORTENED = "*"  # marks the name in such as "Dragon (1)", in the same way
_COPY = re.compile(r" ?\(\d+\)$|[ _-]+(copy|copie|copia|kopie)( \d+)?$", re.IGNORECASE)
_LAST_NUMBER = re.compile(r"([ ._-]+|(?<=[^\W\d_]{2}))\d+$")
_SAMPLE = 20  # of the names that match no card, to judge them by
_SHORTEST_WORD = 4  # that cannot turn up in another name by chance


class _CardNames(NamedTuple):
    """The names that give a photo to a card, in order of preference."""

    own: list[str]
    suits: list[str]
    ranks: list[str]


class Assignment(NamedTuple):
    """Cards with their photos, and notes on how they got them."""

    cards: list[Face]
    notes: list[Notice]


def list_files(folder: Path, files: Files) -> list[Path]:
    """List the files in a folder and its subfolders, in order of name with numbers counting up."""
    # What printkit has written is no part of a folder of photos.
    found, folders, seen = [], [folder], {files.resolve(folder), files.resolve(DEFAULT_FOLDER)}
    while folders:
        for path in files.list_folder(folders.pop()):
            if files.is_file(path):
                found.append(path)
            elif files.is_folder(path) and files.resolve(path) not in seen:
                seen.add(files.resolve(path))
                folders.append(path)
        if len(found) + len(seen) > limits.FOLDER_FILES:
            raise InputError("photos.large_folder", folder=folder, most=limits.FOLDER_FILES)
    return sorted(found, key=lambda path: [_sort_key(part) for part in path.with_suffix("").parts])


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in suffixes.PICTURES


def assign_photos(
    cards: Sequence[Face], folder: Path, files: Files, names: PrintedNames, used: Collection[Path]
) -> Assignment:
    """Give out a folder's photos, and warn of any that are left. Those already `used` need no card."""
    paths, faces = list_files(folder, files), list(dict.fromkeys(cards))
    if unreadable := [path for path in paths if path.suffix.lower() in suffixes.OTHER_PICTURES]:
        warn("photos.unreadable", names=_list_some(unreadable, folder), folder=folder)
    photos = list(filter(is_picture, paths))
    candidates = _match(faces, photos, folder)
    is_numbered = _is_numbering(faces, photos, candidates)
    numbered = {photo for photo in photos if is_numbered and photo.stem.isdecimal()}
    by_chance = _find_chance_matches(faces, photos, candidates, names)
    if unnamed := numbered.union(by_chance):
        candidates = _match(faces, [photo for photo in photos if photo not in unnamed], folder)
    matched = {face: choose_file(face.label, alike) for face, alike in candidates.items()}
    named = {face: replace(face, picture=photo) for face, photo in matched.items() if not face.picture}
    result = [named.get(face, face) for face in cards]
    taken = {files.resolve(path) for path in (*used, *(matched[face] for face in named))}
    spare = [photo for photo in photos if files.resolve(photo) not in taken]
    notes = _describe_matches([matched[face] for face in cards if face in named], folder)
    if spare and any(map(_needs_photo, result)):
        is_few = len(spare) <= len(photos) / 2
        if unnamed or not (is_few or _are_meant_for_cards(spare, faces, names)):
            notes += [
                Notice("photos.chance_match", name=photo.name, plural=plural + photo.suffix)
                for photo, plural in by_chance.items()
                if photo in spare
            ]
            return Assignment(_assign_in_order(result, spare, folder), notes)
    labels = [faces[-1].label, *([faces[0].ink.suit.name] if faces[0].ink else []), _DEFAULT]
    advice = Notice("photos.name_them", examples=[f"{label}.jpg" for label in labels])
    if not matched and len(spare) == len(photos):
        raise InputError("photos.no_match", folder=folder, advice=advice)
    if spare:
        warn("photos.unused", names=_list_some(spare, folder), folder=folder, advice=advice)
    return Assignment(result, notes)


def _match(faces: Sequence[Face], photos: Sequence[Path], folder: Path) -> _Candidates:
    """Find the photos that are named after each card, or else its suit, its rank or `default`."""
    by_name: dict[str, dict[Path, str]] = defaultdict(dict)
    for photo in photos:
        for name in _names_of_photo(photo, folder):
            by_name[name][photo] = photo.stem
    # A photo that is in its suit's folder, or has exactly a card's name, is for no other card.
    own_names = {name: face.label for face in faces for name in _names_of_card(face).own}
    labels = {compose_name(face.label) for face in faces}
    owners = {photo: name for photo in photos if (name := compose_name(photo.stem)) in labels}
    for photo in photos:
        if photo.parent != folder and (
            label := own_names.get(_card_key(f"{photo.parent.name} {photo.stem}"))
        ):
            owners[photo] = compose_name(label)
    for name, photo in _match_shortened(faces, photos, folder).items():
        by_name[_SHORTENED + name][photo] = photo.stem
    matched = {}
    for face in faces:
        own, groups = compose_name(face.label), (*_names_of_card(face), [_DEFAULT])
        for name in (mark + name for group in groups for mark in ("", _SHORTENED) for name in group):
            if alike := {path: stem for path, stem in by_name[name].items() if owners.get(path, own) == own}:
                matched[face] = alike
                break
    return matched


def _match_shortened(faces: Sequence[Face], photos: Sequence[Path], folder: Path) -> dict[str, Path]:
    """Find the photos that have a card's name only without an ending such as "(1)", "copy" or "2019".

    A card takes the first of several. A suit or a rank takes only a single copy, such as `K (1)`, since
    `hearts 11` or a series `K (1)`, `K (2)` is not meant for all of its cards.
    """
    groups = [_names_of_card(face) for face in faces]
    own = {name for group in groups for name in group.own}
    shared = {_DEFAULT, *(name for group in groups for name in (*group.suits, *group.ranks))} - own
    first: dict[str, Path] = {}
    copies: dict[str, list[Path]] = defaultdict(list)
    for photo in photos:
        for stem in _shorten(photo.stem):
            if found := own.intersection(_names_of_photo(photo.with_stem(stem), folder)):
                if stem != photo.stem:
                    first.setdefault(min(found), photo)
                break
        else:
            if (stem := _COPY.sub("", photo.stem)) != photo.stem and _card_key(stem) in shared:
                copies[_card_key(stem)].append(photo)
    return first | {name: alike[0] for name, alike in copies.items() if len(alike) == 1}


def _shorten(stem: str) -> Iterator[str]:
    """Yield a name, and what is left as it loses each ending: `Oma 2019 (1)`, `Oma 2019`, `Oma`."""
    while stem:
        yield stem
        ending = _COPY.search(stem) or (_LAST_NUMBER.search(stem) if any(map(str.isalpha, stem)) else None)
        stem = stem[: ending.start()] if ending else ""


def _find_chance_matches(
    faces: Sequence[Face], photos: Sequence[Path], matched: _Candidates, names: PrintedNames
) -> dict[Path, str]:
    """Find photos such as Jack.jpg that name a suit or a rank by chance. Return each with its plural.

    That is a singular word, where no other suit (or rank) has a photo and most names are not for cards.
    """
    named = set[Path]().union(*matched.values())
    others = [photo for photo in photos if photo not in named]
    if len(others) <= len(named) or _are_meant_for_cards(others, faces, names):
        return {}
    suits: dict[Path, list[str]] = {}
    ranks: dict[Path, list[str]] = {}
    words = {photo: _card_key(_COPY.sub("", photo.stem)) for photo in named}
    for face, alike in matched.items():
        card = _names_of_card(face)
        for found, group in ((suits, card.suits), (ranks, card.ranks)):
            found.update((photo, group) for photo in alike if face.ink and words[photo] in group)
    return {
        photo: plural
        for found in (suits, ranks)
        for photo, group in found.items()
        if len(found) == 1 and words[photo].isalpha() and (plural := f"{words[photo]}s") in group
    }


def _describe_matches(photos: Sequence[Path], folder: Path) -> list[Notice]:
    """Say which photos went by name, given one for each card. Those on the most cards come first."""
    uses = [
        Notice("photos.on_cards", name=photo.relative_to(folder).as_posix(), count=count)
        for photo, count in Counter(photos).most_common()
    ]
    return [Notice("photos.by_name", uses=first_few(uses, 5))] if uses else []


def _names_of_card(face: Face) -> _CardNames:
    """List the folded names of the card itself, of its suit and of its rank."""
    own, suits, ranks = ([_card_key(name) for name in group] for group in names_of(face))
    if face.ink:
        own += [suits[0][:1] + ranks[0]]  # such as SK
    return _CardNames([fold_name(face.label), *own, _NUMBERED + _card_key(face.label)], suits, ranks)


def _names_of_photo(photo: Path, folder: Path) -> Iterator[str]:
    """Yield what a photo may be called: as it is, after its subfolder, and without a leading number."""
    yield from (fold_name(photo.stem), _card_key(photo.stem))
    if photo.parent != folder:
        yield _card_key(f"{photo.parent.name} {photo.stem}")
    if numbered := re.fullmatch(r"\d{2,}[ ._-]+(\D.*)", photo.stem):
        yield _NUMBERED + _card_key(numbered[1])


def _card_key(name: str) -> str:
    """Fold a card's or a photo's name for comparing, with no zeros before its numbers."""
    return re.sub(r"(?<![\d-])0+(?=\d)", "", fold_name(normalise_card_name(name)))


def _is_numbering(faces: Sequence[Face], photos: Sequence[Path], matched: _Candidates) -> bool:
    """Say whether photos such as 1.jpg and 2.jpg are numbered in order, and not named after ranks."""
    numbered = {photo for photo in photos if photo.stem.isdecimal()}
    unmatched = numbered.difference(*matched.values())
    names_a_rank = any(
        photo not in numbered and face.ink and _card_key(photo.stem) in _names_of_card(face).ranks
        for face, alike in matched.items()
        for photo in alike
    )
    leaves_cards = any(_needs_photo(face) and face not in matched for face in faces)
    return bool(unmatched) and not names_a_rank and (leaves_cards or len(unmatched) > len(numbered) / 4)


def _are_meant_for_cards(photos: Sequence[Path], faces: Sequence[Face], names: PrintedNames) -> bool:
    """Say whether photos that match no card were meant to, unlike those that a camera named."""
    suits = {face.ink.suit.name for face in faces if face.ink}
    words = {_card_key(word) for word in (*suits, *(printed(names.of(suit)) for suit in suits))}
    words |= {_card_key(name) for face in faces for name in (face.label, face.name)}
    long_words = [word for word in words if len(word) >= _SHORTEST_WORD and not word.isdecimal()]
    # A table's cards are each about something, so any word in a photo's name says which it is for.
    is_table = any(face.row for face in faces)

    def is_name(stem: str) -> bool:
        if stem.isdecimal():
            return False
        if is_table and not re.search(r"\d", stem):
            return True
        is_part = len(stem) >= _SHORTEST_WORD and any(word.startswith(stem) for word in long_words)
        return is_part or any(word in stem for word in long_words) or bool(nearest(stem, words))

    sample = photos[:: max(len(photos) // _SAMPLE, 1)]
    return sum(is_name(_card_key(photo.stem)) for photo in sample) >= len(sample) / 2


def _assign_in_order(cards: Sequence[Face], photos: Sequence[Path], folder: Path) -> list[Face]:
    """Give photos in turn to the cards that have none. Copies share one, unless there are more."""
    faces = [face for face in dict.fromkeys(cards) if _needs_photo(face)]
    if len(photos) <= len(faces):
        dealt = {face: replace(face, picture=photo) for face, photo in zip(faces, cycle(photos))}
        return [dealt.get(face, face) for face in cards]
    if left := photos[sum(map(_needs_photo, cards)) :]:
        warn("photos.too_many", folder=folder, count=len(left), first=left[0].name)
    turns = cycle(photos)
    return [replace(face, picture=next(turns)) if _needs_photo(face) else face for face in cards]


def _needs_photo(face: Face) -> bool:
    return not face.picture and face.look != "blank"


def _sort_key(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), compose_name(name).casefold())


def _list_some(paths: Sequence[Path], folder: Path) -> list[str | Notice]:
    return first_few([path.relative_to(folder).as_posix() for path in paths], 5)

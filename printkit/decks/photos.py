"""The user's photos on the cards: which card gets which, their windows and captions, and what is cropped."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from printkit.decks.cards import Face, names_of, normalise_card_name
from printkit.decks.sides import Sides
from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.reading import Files
from printkit.files.tables.rows import read_table
from printkit.games.table_cards import is_table
from printkit.geometry.marks import Group, Mark, Picture
from printkit.layouts.content import Content
from printkit.layouts.fields import parse_focus
from printkit.names import choose, normalise, suggest
from printkit.notices import Notice, Where
from printkit.pdf.pictures import Pictures
from printkit.run import warn

FITS = ("auto", "fill", "whole")

_TABLE = "pictures"
_COLUMNS = ("picture", "caption", "focus", "fit")
# Pictures narrower or wider than these get the tall or the wide window.
_TALL, _WIDE = 0.85, 1.2
# Heads are usually in the upper half.
_DEFAULT_FOCUS = "50% 35%"
# The share of a picture that may be cropped before it is shown whole, and before that draws a warning.
_MOST_CROPPED, _MUCH_CROPPED = 0.22, 1 / 3


class Framing(NamedTuple):
    """How a photo is shown."""

    fit: str = "auto"
    focus: str = ""
    caption: str = ""


def assign_photos(cards: Sequence[Face], source: Path, files: Files) -> list[Face]:
    """Give every card one photo, or give out a folder's photos by name or else in turn."""
    faces = list(dict.fromkeys(cards))
    photos = _match(faces, source, files) if files.is_folder(source) else dict.fromkeys(faces, source)
    changed = {face: replace(face, picture=face.picture or photos.get(face)) for face in faces}
    return [changed[face] for face in cards]


def frame_faces(
    sides: Sides, cards: Sequence[Face], source: Path, default: Framing, pictures: Pictures, *, captions: bool
) -> list[Face]:
    """Choose each photo's window, fit and caption. With `captions`, its file's name will do for a caption."""
    files = sides.design.style.files
    photos = {face: face.picture for face in cards if face.picture and not face.row}
    aspects = {photo: pictures.aspect(photo) for photo in dict.fromkeys(photos.values())}
    listed = dict(_read_framings(source, default, files)) if files.is_folder(source) else {}
    framed, cropped, loses_captions = {}, {}, False
    for face, photo in photos.items():
        framing, aspect = listed.get(photo, default), aspects[photo]
        if captions and not framing.caption:
            framing = framing._replace(caption=photo.stem.replace("_", " "))
        framed[face] = replace(face, framing=_face_content(framing, aspect))
        if framing.fit == "auto" and _cropped_share(sides.face(framed[face]), aspect) > _MOST_CROPPED:
            framed[face] = replace(face, framing=_face_content(framing._replace(fit="whole"), aspect))
        marks = sides.face(framed[face])
        cropped[photo] = _cropped_share(marks, aspect)
        uncaptioned = replace(face, framing={**framed[face].framing, "picture_caption": ""})
        loses_captions |= bool(framing.caption) and sides.face(uncaptioned) == marks
    _warn_of_cropping(cropped)
    if loses_captions:
        warn("decks.no_captions")
    return [framed.get(face, face) for face in cards]


def back_content(framing: Framing) -> Content:
    """Frame a back's picture. It is often a pattern, so it fills the card unless it is asked for whole."""
    return {"whole_picture": framing.fit == "whole", "picture_focus": framing.focus}


def check_back(sides: Sides, photo: Path, pictures: Pictures) -> None:
    """Warn if much of the back's picture is cropped."""
    _warn_of_cropping({photo: _cropped_share(sides.back(), pictures.aspect(photo))})


def _match(faces: Sequence[Face], folder: Path, files: Files) -> dict[Face, Path]:
    photos = [path for path in files.list_folder(folder) if path.suffix.lower() in suffixes.PICTURES]
    by_name = {normalise_card_name(path.stem): path for path in reversed(photos)}
    matched = {}
    for face in faces:
        names = (name for group in (*names_of(face), ["default"]) for name in group if name in by_name)
        if name := next(names, None):
            matched[face] = by_name[name]
    spare = [path for path in photos if path not in matched.values()]
    bare = [face for face in faces if face not in matched and not face.picture and face.look != "blank"]
    # A stray name among well-named photos is a typo, but a camera's names are not meant for cards.
    if bare and len(spare) > len(photos) / 2:
        return matched | _deal(bare, spare, folder)
    labels = [faces[-1].label, *([faces[0].ink.suit.name] if faces[0].ink else []), "default"]
    advice = Notice("decks.name_photos", examples=[f"{label}.jpg" for label in labels])
    if not matched:
        raise InputError("decks.no_photo_matches", folder=folder, advice=advice)
    if unused := [path.name for path in spare]:
        shown = unused if len(unused) <= 5 else [*unused[:4], Notice("decks.more", count=len(unused) - 4)]
        warn("decks.unused_photos", names=shown, folder=folder, advice=advice)
    return matched


def _deal(faces: Sequence[Face], photos: Sequence[Path], folder: Path) -> dict[Face, Path]:
    """Give out photos in order of name, with numbers counting up, and round again if there are too few."""
    photos = sorted(photos, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(20), path.name.lower()))
    if left := photos[len(faces) :]:
        warn("decks.too_many_photos", folder=folder, count=len(left), first=left[0].name)
    return dict(zip(faces, cycle(photos)))


def _read_framings(folder: Path, default: Framing, files: Files) -> Iterator[tuple[Path, Framing]]:
    """Yield what a table called pictures says of the photos in its folder."""
    paths = files.list_folder(folder)
    by_name = {normalise(name): path for path in paths for name in (path.stem, path.name)}
    tables = [path for path in paths if normalise(path.stem) == _TABLE and is_table(path)]
    for row in (row for table in tables for row in read_table(table, _COLUMNS, files)):
        name, caption, focus, fit = (row.cells.get(column, "") for column in _COLUMNS)
        for column in sorted(row.headings.keys() - set(_COLUMNS)):
            where, heading = Where(row.where.file), row.headings[column]
            warn("decks.unused_photo_column", where, name=heading, suggestion=suggest(column, _COLUMNS))
        if normalise(name) not in by_name:
            suggestion = suggest(name, (path.name for path in paths)) if name else Notice("decks.name_photo")
            raise row.error("picture", "decks.no_such_photo", name=name, suggestion=suggestion)
        try:
            parse_focus(focus)
            fit = choose(fit, FITS, "unknown.fit") if fit else default.fit
        except InputError as error:
            raise row.error(None, error.notice) from None
        yield by_name[normalise(name)], Framing(fit, focus or default.focus, caption)


def _face_content(framing: Framing, aspect: float) -> Content:
    return {
        "tall_picture": aspect < _TALL,
        "square_picture": _TALL <= aspect <= _WIDE,
        "wide_picture": aspect > _WIDE,
        "whole_picture": framing.fit == "whole",
        "whole_and_tall": framing.fit == "whole" and aspect < _TALL,
        "picture_focus": framing.focus or _DEFAULT_FOCUS,
        "picture_caption": framing.caption,
    }


def _cropped_share(marks: Iterable[Mark], aspect: float) -> float:
    """Return the largest share that any window among the marks crops from a picture of this shape."""
    shares = [0.0]
    for mark in marks:
        if isinstance(mark, Group):
            shares.append(_cropped_share(mark.marks, aspect))
        elif isinstance(mark, Picture) and mark.fit == "cover" and min(mark.rect.size) > 0:
            ratio = aspect * mark.rect.height / mark.rect.width
            shares.append(1 - min(ratio, 1 / ratio))
    return max(shares)


def _warn_of_cropping(shares: Mapping[Path, float]) -> None:
    losses = [
        Notice("decks.share_of_photo", share=share, name=path.name)
        for path, share in shares.items()
        if share > _MUCH_CROPPED
    ]
    if len(losses) > 4:
        losses[3:] = [Notice("decks.share_of_more", count=len(losses) - 3)]
    if losses:
        warn("decks.cropped", losses=losses)

"""The user's photographs on the cards: a window that suits each, its caption, and how much is lost."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from printkit.decks.design import Design
from printkit.decks.pack import FITS, Face
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.geometry.marks import Group, Mark, Picture
from printkit.layouts.fields import parse_focus
from printkit.names import choose, listed, normalise, suggest
from printkit.pdf.pictures import Pictures
from printkit.run import warn

_TABLE = "pictures"
_COLUMNS = ("picture", "caption", "focus", "fit")
# Pictures narrower or wider than these get the tall or the wide window.
_TALL, _WIDE = 0.85, 1.2
# Heads are usually in the upper half.
_USUAL_FOCUS = "50% 35%"
# The share of a picture that may be cropped before it is shown whole, and before that draws a warning.
_MOST_CROPPED, _MUCH_LOST = 0.22, 1 / 3


class Framing(NamedTuple):
    fit: str = "auto"
    focus: str = ""
    caption: str = ""


def framed(
    design: Design, deck: Sequence[Face], source: Path, usual: Framing, pictures: Pictures, *, captions: bool
) -> list[Face]:
    """With `captions`, a picture that the folder's table gives none is captioned with its file's name."""
    faces = [face for face in dict.fromkeys(deck) if face.picture and not face.row]
    aspects = {path: pictures.aspect(path) for path in dict.fromkeys(face.picture for face in faces) if path}
    own = dict(_listed_in(source, usual, design.style.files)) if design.style.files.is_folder(source) else {}
    found, cropped, uncaptioned = {}, {}, False
    for face in faces:
        assert face.picture
        framing, aspect = own.get(face.picture, usual), aspects[face.picture]
        caption = framing.caption or (face.picture.stem.replace("_", " ") if captions else "")
        framing = framing._replace(caption=caption)
        found[face] = replace(face, framing=_content(framing, aspect))
        if framing.fit == "auto" and _lost(design.face(found[face]), aspect) > _MOST_CROPPED:
            found[face] = replace(face, framing=_content(framing._replace(fit="whole"), aspect))
        cropped[face.picture] = _lost(design.face(found[face]), aspect)
        plain = replace(face, framing={**found[face].framing, "picture_caption": ""})
        uncaptioned |= bool(caption) and design.face(plain) == design.face(found[face])
    _warn_of_loss(cropped)
    if uncaptioned:
        warn("The captions are left out, since the face's layout has no {picture_caption}.")
    return [found.get(face, face) for face in deck]


def frame_back(design: Design, picture: Path, framing: Framing, pictures: Pictures) -> None:
    """A back's picture is often a pattern, so it fills the card unless it is asked for whole."""
    design.back_content |= {"whole_picture": framing.fit == "whole", "picture_focus": framing.focus}
    _warn_of_loss({picture: _lost(design.back(design.card), pictures.aspect(picture))})


def _content(framing: Framing, aspect: float) -> dict[str, Any]:
    return {
        "tall_picture": aspect < _TALL,
        "square_picture": _TALL <= aspect <= _WIDE,
        "wide_picture": aspect > _WIDE,
        "whole_picture": framing.fit == "whole",
        "whole_and_tall": framing.fit == "whole" and aspect < _TALL,
        "picture_focus": framing.focus or _USUAL_FOCUS,
        "picture_caption": framing.caption,
    }


def _lost(marks: Iterable[Mark], aspect: float) -> float:
    """The largest share that any window among the marks crops from a picture of this shape."""
    shares = [0.0]
    for mark in marks:
        if isinstance(mark, Group):
            shares.append(_lost(mark.marks, aspect))
        elif isinstance(mark, Picture) and mark.fit == "cover" and min(mark.rect.size) > 0:
            ratio = aspect * mark.rect.height / mark.rect.width
            shares.append(1 - min(ratio, 1 / ratio))
    return max(shares)


def _warn_of_loss(lost: dict[Path, float]) -> None:
    names = [f"{share:.0%} of {path.name}" for path, share in lost.items() if share > _MUCH_LOST]
    if names:
        shown = names if len(names) <= 4 else [*names[:3], f"over a third of {len(names) - 3} more"]
        warn(
            f"Cropping loses {listed(shown)}. Use `fit=whole` to keep it all, or `focus` to say what to keep."
        )


def _listed_in(folder: Path, usual: Framing, files: Files) -> Iterator[tuple[Path, Framing]]:
    """What a table called pictures says of the others in its folder."""
    from printkit.decks.rows import is_table
    from printkit.files.tables.rows import read_table

    held = files.list_folder(folder)
    by_name = {normalise(name): path for path in held for name in (path.stem, path.name)}
    tables = [path for path in held if normalise(path.stem) == _TABLE and is_table(path)]
    for row in (row for table in tables for row in read_table(table, _COLUMNS, files)):
        name, caption, focus, fit = (row.cells.get(column, "") for column in _COLUMNS)
        for column in sorted(row.headings.keys() - set(_COLUMNS)):
            warn(f"{row.where.file}: no card uses '{row.headings[column]}'. {suggest(column, _COLUMNS)}")
        if normalise(name) not in by_name:
            mend = suggest(name, (path.name for path in held)) if name else "Name it in a column 'picture'."
            raise row.error("picture", f"the folder has no picture '{name[:80]}'. {mend}")
        try:
            parse_focus(focus)
            fit = choose(fit, FITS, "unknown.fit") if fit else usual.fit
        except InputError as error:
            raise row.error(None, str(error)) from None
        yield by_name[normalise(name)], Framing(fit, focus or usual.focus, caption)

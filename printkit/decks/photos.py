"""How the user's photos are shown on the cards: their fit, crop, caption and shape of window."""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, get_args

from printkit.decks.cards import Face
from printkit.decks.photo_names import Assignment, assign_photos, is_picture, list_files
from printkit.decks.sides import Side, Sides
from printkit.errors import InputError
from printkit.files import suffixes
from printkit.files.file_names import choose_file, compose_name, fold_name
from printkit.files.reading import Files
from printkit.files.tables.rows import Row, read_table
from printkit.geometry.framing import FitOption, Framing, format_focus, parse_focus, pictures_in
from printkit.geometry.marks import Focus
from printkit.layouts.content import Content
from printkit.names import choose, normalise, suggest
from printkit.notices import Notice, Where
from printkit.pdf.pictures import Pictures
from printkit.run import warn

TABLE_NAME = "pictures"
TABLE_COLUMNS = ("picture", "caption", "focus", "fit")
# The flags for each shape of picture, and the widths over heights at which one gives way to the next.
_SHAPES = (
    ("tall_picture", "very_tall_picture"),
    ("tall_picture",),
    ("square_picture",),
    ("wide_picture",),
    ("wide_picture", "very_wide_picture"),
)
_BETWEEN_SHAPES = (0.64, 0.85, 1.2, 1.6)


class PhotoOptions(NamedTuple):
    """What the user asks of a whole deck's pictures."""

    face_image: Path | None = None
    back_image: Path | None = None
    framing: Framing = Framing()
    back_fit: FitOption | None = None
    back_focus: Focus | None = None
    captions: bool = False


def give_photos(cards: Sequence[Face], sides: Sides, source: Path) -> Assignment:
    """Give one photo, or those of a folder, to the cards that have none of their own."""
    files = sides.design.style.files
    faces = list(dict.fromkeys(cards))
    if not files.is_folder(source):
        changed = {face: replace(face, picture=face.picture or source) for face in faces}
        return Assignment([changed[face] for face in cards], [])
    used = {sides.picture(side, face) for face in faces for side in get_args(Side)}
    cards, notes = assign_photos(cards, source, files, sides.design.names, [files.find(p) for p in used if p])
    if (back := sides.back_picture) and files.resolve(back).is_relative_to(files.resolve(source)):
        on_faces = {files.resolve(files.find(face.picture)) for face in set(cards) if face.picture}
        if files.resolve(back) not in on_faces:
            notes.append(Notice("photos.only_on_backs", name=back.name))
    return Assignment(cards, notes)


def back_content(options: PhotoOptions, *, is_only_picture: bool) -> Content:
    """Frame the picture that the backs share. Beside other pictures it is a decoration, with no caption."""
    photo = options.back_image
    caption = _caption_of(photo) if photo and options.captions and is_only_picture else ""
    return _content(options.framing.changed_by(options.back_fit, options.back_focus), caption)


def frame_photos(
    cards: Sequence[Face], sides: Sides, options: PhotoOptions, pictures: Pictures
) -> list[Face]:
    """Frame each card's pictures by the options, then by its folder's table, and then by its own row."""
    files, source = sides.design.style.files, options.face_image
    listed = dict(_read_tables_beside(cards, sides))
    if source and files.is_folder(source):
        listed.update(read_picture_tables(list_files(source, files), files))

    def frame(side: Side, face: Face) -> Content:
        photo = files.find(path) if (path := sides.picture(side, face)) else None
        framing, caption = options.framing, _caption_of(photo) if photo and options.captions else ""
        if photo and (row := listed.get(files.resolve(photo))):
            framing, caption = _apply_row(framing, row), row.cells.get("caption") or caption
        if face.row and (photo or not sides.reads(side, face, "picture")):
            columns = sides.framing_columns(side, face)
            framing = _apply_row(framing, face.row, columns)
            caption = face.row.cells.get(columns.get("caption", "")) or caption
        if caption and not sides.reads(side, face, "picture_caption"):
            warn("photos.no_captions")
        # A missing file is reported as the card is drawn, when its cell is known.
        is_measured = side == "face" and photo and (not face.row or files.is_file(photo))
        return _content(framing, caption, pictures.aspect(photo) if photo and is_measured else None)

    framed: dict[Face, Face] = {}
    for face in dict.fromkeys(cards):
        front = frame("face", face) if sides.has_picture_box("face", face) else {}
        back = frame("back", face) if sides.picture("back", face) != options.back_image else {}
        if front or back:
            framed[face] = replace(face, framing=front, back_framing=back)
    return [framed.get(face, face) for face in cards]


def warn_of_unshown(cards: Sequence[Face], sides: Sides, options: PhotoOptions) -> None:
    """Warn if a picture that an option gave is on no card, as when a layout has no place for it."""
    faces, source = [face for face in dict.fromkeys(cards) if face.look != "blank"], options.face_image

    def shows(side: Side, face: Face, path: Path) -> bool:
        marks = sides.face(face) if side == "face" else sides.back(face)
        return any(picture.path == path for picture in pictures_in(marks))

    if source:
        given = [(face, path) for face in faces if (path := face.picture) and path.is_relative_to(source)]
        is_file = sides.design.style.files.is_file(source)
        if (is_file and faces and not given) or not all(shows("face", face, path) for face, path in given):
            warn("photos.not_on_faces", file=source)
    if options.back_image and not any(shows("back", face, options.back_image) for face in set(cards)):
        warn("photos.not_on_backs", file=options.back_image)


def is_picture_table(path: Path) -> bool:
    return normalise(path.stem) == TABLE_NAME and path.suffix.lower() in suffixes.TABLES


def _read_tables_beside(cards: Sequence[Face], sides: Sides) -> Iterator[tuple[Path, Row]]:
    """Yield what the table of pictures that lies beside a table of cards says of those cards' pictures."""
    files, faces = sides.design.style.files, {face for face in cards if face.row}
    card_tables = {face.row.where.file for face in faces if face.row}
    used = {
        files.find(path) for face in faces for side in get_args(Side) if (path := sides.picture(side, face))
    }
    for folder in sorted({table.parent for table in card_tables} if used else ()):
        tables = [path for path in files.list_folder(folder) if is_picture_table(path)]
        paths = [path for path in (*tables, *sorted(used)) if path not in card_tables]
        yield from read_picture_tables(paths, files, is_shared=True)


def read_picture_tables(
    paths: Sequence[Path], files: Files, *, is_shared: bool = False
) -> Iterator[tuple[Path, Row]]:
    """Yield each photo among `paths` that a table called pictures lists, with its row. A CSV file comes last.

    A table that `is_shared` with other decks may hold rows and columns that mean nothing to this one.
    """
    for table in sorted(filter(is_picture_table, paths), key=lambda path: path.suffix.lower() == ".csv"):
        photos = [path for path in paths if is_picture(path) and path.is_relative_to(table.parent)]
        by_name: dict[str, dict[Path, str]] = {}
        for photo in photos:
            below = photo.relative_to(table.parent)
            for name in (photo.stem, photo.name, below.with_suffix("").as_posix(), below.as_posix()):
                by_name.setdefault(fold_name(name), {})[photo] = name
        for row in read_table(table, TABLE_COLUMNS, files):
            for column in () if is_shared else sorted(row.headings.keys() - set(TABLE_COLUMNS)):
                heading, suggestion = row.headings[column], suggest(column, TABLE_COLUMNS)
                warn("photos.unused_column", Where(table), name=heading, suggestion=suggestion)
            name = row.cells.get("picture", "")
            if alike := by_name.get(fold_name(name)):
                exact = table.parent / name
                yield files.resolve(exact if exact in alike else choose_file(name, alike)), row
            elif not is_shared:
                known = (photo.name for photo in photos)
                suggestion = suggest(name, known) if name else Notice("photos.name_it")
                raise row.error("picture", "photos.not_in_folder", name=name, suggestion=suggestion)


def _apply_row(
    framing: Framing, row: Row, columns: Mapping[str, str] = {"fit": "fit", "focus": "focus"}
) -> Framing:
    """Change a framing by a row's cells. `columns` says which of them hold the fit and the focus."""
    fit, focus = (row.cells.get(columns.get(name, ""), "") for name in ("fit", "focus"))
    try:
        column = columns.get("fit")
        chosen: FitOption | None = choose(fit, get_args(FitOption), "unknown.fit") if fit else None
        column = columns.get("focus")
        return framing.changed_by(chosen, parse_focus(focus))
    except InputError as error:
        raise row.error(column, error.notice) from None


def _caption_of(photo: Path) -> str:
    return compose_name(photo.stem).replace("_", " ")


def _content(framing: Framing, caption: str, aspect: float | None = None) -> Content:
    """Return what a layout is told of a picture."""
    shape: tuple[str, ...] = _SHAPES[bisect(_BETWEEN_SHAPES, aspect)] if aspect else ()
    is_whole = framing.fit == "whole"
    if is_whole and "tall_picture" in shape:
        shape += ("whole_and_tall",)
    return {
        **dict.fromkeys(shape, True),
        "framing": framing,
        "whole_picture": is_whole,
        "picture_focus": format_focus(framing.focus),
        "picture_caption": caption,
    }

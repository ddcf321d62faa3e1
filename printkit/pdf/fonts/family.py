"""Finding a user's font and its bold and italic, in files of any kind or among those installed."""

import io
import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb
from fontTools.ttLib import TTFont
from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

from printkit import limits
from printkit.errors import InputError, PrintkitError
from printkit.files import suffixes
from printkit.files.reading import Files, read_from_disk
from printkit.geometry.marks import FontFace
from printkit.names import normalise, suggest
from printkit.notices import Notice, Where

_DESCRIBING_TABLES = ("name", "OS/2", "head", "post", "fvar", "STAT")
_SHORT_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WHOLE_FAMILY = 1, 4, 6, 16  # entries of the name table
_NORMAL_WEIGHT, _NORMAL_WIDTH = 400, 100
_WEIGHTS: dict[FontFace, int] = {"italic": 0, "semibold": 600, "bold": 700, "bold-italic": 700, "black": 900}
# What makers add to a family's file name for each face.
_ENDINGS: dict[FontFace, tuple[str, ...]] = {
    "italic": ("italic", "it", "oblique", "i"),
    "semibold": ("semibold", "bold", "bd", "b"),
    "bold": ("bold", "bd", "b"),
    "bold-italic": ("bolditalic", "boldit", "boldoblique", "bi", "z", "bold", "bd", "b"),
    "black": ("black", "bold", "bd", "b"),
}
_PACKED = (b"wOFF", b"wOF2")
_UNPACKED_SIZE = slice(16, 20)  # where both packed kinds state it
_OTHER_KINDS = {b"%!": "Type 1", b"\x80\x01": "Type 1", b"PK": "zip", b"MZ": "Windows bitmap"}
_OUTLINES = ("glyf", "CFF ", "CFF2")
_PICTURES = ("CBDT", "sbix", "SVG ", "EBDT", "bdat")
_ESSENTIAL = ("cmap", "head", "hhea", "hmtx", "maxp")


class FontSource(NamedTuple):
    """A file, which font of a collection, and where to set the axes of a variable font.

    An `installed` file belongs to this computer, and is not one of the user's own. A `slanted` font is an
    upright one that is drawn leaning, for want of an italic.
    """

    path: Path
    installed: bool
    number: int = 0
    axes: tuple[tuple[str, float], ...] = ()
    slanted: bool = False

    def in_place_of(self, face: FontFace) -> "FontSource":
        """Return this upright font as it is used for a face that its family lacks."""
        return self._replace(slanted=face.endswith("italic"))


class Member(NamedTuple):
    """One style of a family, as its file describes it."""

    source: FontSource
    family: str = ""
    names: frozenset[str] = frozenset()
    weight: float = _NORMAL_WEIGHT
    width: float = _NORMAL_WIDTH
    italic: bool = False
    has_outlines: bool = True


class _Choice(NamedTuple):
    """A font that the user gave, and the `members` among which its other faces may be."""

    regular: Member
    members: list[Member]

    def faces(self, more: Sequence[Member] = ()) -> dict[FontFace, FontSource]:
        members = [*self.members, *more]
        return {face: source_for_face(face, self.regular, members) for face in ("regular", *_WEIGHTS)}

    def drawbacks(self) -> tuple[float, ...]:
        """Return a key that puts a family's regular first. A bold may say so only in its file's name."""
        is_named_bold = _stem(self.regular.source.path).endswith("bold")
        return *_distance_from_regular(self.regular), self.regular.weight, is_named_bold

    def is_related_to(self, other: "_Choice") -> bool:
        own, theirs = self.regular, other.regular
        return (
            (bool(own.family) and (own.family, own.width) == (theirs.family, theirs.width))
            or own.source in other.faces().values()
            or theirs.source in self.faces().values()
        )


def find_families(fonts: Sequence[str | Path], files: Files) -> Iterator[dict[FontFace, FontSource]]:
    """Yield the faces of each font, which is a path or an installed font's name, in the order to try them.

    Those of one family share their faces, and the most regular leads. The rest may hold other alphabets.
    """
    waiting = [_find_font(font, files) for font in fonts]
    while waiting:
        family = [choice for choice in waiting if choice.is_related_to(waiting[0])]
        waiting = [choice for choice in waiting if choice not in family]
        members = [member for choice in family for member in choice.members]
        family.sort(key=_Choice.drawbacks)
        yield from (choice.faces(members) for choice in family)


def _find_font(font: str | Path, files: Files) -> _Choice:
    path = Path(font)
    if path.suffix.lower() in suffixes.FONTS or len(path.parts) > 1 or files.is_file(path):
        own = _in_users_file(path, files) or [Member(FontSource(path, installed=False))]
        members = own + _in_files_beside(path, files)
        chosen = [member for member in own if member.family == own[0].family]
    else:
        members = installed_members()
        chosen = _with_name(str(font), members)
    return _Choice(regular_member(chosen), members)


def regular_member(members: Sequence[Member]) -> Member:
    return min(members, key=_distance_from_regular)


def _distance_from_regular(member: Member) -> tuple[float, ...]:
    return member.italic, abs(member.width - _NORMAL_WIDTH), abs(member.weight - _NORMAL_WEIGHT)


def source_for_face(face: FontFace, regular: Member, members: Sequence[Member]) -> FontSource:
    """Find the member of a family that is nearest to a face, and slant it if it should lean and does not."""
    source = _nearest_source(face, regular, members)
    is_upright = source in (regular.source, _nearest_source("bold", regular, members))
    return source.in_place_of(face) if is_upright else source


def _nearest_source(face: FontFace, regular: Member, members: Sequence[Member]) -> FontSource:
    if face == "regular":
        return regular.source
    weight = max(_WEIGHTS[face], regular.weight)
    style = regular.family, regular.width, regular.italic or face.endswith("italic")
    relatives = [each for each in (regular, *members) if (each.family, each.width, each.italic) == style]
    path = regular.source.path

    def distance(member: Member) -> tuple[float, ...]:
        # Web fonts come as a file for each alphabet, and only the files' names tell them apart.
        shared = os.path.commonprefix([str(path), str(member.source.path)])  # noqa: RUF071
        return abs(member.weight - weight), -member.weight, -len(shared)

    nearest = min(relatives, key=distance, default=regular)
    if nearest != regular:
        return nearest.source
    # Fonts that say they are unrelated are still a family if their files are named like one.
    by_stem = {
        normalise(each.source.path.stem): each.source
        for each in reversed(members)
        if each.source.path.parent == path.parent
    }
    stems = (_stem(path) + ending for ending in _ENDINGS[face])
    named = next((by_stem[stem] for stem in stems if stem in by_stem), None)
    return named or (_nearest_source("bold", regular, members) if face == "bold-italic" else regular.source)


def _stem(path: Path) -> str:
    return normalise(path.stem).removesuffix("regular")


def _in_users_file(path: Path, files: Files) -> list[Member]:
    content = _unpack(path, files.read(path, limits.FONT_BYTES), _DESCRIBING_TABLES)
    return list(_members(hb.Blob(content), FontSource(path, installed=False)))


def _in_files_beside(path: Path, files: Files) -> list[Member]:
    """Read the fonts in the same folder whose names begin alike. It may hold hundreds of others."""
    start = normalise(re.split(r"[-_\[ .]", path.name)[0]).removesuffix("regular")
    members = []
    with suppress(InputError):
        for other in files.list_folder(path.parent):
            alike = other.suffix.lower() == path.suffix.lower() and normalise(other.stem).startswith(start)
            if alike and other.name != path.name:
                with suppress(InputError):
                    members += _in_users_file(path.with_name(other.name), files)
    return members


def installed_members() -> list[Member]:
    files = sorted(path for folder in font_folders() for path in folder.rglob("*.[tToO][tT][fFcC]"))
    members: list[Member] = []
    for path in files:
        # The file is mapped, so that only its names are read.
        with suppress(hb.HarfBuzzError, OSError, UnicodeError):
            members += _members(hb.Blob.from_file_path(path), FontSource(path, installed=True))
    return members


def font_folders() -> tuple[Path, ...]:
    home = Path.home()
    return (
        Path("/usr/share/fonts"),
        Path("/usr/local/share/fonts"),
        Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share") / "fonts",
        home / ".fonts",
        Path("/System/Library/Fonts"),
        Path("/Library/Fonts"),
        home / "Library/Fonts",
        Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
        home / "AppData/Local/Microsoft/Windows/Fonts",
    )


def _with_name(name: str, members: Sequence[Member]) -> list[Member]:
    wanted = normalise(name)
    found = [each for each in members if wanted in each.names] or [
        each for each in members if wanted in (_stem(each.source.path), normalise(each.source.path.stem))
    ]
    if not found:
        families = sorted({member.family for member in members if member.family})
        raise InputError(
            "pdf.font_not_installed", option="font", name=name, suggestion=suggest(name, families)
        )
    return found


def family_name(face: hb.Face) -> str:
    return face.get_name(_WHOLE_FAMILY) or face.get_name(_SHORT_FAMILY) or ""


def postscript_name(face: hb.Face) -> str:
    return face.get_name(_POSTSCRIPT_NAME) or "Font"


def _members(blob: hb.Blob, source: FontSource) -> Iterator[Member]:
    for number in range(min(hb.Face(blob).count, limits.COLLECTION_FONTS)):
        face = hb.Face(blob, number)
        names = frozenset(
            normalise(face.get_name(entry.name_id, entry.language) or "")
            for entry in face.list_names()
            if entry.name_id in (_SHORT_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WHOLE_FAMILY)
        )
        has_outlines = any(tag in face.table_tags for tag in _OUTLINES)
        for axes in _axis_settings(face):
            font = hb.Font(face)
            font.set_variations(axes)
            weight, width, italic, slant = map(
                font.get_style_value,
                (hb.StyleTag.WEIGHT, hb.StyleTag.WIDTH, hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE),
            )
            varied = source._replace(number=number, axes=tuple(axes.items()))
            yield Member(varied, family_name(face), names, weight, width, bool(italic or slant), has_outlines)


def _axis_settings(face: hb.Face) -> list[dict[str, float]]:
    """List a variable font's axes for each weight and slant that we use. Other fonts have one setting."""
    axes = {axis.tag: axis for axis in face.axis_infos}
    settings: list[dict[str, float]] = [{}]
    if axis := axes.get("wght"):
        wanted = (max(weight, _NORMAL_WEIGHT) for weight in _WEIGHTS.values())
        settings = [{"wght": min(max(weight, axis.min_value), axis.max_value)} for weight in wanted]
    if axis := axes.get("ital") or axes.get("slnt"):
        leaning = axis.max_value if axis.tag == "ital" else axis.min_value
        settings += [{**upright, axis.tag: leaning} for upright in settings]
    return settings


def read_font(source: FontSource, files: Files) -> bytes:
    read = read_from_disk if source.installed else files.read
    return _unpack(source.path, read(source.path, limits.FONT_BYTES))


def _unpack(path: Path, content: bytes, only: Collection[str] | None = None) -> bytes:
    """Unpack a web font into the form that HarfBuzz reads. Naming the tables that are needed saves time."""
    if not content.startswith(_PACKED):
        return content
    if int.from_bytes(content[_UNPACKED_SIZE]) > limits.FONT_BYTES:
        raise font_error(path, "pdf.font_too_large", megabytes=limits.FONT_BYTES // limits.MEGABYTE)
    with reading_font(path):
        reader = SFNTReader(io.BytesIO(content))
        tags = [tag for tag in sorted(reader.tables) if only is None or tag in only]
        writer = SFNTWriter(plain := io.BytesIO(), len(tags), reader.sfntVersion)
        for tag in tags:
            writer[tag] = reader[tag]
        writer.close()
    return plain.getvalue()


def read_tables(path: Path, content: bytes, index: int) -> TTFont:
    """Read and check a font's tables. HarfBuzz would take a font that is cut short for a blank one."""
    if kind := _OTHER_KINDS.get(content[:2]):
        raise font_error(path, "pdf.font_of_other_kind", kind=kind)
    with reading_font(path):
        tables = TTFont(io.BytesIO(content), fontNumber=index, lazy=True)
    whole = all(entry.offset + entry.length <= len(content) for entry in tables.reader.tables.values())
    outlined = any(tag in tables for tag in _OUTLINES)
    if whole and not outlined and any(tag in tables for tag in _PICTURES):
        raise font_error(path, "pdf.font_of_pictures")
    if not (whole and outlined and all(tag in tables for tag in _ESSENTIAL)):
        raise font_error(path, "pdf.font_damaged")
    return tables


@contextmanager
def reading_font(path: Path) -> Iterator[None]:
    """Turn the many errors that the libraries raise on a broken font into one that names it."""
    try:
        yield
    except (PrintkitError, MemoryError, ImportError):
        raise
    except Exception:
        raise font_error(path, "pdf.font_damaged") from None


def font_error(path: Path, reason: str, /, **values: Any) -> InputError:
    """Refuse a font, for the reason that has this code."""
    return InputError(
        "pdf.unusable_font", where=Where(path), option="font", file=path, reason=Notice(reason, **values)
    )

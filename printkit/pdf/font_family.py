"""Finding the font that a user names, and its bold and italic."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import DiskFiles, Files
from printkit.geometry.marks import FontFace
from printkit.names import normalise, suggest
from printkit.pdf.font_formats import unpacked

_INSTALLED_SUFFIXES = (".ttf", ".ttc", ".otf", ".otc")
_SUFFIXES = (*_INSTALLED_SUFFIXES, ".woff", ".woff2")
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


class FontSource(NamedTuple):
    """A file, which font of a collection, and where to set the axes of a variable font."""

    path: Path
    installed: bool
    number: int = 0
    axes: tuple[tuple[str, float], ...] = ()


class _Member(NamedTuple):
    """One style of a family, as its file describes it."""

    source: FontSource
    family: str = ""
    names: frozenset[str] = frozenset()
    weight: float = _NORMAL_WEIGHT
    width: float = _NORMAL_WIDTH
    italic: bool = False


def font_family(font: str | Path, files: Files) -> dict[FontFace, FontSource]:
    """A font for each face, from a path or an installed font's name. Missing faces use the regular one."""
    path = Path(font)
    if path.suffix.lower() in _SUFFIXES or len(path.parts) > 1 or files.is_file(path):
        own = _in_users_file(path, files) or [_Member(FontSource(path, installed=False))]
        members = own + _beside(path, files)
        chosen = [member for member in own if member.family == own[0].family]
    elif not isinstance(files, DiskFiles):
        raise InputError(f"There is no font file called '{str(font)[:80]}'. Add its file.", option="font")
    else:
        members = _installed()
        chosen = _called(str(font), members)
    regular = min(chosen, key=_irregularity)
    others = {face: _for_face(face, regular, members) for face in _WEIGHTS}
    return {"regular": regular.source, **others}


def _irregularity(member: _Member) -> tuple[float, ...]:
    return member.italic, abs(member.width - _NORMAL_WIDTH), abs(member.weight - _NORMAL_WEIGHT)


def _for_face(face: FontFace, regular: _Member, members: Sequence[_Member]) -> FontSource:
    weight = max(_WEIGHTS[face], regular.weight)
    style = regular.family, regular.width, regular.italic or face.endswith("italic")
    relatives = [each for each in (regular, *members) if (each.family, each.width, each.italic) == style]
    path = regular.source.path

    def distance(member: _Member) -> tuple[float, ...]:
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
    return named or (_for_face("bold", regular, members) if face == "bold-italic" else regular.source)


def _stem(path: Path) -> str:
    return normalise(path.stem).removesuffix("regular")


def _in_users_file(path: Path, files: Files) -> list[_Member]:
    content = unpacked(path, files.read(path, limits.FONT_BYTES), _DESCRIBING_TABLES)
    return list(_members(hb.Blob(content), FontSource(path, installed=False)))


def _beside(path: Path, files: Files) -> list[_Member]:
    """Only files whose names begin alike are opened: the folder may hold hundreds of fonts."""
    start = normalise(re.split(r"[-_\[ .]", path.name)[0]).removesuffix("regular")
    members = []
    with suppress(InputError):
        for other in files.list_folder(path.parent):
            alike = other.suffix.lower() == path.suffix.lower() and normalise(other.stem).startswith(start)
            if alike and other.name != path.name:
                with suppress(InputError):
                    members += _in_users_file(path.with_name(other.name), files)
    return members


def _installed() -> list[_Member]:
    files = sorted(path for folder in _font_folders() for path in folder.rglob("*.[tToO][tT][fFcC]"))
    members: list[_Member] = []
    for path in files:
        # The file is mapped, so that only its names are read.
        with suppress(hb.HarfBuzzError, OSError, UnicodeError):
            members += _members(hb.Blob.from_file_path(path), FontSource(path, installed=True))
    return members


def _font_folders() -> tuple[Path, ...]:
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


def _called(name: str, members: Sequence[_Member]) -> list[_Member]:
    wanted = normalise(name)
    found = [each for each in members if wanted in each.names] or [
        each for each in members if wanted in (_stem(each.source.path), normalise(each.source.path.stem))
    ]
    if not found:
        families = sorted({member.family for member in members if member.family})
        mend = [str(suggest(name, families))] if families else []
        sentences = (
            f"No installed font is called '{name[:80]}'.",
            *mend,
            "The path of a font file also works.",
        )
        raise InputError(" ".join(filter(None, sentences)), option="font")
    return found


def _members(blob: hb.Blob, source: FontSource) -> Iterator[_Member]:
    for number in range(min(hb.Face(blob).count, limits.COLLECTION_FONTS)):
        face = hb.Face(blob, number)
        family = face.get_name(_WHOLE_FAMILY) or face.get_name(_SHORT_FAMILY) or ""
        names = frozenset(
            normalise(face.get_name(entry.name_id, entry.language) or "")
            for entry in face.list_names()
            if entry.name_id in (_SHORT_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WHOLE_FAMILY)
        )
        for axes in _settings(face):
            font = hb.Font(face)
            font.set_variations(axes)
            weight, width, italic, slant = map(
                font.get_style_value,
                (hb.StyleTag.WEIGHT, hb.StyleTag.WIDTH, hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE),
            )
            varied = source._replace(number=number, axes=tuple(axes.items()))
            yield _Member(varied, family, names, weight, width, bool(italic or slant))


def _settings(face: hb.Face) -> list[dict[str, float]]:
    """A variable font counts as a member for each weight and slant that we use. Other fonts have one."""
    axes = {axis.tag: axis for axis in face.axis_infos}
    settings: list[dict[str, float]] = [{}]
    if axis := axes.get("wght"):
        wanted = (max(weight, _NORMAL_WEIGHT) for weight in _WEIGHTS.values())
        settings = [{"wght": min(max(weight, axis.min_value), axis.max_value)} for weight in wanted]
    if axis := axes.get("ital") or axes.get("slnt"):
        leaning = axis.max_value if axis.tag == "ital" else axis.min_value
        settings += [{**upright, axis.tag: leaning} for upright in settings]
    return settings

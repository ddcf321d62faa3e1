"""Finding the files of the font that a user names."""

import os
from pathlib import Path

from printkit.errors import InputError
from printkit.geometry.marks import FontFace
from printkit.names import normalise, suggest

_SUFFIXES = (".ttf", ".ttc", ".otf")
# What makers add to a family's file name for each face.
_ENDINGS: dict[FontFace, tuple[str, ...]] = {
    "italic": ("italic", "it", "oblique", "i"),
    "semibold": ("semibold", "bold", "bd", "b"),
    "bold": ("bold", "bd", "b"),
    "black": ("black", "bold", "bd", "b"),
}


def font_family(font: str | Path) -> dict[FontFace, Path]:
    """A file for each face, from a path or an installed font's name. Missing faces use the file itself."""
    path = Path(font)
    if not (path.suffix.lower() in _SUFFIXES or len(path.parts) > 1 or path.exists()):
        path = _installed(str(font))
    beside = {normalise(other.stem): other for other in sorted(path.parent.glob(f"*{path.suffix}"))}
    family: dict[FontFace, Path] = {"regular": path}
    for face, endings in _ENDINGS.items():
        names = (_family_name(path) + ending for ending in endings)
        family[face] = next((beside[name] for name in names if name in beside), path)
    return family


def _family_name(path: Path) -> str:
    return normalise(path.stem).removesuffix("regular")


def _installed(name: str) -> Path:
    home = Path.home()
    folders = (
        Path("/usr/share/fonts"),
        Path("/usr/local/share/fonts"),
        home / ".local/share/fonts",
        home / ".fonts",
        Path("/System/Library/Fonts"),
        Path("/Library/Fonts"),
        home / "Library/Fonts",
        Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts",
        home / "AppData/Local/Microsoft/Windows/Fonts",
    )
    files = sorted(path for folder in folders for path in folder.rglob("*.[tT][tT][fFcC]"))
    for path in files:
        if normalise(name) in (_family_name(path), normalise(path.stem)):
            return path
    nearest = suggest(name, (path.stem for path in files)) + " " if files else ""
    raise InputError(f"No installed font is called '{name}'. {nearest}The path of a .ttf file also works.")

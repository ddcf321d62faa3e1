"""Finding the files of the font that a user names."""

import os
from importlib.util import find_spec
from pathlib import Path

from printkit.errors import InputError
from printkit.geometry.marks import FontFace
from printkit.names import normalise, suggest

_BASIC_STYLES = ("Regular", "It", "Bold", "BoldIt")
_SUFFIXES = (".ttf", ".ttc", ".otf")
# What makers add to a family's file name for each face.
_ENDINGS: dict[FontFace, tuple[str, ...]] = {
    "italic": ("italic", "it", "oblique", "i"),
    "semibold": ("semibold", "bold", "bd", "b"),
    "bold": ("bold", "bd", "b"),
    "black": ("black", "bold", "bd", "b"),
}


def packaged_fonts() -> list[Path]:
    """The files of the built-in family."""
    return [packaged_font("font_source_sans_pro", f"SourceSansPro-{style}.ttf") for style in _BASIC_STYLES]


def packaged_font(package: str, name: str) -> Path:
    # Found without importing the package, whose own import would slow every run.
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise InputError(f"The font package {package} is missing. Install printkit again.")
    return Path(spec.origin).parent / "files" / name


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

"""Opening a font file of any kind: TrueType, OpenType, a collection, WOFF or WOFF2."""

import io
import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from fontTools.ttLib import TTFont
from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

from printkit import limits
from printkit.errors import InputError, PrintkitError
from printkit.notices import Where

# fontTools logs each flaw that it works round, which Python would otherwise print.
logging.getLogger("fontTools").addHandler(logging.NullHandler())

_PACKED = (b"wOFF", b"wOF2")
_UNPACKED_SIZE = slice(16, 20)  # where both packed kinds state it
_OTHER_KINDS = {b"%!": "Type 1", b"\x80\x01": "Type 1", b"PK": "zip", b"MZ": "Windows bitmap"}
_OUTLINES = ("glyf", "CFF ", "CFF2")
_PICTURES = ("CBDT", "sbix", "SVG ", "EBDT", "bdat")
_ESSENTIAL = ("cmap", "head", "hhea", "hmtx", "maxp")


def unpacked(path: Path, content: bytes, only: Collection[str] | None = None) -> bytes:
    """A font in the form that HarfBuzz reads. Naming the tables that are needed saves time."""
    if not content.startswith(_PACKED):
        return content
    if int.from_bytes(content[_UNPACKED_SIZE]) > limits.FONT_BYTES:
        raise unusable(
            path, f"it unpacks to more than the limit of {limits.FONT_BYTES // limits.MEGABYTE} MB"
        )
    with reading_font(path):
        reader = SFNTReader(io.BytesIO(content))
        tags = [tag for tag in sorted(reader.tables) if only is None or tag in only]
        writer = SFNTWriter(plain := io.BytesIO(), len(tags), reader.sfntVersion)
        for tag in tags:
            writer[tag] = reader[tag]
        writer.close()
    return plain.getvalue()


def checked_tables(path: Path, content: bytes, index: int) -> TTFont:
    """The tables of an unpacked font. HarfBuzz would take one that is cut short for a blank one."""
    if kind := _OTHER_KINDS.get(content[:2]):
        raise unusable(path, f"it is a {kind} file")
    with reading_font(path):
        tables = TTFont(io.BytesIO(content), fontNumber=index, lazy=True)
    whole = all(entry.offset + entry.length <= len(content) for entry in tables.reader.tables.values())
    outlined = any(tag in tables for tag in _OUTLINES)
    if whole and not outlined and any(tag in tables for tag in _PICTURES):
        raise only_pictures(path, "its characters")
    if not (whole and outlined and all(tag in tables for tag in _ESSENTIAL)):
        raise damaged(path)
    return tables


@contextmanager
def reading_font(path: Path) -> Iterator[None]:
    """Turn the many errors that the libraries raise on a broken font into one that names it."""
    try:
        yield
    except (PrintkitError, MemoryError, ImportError):
        raise
    except Exception:
        raise damaged(path) from None


def damaged(path: Path) -> InputError:
    return unusable(path, "it is damaged or not a font")


def only_pictures(path: Path, what: str) -> InputError:
    return unusable(path, f"it holds {what} as pictures, as colour emoji fonts do, and not as outlines")


def unusable(path: Path, reason: str) -> InputError:
    return InputError(
        f"Cannot use the font {path}: {reason}. Give a .ttf, .otf, .ttc, .woff or .woff2 font with outlines.",
        where=Where(path),
        option="font",
    )

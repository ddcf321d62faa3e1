"""Matching a name to files, whose names seldom have its case, accents or punctuation."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from printkit.errors import InputError

# Unicode does not split these into a letter and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_BARRED = "<>|`"  # Files' names seldom keep these, though they are not punctuation.
_ACCENTS = re.compile("[\u0300-\u036f\ufe0f]")
_MINUS = re.compile(r"(?<!\S)-(?=\d)")
_LONGEST_STEM = 80  # bytes
_GAP = re.compile(r"(?<=\d) +(?=\d)")


@lru_cache(maxsize=32_768)
def fold_name(name: str) -> str:
    """Reduce a name for comparing. Numbers keep their meaning: -5 is not 5, and 1-2 is not 12."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFD", name.casefold())).translate(_PLAIN_LETTERS)
    spaced = "".join(
        " " if unicodedata.category(char)[0] in "PZC" or char in _BARRED else char
        for char in _MINUS.sub("−", letters)
    )
    return _GAP.sub("-", spaced).replace(" ", "") or name


def compose_name(name: str) -> str:
    """Join each accent to its letter, which macOS stores apart."""
    return unicodedata.normalize("NFC", name)


def file_stem(title: str) -> str:
    """Turn a title into the start of a file's name: its words in lower case, joined by dashes."""
    plain = re.sub("['’\ufe0f]", "", compose_name(title).lower())
    words = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in plain).split()
    return "-".join(words).encode()[:_LONGEST_STEM].decode(errors="ignore").rstrip("-")


def choose_file(name: str, alike: Mapping[Path, str]) -> Path:
    """Choose among files whose names are `alike`: the only one, or the only one with exactly this name."""
    exact = [path for path, own in alike.items() if compose_name(own) == compose_name(name)]
    first, *others = exact or alike
    if others:
        raise InputError("reading.alike", name=name, files=[first, *others])
    return first

"""A made-up language: English with each message a third longer, and an accent in every word."""

import re
from functools import cache
from pathlib import Path

import yaml

from tests.running import ROOT

LETTERS = {"A": "Ä", "J": "Ĵ", "Q": "Ö", "K": "Ķ"}
_SETTINGS = {"description": "Made up", "locale": "de", "letters": LETTERS, "spine": "up"}
_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
# Blanks, icons and bold are kept, and so are lone capitals, which name cards, columns and places.
_PIECES = re.compile(r"(\{[^{}]*\}|:\w+:|\*\*|\b[A-Z](?![A-Za-z]))|([A-Za-z]+)|(.)", re.DOTALL)
# Not words of any language: names, and what every language writes alike.
_NEVER_TRANSLATED = {"printkit", "Cardoku", "CrossCards", "ISBN"}


def lengthened(message):
    text, owed = "", 0
    for kept, word, other in _PIECES.findall(message):
        owed += len(word + other) / 3
        if word:
            extra = max(round(owed), 1)
            owed -= extra
            text += (
                word + (("an" if word.isupper() else word.lower()) * extra)[: extra - 1] + "e"
            ).translate(_ACCENTS)
        text += kept + other
    return text


def _translated(node):
    if isinstance(node, dict):
        return {key: _translated(value) for key, value in node.items() if key != "may_use"}
    return list(map(_translated, node)) if isinstance(node, list) else lengthened(node)


@cache
def _text():
    english = yaml.load((ROOT / "templates/languages/en.yaml").read_text("utf-8"), yaml.CBaseLoader)
    return yaml.dump(
        _translated(english) | _SETTINGS, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False
    )


def made_up(path="made-up.yaml"):
    """Write the language's file, and give its path."""
    Path(path).write_text(_text(), "utf-8")
    return str(path)


def escaped(text, *allowed):
    """The words and court letters in a page's text that came neither from the language nor from `allowed`."""
    known = _NEVER_TRANSLATED.union(*(re.findall(r"[^\W\d_]+", each) for each in allowed))
    words = re.findall(r"[^\W\d_]{2,}", re.sub(r"-\s*\n\s*|[\x02\ufffe]", "", text))
    return {word for word in words if word.isascii() and word not in known} | set(
        re.findall(r"\b[AJQK][♠♥♦♣♡♢]", text)
    )

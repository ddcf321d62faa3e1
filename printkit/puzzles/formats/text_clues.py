"""Clues in text: by name, by the plain meaning that a sheet prints beside the name, or by both."""

import re
from collections.abc import Sequence

from printkit.errors import error_location
from printkit.puzzles.formats.notation import BLANKS, find_clue, read_clue
from printkit.puzzles.formats.text_lines import SEPARATORS, FileLine, fields_in, words_in
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS

Clues = tuple[str | None, ...]

# Wordings that differ only in order, in small words or in spelling out a number count as the same.
_WORDINGS = {
    "Royal Flush": ("10 J Q K A in one suit", "10 to A in one suit"),
    "Straight Flush": ("run of 5 in one suit",),
    "Straight Suit": (
        *("one suit, not a run", "one suit, not a run of 5"),
        *("5 of a suit", "5 of a suit, not a run", "5 of a suit, not a run of 5"),
    ),
    "Full House Value": ("3 and a pair", "3 of a rank and a pair", "3 of a rank and 2 of another"),
    "Full House Suit": ("3 of a suit and 2 of another",),
    "Straight Sequence": ("run of 5",),
    "Quad Sequence": ("run of 4",),
    "Quad Suit": ("4 of a suit",),
    "Quad Values": ("4 of a rank",),
    "Triple Sequence": ("run of 3",),
    "Triple Suit": ("3 of a suit",),
    "Triple Value": ("3 of a rank",),
    "Two Pairs": ("2 pairs", "2 each of 2 ranks", "2 of a rank and 2 of another"),
    "A Pair": ("2 of a rank", "1 pair"),
}
_SYNONYMS = {"two": "2", "three": "3", "four": "4", "five": "5", "ten": "10", "no": "not", "row": "run"}
_SYNONYMS |= {"kind": "rank", "value": "rank", "ranks": "rank", "suits": "suit", "pairs": "pair"}
_SMALL_WORDS = frozenset(
    {"a", "ace", "all", "and", "another", "at", "but", "cards", "each", "in", "least", "of", "one", "1"}
    | {"more", "or", "other", "same", "the", "to", "with"}
)
_LONGEST_NAME, _LONGEST_MEANING = 3, 14  # in words
_BRACKETS = str.maketrans("():/", "    ")
_KIND = next(kind for kind in KINDS.values() if kind.clues)


def _gist(text: str) -> tuple[str, ...]:
    words = (_SYNONYMS.get(word, word) for word in re.findall(r"[^\W_]+", text.lower()))
    return tuple(sorted(word for word in words if word not in _SMALL_WORDS))


_MEANINGS = {_gist(wording): clue for clue, wordings in _WORDINGS.items() for wording in wordings}


def clue_in(text: str, kind: Kind) -> str | None:
    """The one clue that `text` gives, or None for one that is not chosen yet."""
    if clue := find_clue(text, kind):
        return clue
    clues = _clues_in(text)
    if clues and len(clues) == 1:
        return clues[0]
    return _meant_by(text) or read_clue(" ".join(words_in(text)), kind)


def starts_with_clue(text: str) -> bool:
    first = next(filter(None, fields_in(text)), "")
    words = _words(text[:200].lstrip(SEPARATORS))
    return bool(_name(words) or _meant_by(first) or _meaning_and_name(words))


def column_clues(lines: Sequence[FileLine], kind: Kind) -> tuple[Clues, Sequence[FileLine]]:
    """The clues that `lines` begin with, and the lines that are left."""
    clues: list[str | None] = []
    taken = 0
    for line in lines:
        if clues and len(clues) < kind.size and not _goes_on(line.text):
            break
        if len(clues) >= kind.size and not _restates(line.text, clues):
            break
        taken += 1
        if len(clues) < kind.size:
            with error_location(line.where):
                clues += _line_of_clues(line.text, kind)
    if len(clues) != kind.size:
        raise lines[0].error(
            f"There must be {kind.size} column clues, not {len(clues)}. Put commas between them."
        )
    return tuple(clues), lines[taken:]


def is_glossary(text: str) -> bool:
    """Whether a line only says what clues mean."""
    words = _words(text)
    while words and (named := _name(words)) and (length := _meaning(words[named[1] :], named[0])):
        del words[: named[1] + length]
    return not words


def _meant_by(text: str) -> str | None:
    """The clue whose meaning stands alone. Two words, such as 'to pairs', are more likely a misspelt name."""
    return _MEANINGS.get(_gist(text)) if len(text.split()) > 2 else None


def _line_of_clues(text: str, kind: Kind) -> list[str | None]:
    fields = [field for field in fields_in(text.replace("|", ",")) if field]
    if all(named := [find_clue(field, kind) for field in fields]):
        return named
    return _clues_in(text) or [clue_in(field, kind) for field in fields]


def _goes_on(text: str) -> bool:
    return starts_with_clue(text) or all(word in BLANKS for word in words_in(text))


def _clues_in(text: str) -> list[str | None] | None:
    """The clues that a text names, if that and their meanings is all it holds."""
    words, clues = _words(text), list[str | None]()
    while words:
        if words[0] in BLANKS:
            clue, length = None, 1
        elif found := _name_and_meaning(words) or _meaning_and_name(words):
            clue, length = found
        else:
            return None
        clues.append(clue)
        del words[:length]
    return clues


def _restates(text: str, clues: Sequence[str | None]) -> bool:
    """Whether a line is blank, or holds the names or the meanings of `clues` again."""
    words = _words(text)
    for clue in filter(None, clues):
        name, length = _name(words) or (None, 0)
        length = length if name == clue else _meaning(words, clue)
        if words and not length:
            return False
        del words[:length]
    return not words


def _words(text: str) -> list[str]:
    return words_in(text.translate(_BRACKETS))


def _name(words: list[str]) -> tuple[str, int] | None:
    """The clue whose name comes first, and the number of words in the name."""
    for length in range(1, _LONGEST_NAME + 1):
        if clue := find_clue(" ".join(words[:length]).strip(".*"), _KIND):
            return clue, length
    return None


def _meaning(words: list[str], clue: str) -> int:
    """How many of the first words say what `clue` means: perhaps none."""
    for length in range(min(len(words), _LONGEST_MEANING), 0, -1):
        if words[length - 1] not in BLANKS and _MEANINGS.get(_gist(" ".join(words[:length]))) == clue:
            return length
    return 0


def _name_and_meaning(words: list[str]) -> tuple[str, int] | None:
    if not (named := _name(words)):
        return None
    clue, length = named
    return clue, length + (0 if _name(words[length:]) else _meaning(words[length:], clue))


def _meaning_and_name(words: list[str]) -> tuple[str, int] | None:
    for length in range(1, min(len(words), _LONGEST_MEANING)):
        if (named := _name(words[length:])) and _MEANINGS.get(_gist(" ".join(words[:length]))) == named[0]:
            return named[0], length + named[1]
    return None

"""Putting text that runs right to left, such as Hebrew and Arabic, in the order that the page shows."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, groupby, islice, pairwise
from typing import TypeVar

AnyStyle = TypeVar("AnyStyle")

# Put before a run, this keeps its direction even if the run is only brackets and spaces.
RIGHT_TO_LEFT_MARK = "\u200f"

_LEFT_TO_RIGHT_MARK = "\u200e"
_DIRECTIONS = {"L": 1, "R": -1, "AL": -1}
_RIGHT_TO_LEFT_CLASSES = frozenset(("R", "AL", "AN", "RLE", "RLO", "RLI"))
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_LEFT_TO_RIGHT_ISOLATE, _RIGHT_TO_LEFT_ISOLATE, _FIRST_LETTER_ISOLATE, _END_ISOLATE = (
    "\u2066\u2067\u2068\u2069"
)
_ISOLATE_STARTS = (_LEFT_TO_RIGHT_ISOLATE, _RIGHT_TO_LEFT_ISOLATE, _FIRST_LETTER_ISOLATE)
JOINER = "\u200d"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and not _RIGHT_TO_LEFT_CLASSES.isdisjoint(map(unicodedata.bidirectional, text))


def has_vowel_points(text: str) -> bool:
    return has_right_to_left(text) and any(map(unicodedata.combining, text))


def reads_right_to_left(text: str) -> bool:
    """Say whether a paragraph runs right to left, as most of its words do, or in a tie as the first does.

    A direction mark at its start overrules them. Isolated words count only if there are no others.
    """
    return _direction_of_paragraph(text) < 0


def isolate(text: str) -> str:
    """Enclose text in invisible marks, so that it and the words around it each keep their own order."""
    start = _RIGHT_TO_LEFT_ISOLATE if reads_right_to_left(text) else _LEFT_TO_RIGHT_ISOLATE
    return start + text + _END_ISOLATE


def with_direction_of(heading: str, text: str) -> str:
    """Make an entry of a list start on the same side as its `heading`, whichever way its own words run."""
    from_right = reads_right_to_left(heading)
    if reads_right_to_left(text) == from_right:
        return text
    return (RIGHT_TO_LEFT_MARK if from_right else _LEFT_TO_RIGHT_MARK) + isolate(text)


def isolate_values(words: str, values: Mapping[str, str]) -> dict[str, str]:
    """Return, isolated, those `values` for a sentence's blanks that do not run the way of its own `words`.

    Left out are a value that is the whole sentence, and one with lines or tags, which may be paragraphs.
    """
    if not has_right_to_left(words + "".join(values.values())) or (len(values) == 1 and not words.strip()):
        return {}
    own = _direction_of_paragraph(words)
    return {
        name: isolate(value)
        for name, value in values.items()
        if set(map(_direction_of_word, value)) - {0, own} and not re.search(r"\n|<br|</", value)
    }


def without_isolates(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, (*_ISOLATE_STARTS, _END_ISOLATE))))


def _direction_of_paragraph(text: str) -> int:
    """Return 1 for left to right, -1 for the other way, or 0 if it has no letters."""
    if text.startswith((_LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK)):
        return _direction_of_word(text)
    votes: dict[int, list[int]] = defaultdict(list)  # by how many isolates hold the word
    depth = 0
    for word in re.split(r"\s|([\u2066-\u2069])", text):
        depth = max(depth + (word in _ISOLATE_STARTS) - (word == _END_ISOLATE), 0)
        if word and (vote := _direction_of_word(word)):
            votes[depth].append(vote)
    outermost = votes[min(votes)] if votes else [0]
    if total := sum(outermost):
        return 1 if total > 0 else -1
    return outermost[0]


def _direction_of_word(word: str) -> int:
    """Return 1 if a word's first letter runs left to right, -1 if it runs the other way, or else 0."""
    kinds = map(unicodedata.bidirectional, word)
    return next((_DIRECTIONS[kind] for kind in kinds if kind in _DIRECTIONS), 0)


def join_lines(lines: Sequence[Sequence[tuple[str, AnyStyle]]]) -> str:
    return " ".join(["".join([text for text, _ in line]) for line in lines])


def order_runs(lines: Sequence[Sequence[tuple[str, AnyStyle]]]) -> list[list[tuple[str, AnyStyle, bool]]]:
    """Split each line of one paragraph into runs of one direction, and list those from left to right.

    A run has its text as it was typed, its span's style, and whether it runs right to left.
    """
    levels = iter(_levels(join_lines(lines)))
    ordered = []
    for line in lines:
        runs = [
            (level, run, style)
            for text, style in line
            for level, run in _split_by_level(text, list(islice(levels, len(text))))
        ]
        next(levels, None)  # The space between two lines.
        for depth in range(max((level for level, _, _ in runs), default=0), 0, -1):
            runs = list(_reverse_from(depth, runs))
        ordered.append([(run, style, level % 2 == 1) for level, run, style in runs])
    return ordered


def mirror(text: str) -> str:
    """Turn brackets and signs such as < to face the other way."""
    from bidi.mirror import MIRRORED

    return "".join(MIRRORED.get(char, char) for char in text)


def join_across_spans(spans: Sequence[tuple[str, AnyStyle]]) -> Sequence[tuple[str, AnyStyle]]:
    """Add joiners where an Arabic word changes its style, since each span is shaped on its own."""
    joined = list(spans)
    for at, ((before, style), (after, next_style)) in enumerate(pairwise(spans)):
        if has_right_to_left(after[:1]) and _has_form(after[0], "FINAL"):
            last = next((char for char in reversed(before) if not unicodedata.combining(char)), " ")
            if _has_form(last, "MEDIAL"):
                joined[at : at + 2] = (joined[at][0] + JOINER, style), (JOINER + after, next_style)
    return joined


def _has_form(letter: str, form: str) -> bool:
    """Say whether Unicode lists such a form of an Arabic letter, which tells the sides on which it joins."""
    if letter == "\N{ARABIC TATWEEL}":
        return True
    with suppress(KeyError):
        return bool(unicodedata.lookup(f"{unicodedata.name(letter, '')} {form} FORM"))
    return False


def _reverse_from(
    depth: int, runs: Sequence[tuple[int, str, AnyStyle]]
) -> Iterator[tuple[int, str, AnyStyle]]:
    """Reverse each stretch of runs whose levels are at least `depth`."""
    for is_deep, stretch in groupby(runs, lambda run: run[0] >= depth):
        yield from list(stretch)[:: -1 if is_deep else 1]


def _split_by_level(text: str, levels: Sequence[int]) -> Iterator[tuple[int, str]]:
    shown = (pair for pair in zip(levels, text, strict=True) if pair[1] not in _DIRECTION_MARKS)
    for level, pairs in groupby(shown, lambda pair: pair[0]):
        yield level, "".join(char for _, char in pairs)


def _without_surrogates(text: str) -> str:
    """Replace what UTF-8 cannot hold, such as a file name's stray bytes, which the library refuses."""
    return text.encode(errors="replace").decode()


@lru_cache(maxsize=1024)
def _levels(text: str) -> tuple[int, ...]:
    """Return each character's level by Unicode's bidirectional algorithm. Odd levels run right to left."""
    from bidi import get_display

    text = _without_surrogates(text)
    # Reordered text would not do, since a run keeps its style and is shaped in the order typed. The library
    # gives levels, one for each byte of UTF-8, only in this report; `bidi.algorithm` does not pair brackets.
    direction = "R" if reads_right_to_left(text) else "L"
    report = str(get_display(text, base_dir=direction, debug=True)).rpartition("levels: [")[2]
    by_byte = re.findall(r"Level\(\s*(\d+)", report)
    return tuple(int(by_byte[end - 1]) for end in accumulate(len(char.encode()) for char in text))

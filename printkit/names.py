"""Matching names as people type them."""

import difflib
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from printkit.errors import InputError
from printkit.notices import Notice

Item = TypeVar("Item")
Name = TypeVar("Name", bound=str)

_CLOSE = 0.75  # the share of two names that must agree: one typo in four letters
_LONGEST_LIST = 60
_SAMPLE = 8


@lru_cache(maxsize=2048)
def normalise(name: str) -> str:
    """Reduce a name for comparing: case, spaces, dashes and American spelling do not count."""
    return (
        re.sub(r"[\s_-]+", "", name.casefold())
        .replace("color", "colour")
        .replace("gray", "grey")
        .replace("center", "centre")
    )


def nearest(name: str, choices: Iterable[str]) -> str | None:
    """Return the choice that `name` is probably a typo for, if there is one."""
    by_form = {normalise(choice): choice for choice in choices}
    form = normalise(name)[:80]
    # In a very short word, two letters swapped count for too much.
    swapped = [other for other in by_form if len(form) == 3 and sorted(other) == sorted(form)]
    close = difflib.get_close_matches(form, by_form, 1, _CLOSE) or swapped
    return by_form[close[0]] if close else None


def suggest(name: str, choices: Iterable[str]) -> Notice:
    """Suggest the nearest choice if it is close, or else list the choices."""
    known = list(dict.fromkeys(choices))
    if close := nearest(name, known):
        return Notice("unknown.did_you_mean", name=close)
    if len(known) > _LONGEST_LIST:
        return Notice("unknown.many_choices", count=len(known), names=known[:_SAMPLE])
    return Notice("unknown.choose_from", names=known) if known else Notice("unknown.no_choices")


def choose(name: str, choices: Iterable[Name], code: str, **values: Any) -> Name:
    """Return the choice that `name` stands for, or raise the notice `code` with a suggestion."""
    by_form = {normalise(choice): choice for choice in choices}
    if normalise(name) not in by_form:
        raise InputError(code, name=name, suggestion=suggest(name, by_form.values()), **values)
    return by_form[normalise(name)]


def first_few(items: Sequence[Item], most: int) -> list[Item | Notice]:
    """Shorten a list for a notice. If it is longer than `most`, the last entry counts all those left out."""
    if len(items) <= most:
        return list(items)
    return [*items[: most - 1], Notice("counts.more", count=len(items) - most + 1)]


def printable(text: str) -> str:
    """Spell out control characters, so that none can command a terminal."""
    return re.sub(
        r"[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", lambda char: ascii(char[0])[1:-1], text
    )

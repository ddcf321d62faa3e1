"""Matching names as people type them."""

import difflib
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from printkit.errors import InputError

Name = TypeVar("Name", bound=str)

_CLOSE = 0.75  # the share of two names that must agree: one slip in four letters
_LONGEST_LIST = 60
_SAMPLE = 8


@lru_cache(maxsize=2048)
def normalise(name: str) -> str:
    """The form in which names are compared: case, spaces, dashes and American spelling do not count."""
    return (
        re.sub(r"[\s_-]+", "", name.casefold())
        .replace("color", "colour")
        .replace("gray", "grey")
        .replace("center", "centre")
    )


def nearest(name: str, choices: Iterable[str]) -> str | None:
    """The choice that `name` is probably a slip for, if there is one."""
    by_form = {normalise(choice): choice for choice in choices}
    form = normalise(name)[:80]
    # In a very short word, two letters swapped count for too much.
    swapped = [other for other in by_form if len(form) == 3 and sorted(other) == sorted(form)]
    close = difflib.get_close_matches(form, by_form, 1, _CLOSE) or swapped
    return by_form[close[0]] if close else None


def suggest(name: str, choices: Iterable[str]) -> str:
    """The sentence that follows a refusal: the nearest choice if it is close, or else the choices."""
    known = list(dict.fromkeys(choices))
    if close := nearest(name, known):
        return f"Did you mean '{close}'?"
    if len(known) > _LONGEST_LIST:
        return f"There are {len(known):,} to choose from, such as {', '.join(known[:_SAMPLE])}."
    return f"Choose from: {', '.join(known)}." if known else "There are none to choose from."


def choose(name: str, choices: Iterable[Name], what: str) -> Name:
    """The choice that `name` stands for. `what` names the kind of thing in the error."""
    by_form = {normalise(choice): choice for choice in choices}
    if normalise(name) not in by_form:
        raise InputError(f"Unknown {what} '{name[:80]}'. {suggest(name, by_form.values())}")
    return by_form[normalise(name)]


def counted(count: int, noun: str) -> str:
    """'1 sheet', '2,000 sheets'."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str], last_joint: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *leading, last = words
    return f"{', '.join(leading)} {last_joint} {last}" if leading else last


def printable(text: str) -> str:
    """`text` with its control characters spelt out, so that none can command a terminal."""
    return re.sub(
        r"[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", lambda char: ascii(char[0])[1:-1], text
    )

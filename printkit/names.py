"""Matching names as people type them."""

import difflib
import re
from collections.abc import Iterable
from typing import TypeVar

from printkit.errors import InputError

Name = TypeVar("Name", bound=str)

_LONGEST_LIST = 16


def normalise(name: str) -> str:
    """The form in which names are compared: case, spaces, dashes and American spelling do not count."""
    return (
        re.sub(r"[\s_-]+", "", name.casefold())
        .replace("color", "colour")
        .replace("gray", "grey")
        .replace("center", "centre")
    )


def suggest(name: str, choices: Iterable[str]) -> str:
    """The sentence that follows a refusal: the nearest choice, or else the choices."""
    by_form = {normalise(choice): choice for choice in choices}
    too_many_to_list = len(by_form) > _LONGEST_LIST
    nearest = difflib.get_close_matches(normalise(name)[:80], by_form, 1, 0 if too_many_to_list else 0.6)
    if nearest:
        return f"Did you mean '{by_form[nearest[0]]}'?"
    return f"Choose from: {', '.join(by_form.values())}."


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

"""The content that fills a layout: text for its `{name}` blanks, flags, lists and drawings.

A drawing is a function that is given a rectangle and returns the marks to put there.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from printkit.direction import isolate_values
from printkit.errors import InputError
from printkit.files.yaml.tree import key_of
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect
from printkit.names import suggest
from printkit.notices import Where

Content: TypeAlias = Mapping[str, Any]
Drawing: TypeAlias = Callable[[Rect], Iterable[Mark]]

_BLANK = re.compile(r"\{([A-Za-z_]\w*|(?i:card)\.[^{}]+)\}")


class LayoutText(str):
    """One of a layout's own `words`. Unlike a user's text, it may hold blanks, and is markup in any box."""

    where: Where | None = None  # if a file other than the layout gave it


class Translated(NamedTuple):
    """A name that text shows as `printed`. It stays itself where it picks out a shape, pips or a file."""

    name: str
    printed: str

    def __str__(self) -> str:
        return self.name


def printed(value: object) -> str:
    """Return a value as text shows it."""
    return value.printed if isinstance(value, Translated) else str(value)


def look_up(name: str, content: Content) -> Any:
    try:
        return content[name]
    except KeyError:
        raise InputError("layouts.unknown_name", name=name, suggestion=suggest(name, content)) from None


def fill(template: str, content: Content, show: Callable[[object], str] = str) -> str:
    """Fill the blanks once: what goes into them stays text, whatever it holds."""
    if "{" not in template:
        return template
    text, blanks = _split_at_blanks(template)
    for name, after in blanks:
        value = look_up(name, content)
        text += after if value is None else show(value) + after
    return text


def isolate_blanks(template: str, content: Content, show: Callable[[object], str] = str) -> Content:
    """Return the content to fill a sentence with, in which values that run the other way are isolated."""
    if "{" not in template:
        return content
    first, blanks = _split_at_blanks(template)
    values = {name: show(content[name]) for name, _ in blanks if content.get(name) is not None}
    isolated = isolate_values(first + "".join([after for _, after in blanks]), values)
    return {**content, **isolated} if isolated else content


def blanks_in(template: str) -> list[str]:
    return [name for name, _ in _split_at_blanks(template)[1]]


def can_fill_to(template: str, text: str) -> bool:
    """Say whether some values for the blanks of `template` would give `text`."""
    first, blanks = _split_at_blanks(template)
    fixed = first, *(after for _, after in blanks)
    return bool(re.fullmatch(".*".join(map(re.escape, fixed)), text))


def fill_layout_words(template: str, content: Content) -> str:
    """Fill only those blanks that name the layout's own words."""
    for name in blanks_in(template):
        if isinstance(content.get(name), LayoutText):
            template = template.replace(f"{{{name}}}", content[name])
    return template


def list_entries(name: str, content: Content) -> list[Content]:
    """Return the content for each entry of a list. `n` counts from 1, and a plain entry is called `item`."""
    entries = look_up(name, content)
    if not isinstance(entries, list | tuple) or isinstance(entries, Translated):
        raise InputError("layouts.not_a_list", name=name)
    return [
        {**content, "n": n, **(entry if isinstance(entry, dict) else {"item": entry})}
        for n, entry in enumerate(entries, 1)
    ]


@lru_cache(maxsize=1024)
def _split_at_blanks(template: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """Return the text before the first blank, and then each blank's name, with the text after it."""
    first, *rest = _BLANK.split(template)
    return first, tuple(zip(map(key_of, rest[::2]), rest[1::2], strict=True))

"""The content that fills a layout: text for its `{name}` blanks, flags, lists and drawings.

A drawing is a function that is given a rectangle and returns the marks to put there.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from printkit.errors import InputError
from printkit.files.yaml_tree import key_of
from printkit.names import suggest

Content: TypeAlias = Mapping[str, Any]

_BLANK = re.compile(r"\{([A-Za-z_]\w*)\}")


class LayoutText(str):
    """One of a layout's own `words`. Unlike a user's text, it may hold blanks and `**bold**`."""


def look_up(name: str, content: Content) -> Any:
    try:
        return content[name]
    except KeyError:
        raise InputError(f"nothing here is called '{name}'. {suggest(name, content)}") from None


def fill(template: str, content: Content) -> str:
    """Fill the blanks once: what goes into them stays text, whatever it holds."""
    if "{" not in template:
        return template
    pieces = list(_pieces(template))
    for at in range(1, len(pieces), 2):
        value = look_up(pieces[at], content)
        pieces[at] = "" if value is None else str(value)
    return "".join(pieces)


def with_layout_text(template: str, content: Content) -> str:
    """`template` with only the layout's own words filled in."""
    for name in _pieces(template)[1::2]:
        if isinstance(content.get(name), LayoutText):
            template = template.replace(f"{{{name}}}", content[name])
    return template


def items(name: str, content: Content) -> list[Content]:
    """The content for each entry of a list. `n` counts from 1, and a plain entry is called `item`."""
    entries = look_up(name, content)
    if not isinstance(entries, list | tuple):
        raise InputError(f"'{name}' is not a list, so 'each' cannot go through it.")
    return [
        {**content, "n": n, **(entry if isinstance(entry, dict) else {"item": entry})}
        for n, entry in enumerate(entries, 1)
    ]


@lru_cache(maxsize=1024)
def _pieces(template: str) -> tuple[str, ...]:
    """Literal text and names of blanks, in turn."""
    return tuple(key_of(piece) if at % 2 else piece for at, piece in enumerate(_BLANK.split(template)))

"""The messages from which sentences are made. They all stand in one file, to be translated."""

from functools import cache
from typing import Any

from printkit.files.reading import shipped
from printkit.files.yaml_tree import key_of, read_tree


def message(key: str, count: int = 1, /, **blanks: str) -> str:
    """The message at a path such as 'cell.same_suit', in the form for `count`, with its blanks filled."""
    found = _messages()
    for name in key.split("."):
        found = found[key_of(name)]
    if isinstance(found, dict):
        found = found["one" if count == 1 else "other"]
    return str(found).format_map(blanks)


def sentence(key: str, count: int = 1, /, **blanks: str) -> str:
    """A message with a capital, since it may begin with a blank such as 'row 2'."""
    text = message(key, count, **blanks)
    return text[0].upper() + text[1:]


@cache
def _messages() -> Any:
    return read_tree(shipped("templates", "templates") / "languages" / "en.yaml")["reasoning"]

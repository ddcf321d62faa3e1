"""Errors, warnings and notes as JSON, for the page to word with its own labels."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from printkit.direction import has_right_to_left, isolate, without_isolates
from printkit.files.reading import is_built_in
from printkit.files.templates import template_name
from printkit.names import printable
from printkit.notices import Notice, Option, Part, Where, Wording

Json: TypeAlias = dict[str, Any]

# The file of messages that the app prefers. There, `key=NAME` stands for a key in a user's YAML.
_APP_MESSAGES = "app"


class _Key(NamedTuple):
    """A key in a user's YAML that a sentence mentions, and perhaps a value to give it."""

    key: str
    value: str | None = None


def notice_json(notice: Notice, *, capitalise: bool = True) -> Json:
    """Describe a notice: its code, what it is about, and its sentence in parts."""
    where = notice.where if notice.where and not is_built_in(notice.where.file) else None
    first, *rest = parts = [
        _as_key(part, notice.option_keys)
        for part in notice.replace(option_keys={}).parts(Wording(overrides=_APP_MESSAGES))
    ]
    # A message may start in lower case, since a terminal puts it after its place.
    if capitalise and isinstance(first, str) and not first.startswith("printkit"):
        first = first[:1].upper() + first[1:]
    mentioned = (part.name for part in parts if isinstance(part, Option))
    return {
        "code": notice.code,
        "causes": list(_nested_codes(notice)),
        "option": notice.option or next(mentioned, None),
        "key": notice.values.get("key"),
        "file": _file_name(where.file) if where else None,
        "line": where.line if where else None,
        "place": _place(where, parts) if where else None,
        "parts": [_part_json(part) for part in (first, *rest) if part],
    }


def notices_json(notices: Iterable[Notice]) -> list[Json]:
    return list(map(notice_json, notices))


def _nested_codes(notice: Notice) -> Iterator[str]:
    """Yield the codes of the notices that this one wraps, such as a missing file's inside a box's."""
    for value in notice.values.values():
        if isinstance(value, Notice):
            yield value.code
            yield from _nested_codes(value)


def _place(where: Where, parts: list[Part | _Key]) -> str | None:
    """Return the place to put before the sentence, unless that names it."""
    place = where.describe()
    return (
        None if place in parts else printable(str(place) if isinstance(place, Notice) else place.as_posix())
    )


def _as_key(part: Part, option_keys: Mapping[str, str]) -> Part | _Key:
    """Tell a key from an option. A YAML file may give an option by a key of another name."""
    if isinstance(part, Option) and part.name in option_keys:
        return _Key(option_keys[part.name], part.value)
    return _Key(part.value) if isinstance(part, Option) and part.name == "key" and part.value else part


def _part_json(part: Part | _Key) -> str | Json:
    if isinstance(part, _Key):
        return part._asdict()
    if isinstance(part, Option):
        return {"option": part.name, "value": part.value}
    text = _file_name(part) if isinstance(part, Path) else printable(without_isolates(part))
    return isolate(text) if has_right_to_left(text) else text


def _file_name(path: Path) -> str:
    """Name a file without saying where printkit is installed."""
    if is_built_in(path):
        return str(Notice("web.built_in_file", name=template_name(path).as_posix()))
    return printable(path.as_posix())

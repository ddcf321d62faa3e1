"""Errors, warnings and notes as JSON, for the page to word with its own labels."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from printkit.direction import has_right_to_left, isolate, without_isolates
from printkit.files.reading import is_built_in
from printkit.files.templates import template_name
from printkit.grammar import ENGLISH
from printkit.names import printable
from printkit.notices import Notice, Option, Part, Where, Wording

Json: TypeAlias = dict[str, Any]

LANGUAGES = (ENGLISH, "de", "es", "fr")
# The file of messages that the app prefers. There, `key=NAME` stands for a key in a user's YAML.
_APP_MESSAGES = "app"


class _Key(NamedTuple):
    """A key in a user's YAML that a sentence mentions, and perhaps a value to give it."""

    key: str
    value: str | None = None


def language_of(headers: Mapping[str, str]) -> str:
    """Return the language of a request's notices: the first that it accepts among those of the app."""
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)", headers.get("accept-language", "").lower())
    return next((each for each in accepted if each in LANGUAGES), ENGLISH)


def to_json(answer: object, language: str = ENGLISH) -> bytes:
    """Encode an answer, with each notice in it worded in `language`."""
    return json.dumps(answer, default=partial(notice_json, language=language)).encode()


def notice_json(notice: Notice, language: str = ENGLISH) -> Json:
    """Describe a notice: its code, what it is about, and its sentence in parts."""
    wording = Wording(language, _APP_MESSAGES)
    where = notice.where if notice.where and not is_built_in(notice.where.file) else None
    first, *rest = parts = [
        _as_key(part, notice.option_keys) for part in notice.replace(option_keys={}).parts(wording)
    ]
    # A message may start in lower case, since a terminal puts it after its place.
    if isinstance(first, str) and not first.startswith("printkit"):
        first = first[:1].upper() + first[1:]
    mentioned = (part.name for part in parts if isinstance(part, Option))
    return {
        "code": notice.code,
        "causes": list(_nested_codes(notice)),
        "option": notice.option or next(mentioned, None),
        "key": notice.values.get("key"),
        "file": _file_name(where.file, wording) if where else None,
        "line": where.line if where else None,
        "place": _place(where, parts, wording) if where else None,
        "parts": [_part_json(part, wording) for part in (first, *rest) if part],
    }


def _nested_codes(notice: Notice) -> Iterator[str]:
    """Yield the codes of the notices that this one wraps, such as a missing file's inside a box's."""
    for value in notice.values.values():
        if isinstance(value, Notice):
            yield value.code
            yield from _nested_codes(value)


def _place(where: Where, parts: list[Part | _Key], wording: Wording) -> str | None:
    """Return the place to put before the sentence, unless that names it."""
    place = where.describe()
    if place in parts:
        return None
    return printable(_sentence(place, wording) if isinstance(place, Notice) else place.as_posix())


def _sentence(notice: Notice, wording: Wording) -> str:
    return "".join(map(str, notice.parts(wording)))


def _as_key(part: Part, option_keys: Mapping[str, str]) -> Part | _Key:
    """Tell a key from an option. A YAML file may give an option by a key of another name."""
    if isinstance(part, Option) and part.name in option_keys:
        return _Key(option_keys[part.name], part.value)
    return _Key(part.value) if isinstance(part, Option) and part.name == "key" and part.value else part


def _part_json(part: Part | _Key, wording: Wording) -> str | Json:
    if isinstance(part, _Key):
        return part._asdict()
    if isinstance(part, Option):
        return {"option": part.name, "value": part.value}
    text = _file_name(part, wording) if isinstance(part, Path) else printable(without_isolates(part))
    return isolate(text) if has_right_to_left(text) else text


def _file_name(path: Path, wording: Wording) -> str:
    """Name a file without saying where printkit is installed."""
    if is_built_in(path):
        return _sentence(Notice("web.built_in_file", name=template_name(path).as_posix()), wording)
    return printable(path.as_posix())

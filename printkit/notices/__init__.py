"""Errors, warnings and notes as data, and the sentences that a front end makes of them.

The code `decks.no_such_card` is the key `no_such_card` in en/decks.yaml. A message there may hold:

    {name}, {count:,}, {name:.60}   a value, with any of Python's format specs; it may be another notice
    {names:and}, {names:'or'}       a list joined by and, or or commas; with the quotes, each item is quoted
    {total:#page}                   a number with its noun, from en/counts.yaml: "3 pages"
    `paper`, `seed={seed}`          an option, which each front end names in its own way

A message with the keys `one` and `other` takes the form that suits its value `count`.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple, Self, TypeAlias

from printkit.grammar import ENGLISH, grammar_of

_MESSAGES = Path(__file__).with_name(ENGLISH)
_OPTION = re.compile(r"`([^`=]+)(?:=([^`]+))?`")
_ITEM = "\0"  # stands for each item while Babel punctuates a list


class Where(NamedTuple):
    """A file, or a line in it. In a table the line is a `unit` such as "row", and may have a `column`.

    A workbook with several sheets also names the `sheet`.
    """

    file: Path
    line: int | None = None
    unit: str = "line"
    column: str | None = None
    sheet: str | None = None

    def describe(self) -> "Notice | Path":
        """Return the place as a notice, or as its path if it is a whole file."""
        file = Notice("where.sheet", file=self.file, sheet=self.sheet) if self.sheet else self.file
        if not self.line:
            return file
        code = f"where.{self.unit}_and_column" if self.column else f"where.{self.unit}"
        return Notice(code, file=file, line=self.line, column=self.column)


class Option(NamedTuple):
    """An option that a notice mentions, by its name in Python, and perhaps a value to give it."""

    name: str
    value: str | None = None

    def __str__(self) -> str:
        return f"`{self.name}={self.value}`" if self.value else f"`{self.name}`"


# A piece of a sentence. Options and paths are left for the front end to spell.
Part: TypeAlias = str | Option | Path


class Notice:
    """Something to tell the user: its code and values, and the place or the option that it concerns."""

    def __init__(
        self, code: str, /, *, where: Where | None = None, option: str | None = None, **values: Any
    ) -> None:
        self.code, self.where, self.option = code, where, option
        self.values = {name: _freeze(value) for name, value in values.items()}
        # The key that stands for each of these options, where a YAML file gave them.
        self.option_keys: Mapping[str, str] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Notice) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.code, self.where, self.option, repr(self.values)))

    def __repr__(self) -> str:
        return f"Notice({self.code!r}, where={self.where}, option={self.option!r}, **{self.values})"

    def __str__(self) -> str:
        return self.text()

    def replace(self, **changes: Any) -> Self:
        """Copy it with another `where`, `option`, `option_keys` or `values`."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        return copy

    def text(self, spell_option: Callable[[Option], str] = str) -> str:
        """Return it as one text, which begins with its place or its option unless the sentence names that."""
        parts = self._with_subject()
        return "".join(spell_option(part) if isinstance(part, Option) else str(part) for part in parts)

    def parts(self, overrides: str = "") -> list[Part]:
        """Return the sentence alone. `overrides` names a file of messages to prefer, such as the app's."""
        texts = _OPTION.split(self._message(overrides))
        parts = list(self._fill(texts[0], overrides))
        for name, value, text in zip(texts[1::3], texts[2::3], texts[3::3], strict=True):
            parts.append(Option(name.format_map(self.values), value and value.format_map(self.values)))
            parts += self._fill(text, overrides)
        return list(map(self._as_key, parts))

    def _with_subject(self, overrides: str = "") -> list[Part]:
        parts = self.parts(overrides)
        if self.where:
            place = self.where.describe()
            return parts if place in parts else [*_format(place, "", overrides), ": ", *parts]
        if self.option and not any(isinstance(part, Option) and part.name == self.option for part in parts):
            return [self._as_key(Option(self.option)), ": ", *parts]
        return parts

    def _message(self, overrides: str) -> str:
        group, _, name = self.code.partition(".")
        message = (overrides and messages(overrides).get(self.code)) or messages(group)[name]
        if isinstance(message, str):
            return message
        return message.get(grammar_of(ENGLISH).plural_form(self.values["count"])) or message["other"]

    def _fill(self, text: str, overrides: str) -> Iterator[Part]:
        for literal, name, spec, _ in Formatter().parse(text):
            yield literal
            if name:
                yield from _format(self.values[name], spec or "", overrides)

    def _as_key(self, part: Part) -> Part:
        """Name an option by its key, if a YAML file gave it."""
        if isinstance(part, Option) and (key := self.option_keys.get(part.name)):
            return f"'{key}: {part.value}'" if part.value else f"'{key}'"
        return part


class NoticeText(str):
    """A notice as the public results hold it: its sentence, which keeps the `notice` for our front ends."""

    notice: Notice

    @classmethod
    def of(cls, notice: Notice) -> Self:
        text = cls(notice)
        text.notice = notice
        return text


@cache
def messages(group: str) -> Mapping[str, str | Mapping[str, str]]:
    """Load one file of messages."""
    import yaml

    text = (_MESSAGES / f"{group}.yaml").read_text("utf-8")
    found: dict[str, Any] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return found


def _freeze(value: object) -> object:
    """Turn any collection into a tuple, so that a notice can be compared, pickled and worded twice."""
    return tuple(value) if isinstance(value, Iterable) and not isinstance(value, str | tuple) else value


def _format(value: Any, spec: str, overrides: str) -> list[Part]:
    if spec.startswith("#"):
        return Notice(f"counts.{spec[1:]}", count=value).parts(overrides)
    if spec.strip("'") in ("and", "or", "commas"):
        quote = "'" * spec.startswith("'")
        return _join([[quote, *_format(item, "", overrides), quote] for item in value], spec.strip("'"))
    if isinstance(value, Notice):
        return value._with_subject(overrides) if value.where else value.parts(overrides)
    if isinstance(value, Option | Path):
        return [value]
    return [format(value, spec)]


def _join(items: list[list[Part]], joint: str) -> list[Part]:
    marks = [_ITEM] * len(items)
    pattern = (
        ", ".join(marks)
        if joint == "commas"
        else grammar_of(ENGLISH).join(marks, "or" if joint == "or" else "and")
    )
    first, *after = pattern.split(_ITEM)
    return [first, *(part for item, text in zip(items, after, strict=True) for part in (*item, text))]

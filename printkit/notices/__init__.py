"""Errors, warnings and notes as data, and the sentences that a front end makes of them.

The code `decks.no_such_card` is the key `no_such_card` in en/decks.yaml, and in that file of each other
language. A message may hold:

    {name}, {count:,}, {name:.60}   a value, with any of Python's format specs; it may be another notice
    {names:and}, {names:'or'}       a list joined by and, or or commas; with the quotes, each item is quoted
    {total:#page}                   a number with its noun, from counts.yaml: "3 pages"
    {level:@}, {levels:@or}         in a translation: an English value from terms.yaml, or a size, translated
    `paper`, `seed={seed}`          an option, which each front end names in its own way

A message with the keys `one` and `other` takes the form that suits its value `count`.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple, Self, TypeAlias

from printkit.grammar import ENGLISH, grammar_of, tie_punctuation

_FOLDER = Path(__file__).parent
_OPTION = re.compile(r"`([^`=]+)(?:=([^`]+))?`")
_SIZE = re.compile(r"[\d.]+ × [\d.]+ mm")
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


class Wording(NamedTuple):
    """How a front end words notices: in which language, and with which file of messages preferred."""

    language: str = ENGLISH
    overrides: str = ""

    def message(self, code: str) -> str | Mapping[str, str]:
        """Return a code's message. What a language lacks is given in English."""
        group, _, name = code.partition(".")
        preferred = messages(self.overrides, self.language).get(code) if self.overrides else None
        if self.language == ENGLISH:
            return preferred or messages(group)[name]
        english = self._replace(language=ENGLISH)
        return preferred or messages(group, self.language).get(name) or english.message(code)

    def term(self, english: str) -> str:
        """Translate one of printkit's own values, such as a level, a size or a progress bar's label.

        Any other text, such as the title of a user's own binding, stays as it is.
        """
        if self.language == ENGLISH:
            return english
        if _SIZE.fullmatch(english):
            return grammar_of(self.language).with_own_separators(english)
        name = _term_names().get(english) or _term_names().get(english.lower())
        return Notice(f"terms.{name}").text(wording=self) if name else english


_PLAIN_ENGLISH = Wording()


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

    def text(self, spell_option: Callable[[Option], str] = str, wording: Wording = _PLAIN_ENGLISH) -> str:
        """Return it as one text, which begins with its place or its option unless the sentence names that."""
        parts = self._with_subject(wording)
        return "".join(spell_option(part) if isinstance(part, Option) else str(part) for part in parts)

    def parts(self, wording: Wording = _PLAIN_ENGLISH) -> list[Part]:
        """Return the sentence alone."""
        texts = _OPTION.split(self._message(wording))
        parts = list(self._fill(texts[0], wording))
        for name, value, text in zip(texts[1::3], texts[2::3], texts[3::3], strict=True):
            parts.append(Option(name.format_map(self.values), value and value.format_map(self.values)))
            parts += self._fill(text, wording)
        return [self._as_key(part, wording) for part in parts]

    def _with_subject(self, wording: Wording) -> list[Part]:
        parts = self.parts(wording)
        colon = Notice("punctuation.after_subject")._message(wording)
        if self.where:
            place = self.where.describe()
            return parts if place in parts else [*_format(place, "", wording), colon, *parts]
        if self.option and not any(isinstance(part, Option) and part.name == self.option for part in parts):
            return [self._as_key(Option(self.option), wording), colon, *parts]
        return parts

    def _message(self, wording: Wording) -> str:
        message = wording.message(self.code)
        if not isinstance(message, str):
            form = grammar_of(wording.language).plural_form(self.values["count"])
            message = message.get(form) or message["other"]
        return message if wording.language == ENGLISH else tie_punctuation(message)

    def _fill(self, text: str, wording: Wording) -> Iterator[Part]:
        for literal, name, spec, _ in Formatter().parse(text):
            yield literal
            if name:
                yield from _format(self.values[name], spec or "", wording)

    def _as_key(self, part: Part, wording: Wording) -> Part:
        """Name an option by its key, if a YAML file gave it."""
        if isinstance(part, Option) and (key := self.option_keys.get(part.name)):
            return quote(f"{key}: {part.value}" if part.value else key).text(wording=wording)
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
def messages(group: str, language: str = ENGLISH) -> Mapping[str, str | Mapping[str, str]]:
    """Load one file of messages."""
    import yaml

    path = _FOLDER / language / f"{group}.yaml"
    text = path.read_text("utf-8") if path.exists() else "{}"
    found: dict[str, Any] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return found


@cache
def _term_names() -> Mapping[str, str]:
    return {str(text): name for name, text in messages("terms").items()}


def quote(text: object) -> Notice:
    """Put a text in the quotation marks of whichever language it is worded in."""
    return Notice("punctuation.quoted", text=text)


def _freeze(value: object) -> object:
    """Turn any collection into a tuple, so that a notice can be compared, pickled and worded twice."""
    return tuple(value) if isinstance(value, Iterable) and not isinstance(value, str | tuple) else value


def _format(value: Any, spec: str, wording: Wording) -> list[Part]:
    if spec.startswith("#"):
        return Notice(f"counts.{spec[1:]}", count=value).parts(wording)
    if (joint := spec.strip("'@")) in ("and", "or", "commas"):
        items = map(quote, value) if spec.startswith("'") else value
        item_spec = "@" if spec.startswith("@") else ""
        return _join([_format(item, item_spec, wording) for item in items], joint, wording.language)
    if isinstance(value, Notice):
        return value._with_subject(wording) if value.where else value.parts(wording)
    if isinstance(value, Option | Path):
        return [value]
    if spec == "@":
        return [wording.term(str(value))]
    if isinstance(value, int | float) and wording.language != ENGLISH:
        return [grammar_of(wording.language).with_own_separators(format(value, spec))]
    return [format(value, spec)]


def _join(items: list[list[Part]], joint: str, language: str) -> list[Part]:
    marks = [_ITEM] * len(items)
    pattern = (
        ", ".join(marks)
        if joint == "commas"
        else grammar_of(language).join(marks, "or" if joint == "or" else "and")
    )
    first, *after = pattern.split(_ITEM)
    return [first, *(part for item, text in zip(items, after, strict=True) for part in (*item, text))]

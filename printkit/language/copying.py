"""A template's text for someone to edit, with its `!say` spelt out and its comments kept."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from printkit.files.yaml.tree import YamlList, YamlMap, YamlNode
from printkit.language.messages import Language

_WIDTH = 110
_STEP = "  "
_NEEDS_NO_QUOTES = re.compile(r"(?!null$)[^\W\d_][\w .'’!&()-]*(?<! )")
_SAY = re.compile(r"!say +[\w.-]+")


class _Said(NamedTuple):
    """A `!say`, and where it is on its line."""

    key: str
    start: int
    end: int
    in_brackets: bool


def with_words(template: str, language: Language) -> str:
    """Plain YAML, with the language's words in place of each `!say`."""
    lines = template.split("\n")
    for number, found in _said_by_line(template).items():
        line, indent = lines[number], _indent(lines[number]) + _STEP
        for key, start, end, in_brackets in reversed(found):
            words = language.messages(key)
            first, *rest = (_in_brackets if in_brackets else _as_block)(words, indent, start)
            # A comment may follow the line that opens a block, but not one in the middle of a quotation.
            if in_brackets or first.startswith('"'):
                line = "\n".join([line[:start] + first, *rest]) + line[end:]
            else:
                line = "\n".join([(line[:start] + first).rstrip() + line[end:], *rest])
        lines[number] = line
    return "\n".join(lines)


def _said_by_line(template: str) -> dict[int, list[_Said]]:
    found: dict[int, list[_Said]] = {}
    brackets = [False]
    events: Iterator[Any] = yaml.parse(template, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    lines = template.split("\n")
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            brackets.append(bool(event.flow_style))
        elif isinstance(event, yaml.CollectionEndEvent):
            brackets.pop()
        elif isinstance(event, yaml.ScalarEvent) and event.tag == "!say":
            mark: Any = event.start_mark
            written = _SAY.search(lines[mark.line], mark.column)
            assert written
            found.setdefault(mark.line, []).append(_Said(event.value, *written.span(), brackets[-1]))
    return found


def _as_block(words: YamlNode, indent: str, column: int) -> list[str]:
    """What follows a key at `column`, and then the lines under that."""
    if isinstance(words, YamlMap | YamlList) and column + len(_on_one_line(words)) > _WIDTH:
        pairs = words.items() if isinstance(words, YamlMap) else (("", item) for item in words)
        lines = [""]
        for name, value in pairs:
            opening = f"{indent}{name}: " if name else f"{indent}- "
            first, *rest = _as_block(value, indent + _STEP, len(opening))
            lines += [(opening + first).rstrip(" "), *rest]
        return lines
    # Only quotes keep a no-break space. Paragraphs can do without, since a book ties its own punctuation.
    if isinstance(words, str) and "\n" in words.strip() and (words.endswith("\n") or "\u00a0" not in words):
        opening = "|" if words.endswith("\n") else "|-"
        return [opening, *textwrap.indent(words.removesuffix("\n"), indent).split("\n")]
    return _in_brackets(words, indent, column)


def _in_brackets(words: YamlNode, indent: str, column: int) -> list[str]:
    """As `_as_block`, in a form that may stand anywhere."""
    if column + len(text := _on_one_line(words)) <= _WIDTH or isinstance(words, YamlMap):
        return [text]
    if isinstance(words, YamlList):
        items = ("\n".join(_in_brackets(item, f"{indent} ", len(indent))) for item in words)
        return ["[", *(f"{indent}{item}," for item in items), f"{indent}]"]
    first, *rest = _wrapped(_quoted(str(words)), indent, column)
    return [first.lstrip(" "), *rest]


def _on_one_line(words: YamlNode) -> str:
    if isinstance(words, YamlMap):
        return "{" + ", ".join(f"{name}: {_on_one_line(value)}" for name, value in words.items()) + "}"
    if isinstance(words, YamlList):
        return "[" + ", ".join(map(_on_one_line, words)) + "]"
    return str(words) if _NEEDS_NO_QUOTES.fullmatch(str(words)) else _quoted(str(words))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _wrapped(text: str, indent: str, column: int | None = None) -> list[str]:
    first = indent if column is None else " " * column
    return textwrap.wrap(
        text,
        _WIDTH,
        initial_indent=first,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def _indent(line: str) -> str:
    """That of the line's key, which may follow a list's dash."""
    return " " * (len(line) - len(line.lstrip(" -")))

"""A template's text for someone to edit, with its `!say` spelt out and its comments kept."""

import json
import re
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from printkit.files.yaml_tree import Items, Keys, YamlNode
from printkit.language.messages import Language, is_group

_WIDTH = 110
_STEP = "  "
_NEEDS_NO_QUOTES = re.compile(r"(?!null$)[^\W\d_][\w .'’!&()-]*(?<! )")
_SAY = re.compile(r"!say +[\w.-]+")
_LEGEND = (
    "# !say prints a message of the run's language, as the comment by it shows.\n"
    '# For words of your own, in every language, write them in its place, "in quotes".\n'
)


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


def with_words_as_comments(template: str, language: Language) -> str:
    """It still follows the language. A group is listed message by message, so that each can be changed."""
    lines, said = template.split("\n"), _said_by_line(template)
    for number, found in said.items():
        line = lines[number]
        key, start, end, in_brackets = found[0]
        if not in_brackets and is_group(language.messages(key)):
            members = _members(key, language, _indent(line) + _STEP)
            lines[number] = "\n".join([line[:start].rstrip() + line[end:], *members])
        else:
            lines[number] = "\n".join(_annotated(line, [each.key for each in found], language))
    return _LEGEND * bool(said) + "\n".join(lines)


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


def _members(key: str, language: Language, indent: str) -> Iterator[str]:
    group = language.messages(key)
    assert isinstance(group, Keys)
    for name, member in group.items():
        if is_group(member):
            yield f"{indent}{name}:"
            yield from _members(f"{key}.{name}", language, indent + _STEP)
        else:
            yield from _annotated(f"{indent}{name}: !say {key}.{name}", [f"{key}.{name}"], language)


def _annotated(line: str, keys: list[str], language: Language) -> Iterator[str]:
    """The words stand at the end of a short line, and otherwise above it."""
    words = ", ".join(_on_one_line(language.messages(key)) for key in keys)
    if len(beside := f"{line}  # {words}") <= _WIDTH:
        yield beside
    else:
        yield from _wrapped(words, line[: -len(line.lstrip())] + "# ")
        yield line


def _as_block(words: YamlNode, indent: str, column: int) -> list[str]:
    """What follows a key at `column`, and then the lines under that."""
    if isinstance(words, Keys | Items) and column + len(_on_one_line(words)) > _WIDTH:
        pairs = words.items() if isinstance(words, Keys) else (("", item) for item in words)
        lines = [""]
        for name, value in pairs:
            opening = f"{indent}{name}: " if name else f"{indent}- "
            first, *rest = _as_block(value, indent + _STEP, len(opening))
            lines += [(opening + first).rstrip(" "), *rest]
        return lines
    if isinstance(words, str) and "\n" in words.strip():
        opening = "|" if words.endswith("\n") else "|-"
        return [opening, *textwrap.indent(words.removesuffix("\n"), indent).split("\n")]
    return _in_brackets(words, indent, column)


def _in_brackets(words: YamlNode, indent: str, column: int) -> list[str]:
    """As `_as_block`, in a form that may stand anywhere."""
    if column + len(text := _on_one_line(words)) <= _WIDTH or isinstance(words, Keys):
        return [text]
    if isinstance(words, Items):
        items = ("\n".join(_in_brackets(item, f"{indent} ", len(indent))) for item in words)
        return ["[", *(f"{indent}{item}," for item in items), f"{indent}]"]
    first, *rest = _wrapped(_quoted(str(words)), indent, column)
    return [first.lstrip(" "), *rest]


def _on_one_line(words: YamlNode) -> str:
    if isinstance(words, Keys):
        return "{" + ", ".join(f"{name}: {_on_one_line(value)}" for name, value in words.items()) + "}"
    if isinstance(words, Items):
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

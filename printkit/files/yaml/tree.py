"""YAML as a tree of text that remembers its lines.

Scalars stay text until a spec gives them a type, so a title such as `No` or `2027` is safe, and nothing in a
file is ever constructed or run.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

import yaml

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files, decode, is_built_in
from printkit.files.yaml import repairs
from printkit.notices import Where

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
SAY_TAG = "!say"


class Scalar(str):
    """A single value, as text, and where it was written."""

    where: Where
    quoted = False
    folded_from = ""  # its YAML, if that has several lines which the parser joined


class MessageRef(Scalar):
    """`!say KEY`, which stands for what the run's language has at that key."""


class YamlList(list["YamlNode"]):
    """A list, and where it starts."""

    where: Where

    def with_values(self, values: Iterable["YamlNode"]) -> "YamlList":
        """Return a list at the same place, with other values."""
        items = YamlList(values)
        items.where = self.where
        return items


class YamlMap(dict[str, "YamlNode"]):
    """A mapping. `lines` says where each key was written."""

    first_ref_line: Where | None = None  # of its first `!say`, if it is a whole file
    base: "YamlMap | None" = None  # what it was laid over, if it comes of a merge
    typed = ""  # its YAML, if that could be a sentence: one key and one value, with no braces

    def __init__(self, where: Where) -> None:
        super().__init__()
        self.where = where
        self.lines: dict[str, Where] = {}
        self.base_lines: dict[str, Where] = {}  # where the files that it extends first had each key

    def first_line(self, key: str) -> Where:
        """Return where a key was first written, among the files that were merged."""
        return self.base_lines.get(key) or self.lines[key]

    def with_values(self, values: Iterable["YamlNode"]) -> "YamlMap":
        """Return the same keys on the same lines, with other values."""
        keys = YamlMap(self.where)
        keys.lines, keys.typed = self.lines, self.typed
        keys.update(zip(self, values, strict=True))
        return keys

    def put(self, key: str, value: "YamlNode", where: Where) -> None:
        """Set a key, and where it was written."""
        self[key] = value
        self.lines[key] = where


YamlNode: TypeAlias = Scalar | YamlList | YamlMap | None


@lru_cache(maxsize=2048)
def key_of(name: str) -> str:
    """Return the stored form of a key: `Per Page`, `per-page` and `per_page` are one key."""
    return re.sub(r"[\s-]+", "_", name.strip().lower()).replace("color", "colour").replace("gray", "grey")


def where_of(value: object) -> Where | None:
    """Return where a value was written, if it came from YAML."""
    return value.where if isinstance(value, Scalar) else None


def unfold(value: object) -> object:
    """Return text with its lines as they were typed, whatever YAML style it has. Anything else stays."""
    if not (isinstance(value, Scalar) and value.folded_from):
        return value
    source = value.folded_from.replace("\n", "\n ")
    if source.startswith(">"):
        source = f"|{source[1:]}"
    elif source.startswith('"'):  # Programs wrap these at any space, so only their blank lines count.
        source = re.sub(r"\n *\n(?= *\S)", "\n\n\n", source)
    else:  # The parser takes one line break from each run of them.
        source = re.sub(r"\n(?= *\S)", "\n\n", source)
    with suppress(yaml.YAMLError):
        text = str(yaml.load(source, LOADER))
        if text.split() == value.split():
            return text
    return value


def to_plain(node: YamlNode) -> Any:
    """Convert a tree to data for JSON. `!say KEY` becomes {"!say": KEY}, which no text can be taken for."""
    if isinstance(node, YamlMap):
        return {key: to_plain(value) for key, value in node.items()}
    if isinstance(node, YamlList):
        return list(map(to_plain, node))
    return {SAY_TAG: str(node)} if isinstance(node, MessageRef) else node


def key_spans(text: str, tree: YamlMap) -> dict[str, range]:
    """Return the lines of each top-level key, from 0, without the comments and blank lines after it."""
    lines = text.split("\n")
    starts = sorted(((where.line or 1) - 1, key) for key, where in tree.lines.items())
    spans = {}
    for (start, key), (end, _) in zip(starts, [*starts[1:], (len(lines), "")], strict=False):
        while end > start + 1 and (not lines[end - 1].strip() or lines[end - 1].startswith("#")):
            end -= 1
        spans[key] = range(start, end)
    return spans


def read_yaml_text(path: Path, files: Files) -> str:
    """Return a YAML file's text. Our own templates are UTF-8, and are spared the cost of detecting that."""
    if is_built_in(path):
        return decode(files.read(path, limits.YAML_BYTES), path, "utf-8")
    return files.read_text(path, limits.YAML_BYTES)


def read_tree(path: Path, files: Files = BUILT_IN) -> YamlMap:
    """Read and parse a YAML file."""
    return parse_yaml(read_yaml_text(path, files), path)


def parse_yaml(text: str, path: str | Path) -> YamlMap:
    """Parse the text of the file at `path`."""
    return repair_and_parse(text, Path(path))[1]


def repair_and_parse(text: str, path: Path) -> tuple[str, YamlMap]:
    """Return the text with a word processor's changes undone, and its tree."""
    text = repairs.repair_spaces(text)
    try:
        return text, _Reader(text, path).read()
    except InputError:
        # Curly quotes and bullets are repaired only when they break the file: in prose they stay.
        if (repaired := repairs.repair_punctuation(text)) == text:
            raise
        return repaired, _Reader(repaired, path).read()


def _events(text: str) -> Iterator[Any]:
    """Yield the parser's events. `yaml.parse` is slower, since it asks for each twice."""
    yield from iter(LOADER(text).get_event, None)


class _Reader:
    """Builds one file's tree from the parser's events, within the limits of depth and size."""

    def __init__(self, text: str, path: Path) -> None:
        self.path = path
        self.lines = text.split("\n")
        self.events = _events(text)
        self.anchors: dict[str, tuple[YamlNode, int, int]] = {}  # each with its values and characters
        self.values = self.characters = self.repeated = 0
        self.where = Where(path, 1)
        self.first_ref_line: Where | None = None

    def read(self) -> YamlMap:
        try:
            starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
            documents = [self._node(event, depth=0) for event in starts]
        except (yaml.YAMLError, InputError) as error:
            fault = error if isinstance(error, InputError) else self._syntax_error(error)
            raise self._bare_colour_up_to(fault.line) or fault from None
        found = [document for document in documents if document is not None]
        if len(found) != 1 or not isinstance(found[0], YamlMap):
            raise InputError("yaml.not_a_mapping", where=Where(self.path, 1))
        found[0].first_ref_line = self.first_ref_line
        return found[0]

    def _node(self, event: Any, depth: int) -> YamlNode:
        where = self.where
        if (line := event.start_mark.line + 1) != where.line:
            where = self.where = Where(self.path, line)
        if depth > limits.YAML_DEPTH:
            raise _depth_error(where)
        if type(event) is yaml.ScalarEvent and not (event.tag or event.anchor):  # Nearly all are.
            self._count(1, where)
            return self._scalar(event, where)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError("yaml.no_anchor", where=where, name=event.anchor)
            node, values, characters = self.anchors[event.anchor]
            self._count(values, where)
            self.characters += characters
            self.repeated += characters
            if self.repeated > limits.YAML_REPEATED_TEXT:
                raise InputError("yaml.too_much_text", where=where, most=limits.YAML_REPEATED_TEXT)
            return node
        is_ref = event.tag == SAY_TAG and isinstance(event, yaml.ScalarEvent)
        if event.tag and event.tag != "tag:yaml.org,2002:str" and not is_ref:
            raise InputError("yaml.tag", where=where)
        values, characters = self.values, self.characters
        self._count(1, where)
        if is_ref:
            node = MessageRef(event.value)
            self.characters += len(node)
            node.where, self.first_ref_line = where, self.first_ref_line or where
        elif isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, where)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = YamlList(self._node(child, depth + 1) for child in self._children())
            node.where = where
        else:
            node = self._mapping(where, depth + 1, is_braced=event.flow_style)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.characters - characters
        return node

    def _count(self, values: int, where: Where) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            raise InputError("yaml.too_many_values", where=where, most=limits.YAML_VALUES)

    def _children(self) -> Iterator[Any]:
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield event

    def _scalar(self, event: Any, where: Where) -> Scalar | None:
        text = event.value
        self.characters += len(text)
        if not event.style:
            end = event.end_mark
            line = self.lines[end.line] if end.line < len(self.lines) else ""
            if "#" in line:
                repairs.require_no_lost_ending(text, line[end.column :], where)
            if text in ("", "~", "null"):
                return None
            if not text.isascii() and (curly := re.fullmatch(repairs.CURLY_QUOTED, text)):
                text = curly[1] or curly[2] or ""
        scalar = Scalar(text)
        scalar.where, scalar.quoted = where, bool(event.style)
        start, end = event.start_mark, event.end_mark
        if start.line < end.line and event.style != "|":
            scalar.folded_from = self._source(start, end)
        return scalar

    def _source(self, start: Any, end: Any) -> str:
        """Return the text between two of the parser's marks."""
        last = "".join(self.lines[end.line : end.line + 1])[: end.column]
        return "\n".join([*self.lines[start.line : end.line], last])[start.column :]

    def _mapping(self, where: Where, depth: int, *, is_braced: bool) -> YamlMap:
        keys = YamlMap(where)
        written: set[str] = set()
        for event in self._children():
            name = self._node(event, depth)
            if not isinstance(name, Scalar):
                raise InputError("yaml.key_not_text", where=where)
            last = next(self.events)
            key, value = key_of(name), self._node(last, depth)
            if key in written:
                first = keys.lines.get(key, where).line
                raise InputError("yaml.duplicate_key", where=name.where, name=str(name), first=first)
            written.add(key)
            if key == "<<" and isinstance(value, YamlMap):
                for shared in (shared for shared in value if shared not in keys):
                    keys.put(shared, value[shared], value.lines[shared])
            else:
                keys.put(key, value, name.where)
        is_pair = not is_braced and len(written) == 1 and isinstance(last, yaml.ScalarEvent)
        if is_pair and not last.tag and last.style not in ("|", ">"):
            keys.typed = re.sub(r"\n *", " ", self._source(event.start_mark, last.end_mark))
        return keys

    def _bare_colour_up_to(self, last: int | None) -> InputError | None:
        """Look for a colour without quotes, which the parser trips over only some lines later."""
        lines = enumerate(self.lines[:last], 1)
        errors = (repairs.bare_colour_error(line, Where(self.path, n)) for n, line in lines if "#" in line)
        return next(filter(None, errors), None)

    def _syntax_error(self, error: yaml.YAMLError) -> InputError:
        marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
        numbers = [min(mark.line + 1, len(self.lines)) for mark in marks if mark]
        if not numbers:
            odd = (n for n, text in enumerate(self.lines, 1) if not text.replace("\t", "").isprintable())
            return InputError("yaml.control_character", where=Where(self.path, next(odd, 1)))
        if "nesting depth" in str(error):  # The parser reads ahead, and may meet its own limit first.
            return _depth_error(Where(self.path, numbers[0]))
        for number in numbers:
            where, text = Where(self.path, number), self.lines[number - 1]
            if "\t" in text:
                return InputError("yaml.tab", where=where)
        return InputError(
            "yaml.syntax", where=Where(self.path, numbers[0]), problem=getattr(error, "problem", "")
        )


def _depth_error(where: Where) -> InputError:
    return InputError("yaml.too_deep", where=where, most=limits.YAML_DEPTH)

"""Writing YAML that printkit reads back as the same: new files, and changes to a user's file.

A change is made to ruamel.yaml's nodes, not to the values that it would construct, since these would turn
text such as 010 or 2027-13 into something else. Entries that it leaves alone keep their exact lines.
"""

import io
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import yaml

from printkit.errors import InputError
from printkit.files.yaml.tree import (
    LOADER,
    SAY_TAG,
    MessageRef,
    Scalar,
    key_of,
    parse_yaml,
    repair_and_parse,
)

# One of ruamel.yaml's nodes. It is slow to import, and most runs write no YAML.
_Node: TypeAlias = Any
# The keys and list positions that lead to a value.
_KeyPath: TypeAlias = tuple[str | int, ...]

_WIDTH = 110
_LONGEST_IN_BRACKETS = 80
_STANDARD_TAG = "tag:yaml.org,2002:"
_NEEDS_NO_QUOTES = re.compile(r"-?\w[\w .,'’!?&()/%-]*")
_UNNAMED = Path("YAML")


def dump_yaml(data: Mapping[str, Any]) -> str:
    """Return the text of a new file. `data` may hold parts of a parsed tree, and {"!say": KEY}."""
    return _serialise(_to_node(data, block_levels=2))


def change_keys(
    text: str, changes: Mapping[str, Any], removed: Collection[str] = (), *, under: str = ""
) -> str:
    """Return a file's text with some keys set, and others removed: at the top, or `under` a key there."""

    def change(root: _Node) -> None:
        entries = _mapping_at(root, under) if under else root
        entries.value = [(name, value) for name, value in entries.value if key_of(name.value) not in removed]
        for key, value in changes.items():
            _set(entries, key, _to_node(value, block_levels=2 if under else 1))

    return _edit(text, change)


def _mapping_at(root: _Node, key: str) -> _Node:
    """Return the mapping at a top-level key, out of any braces. Add it if it is missing."""
    entries = next((each for other, each in root.value if key_of(other.value) == key), None)
    if entries is None or entries.id != "mapping" or not entries.value:
        _set(root, key, entries := _to_node({}, block_levels=1))
    entries.flow_style = False
    return entries


def replace_message_refs(text: str, look_up: Callable[[str], object]) -> str:
    """Return a file's text with each `!say KEY` replaced by what `look_up` gives for that key."""

    def replace(node: _Node) -> _Node:
        if node.tag == SAY_TAG:
            return _with_comment(_to_node(look_up(node.value), block_levels=0), node)
        if not _has_message_ref(node):
            return node
        if node.id == "mapping":
            node.value = [(name, replace(value)) for name, value in node.value]
        else:
            node.value = list(map(replace, node.value))
        return _unfold_if_long(node)

    return _edit(text, replace) if SAY_TAG in text else text


def _has_message_ref(node: _Node) -> bool:
    return node.tag == SAY_TAG or any(map(_has_message_ref, _children(node)))


def _edit(text: str, change: Callable[[_Node], object]) -> str:
    """Load a file, call `change` on its root node, and write it again."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    text, tree = repair_and_parse(text, _UNNAMED)
    try:
        root = YAML().compose(text)
    except YAMLError:  # It is stricter than our reader, as about tabs and empty documents.
        root = _to_node(tree, block_levels=2)
    _keep_anchor_names(root)
    _quote_folded(root)
    indents = _indents(root)
    before = _serialise(root, *indents)
    change(root)
    after = _serialise(root, *indents)
    # Old lines cannot stand beside new ones if, for example, the whole file is indented.
    with suppress(InputError, yaml.YAMLError):
        restored = _restore_lines(text, before, after)
        if parse_yaml(restored, _UNNAMED) == parse_yaml(after, _UNNAMED):
            return restored
    return after


def _set(mapping: _Node, key: str, value: _Node) -> None:
    for at, (name, old) in enumerate(mapping.value):
        if key_of(name.value) == key:
            mapping.value[at] = name, _with_comment(value, old)
            return
    mapping.value.append((_to_node(key, block_levels=0), value))


def _with_comment(new: _Node, old: _Node) -> _Node:
    """Move the comment after a single value to the one that replaces it."""
    if old.id == "scalar" and old.style not in ("|", ">"):
        new.comment = old.comment
    return new


def _to_node(value: Any, block_levels: int) -> _Node:
    """Convert data to nodes. Brackets hold a short list of words, or a short mapping below `block_levels`."""
    from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode

    if isinstance(value, MessageRef):
        return ScalarNode(SAY_TAG, str(value))
    if isinstance(value, Mapping) and SAY_TAG in value:
        return ScalarNode(SAY_TAG, str(value[SAY_TAG]))
    if isinstance(value, Mapping):
        pairs = [(_to_node(key, 0), _to_node(each, block_levels - 1)) for key, each in value.items()]
        return _unfold_if_long(MappingNode(_STANDARD_TAG + "map", pairs, flow_style=block_levels <= 0))
    if isinstance(value, list):
        items = [_to_node(each, block_levels - 1) for each in value]
        are_words = all(isinstance(each, str) and " " not in each for each in value)
        return _unfold_if_long(SequenceNode(_STANDARD_TAG + "seq", items, flow_style=are_words))
    return _scalar_node(value)


def _unfold_if_long(node: _Node) -> _Node:
    """Take a long list or mapping out of its brackets, within which lines would break anywhere."""
    if node.flow_style and _length(node) > _LONGEST_IN_BRACKETS:
        node.flow_style = False
    return node


def _length(node: _Node) -> int:
    """Estimate a node's length on one line."""
    if node.id == "scalar":
        return len(node.value) + len(", ")
    return sum(map(_length, _children(node))) + len("[]")


def _children(node: _Node) -> list[_Node]:
    if node.id == "mapping":
        return [each for pair in node.value for each in pair]
    return node.value if node.id == "sequence" else []


def _keep_anchor_names(node: _Node) -> None:
    """Store each anchor in the form that ruamel.yaml writes by name. It would number the others."""
    from ruamel.yaml.anchor import Anchor

    if isinstance(name := node.anchor, str):
        node.anchor = Anchor()
        node.anchor.value, node.anchor.always_dump = name, True
    for child in _children(node):
        _keep_anchor_names(child)


def _quote_folded(node: _Node) -> None:
    """Put folded texts in quotes, as ruamel.yaml would write them without their blank lines."""
    if node.id == "scalar" and node.style == ">":
        node.value, node.style = node.value.replace("\a", ""), '"'  # It marks each fold with a bell.
    for child in _children(node):
        _quote_folded(child)


def _scalar_node(value: object) -> _Node:
    from ruamel.yaml.nodes import ScalarNode
    from ruamel.yaml.resolver import VersionedResolver

    text = "null" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)
    if style := _style(value, text):
        return ScalarNode(_STANDARD_TAG + "str", text, style=style)
    return ScalarNode(VersionedResolver().resolve(ScalarNode, text, (True, False)), text)


def _style(value: object, text: str) -> str:
    """Choose how to write a scalar: as a block, in one kind of quotes, or with none."""
    # A long text is quoted, since ruamel.yaml leaves a space where it breaks a line without quotes.
    if not _NEEDS_NO_QUOTES.fullmatch(text) or len(text) > _LONGEST_IN_BRACKETS:
        # A no-break space is not printable, and so goes in quotes, where alone our reader keeps it.
        is_prose = "\n" in text and text.replace("\n", "").isprintable() and not text.endswith("\n\n")
        return "|" if is_prose and text[0].strip() else '"'
    if not isinstance(value, str) or (isinstance(value, Scalar) and not value.quoted):
        return ""
    # Other programs would read a text such as No or 2027 as something else.
    resolver: Any = yaml.resolver.Resolver()
    return "" if resolver.resolve(yaml.ScalarNode, text, (True, False)) == _STANDARD_TAG + "str" else "'"


def _indents(root: _Node) -> tuple[int, int]:
    """Return how far a file indents its keys, and the dashes of its lists."""
    blocks = [
        value for _, value in root.value if value.id != "scalar" and value.start_mark and not value.flow_style
    ]
    keys = (block.value[0][0].start_mark.column for block in blocks if block.id == "mapping")
    dashes = (block.value[0].start_mark.column - 2 for block in blocks if block.id == "sequence")
    return next(keys, 2), max(next(dashes, 2), 0)


def _serialise(root: _Node, key_indent: int = 2, dash_indent: int = 2) -> str:
    from ruamel.yaml import YAML

    writer, stream = YAML(), io.StringIO()
    writer.width = _WIDTH
    writer.indent(mapping=key_indent, sequence=dash_indent + 2, offset=dash_indent)
    writer.serialize(root, stream)
    return stream.getvalue()


class _Entry(NamedTuple):
    """The `lines` of a key or a list's item up to the next one, and the `comments` and blank lines above."""

    comments: list[str]
    lines: list[str]


def _restore_lines(original: str, before: str, after: str) -> str:
    """Return `after`, with the original's comments, and its lines for each entry that is as it was `before`.

    ruamel.yaml keeps neither spacing nor line breaks, and drops the comments that follow a replaced value.
    """
    (old, ending), (unchanged, _), (new, _) = map(_split_entries, (original, before, after))
    comments: dict[_KeyPath, list[str]] = {}
    waiting: list[str] = []  # The comments of a removed entry pass to the next.
    for path, entry in old.items():
        waiting += entry.comments
        if path in new:
            comments[path], waiting = waiting, []
    lines = []
    for path, entry in new.items():
        is_unchanged = path in old and path in unchanged and unchanged[path].lines == entry.lines
        lines += comments.get(path, []) + (old[path] if is_unchanged else entry).lines
    return "\n".join([*lines, *waiting, *ending, ""])


def _split_entries(text: str) -> tuple[dict[_KeyPath, _Entry], list[str]]:
    """Split a file at each entry that starts a line outside brackets. Also return its last comments."""
    lines = text.removesuffix("\n").split("\n")
    starts: dict[int, _KeyPath] = {}
    for line, path in _entry_starts(yaml.compose(text, LOADER), ()):
        starts.setdefault(line, path)
    numbers = sorted(starts) or [0]
    entries, comments = {}, lines[: numbers[0]]
    for start, stop in zip(numbers, [*numbers[1:], len(lines)], strict=True):
        end = stop
        while end > start + 1 and re.match(r"\s*(#|$)", lines[end - 1]):
            end -= 1
        entries[starts.get(start, ())] = _Entry(comments, lines[start:end])
        comments = lines[end:stop]
    return entries, comments


def _entry_starts(node: Any, path: _KeyPath) -> Iterator[tuple[int, _KeyPath]]:
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return
    for at, child in enumerate(node.value):
        first, value = child if isinstance(node, yaml.MappingNode) else (child, child)
        step = key_of(first.value) if isinstance(node, yaml.MappingNode) else at
        yield first.start_mark.line, (*path, step)
        yield from _entry_starts(value, (*path, step))

"""YAML as JSON for the browser, and back to text that printkit reads as the same."""

import math
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from printkit.errors import InputError
from printkit.files.reading import MemoryFiles
from printkit.files.yaml.tree import MessageRef, YamlList, YamlMap, YamlNode, read_tree

# In JSON, `!say KEY` is {"!say": KEY}, so that no text can be taken for one.
SAY = "!say"
_NEEDS_NO_QUOTES = re.compile(r"-?\w[\w .,'’!?&()/%-]*")
_SAY_KEY = re.compile(r"[\w.-]+")


def tree_of(text: str, name: str) -> YamlMap:
    return read_tree(Path(name), MemoryFiles({name: text.encode(errors="replace")}))


class Bare(str):
    """Text that has no quotes unless printkit needs them, though other programs would read a number."""


def as_json(node: YamlNode, *, bare: bool = False) -> Any:
    """With `bare`, what had no quotes gains none when it is written again."""
    if isinstance(node, YamlMap):
        return {key: as_json(value, bare=bare) for key, value in node.items()}
    if isinstance(node, YamlList):
        return [as_json(each, bare=bare) for each in node]
    if isinstance(node, MessageRef):
        return {SAY: str(node)}
    return None if node is None else Bare(node) if bare and not node.quoted else str(node)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def choose_scalar_style(self) -> str:
        event: Any = self.event
        return "" if event.tag == SAY and _SAY_KEY.fullmatch(event.value) else super().choose_scalar_style()


def as_yaml(keys: Mapping[str, Any], *, brackets_from: int = 2) -> str:
    """A mapping that lies `brackets_from` deep, or a list of single words, is written on one line."""
    root = _node(keys, brackets_from)
    return str(yaml.serialize(root, Dumper=_Dumper, allow_unicode=True, width=math.inf))


def _node(value: Any, levels: int) -> yaml.Node:
    def tag(name: str) -> str:
        return f"tag:yaml.org,2002:{name}"

    if isinstance(value, Mapping) and SAY in value:
        return yaml.ScalarNode(SAY, str(value[SAY]))
    if isinstance(value, Mapping):
        pairs = [(_node(Bare(key), 0), _node(each, levels - 1)) for key, each in value.items()]
        return yaml.MappingNode(tag("map"), pairs, flow_style=levels <= 0)
    if isinstance(value, list):
        short = all(isinstance(each, str) and " " not in each for each in value)
        return yaml.SequenceNode(tag("seq"), [_node(each, levels - 1) for each in value], flow_style=short)
    if value is None:
        return yaml.ScalarNode(tag("null"), "null")
    if isinstance(value, bool):
        return yaml.ScalarNode(tag("bool"), "yes" if value else "no")
    text = str(value)
    if not _NEEDS_NO_QUOTES.fullmatch(text):
        is_prose = "\n" in text and text.replace("\n", "").isprintable() and not text.endswith("\n\n")
        return yaml.ScalarNode(tag("str"), text, style="|" if is_prose and text[0].strip() else '"')
    if isinstance(value, Bare | int) and text != "null":
        resolver: Any = yaml.resolver.Resolver()
        return yaml.ScalarNode(resolver.resolve(yaml.ScalarNode, text, (True, False)), text)
    return yaml.ScalarNode(tag("str"), text)


def spans(text: str, tree: YamlMap) -> dict[str, range]:
    """The lines of each of a file's keys, from 0, without the comments and blank lines before the next."""
    lines = text.split("\n")
    starts = sorted(((where.line or 1) - 1, key) for key, where in tree.lines.items())
    found = {}
    for (start, key), (end, _) in zip(starts, [*starts[1:], (len(lines), "")], strict=False):
        while end > start + 1 and (not lines[end - 1].strip() or lines[end - 1].startswith("#")):
            end -= 1
        found[key] = range(start, end)
    return found


def with_changes(text: str, changes: Mapping[str, Any], removed: set[str]) -> str:
    """`text` with some of its keys changed. The other lines stay as they are, comments and all.

    A file whose keys cannot be changed one by one, as when they share an anchor, is written afresh.
    """
    tree, lines = tree_of(text, "before"), text.split("\n")
    places = spans(text, tree)
    for key, span in reversed(places.items()):
        if key in changes or key in removed:
            written = as_yaml({key: changes[key]}).split("\n")[:-1] if key in changes else []
            lines[span.start : span.stop] = written
    added = {key: value for key, value in changes.items() if key not in places}
    edited = "\n".join(lines).removesuffix("\n") + "\n" + as_yaml(added) if added else "\n".join(lines)
    afresh = as_yaml(
        {key: value for key, value in (as_json(tree, bare=True) | changes).items() if key not in removed}
    )
    try:
        return edited if as_json(tree_of(edited, "after")) == as_json(tree_of(afresh, "after")) else afresh
    except InputError:
        return afresh

"""A layout's boxes joined with content: which boxes appear, how often and in which case."""

from dataclasses import dataclass

from printkit import limits
from printkit.errors import InputError
from printkit.files.yaml_tree import key_of
from printkit.layouts.content import Content, fill, items, look_up, with_layout_text
from printkit.layouts.layout import Box, Layout
from printkit.layouts.typeset import Span


@dataclass(slots=True)
class Node:
    """One appearance of a box. `spot` is its pip position, in per cent of its parent."""

    name: str
    box: Box
    content: Content
    spans: tuple[Span, ...]
    children: list["Node"]
    spot: tuple[float, float] | None = None

    def error(self, problem: object, key: str = "") -> InputError:
        return self.box.error(key, f"box '{self.name}': {problem}")


def expand(layout: Layout, content: Content) -> list[Node]:
    return _Expander(layout).inside(None, {**layout.words, **content})


class _Expander:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.changed: dict[tuple[int, int], Box] = {}
        self.count = 0

    def inside(self, parent: str | None, content: Content) -> list[Node]:
        nodes: list[Node] = []
        for name, box in self.layout.children.get(parent, ()):
            try:
                found = self._appearances(name, box, content)
            except InputError as error:
                raise box.error("", f"box '{name}': {error}") from None
            for node in found:
                node.children = self.inside(name, node.content)
            nodes += found
        return nodes

    def _appearances(self, name: str, written: Box, outer: Content) -> list[Node]:
        nodes: list[Node] = []
        for content in items(written.each, outer) if written.each else (outer,):
            box = self._in_its_cases(written, content)
            if (box.when or box.unless) and not _shown(box, content):
                continue
            spans = _spans(box, content) if box.text else ()
            spots = (
                self.layout.pips.get(key_of(fill(box.pips, content)), []) if box.pips else [None] * box.repeat
            )
            nodes += [Node(name, box, content, spans, [], spot) for spot in spots]
        self.count += len(nodes)
        if self.count > limits.BOXES:
            raise InputError(f"it repeats past the limit of {limits.BOXES:,} boxes on a page.")
        return nodes

    def _in_its_cases(self, box: Box, content: Content) -> Box:
        for flag, case in box.cases.items():
            if case and look_up(flag, content):
                pair = id(box), id(case)
                if pair not in self.changed:
                    self.changed[pair] = box.changed_by(case)
                box = self.changed[pair]
        return box


def _shown(box: Box, content: Content) -> bool:
    return all(look_up(flag, content) for flag in box.when) and not any(
        look_up(flag, content) for flag in box.unless
    )


def _spans(box: Box, content: Content) -> tuple[Span, ...]:
    """`**` marks bold in the layout's own text, and never in what fills its blanks."""
    parts = [fill(part, content) for part in with_layout_text(box.text or "", content).split("**")]
    if sum(map(len, parts)) > limits.BOX_TEXT:
        raise InputError(f"its text is longer than the limit of {limits.BOX_TEXT:,} characters.")
    return tuple((text, "bold" if at % 2 else box.face) for at, text in enumerate(parts) if text)

"""Nodes, a layout's boxes joined with content: which boxes appear, how often and in which case."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter, itemgetter
from typing import Any

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.files.migrations import keep_loose_bold
from printkit.files.searching import find_typed
from printkit.files.tables.cells import RichText
from printkit.files.yaml.tree import key_of
from printkit.geometry.framing import Framing
from printkit.layouts.box import Box
from printkit.layouts.content import (
    Content,
    blanks_in,
    fill,
    fill_layout_words,
    isolate_blanks,
    list_entries,
    look_up,
    printed,
)
from printkit.layouts.errors import in_box
from printkit.layouts.fields import USUAL, parse_count
from printkit.layouts.icons import Icons
from printkit.layouts.layout import Layout
from printkit.layouts.text.markup import emphasise, escape, parse_markup, plain_text, unknown_icons
from printkit.layouts.text.spans import Paragraph, Prose, join_spans
from printkit.layouts.theme import Style
from printkit.layouts.variables import variables_of
from printkit.names import suggest
from printkit.notices import Notice, Where
from printkit.run import warn

# A backslash and n after the end of a sentence, where no path or formula has them.
_MEANT_AS_BREAK = re.compile(r"\w[.!?] ?\\n ?[A-Z0-9*]")
# Only so many unknown icons are traced to their lines, since each search reads the user's files again.
_MOST_ICONS_TRACED = 10
_MISSING = object()
_count_of = attrgetter("count")


@dataclass(slots=True, eq=False)
class Node:
    """One appearance of a box. `spot` is its pip position, in per cent of its parent.

    Appearances that are alike are one and the same node, on whatever page, so what is worked out for a node
    can be cached. A node is never changed.
    """

    name: str
    box: Box
    content: Content
    paragraphs: tuple[Paragraph, ...]
    spot: tuple[float, float] | None = None
    children: tuple["Node", ...] = ()
    count: int = 1  # of itself and all the nodes within it

    def with_children(self, children: tuple["Node", ...]) -> "Node":
        count = 1 + sum(map(_count_of, children))
        return Node(self.name, self.box, self.content, self.paragraphs, self.spot, children, count)

    def filled(self, key: str, instead: str | None = None) -> str:
        """Return the value of one of the box's keys, or a text `instead` of it, with its blanks filled."""
        try:
            return fill(instead or getattr(self.box, key) or "", self.content)
        except InputError as error:
            raise self.error(error.notice, key) from None

    def error(self, problem: Notice, key: str = "") -> InputError:
        return self.box.error(key, in_box(self.name, problem))


def expand(layout: Layout, content: Content, style: Style) -> tuple[Node, ...]:
    """Return a node for each appearance of a box that lies directly on the page or card."""
    expander = style.memoize(_Expander)(layout, style)
    # A built-in box goes wrong only through something in the user's file.
    with error_location(expander.users_file):
        return expander.expand_children(None, {**expander.defaults, **content})


class _Expander:
    def __init__(self, layout: Layout, style: Style) -> None:
        theme, variables = style.theme, variables_of(layout.part)
        self.defaults = {
            **variables.defaults(),
            **{name: word for name, word in layout.words.items() if not variables.hides(name)},
            "framing": Framing(),
            "low_ink": theme.low_ink,
            "large_print": theme.large_print,
        }
        self.users_file = Where(where.file) if (where := layout.where()) else None
        self.pips = layout.pips
        self.icons = Icons(layout)
        self.unknown_icons: set[str] = set()
        self.files = style.files
        self.lengths = {**layout.lengths, **{name: {USUAL: value} for name, value in theme.lengths.items()}}
        self.with_lengths = style.memoize(Box.with_lengths)
        self.with_children = style.memoize(Node.with_children)
        self.changed_by = style.memoize(Box.changed_by)
        self.parse = style.memoize(_Expander._parse)
        self.cached_appearances = style.memoize(_Expander._appearances_for)
        self.cached_entry = style.memoize(_Expander._entry_for)
        self.children = {
            parent: [_BoxReader(name, box, layout) for name, box in boxes]
            for parent, boxes in layout.children.items()
        }

    def expand_children(self, parent: str | None, outer: Content) -> tuple[Node, ...]:
        nodes: list[Node] = []
        count = 0
        for reader in self.children.get(parent, ()):
            # Most boxes are for other pages. A flag that is missing is left for `_expand` to report.
            if reader.required_flag and not outer.get(reader.required_flag, True):
                continue
            found = self._expand_list(reader, outer) if reader.each else self._expand(reader, outer)
            nodes += found
            if found and (count := count + sum(map(_count_of, found))) > limits.BOXES:
                raise reader.too_many_error()
        return tuple(nodes)

    def _expand_list(self, reader: "_BoxReader", outer: Content) -> list[Node]:
        """Expand a box for each entry of its list."""
        if reader.entry_names and (entries := reader.plain_entries(outer)):
            # If a value cannot be a key, or is wrong, the longer way works or gives a better error.
            with suppress(TypeError, InputError):
                return self._look_up_entries(reader, entries, outer)
        nodes: list[Node] = []
        count = 0
        for content in reader.entries(outer):
            if found := self._expand(reader, content):
                nodes += found
                if (count := count + found[0].count * len(found)) > limits.BOXES:
                    raise reader.too_many_error()
        return nodes

    def _look_up_entries(
        self, reader: "_BoxReader", entries: Sequence[Content], outer: Content
    ) -> list[Node]:
        """Expand each entry in one look-up, with no content made for it. Most of a page is such cells."""
        names, nodes = reader.entry_names, list[Node]()
        outer_values = [outer.get(name, _MISSING) for name in names]
        for entry in entries:
            nodes += self.cached_entry(self, reader, *map(entry.get, names, outer_values))
        return nodes

    def _entry_for(self, reader: "_BoxReader", *values: Any) -> list[Node]:
        """Expand a box and those in it from only the values that they read."""
        pairs = zip(reader.entry_names, values, strict=True)
        return self._expand(reader, {name: value for name, value in pairs if value is not _MISSING})

    def _expand(self, reader: "_BoxReader", content: Content) -> list[Node]:
        """Return a box's appearances for some content, with the boxes in them."""
        try:
            found = self.cached_appearances(self, reader, *reader.values(content))
        except (KeyError, TypeError, InputError):
            # It tests a list, or reads a name that is missing or hidden in a word. With all of the
            # content it either works, or gives an error that can suggest a name.
            found = self._appearances(reader, content)
        if found and reader.name in self.children and (within := self.expand_children(reader.name, content)):
            return [self.with_children(node, within) for node in found]
        return found

    def _appearances_for(self, reader: "_BoxReader", *values: Any) -> list[Node]:
        """Expand a box from only the values that it reads, which makes them a complete cache key."""
        # Values beyond the names are markup, and serve only the key.
        return self._appearances(reader, dict(zip(reader.names, values, strict=False)))

    def _appearances(self, reader: "_BoxReader", content: Content) -> list[Node]:
        try:
            box = self._apply_cases(reader.box, content)
            if not _is_shown(box, content):
                return []
            if named := box.named_lengths():
                box = self.with_lengths(box, *[self._length(name, content) for name in named.values()])
            paragraphs = self._read_text(box, content) if box.text else ()
            if not box.pips:
                count = parse_count(fill(box.repeat, content)) if isinstance(box.repeat, str) else box.repeat
                return [Node(reader.name, box, content, paragraphs)] * count
            spots = self.pips.get(key_of(fill(box.pips, content)), [])
            return [Node(reader.name, box, content, paragraphs, spot) for spot in spots]
        except InputError as error:
            raise (error if error.file else reader.error(error.notice)) from None

    def _read_text(self, box: Box, content: Content) -> tuple[Paragraph, ...]:
        """Read a box's text. The layout's own is markup, and what fills its blanks is so with `markup`."""
        template = fill_layout_words(box.text or "", content)
        show = _as_markup if box.markup else printed
        values = isolate_blanks(template, content, show)
        filled = fill(template, values, show)
        if len(filled) > limits.BOX_TEXT:
            raise InputError("layouts.text_too_long", most=limits.BOX_TEXT)
        if prose := _prose_in(template, content):
            self._warn_of_unknown_icons(filled)
            return _in_face_of(box, prose.paragraphs)
        if box.markup:
            return self.parse(self, box, filled)
        paragraphs = []
        for paragraph in self.parse(self, box, template):
            if spans := join_spans([(fill(text, values, printed), style) for text, style in paragraph.spans]):
                paragraphs.append(Paragraph(spans, *paragraph[1:]))
        return tuple(paragraphs)

    def _warn_of_unknown_icons(self, text: str) -> None:
        for name in unknown_icons(text, self.icons):
            if name not in self.unknown_icons:
                self.unknown_icons.add(name)
                where = self._find_icon(name) if len(self.unknown_icons) <= _MOST_ICONS_TRACED else None
                warn("layouts.unknown_icon", where, name=name, suggestion=suggest(name, sorted(self.icons)))

    def _find_icon(self, name: str) -> Where | None:
        found = find_typed(lambda text: f":{name}:" in text, self.files)
        return found.where if found else None

    def _parse(self, box: Box, text: str) -> tuple[Paragraph, ...]:
        self._warn_of_unknown_icons(text)
        if box.markup:
            if _MEANT_AS_BREAK.search(text):
                warn("layouts.backslash_n")
            return _in_face_of(box, parse_markup(text, self.icons))
        # A layout's author knows the box's face, so here emphasis replaces it and does not add to it.
        return tuple(
            each.with_faces(lambda face: box.typeface(box.face if face == "regular" else face))
            for each in parse_markup(keep_loose_bold(text), icons=self.icons)
        )

    def _length(self, name: str, content: Content) -> str:
        values = self.lengths[name]
        flags = (flag for flag in reversed(values) if flag != USUAL and look_up(flag, content))
        return values[next(flags, USUAL)]

    def _apply_cases(self, box: Box, content: Content) -> Box:
        for flag, case in box.cases.items():
            if case and look_up(flag, content):
                box = self.changed_by(box, case)
        return box


class _BoxReader:
    """A box as it is written, and the names that it reads from the content."""

    def __init__(self, name: str, box: Box, layout: Layout) -> None:
        self.name, self.box, self.each = name, box, box.each
        self.names = _names_read(name, box, layout)
        self.required_flag = _required_flag(box)
        self.entry_names = _entry_names(name, box, layout) if box.each else ()
        self._get = itemgetter(*self.names)
        self.values = self._values_and_markup if any(form.markup for form in box.forms()) else self._get

    def _values_and_markup(self, content: Content) -> tuple[Any, ...]:
        """Return the values and then their markup, as a cache key, since equal `RichText`s may differ."""
        values = self._get(content)
        return *values, *(value.markup if isinstance(value, RichText) else None for value in values)

    def entries(self, content: Content) -> list[Content]:
        try:
            return list_entries(self.each or "", content)
        except InputError as error:
            raise self.error(error.notice) from None

    def plain_entries(self, content: Content) -> Sequence[Content]:
        """Return its list's entries as they are, if each is content."""
        entries = content.get(self.each or "")
        return entries if type(entries) is list and {*map(type, entries)} == {dict} else ()

    def error(self, problem: Notice) -> InputError:
        return self.box.error("", in_box(self.name, problem))

    def too_many_error(self) -> InputError:
        return self.error(Notice("layouts.too_many_boxes", most=limits.BOXES))


def _required_flag(box: Box) -> str | None:
    """Return a flag without which a box never appears, unless an entry or a case could change that."""
    if box.when and not box.each and not any("when" in case.origin for case in box.forms()[1:]):
        return box.when[0]
    return None


def _names_read(name: str, box: Box, layout: Layout) -> tuple[str, ...]:
    # With the theme's two flags there are always several names, and so an `itemgetter` gives a tuple.
    framing = ["framing"] if any(form.picture for form in box.forms()) else []
    return tuple(dict.fromkeys(["low_ink", "large_print", *framing, *layout.names_read[name]]))


def _entry_names(name: str, box: Box, layout: Layout) -> tuple[str, ...]:
    """List the names whose values decide an entry's box and its children.

    Return none if more decides: deeper boxes or lists, the entry's number `n`, or whether text is markup.
    """
    children = layout.children.get(name, [])
    if any(child.each or inner in layout.children for inner, child in children):
        return ()
    boxes = [(name, box), *children]
    names = tuple(dict.fromkeys(each for pair in boxes for each in _names_read(*pair, layout)))
    has_markup = any(form.markup for _, each in boxes for form in each.forms())
    return () if "n" in names or has_markup else names


def _is_shown(box: Box, content: Content) -> bool:
    return all(look_up(flag, content) for flag in box.when) and not any(
        look_up(flag, content) for flag in box.unless
    )


def _in_face_of(box: Box, paragraphs: tuple[Paragraph, ...]) -> tuple[Paragraph, ...]:
    if box.face == "regular" and not box.font:
        return paragraphs
    return tuple(each.with_faces(lambda face: box.typeface(emphasise(box.face, face))) for each in paragraphs)


def _prose_in(template: str, content: Content) -> Prose | None:
    """Return the prose that fills a box's text, if that text is one blank and nothing else."""
    value = content.get(key_of(template.strip("{}")))
    return value if isinstance(value, Prose) and blanks_in(template) else None


def _as_markup(value: object) -> str:
    """Return a blank's value as markup. One that is only tags, such as a lone <br>, prints as typed."""
    text = value.markup if isinstance(value, RichText) else printed(value)
    return escape(text) if text.startswith("<") and not plain_text(text).strip("\n") else text

"""Keys of a box that can have no effect where they stand."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.files.yaml.tree import key_of
from printkit.geometry.units import Length
from printkit.layouts.box import AXES, Box
from printkit.layouts.content import blanks_in
from printkit.layouts.layout import Layout
from printkit.names import suggest

# What a box is settled by before its cases are looked at.
_NOT_FOR_CASES = ("in", "each", "before", "cases")
_GRID = ("columns", "rows", "column_width")
_PAINT = ("fill", "stroke", "clip", "art")
# Keys; what the box needs, in one of its cases at least, for them to act; and how to say that.
_NEEDS: tuple[tuple[tuple[str, ...], tuple[str, ...], str], ...] = (
    (
        ("face", "font", "colour", "outline", "leading", "wrap", "condense", "markup", "room_for"),
        ("text",),
        "text of its own",
    ),
    (("size",), ("text", "field"), "text of its own"),
    (("align", "valign"), ("text", "stack", "aspect"), "text, a 'stack' or an 'aspect'"),
    (("stack", "even", *_GRID), ("children",), "boxes in it"),
    (("gap",), ("stack", *_GRID), "a 'stack' or 'columns'"),
    (("row_height",), _GRID, "'columns'"),
    (("padding",), ("text", "children", "picture", "drawing", "field"), "anything in it"),
    (("shape", "radius"), _PAINT, "a 'fill' or a 'stroke'"),
    (("line",), ("stroke", "outline", "art"), "a 'stroke'"),
    (("tooltip",), ("field",), "a 'field'"),
    (("dash",), ("stroke",), "a 'stroke'"),
    (("fit", "focus"), ("picture",), "a 'picture'"),
)
# A key, and those that leave it nothing to do.
_GIVES_WAY = {
    "columns": ("stack",),
    "rows": ("stack",),
    "column_width": ("stack", "columns"),
    "row_height": ("stack", "rows"),
    "repeat": ("pips",),
}


class IdleKey(NamedTuple):
    """`form` is the box or the case in which `key` is written."""

    form: Box
    key: str
    reason: str


def idle_keys(name: str, box: Box, layout: Layout) -> Iterator[IdleKey]:
    features = _features(name, box, layout)
    # What the box comes to, alone and in each of its cases.
    states = {form: box if form is box else box.changed_by(form) for form in box.forms()}
    for form, state in states.items():
        # A case's keys are in force in that case, and the box's own may be in force in any.
        in_force = list(states.values()) if form is box else [state]
        for key, value in form.origin.items():
            if value is None:
                continue
            if form is not box and key in _NOT_FOR_CASES:
                yield IdleKey(form, key, "a case cannot change it. Write it on the box itself.")
            elif reason := _lack(key, features) or _rival(key, in_force) or _dead_end(key, state, layout):
                yield IdleKey(form, key, reason)


def _features(name: str, box: Box, layout: Layout) -> set[str]:
    """The keys that the box has in any of its cases, and whether it may hold `children` or show `art`."""
    forms = box.forms()
    features = {key for form in forms for key, value in form.origin.items() if value}
    if name in layout.children:
        features.add("children")
    if layout.art and any(form.shape != "box" for form in forms):
        features.add("art")
    return features


def _lack(key: str, features: set[str]) -> str | None:
    lacks = (needed for keys, any_of, needed in _NEEDS if key in keys and features.isdisjoint(any_of))
    return next((f"it is only for a box with {needed}." for needed in lacks), None)


def _rival(key: str, states: list[Box]) -> str | None:
    """Another key that overrules this one in every state."""
    for rival in _GIVES_WAY.get(key, ()):
        if all(state.origin.get(rival) for state in states):
            return f"'{rival}' overrules it. Write '{rival}: null' to be rid of that."
    if key == "radius" and all(state.shape != "box" for state in states):
        return "only the shape 'box' has corners to round."
    if key == "min_height" and all(isinstance(state.height, Length) for state in states):
        return "the box has a fixed 'height'."
    for axis in (axis for axis in AXES if key in axis):
        others = [other for other in axis if other != key]
        if all(_is_displaced(key, others, state) for state in states):
            return f"'{others[0]}' and '{others[1]}' already place the box."
    return None


def _is_displaced(key: str, others: list[str], box: Box) -> bool:
    """Of three keys along one axis the oldest gives way. That is a slip only if one file wrote all three."""
    if isinstance(getattr(box, key), Length) or key in box.named_lengths() or not box.origin.get(key):
        return False
    lines = box.origin.lines
    return all(
        isinstance(getattr(box, other), Length) and lines[other].file == lines[key].file for other in others
    )


def _dead_end(key: str, box: Box, layout: Layout) -> str | None:
    """A value that names something that is not there, where that is no error."""
    if key == "link" and box.link and not (blanks_in(box.link) or box.link.isdecimal()):
        return "a link leads to a page of the same file, so it takes that page's number."
    if key == "pips" and box.pips and not blanks_in(box.pips) and key_of(box.pips) not in layout.pips:
        return f"the layout's 'pips' have no '{box.pips}'. {suggest(box.pips, layout.pips)}"
    if key == "before" and box.before:
        other = layout.boxes[box.before]
        if not other or other is box or set(other.parents or [""]).isdisjoint(box.parents or [""]):
            return f"'{box.before}' is not another box in the same parent."
    return None

"""Keys of a box that can have no effect where they stand."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.files.yaml.tree import key_of
from printkit.geometry.units import Length
from printkit.layouts.box import AXES, Box
from printkit.layouts.content import blanks_in
from printkit.layouts.layout import Layout
from printkit.names import suggest
from printkit.notices import Notice

# These are read before a box's cases are applied.
_NOT_FOR_CASES = ("in", "each", "before", "stands_for", "cases")
_GRID = ("columns", "rows", "column_width")
_PAINT = ("fill", "stroke", "clip", "art")
# Keys; what the box needs, in one of its cases at least, for them to act; and the notice that says so.
_NEEDS: tuple[tuple[tuple[str, ...], tuple[str, ...], str], ...] = (
    (
        ("face", "font", "colour", "outline", "leading", "wrap", "condense", "markup", "room_for"),
        ("text",),
        "lint.needs_text",
    ),
    (("size",), ("text", "field"), "lint.needs_text"),
    (("align", "valign"), ("text", "stack", "aspect"), "lint.needs_something_to_align"),
    (("stack", "even", *_GRID), ("children",), "lint.needs_children"),
    (("gap",), ("stack", *_GRID), "lint.needs_stack"),
    (("row_height",), _GRID, "lint.needs_columns"),
    (("padding",), ("text", "children", "picture", "drawing", "field"), "lint.needs_content"),
    (("shape", "radius"), _PAINT, "lint.needs_paint"),
    (("line",), ("stroke", "outline", "art"), "lint.needs_stroke"),
    (("tooltip",), ("field",), "lint.needs_field"),
    (("dash",), ("stroke",), "lint.needs_stroke"),
    (("fit", "focus"), ("picture",), "lint.needs_picture"),
)
# A key, and those that overrule it.
_OVERRULED_BY = {
    "columns": ("stack",),
    "rows": ("stack",),
    "column_width": ("stack", "columns"),
    "row_height": ("stack", "rows"),
    "repeat": ("pips",),
}


class UnusedKey(NamedTuple):
    """`form` is the box or the case in which `key` is written."""

    form: Box
    key: str
    reason: Notice


def find_unused_keys(name: str, box: Box, layout: Layout) -> Iterator[UnusedKey]:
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
                yield UnusedKey(form, key, Notice("lint.not_for_cases"))
            elif (
                reason := _unmet_need(key, features)
                or _overruled(key, in_force)
                or _missing_target(key, state, layout)
            ):
                yield UnusedKey(form, key, reason)


def _features(name: str, box: Box, layout: Layout) -> set[str]:
    """Return the keys that a box has in any case, with `children` and `art` if it may hold those."""
    forms = box.forms()
    features = {key for form in forms for key, value in form.origin.items() if value}
    if name in layout.children:
        features.add("children")
    if layout.art and any(form.shape != "box" for form in forms):
        features.add("art")
    return features


def _unmet_need(key: str, features: set[str]) -> Notice | None:
    codes = (code for keys, any_of, code in _NEEDS if key in keys and features.isdisjoint(any_of))
    return next(map(Notice, codes), None)


def _overruled(key: str, states: list[Box]) -> Notice | None:
    """Find another key that overrules this one in every state."""
    for other in _OVERRULED_BY.get(key, ()):
        if all(state.origin.get(other) for state in states):
            return Notice("lint.overruled", other=other)
    if key == "radius" and all(state.shape != "box" for state in states):
        return Notice("lint.no_corners")
    if key == "min_height" and all(isinstance(state.height, Length) for state in states):
        return Notice("lint.fixed_height")
    for axis in (axis for axis in AXES if key in axis):
        others = [each for each in axis if each != key]
        if all(_is_displaced(key, others, state) for state in states):
            return Notice("lint.already_placed", others=others)
    return None


def _is_displaced(key: str, others: list[str], box: Box) -> bool:
    """Say whether `key` is the oldest of three along one axis. It is a mistake only within one file."""
    if isinstance(getattr(box, key), Length) or key in box.named_lengths() or not box.origin.get(key):
        return False
    lines = box.origin.lines
    return all(
        isinstance(getattr(box, other), Length) and lines[other].file == lines[key].file for other in others
    )


def _missing_target(key: str, box: Box, layout: Layout) -> Notice | None:
    """Find a value that names something that is not there, where that is no error."""
    if key == "link" and box.link and not (blanks_in(box.link) or box.link.isdecimal()):
        return Notice("lint.not_a_page_number")
    if key == "pips" and box.pips and not blanks_in(box.pips) and key_of(box.pips) not in layout.pips:
        return Notice("lint.unknown_pips", name=box.pips, suggestion=suggest(box.pips, layout.pips))
    if key == "before" and box.before:
        other = layout.boxes[box.before]
        if not other or other is box or set(other.parents or [""]).isdisjoint(box.parents or [""]):
            return Notice("lint.not_a_sibling", name=box.before)
    return None

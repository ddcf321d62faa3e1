"""Placing a layout and its content on a page or card, and explaining why they do not fit.

There are three steps. `expand` finds the boxes that appear, `fit_boxes` settles their sizes and sets their
text, and `draw_boxes` puts them in position. The first two are cached box by box, so a page pays only for
what is new on it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise
from math import ceil
from typing import TypeVar

from printkit.errors import InputError
from printkit.files.reading import is_built_in
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect, Size
from printkit.layouts.arranger import Arranger, NoRoomError
from printkit.layouts.box_outlines import draw_box_outlines
from printkit.layouts.content import Content, blanks_in
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.fitted_box import BoxInSlot, draw_boxes, fit_boxes
from printkit.layouts.layout import Layout
from printkit.layouts.nodes import Node, expand
from printkit.layouts.text.spans import text_of
from printkit.layouts.theme import Style
from printkit.layouts.variables import describe_part
from printkit.notices import Notice, Option, Where

Entry = TypeVar("Entry")
Variant = TypeVar("Variant")
Drawn = TypeVar("Drawn")

_SHRINK = 0.95
# Changing these takes no room.
_PAINT_KEYS = frozenset(
    "fill stroke colour outline line dash radius shape opacity link field fit focus clip twin".split()  # noqa: SIM905
)
_SIZED_BY_THE_CARD = ("face", "back", "box", "place", "mat")
_SHORT_TEXT, _LONGEST_QUOTE = 20, 60  # characters
_USUAL_TYPE = 10  # points


def place(
    layout: Layout, area: Rect, content: Content, style: Style, *, shrink: bool = True
) -> tuple[Mark, ...]:
    """Draw `layout` in `area`. If it does not fit, all type shrinks, down to the theme's smallest."""
    theme = style.theme
    nodes = expand(layout, content, style)
    em = max(theme.text_size, theme.smallest_text)
    while True:
        arranger = style.memoize(Arranger)(style, em)
        try:
            slots = [arranger.anchor(node, area.size) for node in nodes]
            boxes = fit_boxes(nodes, slots, area.size, layout, arranger)
            marks = draw_boxes(boxes, area.x, area.y, style.colour(style.background))
            if theme.show_boxes:
                marks += draw_box_outlines(boxes, area, style.measurer)
            return tuple(marks)
        except NoRoomError as overflow:
            if not shrink or em <= theme.smallest_text:
                raise _explain_overflow(overflow, layout, area.size, content, style) from None
        except DoesNotFitError:
            # A drawing places layouts of its own, and smaller type here leaves it more room.
            if not shrink or em <= theme.smallest_text:
                raise
        em = max(em * _SHRINK, theme.smallest_text)


def first_that_fits(draw: Callable[[Variant], Drawn], variants: Iterable[Variant]) -> Drawn:
    """Draw with the first variant that fits. If none does, raise the last one's error."""
    remaining = iter(variants)  # Working a variant out may be slow.
    variant = next(remaining)
    while True:
        try:
            return draw(variant)
        except DoesNotFitError as error:
            try:
                variant = next(remaining)
            except StopIteration:
                raise error from None


def fits(draw: Callable[[], object]) -> bool:
    """Say whether `draw` finds room for its content."""
    try:
        draw()
    except DoesNotFitError:
        return False
    return True


def measure_drawing(drawing: str, attempt: Callable[[Content], object]) -> Rect:
    """Return the rectangle that a layout gives to a drawing, when `attempt` places it with more content."""
    rooms: list[Rect] = []

    def measure(room: Rect) -> tuple[Mark, ...]:
        rooms.append(room)
        return ()

    attempt({drawing: measure})
    if not rooms:
        raise InputError("layouts.missing_drawing", name=drawing)
    return rooms[-1]


def find_boxes(layout: Layout, size: Size, content: Content, style: Style) -> Iterator[tuple[str, Rect]]:
    """Yield the name and rectangle of each box that `place` would draw unshrunk. None, if they overflow."""

    def walk(boxes: Iterable[BoxInSlot], left: float, top: float) -> Iterator[tuple[str, Rect]]:
        for box, across, down in boxes:
            x, y, width, height = box.in_slot
            x, y = left + across + x, top + down + y
            yield box.node.name, Rect(x, y, width, height)
            yield from walk(box.children, x + box.inner.x, y + box.inner.y)

    nodes = expand(layout, content, style)
    arranger = style.memoize(Arranger)(style, max(style.theme.text_size, style.theme.smallest_text))
    with suppress(NoRoomError):
        slots = [arranger.anchor(node, size) for node in nodes]
        yield from walk(fit_boxes(nodes, slots, size, layout, arranger), 0, 0)


def split_evenly(entries: Sequence[Entry], parts: int) -> list[Sequence[Entry]]:
    """Split entries into so many runs, so that the last page is nearly as full as the first."""
    starts = [ceil(at * len(entries) / parts) for at in range(parts + 1)]
    return [entries[start:end] for start, end in pairwise(starts)]


def paginate(
    entries: Sequence[Entry], attempt: Callable[[Sequence[Entry]], object]
) -> Iterator[Sequence[Entry]]:
    """Split `entries` into the longest runs for which `attempt` (a `place` that may not shrink) succeeds."""
    start, count = 0, 1
    while start < len(entries):
        # Pages tend to hold as many as the one before, so start from there.
        count = _count_that_fit(entries[start:], lambda run: fits(partial(attempt, run)), guess=max(count, 2))
        yield entries[start : start + count]
        start += count


def _count_that_fit(entries: Sequence[Entry], fits: Callable[[Sequence[Entry]], bool], guess: int) -> int:
    """Count the `entries` that fit, assuming that one does. Strides from `guess` double, then it bisects."""
    enough, too_many, stride = 1, len(entries) + 1, 1
    while too_many - enough > 1:
        count = guess if enough < guess < too_many else (enough + too_many) // 2
        if fits(entries[:count]):
            enough, guess = count, count + stride
        else:
            too_many, guess = count, count - stride
        stride *= 2
    return enough


def _explain_overflow(
    overflow: NoRoomError, layout: Layout, room: Size, content: Content, style: Style
) -> DoesNotFitError:
    node = overflow.node
    blanks = tuple(blanks_in(node.box.text or "")) if overflow.for_text else ()
    text = " ".join(text_of(node.paragraphs).split()) if overflow.for_text else ""
    where = next(_lines_that_take_room(node, layout), None)
    if text:
        code = "fit.text_in_box" if where else "fit.text"
    else:
        code = "fit.content_in_box" if where else "fit.content"
    problem = Notice(
        code,
        box=node.name,
        text=text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 3]}...",
        points=style.theme.smallest_text,
        part=describe_part(layout.part),
        room=str(room),
    )
    suggestions = list(_suggestions(layout, blanks if len(text) > _SHORT_TEXT else (), content, style))
    if where:
        error = DoesNotFitError.of(problem, [Notice("fit.other_sizes"), *suggestions], where=where)
    else:
        changes = (each.values.get("change") for each in suggestions)
        option = next(change.name for change in changes if isinstance(change, Option))
        error = DoesNotFitError.of(problem, suggestions, option=option)
    error.box, error.blanks = node.name, blanks
    return error


def _suggestions(layout: Layout, blanks: tuple[str, ...], content: Content, style: Style) -> Iterator[Notice]:
    """Yield what could help, likeliest first. `change` is the option to change."""
    if "title" in blanks:
        yield Notice("fit.shorter", change=Option("title"))
    elif blanks and layout.part != "puzzles":
        yield Notice("fit.shorter_text")
    if content.get("two_up"):
        yield Notice("fit.lower", change=Option("per_page"))
    yield Notice("fit.larger", change=_size_option(layout, content))
    if style.theme.smallest_text >= _USUAL_TYPE:
        yield Notice("fit.smaller_type", change=Option("theme"))
    if style.measurer.has_user_font:
        yield Notice("fit.another", change=Option("font"))
    if content.get("name_line"):
        yield Notice("fit.without", change=Option("name_line"))


def _size_option(layout: Layout, content: Content) -> Option:
    if layout.part in _SIZED_BY_THE_CARD:
        return Option("size")
    return Option("page" if layout.part == "book" or content.get("book") else "paper")


def _lines_that_take_room(node: Node, layout: Layout) -> Iterator[Where]:
    """Yield the user's own lines: those of the box that is too small, of the boxes in it, then any others."""
    if is_built_in(layout.origin.where.file):
        return
    boxes = [*(each.box for each in _breadth_first(node)), *filter(None, layout.boxes.values())]
    sections = (layout.origin.get(key) for key in ("lengths", "words"))
    lines = [
        *(where for box in boxes for key, where in box.origin.lines.items() if key not in _PAINT_KEYS),
        *(where for section in sections if section for where in section.lines.values()),
    ]
    yield from (where for where in lines if not is_built_in(where.file))


def _breadth_first(node: Node) -> Iterator[Node]:
    level = [node]
    while level:
        yield from level
        level = list(dict.fromkeys(child for each in level for child in each.children))

"""A layout and its content become marks.

There are three steps. `expand` finds the boxes that appear, `fitted` settles their sizes and sets their
text, and `marks_of` puts them in position. The first two are remembered box by box, so a page pays only
for what is new on it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from printkit.errors import InputError
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect
from printkit.layouts.arrange import Arranger, NoRoomError
from printkit.layouts.content import Content
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.expand import expand
from printkit.layouts.fit_errors import explain_overflow
from printkit.layouts.fitted import fitted, marks_of
from printkit.layouts.layout import Layout
from printkit.layouts.style import Style

Entry = TypeVar("Entry")
Variant = TypeVar("Variant")
Drawn = TypeVar("Drawn")

_SHRINK = 0.95


def place(
    layout: Layout, area: Rect, content: Content, style: Style, *, shrink: bool = True
) -> tuple[Mark, ...]:
    """The marks of `layout` in `area`. If they do not fit, all type shrinks, down to the theme's smallest."""
    theme = style.theme
    nodes = expand(layout, content, style)
    em = max(theme.text_size, theme.smallest_text)
    while True:
        arranger = style.memoize(Arranger)(style, em)
        try:
            slots = [arranger.anchored(node, area.size) for node in nodes]
            boxes = fitted(nodes, slots, area.size, layout, arranger)
            marks = marks_of(boxes, area.x, area.y)
            if theme.show_boxes:
                from printkit.layouts.box_outlines import box_outlines

                marks += box_outlines(boxes, area, style.measurer)
            return tuple(marks)
        except NoRoomError as overflow:
            if not shrink or em <= theme.smallest_text:
                raise explain_overflow(overflow, layout, area.size, content, style) from None
        except (
            DoesNotFitError
        ):  # A drawing places layouts of its own, and smaller type here leaves it more room.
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


def room_of(drawing: str, attempt: Callable[[Content], object]) -> Rect:
    """The rectangle that a layout gives to a drawing, when `attempt` places it with more content."""
    rooms: list[Rect] = []

    def measure(room: Rect) -> tuple[Mark, ...]:
        rooms.append(room)
        return ()

    attempt({drawing: measure})
    if not rooms:
        raise InputError("layouts.missing_drawing", name=drawing)
    return rooms[-1]


def paginate(
    entries: Sequence[Entry], attempt: Callable[[Sequence[Entry]], object]
) -> Iterator[Sequence[Entry]]:
    """Split `entries` into the longest runs for which `attempt` (a `place` that may not shrink) succeeds."""

    start, count = 0, 1
    while start < len(entries):
        # Pages tend to hold as many as the one before, so start from there.
        count = _longest(entries[start:], lambda run: fits(partial(attempt, run)), guess=max(count, 2))
        yield entries[start : start + count]
        start += count


def _longest(entries: Sequence[Entry], fits: Callable[[Sequence[Entry]], bool], guess: int) -> int:
    """How many of `entries` fit, taking it that one does. Strides from `guess` double, then it bisects."""
    enough, too_many, stride = 1, len(entries) + 1, 1
    while too_many - enough > 1:
        count = guess if enough < guess < too_many else (enough + too_many) // 2
        if fits(entries[:count]):
            enough, guess = count, count + stride
        else:
            too_many, guess = count, count - stride
        stride *= 2
    return enough

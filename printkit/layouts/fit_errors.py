"""Explaining why a page does not fit, in terms of what the user chose: options, or a line of their layout."""

from collections.abc import Iterator

from printkit.files.reading import is_built_in
from printkit.geometry.plane import Size
from printkit.layouts.arrange import NoRoomError
from printkit.layouts.content import Content, blanks_in
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.expand import Node
from printkit.layouts.layout import Layout
from printkit.layouts.style import Style
from printkit.layouts.variables import describe_part
from printkit.notices import Notice, Option, Where

# Changing these takes no room.
_PAINT_KEYS = frozenset(
    "fill stroke colour outline line dash radius shape opacity link field fit focus clip twin".split()  # noqa: SIM905
)
_SIZED_BY_THE_CARD = ("face", "back", "box", "place", "mat")
_SHORT_TEXT, _LONGEST_QUOTE = 20, 60  # characters
_USUAL_TYPE = 10  # points


def explain_overflow(
    overflow: NoRoomError, layout: Layout, room: Size, content: Content, style: Style
) -> DoesNotFitError:
    node = overflow.node
    blanks = tuple(blanks_in(node.box.text or "")) if overflow.for_text else ()
    text = " ".join("".join(text for text, _ in node.spans).split()) if overflow.for_text else ""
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

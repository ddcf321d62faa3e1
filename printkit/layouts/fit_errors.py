"""Why a page does not fit, in terms of what the user chose: options, or a line of their own layout."""

from collections.abc import Iterator

from printkit.files.reading import is_built_in
from printkit.geometry.plane import Size
from printkit.layouts.arrange import DoesNotFitError, NoRoomError
from printkit.layouts.content import Content, blanks_in
from printkit.layouts.expand import Node
from printkit.layouts.given import given_to
from printkit.layouts.layout import Layout
from printkit.layouts.theme import Theme
from printkit.names import listed
from printkit.notices import Where
from printkit.run import legacy_run

# Changing these takes no room.
_PAINT_KEYS = frozenset(
    "fill stroke colour outline line dash radius shape opacity link field fit focus clip twin".split()  # noqa: SIM905
)
_SIZED_BY_THE_CARD = ("face", "back", "box", "place", "mat")
_SHORT_TEXT = 20  # characters
_USUAL_TYPE = 10  # points


def explained(
    lack: NoRoomError, layout: Layout, room: Size, content: Content, theme: Theme
) -> DoesNotFitError:
    node = lack.node
    blanks = tuple(blanks_in(node.box.text or "")) if lack.for_text else ()
    where = next(_lines_that_take_room(node, layout), None)
    whole = f"{given_to(layout.part).description or 'the page'} ({room})"
    text = " ".join("".join(text for text, _ in node.spans).split()) if lack.for_text else ""
    if text:
        shown = text if len(text) <= 60 else f"{text[:57]}..."
        problem = f"Even at {theme.smallest_text:.3g} pt, '{shown}' needs more room than there is on {whole}."
    else:
        problem = (
            f"With {theme.smallest_text:.3g} pt type, the content needs more room than there is on {whole}."
        )
    mends = dict(_mends(layout, blanks if len(text) > _SHORT_TEXT else (), content, theme))
    if where:
        problem = f"box '{node.name}': {problem[0].lower()}{problem[1:]}"
    advice = listed(["other sizes in this layout", *mends.values()] if where else mends.values(), "or")
    options = (option for option in mends if option in legacy_run().given)
    error = DoesNotFitError(
        f"{problem} Try {advice}.", where=where, option=None if where else next(options, None)
    )
    error.problem, error.box, error.blanks = problem, node.name, blanks
    return error


def _mends(
    layout: Layout, blanks: tuple[str, ...], content: Content, theme: Theme
) -> Iterator[tuple[str, str]]:
    """Each option that could help, likeliest first, with the change to make."""
    given = legacy_run().given

    def mend(option: str, change: str, noun: str) -> tuple[str, str]:
        """A book's or a game's file may have set what this command has no option for."""
        return option, f"{change} {f'`{option}`' if option in given else noun}"

    if "title" in blanks:
        yield mend("title", "a shorter", "title")
    elif blanks and layout.part != "puzzles":
        yield "", "shorter text"
    if content.get("two_up"):
        yield mend("per_page", "a lower", "'per_page'")
    option = "size" if layout.part in _SIZED_BY_THE_CARD else "page" if "page" in given else "paper"
    yield mend(option, "a larger", "page or card")
    if theme.smallest_text >= _USUAL_TYPE:
        yield "theme", "a `theme` with smaller type"
    if given.get("font"):
        yield "font", "another `font`"
    if content.get("name_line"):
        yield "name_line", "no `name_line`"


def _lines_that_take_room(node: Node, layout: Layout) -> Iterator[Where]:
    """The user's own lines: those of the box that is too small, then of the boxes in it, then any others."""
    if is_built_in(layout.origin.where.file):
        return
    boxes = [*(each.box for each in _outside_in(node)), *filter(None, layout.boxes.values())]
    sections = (layout.origin.get(key) for key in ("lengths", "words"))
    lines = [
        *(where for box in boxes for key, where in box.origin.lines.items() if key not in _PAINT_KEYS),
        *(where for section in sections if section for where in section.lines.values()),
    ]
    yield from (where for where in lines if not is_built_in(where.file))


def _outside_in(node: Node) -> Iterator[Node]:
    level = [node]
    while level:
        yield from level
        level = list(dict.fromkeys(child for each in level for child in each.children))

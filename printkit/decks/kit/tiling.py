"""Putting a mat or a box on paper at its true size: on one sheet, or on several that are joined."""

from collections.abc import Callable, Sequence
from functools import partial

from printkit import limits
from printkit.decks.design import Design
from printkit.errors import InputError
from printkit.geometry.document import Page
from printkit.geometry.marks import Group, Mark, Text
from printkit.geometry.plane import MM, Rect, Size, shift
from printkit.imposition.slots import CardSlot
from printkit.imposition.tiles import Tile, divide_into_tiles

_FLAP = 6 * MM
# Cut lines and joining marks straddle a tile's edges.
_FRINGE = 2 * MM


def draw_tiled(
    design: Design,
    paper: Size,
    name: str,
    size: Size,
    marks_in: Callable[[Rect], Sequence[Mark]],
    keep_whole: Sequence[Rect] = (),
) -> list[Page]:
    """Draw the mat or box on as few sheets as it takes, with no seam through `keep_whole` if possible.

    Pages stay the same way up, for duplex printers; what they show is turned if that saves paper.
    `marks_in` gives at least the marks that show in one window on the whole.
    """
    content = {"mat": name == "mat", "box": name == "box", "sheet": 1, "sheets": 1, "joined": False}
    content |= {"stacks": design.game.box_stacks, "stacked": design.game.box_stacks > 1}
    plans = []
    for joined in (False, True):
        for view in (paper, paper.turned()):
            room = design.room("sheet", view.rect, {**content, "joined": joined}, "piece").grown(-_FRINGE)
            if min(room.size) > 2 * _FLAP:
                pieces = divide_into_tiles(size, room.size, _FLAP, keep_whole)
                # The note on joining takes room, so a plan counts only beside the note that it needs.
                if joined == (len(pieces) > 1):
                    plans.append((pieces, view))
    if not plans:
        raise InputError("kits.paper_too_small", option="paper", part=name, paper=paper)
    pieces, view = min(plans, key=lambda plan: (_cuts_through(plan[0], keep_whole), len(plan[0])))
    limits.require_within(len(pieces), limits.TILES, "limits.tiles", part=name)
    onto_paper = CardSlot(paper.rect, 0 if view == paper else 270).transform_for(view)
    content |= {"sheets": len(pieces), "joined": len(pieces) > 1, "across": pieces[-1].column + 1}
    sheets = []
    for number, tile in enumerate(pieces, 1):
        piece = partial(_draw_tile, design, marks_in(tile.window), tile, pieces[-1])
        drawn = design.draw("sheet", view.rect, {**content, "sheet": number, "piece": piece})
        sheets.append(Page(paper, (Group(drawn, onto_paper),)))
    return sheets


def _cuts_through(pieces: Sequence[Tile], parts: Sequence[Rect]) -> bool:
    xs, ys = {tile.window.x for tile in pieces}, {tile.window.y for tile in pieces}
    return any(any(p.x < x < p.right for x in xs) or any(p.y < y < p.bottom for y in ys) for p in parts)


def _draw_tile(design: Design, marks: Sequence[Mark], tile: Tile, last: Tile, room: Rect) -> tuple[Mark, ...]:
    window = tile.window
    joins = {
        "joins_left": tile.column > 0,
        "joins_above": tile.row > 0,
        "joins_right": tile.column < last.column,
        "joins_below": tile.row < last.row,
    }
    across, down = _FLAP * joins["joins_right"], _FLAP * joins["joins_below"]
    x, y = room.centre
    on_sheet = shift(x - window.centre[0] - across / 2, y - window.centre[1] - down / 2)
    shown = Group(tuple(mark for mark in marks if _is_visible(design, mark, window)), clip=window.grown(0.6))
    return (Group((shown, *design.draw("joins", window, joins)), on_sheet),)


def _is_visible(design: Design, mark: Mark, window: Rect) -> bool:
    """Say whether to keep a mark. Text that is clipped away would still be found by a search."""
    if not isinstance(mark, Text):
        return True
    width = mark.size * design.style.measurer.width(mark.text, mark.face)
    return (
        window.x - width < mark.x < window.right and window.y - mark.size < mark.y < window.bottom + mark.size
    )

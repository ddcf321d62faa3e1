"""The mat or board: a labelled place for every pile, at the size of the cards."""

import math
from typing import NamedTuple

from printkit.decks.design import Design
from printkit.decks.kit import poster
from printkit.decks.kit.table import Spot, rows_of, spot_content, spots
from printkit.geometry.document import Page
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect, Size

_AMPLE = Rect(0, 0, 5000, 5000)


class Placed(NamedTuple):
    """A place, with room above it for a note that must stay in sight when cards lie there."""

    spot: Spot
    rect: Rect
    note: float

    @property
    def with_note(self) -> Rect:
        return self.rect.inset(-self.note, 0, 0, 0)


def pages(design: Design, paper: Size) -> list[Page]:
    inside = design.room("mat", _AMPLE, {}, "places")
    placed = _arranged(design, inside.x, inside.y)
    size = Size(
        max(each.rect.right for each in placed) + _AMPLE.right - inside.right,
        max(each.rect.bottom for each in placed) + _AMPLE.bottom - inside.bottom,
    )

    def places(_: Rect) -> tuple[Mark, ...]:
        return tuple(mark for each in placed for mark in _drawn(design, each))

    marks = design.draw("mat", size.rect, {"places": places})
    return poster.pages(design, paper, "mat", size, marks, [each.with_note for each in placed])


def _arranged(design: Design, left: float, top: float) -> list[Placed]:
    game = design.game
    slot = design.card.rect.grown(game.mat_clearance).size
    placed = []
    for row in rows_of([spot for spot in spots(game) if spot.place.on_mat]):
        note = max(_note_height(design, spot.note, slot.width) for spot in row)
        placed += [
            Placed(spot, Rect(left + spot.column * (slot.width + game.mat_gap), top + note, *slot), note)
            for spot in row
        ]
        top += note + slot.height * max(spot.depth for spot in row) + game.mat_gap
    return placed


def _note_height(design: Design, note: str, width: float) -> float:
    em = design.style.theme.text_size * 1.2
    lines = math.ceil(design.style.measurer.width(note, "bold") * em * 1.15 / width)
    return lines and (lines * 1.2 + 0.4) * em


def _drawn(design: Design, placed: Placed) -> tuple[Mark, ...]:
    content = spot_content(design, placed.spot)
    marks = design.draw("place", placed.rect, {**content, "note": ""})
    if placed.spot.note:
        marks += design.draw("place", placed.with_note._replace(height=placed.note), content)
    return marks

"""Where a game's piles and their headings lie, in a picture of its table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printkit.decks.design import Design
from printkit.games.spots import Spot, place_name, rows_of, spots_of
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect
from printkit.layouts.content import Content
from printkit.layouts.place import fits, place

GAP = 0.14  # in card widths
# The length of label that a card's width can take: in narrower type, and with no other label beside it.
_SQUEEZED, _APART = 1.3, 2.4


class Tableau(NamedTuple):
    """The rectangle of each spot's bottom card, and each heading's rectangle and content."""

    cards: Sequence[Rect]
    headings: Sequence[tuple[Rect, Content]]


def cards_across(spots: Sequence[Spot]) -> float:
    """Return the table's width, in card widths."""
    return max(spot.column for row in rows_of(spots) for spot in row) * (1 + GAP) + 1


def _row_depths(spots: Sequence[Spot], depths: Sequence[float]) -> list[float]:
    """Return the greatest of the `depths` in each row."""
    rows = dict.fromkeys(spot.row for spot in spots)
    return [max(depth for spot, depth in zip(spots, depths, strict=True) if spot.row == row) for row in rows]


def arrange_tableau(
    design: Design,
    room: Rect,
    depths: Sequence[float],
    *,
    widest: float,
    height_ratio: float | None = None,
) -> Tableau:
    """Arrange the table as large as fits. `depths` are the heights of its piles, in cards."""
    spots = spots_of(design.game)
    rows, ratio = rows_of(spots), height_ratio or design.card.height / design.card.width
    labels = [_labels(row, above) for row, above in zip(rows, [[], *rows], strict=False)]
    across, pitches = cards_across(spots), [depth * ratio + GAP for depth in _row_depths(spots, depths)]
    down, width = sum(pitches) - GAP, min(room.width / across, widest)
    for _ in range(2):  # Labels take room from the cards, and over narrower cards they may need more lines.
        heights = [_label_height(design, runs, width) for runs in labels]
        reserved = sum(heights)
        width = max(min(width, (room.height - reserved) / down), 1)
    pitch = width * (1 + GAP)
    left, top = room.centre[0] - across * width / 2, room.centre[1] - (down * width + reserved) / 2
    cards: list[Rect] = []
    headings: list[tuple[Rect, Content]] = []
    for row, runs, label_height, row_pitch in zip(rows, labels, heights, pitches, strict=True):
        for first, count in runs:
            rect = Rect(left + first.column * pitch, top, (count - 1) * pitch + width, label_height)
            heading = {"heading": place_name(first.place, count), "apart": _is_apart(first, count, runs)}
            headings.append((rect, heading))
        cards += [Rect(left + spot.column * pitch, top + label_height, width, width * ratio) for spot in row]
        top += label_height + row_pitch * width
    return Tableau(cards, headings)


def draw_headings(design: Design, tableau: Tableau) -> list[Mark]:
    return [mark for rect, heading in tableau.headings for mark in design.draw("pile", rect, heading)]


def headings_fit(design: Design, tableau: Tableau) -> bool:
    """Say whether `draw_headings` would leave none out."""
    layout, shared = design.layout("pile"), {**design.content, "tight": True}
    return all(
        fits(partial(place, layout, rect, {**shared, **heading}, design.style))
        for rect, heading in tableau.headings
    )


def _labels(row: list[Spot], above: list[Spot]) -> list[tuple[Spot, int]]:
    """Return the first spot and length of each run of like places that the row above does not name."""
    runs: list[tuple[Spot, int]] = []
    for spot in row:
        if runs and runs[-1][0].place is spot.place and runs[-1][0].column + runs[-1][1] == spot.column:
            runs[-1] = runs[-1][0], runs[-1][1] + 1
        else:
            runs.append((spot, 1))
    return [
        (first, count)
        for first, count in runs
        if not first.place.look
        and not (
            count > 1 and all(_is_under_same_place(first, first.column + at, above) for at in range(count))
        )
    ]


def _is_under_same_place(spot: Spot, column: float, above: list[Spot]) -> bool:
    return any(other.place is spot.place and abs(other.column - column) < 1 for other in above)


def _is_apart(first: Spot, count: int, runs: list[tuple[Spot, int]]) -> bool:
    """Say whether the label of a single card may spread over the empty room on either side."""
    others = (other.column + at for other, length in runs if other is not first for at in range(length))
    return count == 1 and all(abs(column - first.column) > 1 for column in others)


def _label_height(design: Design, runs: list[tuple[Spot, int]], card_width: float) -> float:
    """Estimate a row's labels. One over a single card may need a line a word, and two for a long word."""
    size, measurer = design.style.theme.smallest_text, design.style.measurer

    def lines(first: Spot, count: int) -> int:
        label = place_name(first.place, count)
        pieces = label.split() if count == 1 else [label]
        room = count * card_width * (_APART if _is_apart(first, count, runs) else _SQUEEZED)
        return sum(1 + (size * measurer.width(piece, "bold") > room) for piece in pieces)

    most = max((lines(*run) for run in runs), default=0)
    return most and (most * 1.1 + 0.8) * size

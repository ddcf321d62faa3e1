"""The drawing of a game as it is dealt, and its key."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from printkit.decks.cards import Face, all_cards
from printkit.decks.design import Design
from printkit.decks.kit.pieces import draw_empty_place, draw_small_face
from printkit.decks.kit.words import KitWords, place_name
from printkit.decks.sides import Sides
from printkit.files.tables.cells import RichText
from printkit.games.tableau import SPREAD, Spot, rows_of, spots_of
from printkit.geometry.marks import Mark
from printkit.geometry.plane import MM, Rect, Size
from printkit.layouts.text.markup import escape
from printkit.names import normalise

_GAP = 0.14  # in card widths
_WIDEST_CARD = 21 * MM
# The length of label that a card's width can take: in narrower type, and with no other label beside it.
_SQUEEZED, _APART = 1.3, 2.4


def diagram_key(design: Design, words: KitWords) -> list[dict[str, Any]]:
    """Say of each kind of place what it is called, what is dealt to it and what it is for."""
    firsts = {id(spot.place): spot for spot in reversed(spots_of(design.game))}
    return [
        {
            "label": RichText.of(label := words.places(place), escape(label)),
            "dealt": dealt + " " if (dealt := words.dealt(place)) else "",
            "about": words.fill(place.about),
            # Places with a look of their own lie too close together for a heading.
            "sample": place.look and partial(draw_empty_place, design, firsts[id(place)], note=""),
        }
        for place in design.game.places.values()
        if place
    ]


def draw_diagram(sides: Sides, room: Rect) -> tuple[Mark, ...]:
    """Draw the tableau with its cards dealt, as large as fits."""
    design = sides.design
    rows = rows_of(spots_of(design.game))
    labels = [_labels(row, above) for row, above in zip(rows, [[], *rows], strict=False)]
    height_ratio = design.card.height / design.card.width
    across = max(spot.column for row in rows for spot in row) * (1 + _GAP) + 1
    down = sum(max(spot.depth for spot in row) * height_ratio + _GAP for row in rows) - _GAP
    width = min(room.width / across, _WIDEST_CARD)
    for _ in range(2):  # Labels take room from the cards, and over narrower cards they may need more lines.
        heights = [_label_height(design, runs, width) for runs in labels]
        reserved = sum(heights)
        width = max(min(width, (room.height - reserved) / down), 1)
    card, pitch = Size(width, width * height_ratio), width * (1 + _GAP)
    left, top = room.centre[0] - across * width / 2, room.centre[1] - (down * width + reserved) / 2
    pool = _shuffle(design)
    marks: list[Mark] = []
    for row, runs, label_height in zip(rows, labels, heights, strict=True):
        for first, count in runs:
            rect = Rect(left + first.column * pitch, top, (count - 1) * pitch + width, label_height)
            heading = {"heading": place_name(first.place, count), "apart": _is_apart(first, count, runs)}
            marks += design.draw("pile", rect, heading)
        top += label_height
        for spot in row:
            marks += _draw_pile(sides, spot, Rect(left + spot.column * pitch, top, *card), pool)
        top += max(spot.depth for spot in row) * card.height + _GAP * width
    return tuple(marks)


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


def _shuffle(design: Design) -> list[Face]:
    """Shuffle the cards the same way every time, so that the same command gives the same bytes."""
    rng = Random(3)
    return sorted(all_cards(design.game, design.inks), key=lambda _: rng.random())


def _draw_pile(sides: Sides, spot: Spot, rect: Rect, pool: list[Face]) -> Iterator[Mark]:
    design, place = sides.design, spot.place
    if not spot.cards:
        rank = design.names.of_rank(spot.rank)
        yield from draw_empty_place(design, spot, rect, rank=rank)
    for at in range(spot.cards) if place.spread else range(spot.cards)[-1:]:
        content: dict[str, Any] = {"face_down": True}
        own_face = None
        if place.face_up == "all" or (place.face_up == "top" and at == spot.cards - 1):
            face = next((face for face in pool if normalise(face.rank) == normalise(spot.rank)), pool[0])
            pool.remove(face)
            content = {**design.card_content(face), "face_up": True}
            # With nothing on it, a card that has no rank to show is best known by its own face.
            own_face = face if face.icon and not place.spread else None
        content["stacked"] = spot.cards > 1 and not place.spread
        content["count"] = "" if place.rest and design.game.players_vary else spot.cards
        lower = at * SPREAD * rect.height * place.spread
        yield from design.draw("pile", rect._replace(y=rect.y + lower), content)
        if own_face:
            yield from draw_small_face(sides, own_face, rect)

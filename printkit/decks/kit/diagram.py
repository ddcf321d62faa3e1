"""The drawing of a game as it is dealt, and its key."""

from collections.abc import Iterator
from random import Random
from typing import Any

from printkit.decks.design import Design
from printkit.decks.game import Game, Place
from printkit.decks.kit.table import SPREAD, Spot, rows_of, spot_content, spots
from printkit.decks.pack import Face, full_deck
from printkit.geometry.marks import Mark
from printkit.geometry.plane import MM, Rect, Size
from printkit.names import counted, listed, normalise

_GAP = 0.14  # in card widths
_WIDEST_CARD = 16 * MM
_FACING = {"all": "face up", "top": "only the top card face up", "none": "face down"}


def key(design: Design) -> list[dict[str, Any]]:
    """For each kind of place: what it is called, what is dealt to it and what it is for."""
    game = design.game
    return [
        {"label": _named(game, place), "dealt": _dealt(game, place), "about": design.worded(place.about)}
        for place in game.places.values()
        if place
    ]


def draw(design: Design, room: Rect) -> tuple[Mark, ...]:
    rows = rows_of(spots(design.game))
    labels = [_labels(row, above) for row, above in zip(rows, [[], *rows], strict=False)]
    heights = [_label_height(design, runs) for runs in labels]
    reserved = sum(heights)
    tallness = design.card.height / design.card.width
    across = max(spot.column for row in rows for spot in row) * (1 + _GAP) + 1
    down = sum(max(spot.depth for spot in row) * tallness + _GAP for row in rows) - _GAP
    width = max(min(room.width / across, (room.height - reserved) / down, _WIDEST_CARD), 1)
    card, pitch = Size(width, width * tallness), width * (1 + _GAP)
    left, top = room.centre[0] - across * width / 2, room.centre[1] - (down * width + reserved) / 2
    pool = _shuffled(design)
    marks: list[Mark] = []
    for row, runs, label_height in zip(rows, labels, heights, strict=True):
        for first, count in runs:
            rect = Rect(left + first.column * pitch, top, (count - 1) * pitch + width, label_height)
            marks += design.draw("pile", rect, {"heading": first.place.label_for(count)})
        top += label_height
        for spot in row:
            marks += _pile(design, spot, Rect(left + spot.column * pitch, top, *card), pool)
        top += max(spot.depth for spot in row) * card.height + _GAP * width
    return tuple(marks)


def _named(game: Game, place: Place) -> str:
    """Off the mat there may be a place for each player, of whom the diagram shows only some."""
    count = len(game.deal(place))
    label = place.label_for(count)
    return label if count == 1 or (game.players_vary and not place.on_mat) else f"{count} {label.lower()}"


def _dealt(game: Game, place: Place) -> str:
    counts = game.deal(place)
    if not any(counts):
        return "" if place.look else "empty. "
    first, *others = dict.fromkeys(filter(None, counts))
    cards = counted(first, "card")
    if place.rest and game.players_vary:
        cards = "the rest"
    elif others:
        cards = f"{listed(map(str, counts))} cards"
    elif not all(counts):
        filled = sum(map(bool, counts))
        cards += " on one of them" if filled == 1 else f" on each of {filled}"
    elif counts[1:]:
        cards += " each"
    return f"{cards}, {_FACING[place.face_up]}. "


def _labels(row: list[Spot], above: list[Spot]) -> list[tuple[Spot, int]]:
    """The first spot and the length of each run of like places, unless the row above already names it."""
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
        and not any(other.place is first.place and abs(other.column - first.column) < 1 for other in above)
    ]


def _label_height(design: Design, runs: list[tuple[Spot, int]]) -> float:
    """A label over a single card may need a line for each word."""
    lines = max((len(first.place.label.split()) if count == 1 else 1 for first, count in runs), default=0)
    return lines and (lines + 0.7) * design.style.theme.smallest_text


def _shuffled(design: Design) -> list[Face]:
    """Always the same deal, so that the same command gives the same bytes."""
    rng = Random(3)
    return sorted(full_deck(design.game, design.inks), key=lambda _: rng.random())


def _pile(design: Design, spot: Spot, rect: Rect, pool: list[Face]) -> Iterator[Mark]:
    place = spot.place
    if not spot.cards:
        yield from design.draw("pile", rect, {**spot_content(design, spot), "empty": True, "rank": spot.rank})
    for at in range(spot.cards) if place.spread else range(spot.cards)[-1:]:
        content: dict[str, Any] = {"face_down": True}
        if place.face_up == "all" or (place.face_up == "top" and at == spot.cards - 1):
            face = next((face for face in pool if normalise(face.rank) == normalise(spot.rank)), pool[0])
            pool.remove(face)
            content = {**design.card_content(face), "face_up": True}
        content["stacked"] = spot.cards > 1 and not place.spread
        lower = at * SPREAD * rect.height * place.spread
        yield from design.draw("pile", rect._replace(y=rect.y + lower), content)

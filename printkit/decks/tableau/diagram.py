"""The drawing of a game as it is dealt, and its key."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from printkit.decks.cards import Face, all_cards
from printkit.decks.design import Design
from printkit.decks.sides import Sides
from printkit.decks.tableau.arranging import arrange_tableau, draw_headings
from printkit.decks.tableau.small_cards import draw_empty_place, draw_small_face
from printkit.decks.words.kit_words import KitWords
from printkit.files.tables.cells import RichText
from printkit.games.spots import SPREAD, Spot, spots_of
from printkit.geometry.marks import Mark
from printkit.geometry.plane import MM, Rect
from printkit.layouts.text.markup import escape
from printkit.names import normalise

_WIDEST_CARD = 21 * MM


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
    spots, pool = spots_of(design.game), _shuffle(design)
    tableau = arrange_tableau(design, room, [spot.depth for spot in spots], widest=_WIDEST_CARD)
    piles = (_draw_pile(sides, spot, rect, pool) for spot, rect in zip(spots, tableau.cards, strict=True))
    return (*draw_headings(design, tableau), *chain.from_iterable(piles))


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

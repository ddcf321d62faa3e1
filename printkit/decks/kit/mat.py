"""The mat or board: a place for every pile, at the size of the cards, with a picture of its rule."""

import math
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from printkit.decks import mat_style
from printkit.decks.cards import Face, all_cards, find_card
from printkit.decks.design import Design
from printkit.decks.kit.checks import Checker
from printkit.decks.kit.tiling import draw_tiled
from printkit.decks.tableau.small_cards import spot_content
from printkit.decks.words.kit_words import KitWords
from printkit.errors import InputError
from printkit.games.game import is_inherited
from printkit.games.solitaire.loading import reliable_rules
from printkit.games.spots import Spot, rows_of, spots_of
from printkit.geometry.document import Page
from printkit.geometry.marks import Group, Mark
from printkit.geometry.plane import MM, Rect, Size, shift
from printkit.layouts.text.markup import plain_text

# The border is measured on a mat that is larger than any real one.
_UNBOUNDED = Rect(0, 0, 5000, 5000)
_NARROW = 125 * MM
# A sequence has so many ranks to a row, and a row is so many ems high.
_FEW_STEPS, _STEPS, _STEP = 4, 7, 2.0
_SIDES = {"table_above": (0, -1), "table_below": (0, 1), "table_left": (-1, 0), "table_right": (1, 0)}
# The flags that tell each little card of a rule where it lies, among three or among four.
_THREE, _FOUR = ("first", "second", "last"), ("first", "second_of_four", "third_of_four", "last")


class _PlacedSpot(NamedTuple):
    """A place, with room above it for a note that must stay in sight when cards lie there.

    Its `lane` is the room below it for the cards that are spread in a column.
    """

    spot: Spot
    rect: Rect
    note: float
    lane: float

    @property
    def with_note(self) -> Rect:
        return self.rect.inset(-self.note, 0, 0, 0)

    @property
    def with_lane(self) -> Rect:
        return self.rect.inset(0, 0, -self.lane, 0)


class MatPlan(NamedTuple):
    """A mat's size, where its places lie, and a function that draws as much of it as a window shows."""

    size: Size
    places: list[_PlacedSpot]
    marks_in: Callable[[Rect], tuple[Mark, ...]]


def draw_mat(design: Design, paper: Size) -> list[Page]:
    size, placed, marks_in = plan_mat(design, [spot for spot in spots_of(design.game) if spot.place.on_mat])
    return draw_tiled(design, paper, "mat", size, marks_in, [each.with_note for each in placed])


def plan_mat(design: Design, spots: list[Spot], column_length: int | None = None) -> MatPlan:
    """Arrange a mat, which is as large as its places and its layout's border need.

    Each column has room for `column_length` cards, or else for those that are dealt to it.
    """
    mat_style.check_drawings(design)
    places = _Places(design, spots)
    content = {**places.shades, "emblem": mat_style.emblem(design)}
    inside = design.room("mat", _UNBOUNDED, content, "places")
    placed = places.arrange(inside.x, inside.y, column_length)
    size = Size(
        max(each.rect.right for each in placed) + _UNBOUNDED.right - inside.right,
        max(each.with_lane.bottom for each in placed) + _UNBOUNDED.bottom - inside.bottom,
    )
    content |= {"pattern": mat_style.pattern(design), "narrow": size.width < _NARROW}

    def marks_in(window: Rect) -> tuple[Mark, ...]:
        seen = [
            each for each in placed if _overlap(each.with_note, window) or _overlap(each.with_lane, window)
        ]
        marks = tuple(mark for each in seen for mark in places.draw(each))
        return design.draw("mat", size.rect, {**content, "places": lambda _: marks})

    return MatPlan(size, placed, marks_in)


def _overlap(one: Rect, other: Rect) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


class _Places:
    """Arranges and draws the places on the mat."""

    def __init__(self, design: Design, spots: list[Spot]) -> None:
        self._design, self._words = design, KitWords(design)
        self.shades = mat_style.shades(design)
        self._rows = rows_of(spots)
        self._first_column = min(spot.column for spot in spots)
        self._tables = {
            (spot.column, spot.row) for row in self._rows for spot in row if spot.place.look == "table"
        }
        deck = list(dict.fromkeys(all_cards(design.game, design.inks)))
        self._card = cache(partial(find_card, deck))
        self._names_read = sorted(design.layout("place").all_names_read())
        self._drawn: dict[str, tuple[Mark, ...]] = {}
        self._has_new_rules = any(rule and rule.has_stale_examples for rule in design.game.rules.values())
        self._ranks = {face.rank for face in deck}
        rules = reliable_rules(design.game)
        self._checker = Checker(design.game, rules) if rules else None

    def arrange(self, left: float, top: float, column_length: int | None) -> list[_PlacedSpot]:
        game = self._design.game
        slot = self._design.card.rect.grown(game.mat_clearance).size
        placed = []
        for row in self._rows:
            note = max(self._note_height(spot, slot.width) for spot in row)
            depth = max(spot._replace(cards=column_length or spot.cards).depth for spot in row)
            lane = (depth - 1) * self._design.card.height if self._checker or column_length else 0
            for spot in row:
                rect = Rect(left + spot.column * (slot.width + game.mat_gap), top + note, *slot)
                placed.append(_PlacedSpot(spot, rect, note, lane * spot.place.spread))
            top += note + slot.height * depth + game.mat_gap
        return placed

    def draw(self, placed: _PlacedSpot) -> Iterator[Mark]:
        design, spot = self._design, placed.spot
        tables = {side: (spot.column + x, spot.row + y) in self._tables for side, (x, y) in _SIDES.items()}
        steps = self._sequence(spot)
        if self._checker:
            self._checker.check_note(self._as_in_game(spot), steps)
        is_end, play = spot is self._rows[0][0] or spot is self._rows[-1][-1], spot.place.play
        content = {
            **self.shades,
            **spot_content(design, spot),
            **tables,
            "shared": sum(tables.values()) > 1,
            "bare_table": spot.place.look == "table" and self.shades["frugal"],
            **self._rule_content(spot),
            "starts_row": any(spot is row[0] for row in self._rows),
            "ends_row": any(spot is row[-1] for row in self._rows),
            "end_place": is_end and not (play and play.gaps and "at_ends" not in play.gaps),
            "own_note": spot.note,
            "steps": [*map(design.names.of_rank, steps)],
            "few_steps": len(steps) <= _FEW_STEPS,
        }
        if placed.lane:
            yield from design.draw("lane", placed.with_lane, self.shades)
        if spot.note:
            yield from design.draw("place", placed.with_note._replace(height=placed.note), content)
        # Places that look alike are drawn once, and stored once in the file.
        content["note"] = ""
        if (key := repr([content.get(name) for name in self._names_read])) not in self._drawn:
            self._drawn[key] = design.draw("place", placed.rect.size.rect, content)
        yield Group(self._drawn[key], shift(placed.rect.x, placed.rect.y), reused=True)

    def _as_in_game(self, spot: Spot) -> Spot:
        """Undo the move to the left that the mat's rows have made."""
        return spot._replace(column=spot.column + self._first_column)

    def _sequence(self, spot: Spot) -> list[str]:
        """Return the ranks of a note that is nothing but a sequence of them."""
        steps = re.split(r"\s*[,·]\s*", spot.note)
        return steps if steps[1:] and self._ranks.issuperset(steps) else []

    def _note_height(self, spot: Spot, width: float) -> float:
        style = self._design.style
        em = style.theme.text_size
        lines = math.ceil(style.measurer.width(plain_text(spot.note), "bold") * em * 1.38 / width)
        rows = math.ceil(len(self._sequence(spot)) / _STEPS)
        return lines and max(lines * 1.44 + 0.5, rows * _STEP + 0.9, 3.0 * bool(spot.place.look)) * em

    def _rule_content(self, spot: Spot) -> dict[str, Any]:
        """Return the picture of a place's rule, unless the user's own rules may contradict it."""
        rule = spot.place.rule
        inherited = rule and all(is_inherited(rule, key) for key in rule.origin)
        if not rule or (inherited and self._has_new_rules):
            return {}
        steps = self._sequence(spot)
        order = _FOUR if len(steps) == len(_FOUR) and not rule.cards else _THREE
        try:
            shown = [self._little_face(name) for name in rule.cards or steps[: len(order)]]
        except InputError as error:
            if not is_inherited(rule, "cards"):
                raise rule.error("cards", error.notice) from None
            shown = []  # The user's game has other cards.
        if self._checker and not self._checker.accepts_rule(self._as_in_game(spot), rule, shown):
            return {}
        cards = [*map(self._little_card, shown)]
        return {
            "sign": rule.sign,
            "rising": rule.sign == "up",
            "wordless": not (rule.text or cards),
            "hint": self._words.fill(rule.text),
            "samples": [
                {**dict.fromkeys(_THREE + _FOUR, False), position: True, **card}
                for position, card in zip(order, cards, strict=False)
            ],
        }

    def _little_face(self, name: str) -> Face | str:
        """Find the card that a picture names. A rank alone, "?" and "+1" stay as they are."""
        return name if name in self._ranks or name.startswith(("?", "+")) else self._card(name)

    def _little_card(self, card: Face | str) -> dict[str, Any]:
        """Return a little card's content. A rank alone takes its place's suit."""
        design = self._design
        name, suit = (card, {}) if isinstance(card, str) else (card.rank, design.suit_content(card.ink))
        return {
            **suit,
            "rank": design.names.of_rank(name),
            "underlined": design.numbers.is_underlined(name),
        }

"""The rule sheet's examples: legal and illegal moves, drawn with the deck's own faces."""

from functools import cache, partial
from typing import NamedTuple

from printkit.decks.cards import Face, all_cards, find_card
from printkit.decks.deck import Deck
from printkit.decks.kit.checks import Checker
from printkit.decks.tableau.small_cards import draw_empty_place, draw_small_face
from printkit.decks.words.kit_words import KitWords
from printkit.errors import InputError
from printkit.games.game import Example, RuleSection, is_inherited
from printkit.games.solitaire.loading import reliable_rules
from printkit.games.spots import SPREAD, Spot, spots_of
from printkit.geometry.marks import Mark
from printkit.geometry.plane import Rect
from printkit.layouts.content import Content
from printkit.names import normalise

_HERE, _NOTHING = "here", "."
# In card widths.
_SQUAT = 1.15
_GAP, _ARROW = 0.1, 0.62


class _Scene(NamedTuple):
    """One example. The cards that move lie at `here`, or else beside the `rows`, where None is a gap."""

    moved: list[Face]
    rows: list[list[Face | Spot | None]]
    here: tuple[int, int] | None
    legal: bool


class Examples:
    def __init__(self, deck: Deck, words: KitWords) -> None:
        self._design, self._sides, self._words = deck.design, deck.sides, words
        # A card shows its picture if it is printed with one.
        faces = {face.label: face for face in (*all_cards(deck.design.game, deck.design.inks), *deck.cards)}
        self._card = cache(partial(find_card, list(faces.values())))
        rules = reliable_rules(deck.design.game)
        self._checker = Checker(deck.design.game, rules) if rules else None

    def content(self, section: RuleSection) -> list[Content]:
        """Return the content of each of a rule's examples."""
        examples: list[Content] = []
        for example in () if section.has_stale_examples else section.examples:
            try:
                scene = self._scene(example)
            except InputError as error:
                if is_inherited(section, "examples"):  # The user's game has other cards or places.
                    return []
                raise example.error("", error.notice) from None
            if not self._agrees_with_play(section, example, scene):
                return []
            examples.append(
                {
                    "illegal": not example.legal,
                    "approved": example.legal and not all(other.legal for other in section.examples),
                    "caption": self._words.fill(example.text),
                    "squat": self._design.card.height < _SQUAT * self._design.card.width,
                    "several_rows": len(scene.rows) > 1,
                    "scene": partial(self._draw, scene),
                }
            )
        return examples

    def _agrees_with_play(self, section: RuleSection, example: Example, scene: _Scene) -> bool:
        key = next(key for key, each in self._design.game.rules.items() if each is section)
        row, at = scene.here or (0, 0)
        return not self._checker or self._checker.accepts_example(
            key, example, scene.moved, scene.rows[row], at
        )

    def _scene(self, example: Example) -> _Scene:
        names = [[name.strip() for name in row.split(",")] for row in example.to]
        heres = [(y, x) for y, row in enumerate(names) for x, name in enumerate(row) if name == _HERE]
        if heres[1:]:
            raise InputError("kits.several_heres", word=_HERE)
        rows = [[None if name in (_HERE, _NOTHING) else self._find(name) for name in row] for row in names]
        moved = [self._card(name) for name in example.move]
        return _Scene(moved, rows, heres[0] if heres else None, example.legal)

    def _find(self, name: str) -> Face | Spot:
        """Find a card, or an empty place by its key. A suit may follow the key."""
        key, _, suit = name.partition(" ")
        if not (place := self._design.game.places.get(key)):
            return self._card(name)
        for spot in spots_of(self._design.game):
            if spot.place is place and normalise(suit) in ("", normalise(spot.suit)):
                return spot
        raise InputError("kits.no_place_with_suit", place=key, suit=suit)

    def _draw(self, scene: _Scene, room: Rect) -> tuple[Mark, ...]:
        height_ratio = self._design.card.height / self._design.card.width
        lead = 0 if scene.here else 1 + _ARROW
        across = lead + max(map(len, scene.rows)) * (1 + _GAP) - _GAP
        run = height_ratio * (1 + SPREAD * (len(scene.moved) - 1))
        down = max(len(scene.rows) * (height_ratio + _GAP) - _GAP, run)
        whole = room.fitted(across / down)
        unit = whole.width / across

        def at(x: float, y: float, width: float = 1) -> Rect:
            return Rect(whole.x + x * unit, whole.y + y * unit, width * unit, height_ratio * unit)

        marks: list[Mark] = []
        for y, row in enumerate(scene.rows):
            for x, entry in enumerate(row):
                marks += (
                    self._draw_entry(entry, at(lead + x * (1 + _GAP), y * (height_ratio + _GAP)))
                    if entry
                    else ()
                )
        row_at, column_at = scene.here or (0, 0)
        first = at(column_at * (1 + _GAP), row_at * (height_ratio + _GAP))
        for depth, face in enumerate(scene.moved):
            marks += self._draw_entry(face, first._replace(y=first.y + depth * SPREAD * first.height))
        verdict = {"legal": scene.legal, "played": bool(scene.here), "arrow": not scene.here}
        return (*marks, *self._design.draw("move", first if scene.here else at(1, 0, _ARROW), verdict))

    def _draw_entry(self, entry: Face | Spot, rect: Rect) -> tuple[Mark, ...]:
        if isinstance(entry, Spot):
            return draw_empty_place(self._design, entry, rect, named=True)
        return draw_small_face(self._sides, entry, rect)

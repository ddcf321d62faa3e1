"""The rule sheet's examples: legal and illegal moves, drawn with the deck's own faces."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from printkit.decks.design import Design
from printkit.decks.game import Example, RuleSection
from printkit.decks.kit.pictured import card_named, is_inherited, is_outdated
from printkit.decks.kit.table import SPREAD, Spot, spot_content, spots
from printkit.decks.kit.wording import Wording
from printkit.decks.pack import Face, full_deck
from printkit.errors import InputError
from printkit.geometry import outlines
from printkit.geometry.marks import Group, Mark
from printkit.geometry.plane import Rect, Transform
from printkit.layouts.content import Content
from printkit.names import normalise

_HERE, _NOTHING = "here", "."
# In card widths.
_SQUAT = 1.15
_GAP, _ARROW, _CORNER = 0.1, 0.62, 0.07


class _Scene(NamedTuple):
    """In `rows`, None is nothing at all. The cards that move lie at `here`, or else wait beside the rows."""

    moved: list[Face]
    rows: list[list[Face | Spot | None]]
    here: tuple[int, int] | None
    legal: bool


class Examples:
    def __init__(self, design: Design, wording: Wording, printed: Sequence[Face]) -> None:
        self._design, self._wording = design, wording
        # A card shows its picture if it is printed with one.
        faces = {face.label: face for face in (*full_deck(design.game, design.inks), *printed)}
        self._card = cache(partial(card_named, list(faces.values())))

    def content(self, section: RuleSection) -> list[Content]:
        found: list[Content] = []
        for example in () if is_outdated(section) else section.examples:
            try:
                scene = self._scene(example)
            except InputError as error:
                if is_inherited(section, "examples"):  # The user's game has other cards or places.
                    return []
                raise example.error("", str(error)) from None
            found.append(
                {
                    "illegal": not example.legal,
                    "approved": example.legal and not all(other.legal for other in section.examples),
                    "caption": self._wording.filled(example.text),
                    "squat": self._design.card.height < _SQUAT * self._design.card.width,
                    "several_rows": len(scene.rows) > 1,
                    "scene": partial(self._draw, scene),
                }
            )
        return found

    def _scene(self, example: Example) -> _Scene:
        names = [[name.strip() for name in row.split(",")] for row in example.to]
        heres = [(y, x) for y, row in enumerate(names) for x, name in enumerate(row) if name == _HERE]
        if heres[1:]:
            raise InputError(f"only one place in 'to' can be '{_HERE}'.")
        rows = [[None if name in (_HERE, _NOTHING) else self._named(name) for name in row] for row in names]
        moved = [self._card(name) for name in example.move]
        return _Scene(moved, rows, heres[0] if heres else None, example.legal)

    def _named(self, name: str) -> Face | Spot:
        """A card, or an empty place by its key. A suit may follow the key."""
        key, _, suit = name.partition(" ")
        if not (place := self._design.game.places.get(key)):
            return self._card(name)
        for spot in spots(self._design.game):
            if spot.place is place and normalise(suit) in ("", normalise(spot.suit)):
                return spot
        raise InputError(f"none of the places '{key}' has the suit '{suit}'.")

    def _draw(self, scene: _Scene, room: Rect) -> tuple[Mark, ...]:
        tallness = self._design.card.height / self._design.card.width
        lead = 0 if scene.here else 1 + _ARROW
        across = lead + max(map(len, scene.rows)) * (1 + _GAP) - _GAP
        run = tallness * (1 + SPREAD * (len(scene.moved) - 1))
        down = max(len(scene.rows) * (tallness + _GAP) - _GAP, run)
        whole = room.fitted(across / down)
        unit = whole.width / across

        def at(x: float, y: float, width: float = 1) -> Rect:
            return Rect(whole.x + x * unit, whole.y + y * unit, width * unit, tallness * unit)

        marks: list[Mark] = []
        for y, row in enumerate(scene.rows):
            for x, entry in enumerate(row):
                marks += self._entry(entry, at(lead + x * (1 + _GAP), y * (tallness + _GAP))) if entry else ()
        row_at, column_at = scene.here or (0, 0)
        first = at(column_at * (1 + _GAP), row_at * (tallness + _GAP))
        for depth, face in enumerate(scene.moved):
            marks += self._entry(face, first._replace(y=first.y + depth * SPREAD * first.height))
        verdict = {"legal": scene.legal, "played": bool(scene.here), "arrow": not scene.here}
        return (*marks, *self._design.draw("move", first if scene.here else at(1, 0, _ARROW), verdict))

    def _entry(self, entry: Face | Spot, rect: Rect) -> Iterator[Mark]:
        design = self._design
        if isinstance(entry, Spot):
            yield from design.draw(
                "pile", rect, {**spot_content(design, entry), "empty": True, "named": True}
            )
            return
        yield from small_face(design, entry, rect)


def small_face(design: Design, face: Face, rect: Rect) -> Iterator[Mark]:
    """The face as it is printed, scaled into `rect`."""
    scale = rect.width / design.card.width
    scaled = Group(design.face(face), Transform(scale, 0, 0, scale, rect.x, rect.y), reused=True)
    yield from design.draw("move", rect, {"under": True})
    yield Group((scaled,), clip=outlines.rounded(rect, _CORNER * rect.width))
    yield from design.draw("move", rect, {"over": True})

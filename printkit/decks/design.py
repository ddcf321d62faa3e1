"""A game joined with a theme, inks, a card size and layouts: all that is needed to draw any part of it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from printkit.decks.game import Game
from printkit.decks.inks import Ink, choose_inks, limited_to, shared
from printkit.decks.looks import look_flag
from printkit.decks.pack import Face
from printkit.decks.printed_names import PrintedNames
from printkit.decks.sides import NO_CARD, Sides
from printkit.errors import InputError, error_location
from printkit.files.templates import find_template
from printkit.geometry.marks import Mark
from printkit.geometry.plane import MM, Rect, Size
from printkit.geometry.units import Length
from printkit.language import say
from printkit.layouts.content import Content
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.layout import Layout, load_layout
from printkit.layouts.lint.layout import prepare_layout
from printkit.layouts.place import place, room_of
from printkit.layouts.theme import Style
from printkit.names import suggest
from printkit.run import legacy_run, warn

# Backs always run this far past the cut, so that a printer's drift shows no white edge.
BACK_BLEED = 3 * MM


@dataclass(eq=False, repr=False)
class Design:
    game: Game
    style: Style
    card: Size
    inks: Sequence[Ink]
    only_these_inks: bool = False
    bleed: float = 0
    back_picture: Path | None = None
    back_content: dict[str, object] = field(
        default_factory=dict, init=False
    )  # what the user asks of the backs
    chosen: dict[str, Path] = field(default_factory=dict, init=False)  # layouts in place of the game's
    _layouts: dict[str, Layout] = field(default_factory=dict, init=False)

    @classmethod
    def in_colours(
        cls,
        game: Game,
        style: Style,
        card: Size,
        colours: Sequence[str],
        bleed: float,
        back_picture: Path | None,
    ) -> Self:
        """With `colours` as its only inks, or without them in the game's own."""
        with error_location(option="colours" if colours else None):
            inks = choose_inks(game, colours, style.theme)
        if colours:
            style = replace(style, theme=limited_to(inks, style.theme))
        return cls(game, style, card, inks, bool(colours), bleed, back_picture)

    def use(self, name: str | Path) -> None:
        """Put a layout in place of the game's own for the same part."""
        layout = load_layout(name, files=self.style.files)
        part = layout.part or "face"
        if part not in self.game.layouts:
            mend = suggest(part, self.game.layouts)
            raise InputError(f"The layout {name} is for '{part}', which is no part of a deck or kit. {mend}")
        self.chosen[part] = find_template("layouts", name, self.style.files)
        self._keep(part, layout)
        warn(f"The layout {name} has no effect, since no '{part}' is printed.", unless_used=("part", part))

    def layout_file(self, part: str) -> Path:
        return self.chosen.get(part) or find_template("layouts", self.game.layouts[part], self.style.files)

    def layout(self, part: str) -> Layout:
        legacy_run().used.add(("part", part))
        if part not in self._layouts:
            self._keep(part, load_layout(self.game.layouts[part], files=self.style.files))
        return self._layouts[part]

    def draw(self, part: str, area: Rect, content: Content, style: Style | None = None) -> tuple[Mark, ...]:
        """A layout that does not fit may close up as `tight`, or else leave things out as `cramped`."""
        layout, style, content = self.layout(part), style or self.style, {**self.content, **content}
        with suppress(DoesNotFitError):
            return place(layout, area, content, style)
        if "tight" in layout.all_names_read():
            with suppress(DoesNotFitError):
                return place(layout, area, {**content, "tight": True}, style)
        return place(layout, area, {**content, "cramped": True}, style)

    def room(self, part: str, area: Rect, content: Content, drawing: str) -> Rect:
        return room_of(drawing, lambda more: self.draw(part, area, {**content, **more}))

    @cached_property
    def sides(self) -> Sides:
        return Sides(self)

    @cached_property
    def names(self) -> PrintedNames:
        return PrintedNames(self.game)

    def face(self, face: Face) -> tuple[Mark, ...]:
        return self.sides.marks("face", face, self.card)

    def back(self, size: Size, face: Face = NO_CARD) -> tuple[Mark, ...]:
        return self.sides.marks("back", face, size)

    def card_content(self, face: Face) -> dict[str, Any]:
        rank, name = self.names.of_card(face)
        return {
            **self.suit_content(face.ink),
            "rank": rank,
            "name": name,
            "icon": face.icon,
            "short": face.short,
            "underlined": self.sides.numbers.underlined(face.rank),
            "look": face.look,
            **look_flag(face.look),
        }

    def suit_content(self, ink: Ink | None) -> dict[str, Any]:
        colour = ink.code if ink else "ink"
        return {
            "suit": ink and self.names.of(ink.suit.name),
            "symbol": ink and ink.suit.symbol,
            "colour": colour,
            "outlined": bool(ink and ink.outlined),
            "fill": "paper" if ink and ink.outlined else colour,
        }

    def worded(self, text: str) -> str:
        """A game's own text, with its blanks filled. Rules speak of suits once suits share an ink."""
        told_apart = "by_symbol" if shared(self.inks) else "by_colour"
        for blank, word in (("{suit}s", "suits"), ("{suits}", "suits"), ("{suit}", "suit")):
            text = text.replace(blank, say(f"kit.{told_apart}.{word}"))
        return text.replace("{cards}", str(self.game.card_count))

    @cached_property
    def content(self) -> Content:
        """What every layout receives."""
        game = self.game
        return {
            "title": self.names.of(game.title),
            "description": game.description,
            "players": game.players,
            "credit": game.credit,
            "cards": game.printed_count,
            "suits": [self.suit_content(ink) for ink in self.inks],
            "full_bleed": self.bleed > 0,
            "tight": False,
            "cramped": False,
        }

    def _keep(self, part: str, layout: Layout) -> None:
        owners = (*self.game.cards.values(), *self.game.places.values())
        looks = [owner.look for owner in owners if owner and owner.look]
        layout = prepare_layout(layout, part.partition("_with_")[0], looks, self.game.shapes)
        boxes = dict(layout.boxes)
        if box := boxes.get("bleed"):
            bleed = max(self.bleed, BACK_BLEED) if part.startswith("back") else self.bleed
            edges = dict.fromkeys(("left", "right", "top", "bottom"), Length(points=-bleed))
            boxes["bleed"] = box.model_copy(update=edges)
        shapes = {**self.game.shapes, **layout.shapes}
        self._layouts[part] = layout.model_copy(update={"boxes": boxes, "shapes": shapes})

"""A game joined with a theme, inks, a card size and layouts: all that is needed to draw any part of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from printkit.decks.cards import Face, PrintedNames
from printkit.decks.inks import Ink, choose_inks, limit_to_inks, suits_share_inks
from printkit.decks.numbers import Numbers
from printkit.errors import InputError, error_location
from printkit.files.reading import Files
from printkit.files.templates import find_template
from printkit.games.game import Game
from printkit.geometry.colours import hex_code
from printkit.geometry.marks import Mark
from printkit.geometry.plane import MM, Rect, Size
from printkit.geometry.units import Length
from printkit.language import say
from printkit.layouts.content import Content
from printkit.layouts.layout import Layer, Layout, load_layout
from printkit.layouts.lint.layout import prepare_layout
from printkit.layouts.place import first_that_fits, measure_drawing, place
from printkit.layouts.theme import Style
from printkit.layouts.variables import variables_of
from printkit.names import suggest

# Backs always run this far past the cut, so that a printer's drift shows no white edge.
BACK_BLEED = 3 * MM

# The part of a second face that the user chooses, which is printed as each card's back.
SECOND_FACE = "second_face"

# These have the icons of the cards' faces as well as their own.
_PARTS_WITH_PROSE = ("back_with_text", "rules", "place", "score")
_PARTS_WITH_CARD_NAMES = ("deals", "deal_card")
_OUTLINE_WEIGHT = 2.2
_PARTS_WITH_LOOKS = ("face", "pile", "place")


class ChosenLayout(NamedTuple):
    """A layout that the user chose in place of the game's own. `name` is as they typed it."""

    name: str
    layout: Layout


@dataclass(frozen=True, eq=False, repr=False)
class Design:
    """A part is what one of the game's `layouts` draws, such as "face" or "mat"."""

    game: Game
    style: Style
    card: Size
    inks: Sequence[Ink]
    only_these_inks: bool
    bleed: float
    chosen: Mapping[str, ChosenLayout]  # by part
    _loaded: dict[str, Layout] = field(default_factory=dict, init=False)  # Most runs need few of them.

    def layout_file(self, part: str) -> Path:
        name = self.chosen[part].name if part in self.chosen else self.game.layouts[part]
        return find_template("layouts", name, self.style.files)

    def layout(self, part: str) -> Layout:
        if part not in self._loaded:
            if part in self.chosen:
                layout = self.chosen[part].layout
            else:
                layout = load_layout(self.game.layouts[part], files=self.style.files)
                layout = _adapt_layout(layout, part, self.game, self.bleed)
            for face in ("face", "face_with_text") if part in _PARTS_WITH_PROSE else ():
                layout = layout.with_icons_of(self.layout(face))
            if part in _PARTS_WITH_CARD_NAMES:
                layout = layout.model_copy(update={"art": {**self._outlined_symbols(), **layout.art}})
            self._loaded[part] = layout
        return self._loaded[part]

    def _outlined_symbols(self) -> dict[str, list[Layer]]:
        """Return an icon for each suit that is outlined, such as `outlined_drop`."""
        return {
            f"outlined_{ink.suit.symbol}": [
                Layer.model_construct(
                    path=self.game.shapes[ink.suit.symbol],
                    stroke=hex_code(ink.colour),
                    weight=_OUTLINE_WEIGHT,
                )
            ]
            for ink in self.inks
            if ink.outlined
        }

    def draw(self, part: str, area: Rect, content: Content, style: Style | None = None) -> tuple[Mark, ...]:
        """Draw a part. If it does not fit, it may close up as `tight`, or leave things out as `cramped`."""
        layout, content = self.layout(part), {**self.content, **content}

        def variants() -> Iterator[Content]:
            yield content
            if "tight" in layout.all_names_read():
                yield {**content, "tight": True}
            yield {**content, "cramped": True}

        return first_that_fits(lambda variant: place(layout, area, variant, style or self.style), variants())

    def room(self, part: str, area: Rect, content: Content, drawing: str) -> Rect:
        """Return the rectangle that a part's layout gives to a drawing."""
        return measure_drawing(drawing, lambda more: self.draw(part, area, {**content, **more}))

    @cached_property
    def names(self) -> PrintedNames:
        return PrintedNames(self.game)

    @cached_property
    def numbers(self) -> Numbers:
        return Numbers(card.rank for card in self.game.card_types)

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
            "several_suits": len(self.inks) > 1,
            "full_bleed": self.bleed > 0,
            "tight": False,
            "cramped": False,
        }

    def card_content(self, face: Face) -> dict[str, Any]:
        rank, name = self.names.of_card(face)
        return {
            **self.suit_content(face.ink),
            **self._joker_content(face),
            "rank": rank,
            "name": name,
            "icon": face.icon,
            "short": face.short,
            "underlined": self.numbers.is_underlined(face.rank),
            "look": face.look,  # Only layouts copied from 1.0.0 read this.
            **look_flag(face.look),
        }

    def _joker_content(self, face: Face) -> dict[str, Any]:
        """Colour a red joker like a heart, when a photo takes the place of the art that tells it apart."""
        if not (face.picture and face.look == "joker" and "red" in face.rank.lower().split()):
            return {}
        outlined = self.style.theme.one_ink or self.only_these_inks
        return {"colour": "red", "outlined": outlined, "fill": "paper" if outlined else "red"}

    def suit_content(self, ink: Ink | None) -> dict[str, Any]:
        colour = hex_code(ink.colour) if ink else "ink"
        return {
            "suit": ink and self.names.of(ink.suit.name),
            "symbol": ink and ink.suit.symbol,
            "colour": colour,
            "outlined": bool(ink and ink.outlined),
            "fill": "paper" if ink and ink.outlined else colour,
        }

    def fill_blanks(self, text: str) -> str:
        """Fill {cards}, {suit} and {suits} in a game's text. Suits are called colours if each has an ink."""
        told_apart = "by_symbol" if suits_share_inks(self.inks) else "by_colour"
        for blank, word in (("{suit}s", "suits"), ("{suits}", "suits"), ("{suit}", "suit")):
            text = text.replace(blank, say(f"kit.{told_apart}.{word}"))
        return text.replace("{cards}", str(self.game.card_count))


def build_design(
    game: Game, style: Style, card: Size, *, colours: Sequence[str], bleed: float, layouts: Iterable[str]
) -> Design:
    """Build a design. Any `colours` are its only inks, and any `layouts` replace the game's own."""
    if game.has_own_play:
        from printkit.decks.words.rewording import reword_game  # Few decks need the rules.

        game = reword_game(game, style.files)
    with error_location(option="colours" if colours else None):
        inks = choose_inks(game, colours, style.theme)
    if colours:
        style = replace(style, theme=limit_to_inks(style.theme, inks))
    with error_location(option="layout"):
        chosen = _load_chosen(layouts, game, bleed, style.files)
    return Design(game, style, card, inks, bool(colours), bleed, chosen)


def look_flag(look: str | None) -> dict[str, bool]:
    """Return the flag that tells layouts of a card's or a place's `look`."""
    return {look: True} if look and not is_reserved_look(look) else {}


def is_reserved_look(look: str) -> bool:
    """Say whether a look's flag would overwrite other content, such as the rank."""
    if look in variables_of("face").kinds["looks"]:
        return False
    kinds = (variables_of(part).kinds for part in _PARTS_WITH_LOOKS)
    return any(look in each[kind] for each in kinds for kind in ("blanks", "lists", "drawings"))


def _load_chosen(names: Iterable[str], game: Game, bleed: float, files: Files) -> dict[str, ChosenLayout]:
    """Load the layouts by their parts. Two that would take one place are refused."""
    chosen: dict[str, ChosenLayout] = {}
    by_slot: dict[str, str] = {}
    for name in names:
        layout = load_layout(name, files=files)
        part = slot = layout.part or "face"
        if part not in game.layouts:
            raise InputError(
                "decks.no_such_part", name=name, part=part, suggestion=suggest(part, game.layouts)
            )
        if part == "face" and part in chosen:
            part, slot = SECOND_FACE, "back"
        if slot in by_slot:
            raise InputError("decks.same_part", first=by_slot[slot], second=name, part=slot)
        by_slot[slot] = name
        chosen[part] = ChosenLayout(name, _adapt_layout(layout, part, game, bleed))
    return chosen


def _adapt_layout(layout: Layout, part: str, game: Game, bleed: float) -> Layout:
    """Give a layout the game's looks and shapes, and stretch its box `bleed` past the cut."""
    owners = (*game.cards.values(), *game.places.values())
    looks = [owner.look for owner in owners if owner and owner.look]
    layout = prepare_layout(
        layout, "face" if part == SECOND_FACE else part.partition("_with_")[0], looks, game.shapes
    )
    boxes = dict(layout.boxes)
    if box := boxes.get("bleed"):
        reach = max(bleed, BACK_BLEED) if part.startswith("back") or part == SECOND_FACE else bleed
        edges = dict.fromkeys(("left", "right", "top", "bottom"), Length(points=-reach))
        boxes["bleed"] = box.model_copy(update=edges)
    return layout.model_copy(update={"boxes": boxes, "shapes": {**game.shapes, **layout.shapes}})

"""The words of a rule sheet that depend on the deck: the blanks in a game's text, and its deal."""

import colorsys
from collections.abc import Mapping
from functools import cached_property

from printkit.decks.design import Design
from printkit.decks.game import Noun, Place
from printkit.decks.inks import Ink
from printkit.errors import InputError
from printkit.language import current_language, say
from printkit.layouts.content import fill
from printkit.layouts.layout import load_layout
from printkit.names import suggest
from printkit.run import warn

_WORDS = "kit-words"
# The language's own grammar does the work of these, unless a game or a layout has them.
_OPTIONAL = dict.fromkeys(("and", "several_places", "one_card", "cards_counted"), "")


def place_name(place: Place, count: int) -> str:
    """For so many such places. Only in English can the plural of a user's own label be guessed."""
    if count == 1:
        return place.name
    if isinstance(place.label, Noun):
        return place.plural or place.label.plural
    return place.plural or (f"{place.label}s" if current_language().is_english else place.label)


def _in_form(forms: Mapping[str, str], count: int) -> str:
    return forms.get(current_language().plural_form(count)) or forms["other"]


class Wording:
    def __init__(self, design: Design) -> None:
        self._design = design

    def say(self, word: str, count: int | None = None, **blanks: object) -> str:
        text = self._words[word]
        text = _in_form(text, count or 0) if isinstance(text, dict) else str(text)
        try:
            return fill(text, blanks if count is None else {**blanks, "count": count})
        except InputError as error:
            owner = self._design.game if word in self._design.game.words else self._design.layout("rules")
            raise owner.error("words", f"in the word '{word}', {error}") from None

    def listed(self, entries: list[str]) -> str:
        *others, last = entries
        if others and self._words["and"]:
            return self.say("and", others=", ".join(others), last=last)
        return current_language().listed(entries)

    def cards(self, count: int) -> str:
        """Such as "6 cards"."""
        has_forms = isinstance(self._words["cards_counted"], dict)
        if count == 1 and self._words["one_card"]:
            return self.say("one_card", count)
        if has_forms or (count != 1 and self._words["cards_counted"]):
            return self.say("cards_counted", count)
        return say("kit.cards", count)

    def filled(self, text: str) -> str:
        """A game's own text. {red} and {black} name whatever tells its two pairs of suits apart."""
        for blank, name in self._pairs.items():
            text = text.replace(blank, name)
        return self._design.worded(text)

    def places(self, place: Place) -> str:
        """Off the mat there may be a place for each player, of whom the diagram shows only some."""
        game = self._design.game
        count = len(game.deal(place))
        label = place_name(place, count)
        if count == 1 or (game.players_vary and not place.on_mat):
            return label
        # Other languages may need their capitals in the middle of a phrase.
        within = label.lower() if current_language().is_english else label
        if self._words["several_places"]:
            return self.say("several_places", count, plural=label, lower_case_plural=within)
        if isinstance(place.label, Noun) and not place.plural:
            return _in_form(place.label.counted, count).replace("{count}", str(count))
        return f"{count} {within}" if place.plural or current_language().is_english else f"{count} × {label}"

    def dealt(self, place: Place) -> str:
        game = self._design.game
        counts = game.deal(place)
        if not any(counts):
            return "" if place.look else self.say("deal_nothing")
        first, *others = dict.fromkeys(filter(None, counts))
        filled = sum(map(bool, counts))
        if place.rest and game.players_vary:
            word = "deal_the_rest"
        elif others:
            word = "deal_unevenly"
        elif not all(counts):
            word = "deal_to_one" if filled == 1 else "deal_to_some"
        else:
            word = "deal_to_each" if counts[1:] else "deal"
        return self.say(
            word,
            cards=self.cards(first),
            counts=self.listed([*map(str, counts)]),
            filled=filled,
            facing=self.say(f"face_up_{place.face_up}"),
        )

    @cached_property
    def _words(self) -> dict[str, object]:
        """The game's own come first, and then the rule sheet's, which need not have them all."""
        game, layout = self._design.game, self._design.layout("rules")
        usual = {**_OPTIONAL, **(load_layout(_WORDS) if layout.where() else layout).words}
        for name in (name for name in game.words if name not in usual):
            warn(f"nothing uses the word '{name}'. {suggest(name, usual)}", game.where("words"))
        return {**usual, **layout.words, **game.words}

    @cached_property
    def _pairs(self) -> dict[str, str]:
        first, second = ([ink for ink in self._design.inks if ink.suit.pair == pair] for pair in (1, 2))
        if not (first and second):
            return {}
        names = [self._name(first), self._name(second)]
        if first[0].outlined:
            names = [self.say("outlined"), self.say("solid")]
        elif not all(names) or names[0] == names[1]:
            names = [self.say("first_colour"), self.say("second_colour")]
        return dict(zip(("{red}", "{black}"), names, strict=True))

    def _name(self, inks: list[Ink]) -> str:
        """The plain name of a pair's colour, if it has just one."""
        names = {_colour_name(ink) for ink in inks}
        return self.say(f"colour_{names.pop()}") if len(names) == 1 else ""


# Each name runs up to this hue, in degrees.
_HUES = {15: "red", 42: "orange", 68: "yellow", 170: "green", 255: "blue", 310: "purple", 345: "pink"}


def _colour_name(ink: Ink) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in ink.colour))
    if value < 0.25 or saturation < 0.25:
        return "black" if value < 0.35 else "grey"
    name = next((name for limit, name in _HUES.items() if hue * 360 < limit), "red")
    return "brown" if name == "orange" and value < 0.65 else name

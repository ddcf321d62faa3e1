"""A kit's words that depend on the deck: the blanks in a game's text, its places and its deal."""

from functools import cached_property

from printkit.decks.design import Design
from printkit.decks.inks import Ink
from printkit.files.migrations import KIT_GRAMMAR_WORDS
from printkit.games.game import Noun, Place
from printkit.games.spots import name_in_sentence, place_name
from printkit.geometry.colours import colour_name
from printkit.language import current_language, say
from printkit.layouts.layout import Layout, load_layout
from printkit.names import suggest
from printkit.run import warn

_WORDS = "kit-words"


class KitWords:
    """The words of the rule sheet's layout, with the game's own laid over them."""

    def __init__(self, design: Design) -> None:
        self._design = design

    def word(self, name: str, **blanks: object) -> str:
        # With no blanks at all, one that the user wrote by mistake would be printed and not refused.
        return self._layout.word(name, **(blanks or {"count": 0}))

    def join(self, entries: list[str]) -> str:
        """Join entries as a list in a sentence."""
        if len(entries) > 1 and self._layout.word("and"):
            return self.word("and", others=", ".join(entries[:-1]), last=entries[-1])
        return current_language().join(entries) if entries else ""

    def cards(self, count: int) -> str:
        """Return such as "6 cards"."""
        if count == 1 and self._layout.word("one_card"):
            return self.word("one_card", count=count)
        has_forms = isinstance(self._layout.words.get("cards_counted"), dict)
        if has_forms or (count != 1 and self._layout.word("cards_counted")):
            return self.word("cards_counted", count=count)
        return say("kit.cards", count)

    def fill(self, text: str) -> str:
        """Fill a game's own text. {red} and {black} name whatever tells its two pairs of suits apart."""
        for blank, name in self._pair_names.items():
            text = text.replace(blank, name)
        return self._design.fill_blanks(text)

    def places(self, place: Place) -> str:
        """Name and count the places of one kind."""
        game = self._design.game
        count = len(game.deal(place))
        label = place_name(place, count)
        # Off the mat there may be a place for each player, of whom the diagram shows only some.
        if count == 1 or (game.players_vary and not place.on_mat):
            return label
        within = name_in_sentence(place, count)
        if self._layout.word("several_places"):
            return self.word("several_places", count=count, plural=label, lower_case_plural=within)
        if isinstance(place.label, Noun) and not place.plural:
            return current_language().choose_form(place.label.counted, count).replace("{count}", str(count))
        return f"{count} {within}" if place.plural or current_language().is_english else f"{count} × {label}"

    def dealt(self, place: Place) -> str:
        """Say what is dealt to the places of one kind."""
        game = self._design.game
        counts = game.deal(place)
        if not any(counts):
            return "" if place.look else self.word("deal_nothing")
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
        return self.word(
            word,
            cards=self.cards(first),
            counts=self.join([*map(str, counts)]),
            filled=filled,
            facing=self.word(f"face_up_{place.face_up}"),
        )

    @cached_property
    def _layout(self) -> Layout:
        game, layout = self._design.game, self._design.layout("rules")
        # A user's rule sheet need not have all the words.
        defaults = (load_layout(_WORDS) if layout.where() else layout).words
        known = [*KIT_GRAMMAR_WORDS, *defaults]
        for name in (name for name in game.words if name not in known):
            warn("kits.unused_word", game.where("words"), name=name, suggestion=suggest(name, known))
        return layout.with_default_words(defaults).with_words(game.words, game.where("words"))

    @cached_property
    def _pair_names(self) -> dict[str, str]:
        first, second = ([ink for ink in self._design.inks if ink.suit.pair == pair] for pair in (1, 2))
        if not (first and second):
            return {}
        names = [self._pair_colour(first), self._pair_colour(second)]
        if first[0].outlined:
            names = [self.word("outlined"), self.word("solid")]
        elif not all(names) or names[0] == names[1]:
            names = [self.word("first_colour"), self.word("second_colour")]
        return dict(zip(("{red}", "{black}"), names, strict=True))

    def _pair_colour(self, inks: list[Ink]) -> str:
        """Return the plain name of a pair's colour, if it has just one."""
        names = {colour_name(ink.colour) for ink in inks}
        return self.word(f"colour_{names.pop()}") if len(names) == 1 else ""

"""Warnings for what a user wrote to no effect: looks, blanks, and layouts for parts that are not printed."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from printkit.decks.design import SECOND_FACE, Design, is_reserved_look
from printkit.errors import InputError
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, YamlNode
from printkit.games.card_sets import CardSet
from printkit.games.game import Place
from printkit.layouts.lint.theme import lint_theme
from printkit.layouts.theme import Theme
from printkit.layouts.variables import variables_of
from printkit.names import nearest, suggest
from printkit.notices import Notice
from printkit.run import warn

_BLANK = r"\{\s*[A-Za-z_][\w -]*\}"
_PRINTED_KEYS = ("title", "description", "players", "credit", "places", "rules", "tips", "score")
_KEYS_WITH_BLANKS = ("text", "about", "tips")
_DECK_BLANKS = ("{cards}", "{suit}", "{suits}")
_PAIR_BLANKS = ("{red}", "{black}")


def lint_game(design: Design) -> None:
    """Warn of looks that no layout tests, and blanks that nothing fills, in a game file of the user's."""
    game = design.game
    if not game.where():
        return
    for cards in filter(None, game.cards.values()):
        _check_look(cards, design, "face", "face_with_picture", "face_with_text", "pile")
    for place in filter(None, game.places.values()):
        _check_look(place, design, "place", "pile")
    for section in _PRINTED_KEYS:
        for key, text in _texts(section, game.origin.get(section)):
            _check_blanks(key, text, design)


def lint_deck_theme(design: Design, theme: Theme, colours: Iterable[str]) -> None:
    """Warn of what a user's theme adds that no layout, suit, table cell or one of `colours` uses."""
    game = design.game
    layouts = [*game.layouts.values(), *(chosen.name for chosen in design.chosen.values())]
    cells = (cell for card in game.card_types if card.row for cell in card.row.cells.values())
    lint_theme(
        theme, design.style.files, layouts, game, chain(colours, (suit.name for suit in game.suits), cells)
    )


def warn_of_unused_layouts(design: Design, printed: Collection[str]) -> None:
    """Warn of each layout that the user chose for a part that is not among those `printed`."""
    for part, chosen in design.chosen.items():
        if part not in printed:
            warn("decks.unused_layout", name=chosen.name, part="back" if part == SECOND_FACE else part)


def _check_look(owner: CardSet | Place, design: Design, *parts: str) -> None:
    if not (look := owner.look):
        return
    declared, where = sorted(variables_of(parts[0]).kinds["looks"]), owner.where("look")
    if is_reserved_look(look):
        warn("decks.reserved_look", where, name=look, suggestion=suggest(look, declared))
    elif look not in declared and not any(look in design.layout(part).all_names_read() for part in parts):
        warn("decks.unused_look", where, name=look, suggestion=suggest(look, declared))


def _check_blanks(key: str, text: Scalar, design: Design) -> None:
    """Refuse what is surely meant as a blank. Other words in braces, such as {T}, may be meant to print."""
    takes_blanks = key in _KEYS_WITH_BLANKS
    has_pairs = any(suit.pair for suit in design.game.suits)
    for blank in re.findall(_BLANK, design.fill_blanks(text) if takes_blanks else text):
        if takes_blanks and has_pairs and blank in _PAIR_BLANKS:
            continue
        suggestion = suggest(blank, _DECK_BLANKS) if takes_blanks else Notice("decks.no_blanks", key=key)
        if nearest(blank, _DECK_BLANKS):
            raise InputError("decks.not_filled", where=text.where, blank=blank, suggestion=suggestion)
        warn("decks.unfilled", text.where, blank=blank, suggestion=suggestion)


def _texts(key: str, node: YamlNode) -> Iterator[tuple[str, Scalar]]:
    """Yield every text within `node`, after the key that it belongs to."""
    if isinstance(node, Scalar):
        yield key, node
    elif isinstance(node, YamlList):
        yield from (found for item in node for found in _texts(key, item))
    elif isinstance(node, YamlMap) and key != "counted":
        yield from (found for inner, value in node.items() for found in _texts(inner, value))

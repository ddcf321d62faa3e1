"""Warnings for what a user's game says in vain: looks that nothing tests, and blanks that nothing fills."""

import re
from collections.abc import Iterator

from printkit.decks.card_sets import CardSet
from printkit.decks.design import Design
from printkit.decks.game import Place
from printkit.decks.looks import is_taken
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, YamlNode
from printkit.layouts.variables import variables_of
from printkit.names import suggest
from printkit.run import warn

_BLANK = re.compile(r"\{\s*[A-Za-z_][\w -]*\}")
_PRINTED = ("title", "description", "players", "credit", "places", "rules", "score")
_FILLED = ("text", "about")
_BY_THE_DECK = ("{cards}", "{suit}", "{suits}")
_OF_PAIRS = ("{red}", "{black}")


def warn_of_idle_parts(design: Design) -> None:
    game = design.game
    for cards in filter(None, game.cards.values()):
        _check_look(cards, design, "face", "face_with_picture", "face_with_text", "pile")
    for place in filter(None, game.places.values()):
        _check_look(place, design, "place", "pile")
    for section in _PRINTED:
        for key, text in _texts(section, game.origin.get(section)):
            for blank in _BLANK.findall(design.worded(text) if key in _FILLED else text):
                if key in _FILLED and blank in _OF_PAIRS and any(suit.pair for suit in game.suits):
                    continue
                mend = suggest(blank, _BY_THE_DECK) if key in _FILLED else f"'{key}' takes no blanks."
                warn(f"{blank} prints as it is typed. {mend}", text.where)


def _check_look(owner: CardSet | Place, design: Design, *parts: str) -> None:
    if not (look := owner.look):
        return
    declared = sorted(variables_of(parts[0]).kinds["looks"])
    if is_taken(look):
        problem = "layouts are given something else by that name"
    elif look in declared or any(look in design.layout(part).all_names_read() for part in parts):
        return
    else:
        problem = "no layout tests for it"
    warn(f"the look '{look}' has no effect, since {problem}. {suggest(look, declared)}", owner.where("look"))


def _texts(key: str, node: YamlNode) -> Iterator[tuple[str, Scalar]]:
    """Every text within `node`, after the key that it belongs to."""
    if isinstance(node, Scalar):
        yield key, node
    elif isinstance(node, YamlList):
        yield from (found for item in node for found in _texts(key, item))
    elif isinstance(node, YamlMap) and key != "counted":
        yield from (found for inner, value in node.items() for found in _texts(inner, value))

"""What a game's pictures of its rules stand on: the cards that they name, and whether they still hold."""

from collections.abc import Sequence

from printkit.decks.game import Game, RuleSection
from printkit.decks.pack import Face, picked
from printkit.errors import InputError
from printkit.files.reading import is_built_in
from printkit.files.spec import Spec


def is_inherited(spec: Spec, key: str) -> bool:
    """Whether the key comes from a built-in game. A user who extends that never asked for it."""
    line = spec.origin.lines.get(key)
    return not line or is_built_in(line.file)


def is_outdated(section: RuleSection) -> bool:
    """Whether the user has rewritten a rule, so that its built-in examples may contradict it."""
    return bool(section.examples) and is_inherited(section, "examples") and not is_inherited(section, "text")


def has_new_rules(game: Game) -> bool:
    """Likewise for the built-in pictures on the mat."""
    return any(is_outdated(section) for section in game.rules.values() if section)


def card_named(deck: Sequence[Face], name: str) -> Face:
    face, *others = dict.fromkeys(picked(deck, [name]))
    if others:
        raise InputError(f"'{name}' names several cards. Name one, such as '{face.label}'.")
    return face

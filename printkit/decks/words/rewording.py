"""Keeping a variation's words true: those that it inherits give way to words made from its own `play`."""

from collections.abc import Iterator
from typing import Any, TypeVar

from printkit.decks.words.play_words import PlayWords
from printkit.files.reading import Files, is_built_in
from printkit.files.spec import Spec
from printkit.files.templates import WORDS_FROM, find_in_any_group, merge_templates
from printkit.files.yaml.tree import YamlMap, YamlNode, read_tree, to_plain
from printkit.games.game import Game, Place, RuleSection
from printkit.games.solitaire.loading import reliable_rules
from printkit.language import say

AnySpec = TypeVar("AnySpec", bound=Spec)

_WIN = ("win",)


def reword_game(game: Game, files: Files) -> Game:
    """Return a game without the words that are older than the last change to the rule that they state."""
    changes = list(_changes(game.origin, files))
    if not changes or not (rules := reliable_rules(game)):
        return game
    words, latest, before = PlayWords(game, rules), changes[0][1], dict(reversed(changes))
    places = {
        key: _reword_place(place, _find(earlier, "places", key), words.in_brief(key), words.sample(key))
        if place and (earlier := before.get(("places", key, "play")))
        else place
        for key, place in game.places.items()
    }
    score = game.score and _without_older(game.score, _find(before.get(_WIN), "score"), note="")
    game = _without_older(game, latest, description="", tips=())
    sections = _reword_sections(game, latest, words)
    return game.model_copy(update={"places": places, "rules": sections, "score": score})


def _changes(tree: YamlMap, files: Files) -> Iterator[tuple[tuple[str, ...], YamlMap]]:
    """Yield the path of each rule that a user's file changes, latest first, with what the file extends."""
    while (base := tree.base) is not None:
        if not is_built_in(tree.where.file):
            # A copy of a built-in game has that game's words, which suit that game's rules.
            original = read_tree(tree.where.file, files).get(WORDS_FROM)
            known = merge_templates("games", [find_in_any_group(str(original))]) if original else base
            plays = (("places", key, "play") for key in _find(tree, "places") or ())
            for path in (_WIN, *plays) if base.get("win") else ():
                if to_plain(_find(tree, *path)) != to_plain(_find(known, *path)):
                    yield path, base
        tree = base


def _find(node: YamlNode, *path: str) -> Any:
    for key in path:
        node = node.get(key) if isinstance(node, YamlMap) else None
    return node


def _is_older(spec: Spec, key: str, earlier: YamlNode) -> bool:
    """Say whether a key was written in `earlier`, and not again since."""
    return _find(earlier, key) is not None and _find(earlier, key) is _find(spec.origin, key)


def _without_older(spec: AnySpec, earlier: YamlNode, **instead: object) -> AnySpec:
    """Copy a spec with other values for those keys that were written in `earlier`."""
    return spec.model_copy(update={key: new for key, new in instead.items() if _is_older(spec, key, earlier)})


def _reword_place(place: Place, earlier: YamlNode, brief: str, sample: tuple[str, ...]) -> Place:
    rule, play = place.rule, place.play
    if rule and play and not play.gaps:
        ways = {step > 0 for step in play.build.step if step} if play.build else set()
        if play.build:
            sign = "wait" if len(ways) != 1 or play.build.both_ways else "up" if True in ways else "down"
        else:
            sign = "hold" if play.capacity else "turn" if place.rest or play.turn else "land"
        rule = _without_older(rule, _find(earlier, "rule"), sign=sign, cards=sample, text=brief)
    return _without_older(place, earlier, about="").model_copy(update={"rule": rule})


def _reword_sections(game: Game, earlier: YamlMap, words: PlayWords) -> dict[str, RuleSection | None]:
    """Reword the aim, and put the rules of every place in the first older section on play. The rest go.

    No section says which places it is about, so only those that show the cards or the table are safe.
    """
    sections, moves = dict(game.rules), tuple(words.paragraphs())
    for key, section in game.rules.items():
        if not section or section.show:
            continue
        old = _find(earlier, "rules", key)
        if not _is_older(section, "text", old):
            continue
        section = _without_older(section, old, examples=[])
        text = (words.aim(),) if key == "aim" else () if key == "winning" else moves
        if text is moves:
            moves = ()
            section = _without_older(
                section, old, heading=say("headings.moves" if key == "moves" else "bookmarks.rules")
            )
        sections[key] = section.model_copy(update={"text": text}) if text or section.examples else None
    return sections

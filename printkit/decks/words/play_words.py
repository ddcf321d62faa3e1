"""A solitaire's `play` in short sentences. They keep the blanks that a game's own text may have."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import Any, Literal, NamedTuple

from printkit.decks.cards import PrintedNames
from printkit.games.game import Game
from printkit.games.play import GAP_RULES, UNLIMITED
from printkit.games.ranks import MINUS
from printkit.games.solitaire.engine import build_fault
from printkit.games.solitaire.rules import ANY, DEALT, NONE, Pile, Rules
from printkit.games.spots import name_in_sentence, place_name
from printkit.language import current_language, say
from printkit.layouts.content import printed
from printkit.layouts.text.markup import escape

_SAMPLE = 3  # cards


class Sentence(NamedTuple):
    label: str  # of its place
    text: str
    is_listed: bool = False
    is_goal: bool = False


def _word_steps(by_pile: Sequence[tuple[int, ...]]) -> str:
    """Say by how many ranks the piles of one place are built."""
    steps = by_pile[0]
    if len(set(by_pile)) > 1:
        if all(each[0] > 0 for each in by_pile):
            return say(
                "rules_card.build_each_up", steps=current_language().join(str(each[0]) for each in by_pile)
            )
        signed = (f"±{each[-1]}" if each[1:] else f"{each[0]:+}".replace("-", MINUS) for each in by_pile)
        return say("rules_card.build_each", steps=current_language().join(signed))
    if not any(steps):
        return say("rules_card.build_level" if steps else "rules_card.build_any")
    way = "both_ways" if steps[1:] else "up" if steps[0] > 0 else "down"
    return say(f"rules_card.build_{way}", steps=abs(steps[0]))


class PlayWords:
    """Words the rules of each kind of place."""

    def __init__(self, game: Game, rules: Rules) -> None:
        self._game, self._rules, self._names = game, rules, PrintedNames(game)
        self._places = {key: place for key, place in game.places.items() if place}
        self._piles = {key: [pile for pile in rules.piles if pile.place == key] for key in self._places}

    def sentences(self) -> list[Sentence]:
        sentences = []
        for key, piles in self._piles.items():
            label = place_name(self._places[key], len(piles))
            plain = (*self._starting(piles), *self._building(piles), *self._taking(piles))
            gaps = (say(f"rules_card.{rule}", **self._ends()) for rule in GAP_RULES if rule in piles[0].gaps)
            sentences += [Sentence(label, text) for text in plain]
            sentences += [Sentence(label, text, is_listed=True) for text in gaps]
            sentences += [Sentence(label, text, is_goal=True) for text in self._winning(piles)]
        return sentences

    def in_brief(self, key: str) -> str:
        """Word as much of a place's rule as fits within its outline on the mat."""
        piles = self._piles[key]
        sentences = [*islice(self._building(piles), 2), *islice(self._starting(piles), 1)]
        return "\n".join(sentences or list(self._taking(piles))[-1:])

    def paragraphs(self) -> Iterator[str]:
        """Word the moves for a rule sheet, a place at a time."""
        piles = self._rules.piles
        if not any(pile.gaps for pile in piles):
            yield say("rules_card.about_moves")
        for label, group in groupby(self.sentences(), lambda sentence: sentence.label):
            text = " ".join(sentence.text for sentence in group if not sentence.is_goal)
            yield say("rules_card.place", label=escape(label), text=text)
        if any(pile.runs != "never" for pile in piles):
            yield say("rules_card.about_runs")

    def sample(self, key: str) -> tuple[str, ...]:
        """Name cards that can be built in turn on each of a place's piles, for its picture on the mat."""
        rules, (pile, *others) = self._rules, self._piles[key]
        if not pile.build or any((each.build, each.empty) != (pile.build, pile.empty) for each in others):
            return ()
        first = pile.empty if isinstance(pile.empty, int) else len(rules.ranks) // 2
        cards = [card for card in rules.cards if card.value == first][:1]
        for _ in range(_SAMPLE - 1):
            fitting = (card for card in rules.cards if not build_fault(rules, pile, cards[-1], card))
            cards += islice((card for card in fitting if card not in cards), 1)
        return tuple(card.rank if pile.suit else f"{card.rank} {card.suit}".strip() for card in cards)

    def aim(self) -> str:
        rules = self._rules
        aim = say(f"rules_card.aim_{rules.goal}", places=self._join(self._goal_places, "and"))
        return f"{aim} {say('rules_card.score', points=rules.score)}" if rules.score else aim

    @property
    def _goal_places(self) -> list[str]:
        return list(dict.fromkeys(self._rules.piles[at].place for at in self._rules.goal_piles))

    def _join(self, keys: Iterable[str], word: Literal["and", "or"] = "or") -> str:
        names = (name_in_sentence(self._places[key], len(self._piles[key])) for key in keys)
        return current_language().join((say("rules_card.the_place", place=name) for name in names), word)

    def _starting(self, piles: Sequence[Pile]) -> Iterator[str]:
        pile = piles[0]
        ranks = list(dict.fromkeys(self._rank(each.empty) for each in piles if isinstance(each.empty, int)))
        if pile.gaps:
            yield say("rules_card.gaps")
        elif ranks:
            name = "start_only_with" if pile.gives and not ranks[1:] else "start_with"
            yield say(f"rules_card.{name}", ranks=current_language().join(ranks))
        elif pile.build:
            name = {ANY: "start_with_any", DEALT: "start_as_dealt", NONE: "stay_empty"}[str(pile.empty)]
            if pile.gives or not all(each.dealt for each in piles):  # Any other is never empty.
                yield say(f"rules_card.{name}")
        elif pile.takes_cards:
            yield say("rules_card.one_card")
        if pile.in_order:
            yield say("rules_card.in_order")

    def _building(self, piles: Sequence[Pile]) -> Iterator[str]:
        pile = piles[0]
        if build := pile.build:
            yield _word_steps([each.build.steps for each in piles if each.build])
            if build.suit != "any" or (build.steps and len(self._game.suits) > 1):
                # The rule sheets of standard cards speak of suits, whatever their inks.
                is_standard = any(suit.pair for suit in self._game.suits)
                yield say(
                    f"rules_card.suit_{build.suit}", suit=say("rules_card.suit") if is_standard else "{suit}"
                )
            if build.wrap:
                yield say("rules_card.wrap", **self._ends())
            if pile.capacity:
                yield say("rules_card.capacity", pile.capacity)
        if pile.sources:
            yield say("rules_card.sources", places=self._join(pile.sources))

    def _taking(self, piles: Sequence[Pile]) -> Iterator[str]:
        pile, stock = piles[0], self._rules.stock
        is_hidden = pile.gives and any(each.face_up != "all" and each.dealt > 1 for each in piles)
        is_stock = self._places[pile.place].rest
        if is_hidden and is_stock:
            yield say("rules_card.turn_up_one")
        if stock and pile is self._rules.piles[stock.pile]:
            yield say("rules_card.turn", place=self._join([self._rules.piles[stock.waste].place]))
            endless = stock.redeals == UNLIMITED
            yield say("rules_card.endless") if endless else say("rules_card.passes", stock.redeals + 1)
        elif not pile.gives:
            yield say("rules_card.stay")
        elif pile.runs == "by_free_space":
            yield say("rules_card.runs_by_cells")
            if pile.starts_with_any:
                yield say("rules_card.runs_doubled")
        elif pile.build or not pile.takes_cards:
            targets = [
                key
                for key, (other, *_) in self._piles.items()
                if other.takes_cards and pile.place in (other.sources or [pile.place])
            ]
            if targets and pile.place not in targets:
                yield say("rules_card.play_to", places=self._join(targets))
            else:
                yield say(f"rules_card.runs_{pile.runs}")
        if is_hidden and not is_stock:
            yield say("rules_card.turn_up")

    def _winning(self, piles: Sequence[Pile]) -> Iterator[str]:
        rules, places = self._rules, self._goal_places
        if piles[0].place != places[-1]:
            return
        if places[1:]:
            yield self.aim()
            return
        yield say(f"rules_card.win_{rules.goal}")
        if rules.score:
            yield say("rules_card.score", points=rules.score)

    def _rank(self, value: int) -> str:
        return printed(self._names.of_rank(self._rules.ranks[value]))

    def _ends(self) -> dict[str, Any]:
        return {"lowest": self._rank(0), "highest": self._rank(-1)}

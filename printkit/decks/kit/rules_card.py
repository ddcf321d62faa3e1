"""The rules card: a solitaire's `play` in short sentences, on a card that goes in the box with the others."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from printkit.decks.card_sheets import ExtraCard
from printkit.decks.design import Design
from printkit.decks.kit import mat_style
from printkit.decks.kit.words import KitWords
from printkit.decks.pieces import place_name
from printkit.games.play import GAP_RULES, UNLIMITED
from printkit.games.ranks import MINUS
from printkit.games.solitaire.rules import ANY, DEALT, NONE, Pile, Rules
from printkit.geometry.marks import Mark
from printkit.language import current_language, say
from printkit.layouts.content import Content, printed
from printkit.layouts.errors import DoesNotFitError
from printkit.layouts.place import first_that_fits, paginate, place

_MOST_CARDS = 8
_TYPE_SCALES = (0.9, 0.8)


class _Sentence(NamedTuple):
    label: str  # of its place
    text: str
    is_listed: bool = False
    is_goal: bool = False


def draw_rules_cards(design: Design, rules: Rules) -> list[ExtraCard]:
    """Draw the rules on one card, or on as few as the smallest type allows, or on none if they are tiny."""
    sentences = _Wording(design, rules).sentences()
    style, theme = design.style, design.style.theme
    shared = {**mat_style.shades(design), "emblem": mat_style.emblem(design)}
    least = theme.smallest_text / theme.text_size

    def front(run: Sequence[_Sentence], scale: float, number: int = 1, total: int = 1) -> tuple[Mark, ...]:
        places = [
            {"paragraphs": _paragraphs(label, list(group))}
            for label, group in groupby(run, lambda sentence: sentence.label)
        ]
        content = {**design.content, **shared, "front": True, "first": run[0] is sentences[0]}
        content |= {
            "places": places,
            "number": number,
            "total": total,
            "several": total > 1,
            "tight": scale == least,
        }
        return place(
            design.layout("rules_card"), design.card.rect, content, style.scaled(scale), shrink=False
        )

    try:
        scales = [*(scale for scale in _TYPE_SCALES if scale > least), least]
        fronts = [first_that_fits(partial(front, sentences), scales)]
    except DoesNotFitError:
        runs = list(paginate(sentences, lambda run: front(run, least, total=_MOST_CARDS)))
        try:
            fronts = [front(run, least, number, len(runs)) for number, run in enumerate(runs, 1)]
        except DoesNotFitError:
            return []
    back = design.draw("rules_card", design.card.rect, {**shared, "front": False})
    return [ExtraCard(marks, back) for marks in fronts] if len(fronts) <= _MOST_CARDS else []


def _paragraphs(label: str, sentences: Sequence[_Sentence]) -> list[Content]:
    """Run a place's sentences together, apart from its goal and the items of a list."""
    paragraphs: list[dict[str, Any]] = []
    for _, text, listed, goal in sentences:
        if paragraphs and not (listed or goal or paragraphs[-1]["listed"] or paragraphs[-1]["goal"]):
            paragraphs[-1]["text"] += f" {text}"
        else:
            paragraphs.append(
                {"label": "" if paragraphs else label, "text": text, "listed": listed, "goal": goal}
            )
    return [*paragraphs]


def _word_steps(by_pile: Sequence[tuple[int, ...]]) -> str:
    """Say by how many ranks the piles of one place are built."""
    steps = by_pile[0]
    if len(set(by_pile)) > 1:
        signed = (f"±{each[-1]}" if each[1:] else f"{each[0]:+}".replace("-", MINUS) for each in by_pile)
        return say("rules_card.build_each", steps=current_language().join(signed))
    if not any(steps):
        return say("rules_card.build_level" if steps else "rules_card.build_any")
    way = "both_ways" if steps[1:] else "up" if steps[0] > 0 else "down"
    return say(f"rules_card.build_{way}", steps=abs(steps[0]))


class _Wording:
    """Words the rules of each kind of place."""

    def __init__(self, design: Design, rules: Rules) -> None:
        self._design, self._rules, self._words = design, rules, KitWords(design)
        self._piles: dict[str, list[Pile]] = {}
        self._labels = {}
        for key, each in design.game.places.items():
            if each:
                self._piles[key] = [pile for pile in rules.piles if pile.place == key]
                self._labels[key] = place_name(each, len(self._piles[key]))

    def sentences(self) -> list[_Sentence]:
        sentences = []
        for key, piles in self._piles.items():
            label, fill = self._labels[key], self._words.fill
            plain = (*self._starting(piles), *self._building(piles), *self._taking(piles))
            gaps = (say(f"rules_card.{rule}", **self._ends()) for rule in GAP_RULES if rule in piles[0].gaps)
            sentences += [_Sentence(label, fill(text)) for text in plain]
            sentences += [_Sentence(label, text, is_listed=True) for text in gaps]
            sentences += [_Sentence(label, text, is_goal=True) for text in self._winning(piles)]
        return sentences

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
            yield say(f"rules_card.{name}")
        elif pile.takes_cards:
            yield say("rules_card.one_card")
        if pile.in_order:
            yield say("rules_card.in_order")

    def _building(self, piles: Sequence[Pile]) -> Iterator[str]:
        pile, language = piles[0], current_language()
        if build := pile.build:
            yield _word_steps([each.build.steps for each in piles if each.build])
            if build.suit != "any" or (build.steps and len(self._design.inks) > 1):
                # The rule sheets of standard cards speak of suits, whatever their inks.
                is_standard = any(suit.pair for suit in self._design.game.suits)
                yield say(
                    f"rules_card.suit_{build.suit}", suit=say("rules_card.suit") if is_standard else "{suit}"
                )
            if build.wrap:
                yield say("rules_card.wrap", **self._ends())
            if pile.capacity:
                yield say("rules_card.capacity", pile.capacity)
        if pile.sources:
            yield say(
                "rules_card.sources", places=language.join(map(self._labels.__getitem__, pile.sources), "or")
            )

    def _taking(self, piles: Sequence[Pile]) -> Iterator[str]:
        pile, stock = piles[0], self._rules.stock
        if stock and pile is self._rules.piles[stock.pile]:
            yield say("rules_card.turn", place=self._labels[self._rules.piles[stock.waste].place])
            endless = stock.redeals == UNLIMITED
            yield say("rules_card.endless") if endless else say("rules_card.passes", stock.redeals + 1)
        elif not pile.gives:
            yield say("rules_card.stay")
        elif pile.runs == "by_free_space":
            yield say("rules_card.runs_by_cells")
            if pile.starts_with_any:
                yield say("rules_card.runs_doubled")
        elif pile.build or not pile.takes_cards:
            yield say(f"rules_card.runs_{pile.runs}")
        if pile.gives and any(each.face_up != "all" and each.dealt > 1 for each in piles):
            yield say("rules_card.turn_up")

    def _winning(self, piles: Sequence[Pile]) -> Iterator[str]:
        rules = self._rules
        places = list(dict.fromkeys(rules.piles[at].place for at in rules.goal_piles))
        if piles[0].place != places[-1]:
            return
        if places[1:]:
            labels = current_language().join(self._labels[key] for key in places)
            yield say(f"rules_card.win_{rules.goal}_several", places=labels)
        else:
            yield say(f"rules_card.win_{rules.goal}")
        if rules.score:
            yield say("rules_card.score", points=rules.score)

    def _rank(self, value: int) -> str:
        return printed(self._design.names.of_rank(self._rules.ranks[value]))

    def _ends(self) -> dict[str, Any]:
        return {"lowest": self._rank(0), "highest": self._rank(-1)}

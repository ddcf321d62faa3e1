"""The sentences that state one fact."""

from collections.abc import Callable, Sequence

from printkit.cards import SUITS, Card
from printkit.puzzles.cardoku.rules import consecutive
from printkit.puzzles.explain import notation
from printkit.puzzles.explain.messages import message, sentence
from printkit.puzzles.facts import (
    Barred,
    Candidates,
    Cards,
    Cells,
    Clash,
    Fact,
    Limited,
    Misfit,
    Needs,
    Noted,
    Places,
    Rule,
    Stock,
    Takers,
)
from printkit.puzzles.model import Cell

_SHORTAGES_TO_NAME = 2
_NOTES_TO_RESTATE = 2
_BREAKS: dict[Rule, Callable[[Card, Card], bool]] = {
    Rule.SAME_SUIT: lambda one, other: one.suit == other.suit,
    Rule.SAME_RANK: lambda one, other: one.rank == other.rank,
    Rule.NEXT_RANK: consecutive,
}


def state(fact: Fact, size: int, *, about_card: bool = False, shown_in: Sequence[int] = ()) -> list[str]:
    """`about_card` is for a step that asks where a card can go, and not what a cell can take.

    A reminder names the earlier steps that it was `shown_in`, if it is given their indexes.
    """
    match fact:
        case Barred():
            return [_card_barred(fact, size) if about_card else _cell_barred(fact, size)]
        case Noted():
            return _noted(fact, size, shown_in)
        case Candidates() | Places():
            return pencil_notes([fact], size)
        case Clash(source, cells, cards, rules):
            blanks = {"source": notation.cells([source], size), "cells": notation.cells(cells, size)}
            return [sentence("clash." + "_".join(rules), cards=notation.cards(cards), **blanks)]
        case Limited(cells, wanted):
            blanks = {"cell": notation.cells(cells, size), "wanted": notation.wanted(wanted)}
            return [_recalled("cell.recalled", shown_in, **blanks)]
        case Needs():
            return [_needs(fact, size)]
        case _:
            return [_in_line(fact, size)]


def pencil_notes(facts: Sequence[Fact], size: int) -> list[str]:
    """Cells with the same candidates share a sentence, and so do cards with the same places."""
    cells_with: dict[Cards, list[Cell]] = {}
    cards_with: dict[Cells, list[Card]] = {}
    for fact in facts:
        if isinstance(fact, Candidates):
            cells_with.setdefault(fact.cards, []).append(fact.cell)
        elif isinstance(fact, Places):
            cards_with.setdefault(fact.cells, []).append(fact.card)
    return [
        sentence(
            "cell.candidates", len(cells), cells=notation.cells(cells, size), cards=notation.cards(cards)
        )
        for cards, cells in cells_with.items()
    ] + [
        sentence(
            "card.places",
            len(cards),
            cards=notation.cards(cards, "and"),
            cells=notation.cells(cells, size, "or"),
        )
        for cells, cards in cards_with.items()
    ]


def clash_by_cases(clash: Clash, candidates: Cards, size: int) -> list[str]:
    """Which rule each candidate would break, if they differ and one rule to each says it all."""
    by_rule: dict[Rule | None, list[Card]] = {}
    for choice in candidates:
        broken = (rule for rule in clash.rules if all(_BREAKS[rule](choice, card) for card in clash.cards))
        by_rule.setdefault(next(broken, None), []).append(choice)
    if None in by_rule or len(by_rule) == 1:
        return state(clash, size)
    blanks = {"cells": notation.cells(clash.cells, size, "or"), "cards": notation.cards(clash.cards)}
    source = notation.cells([clash.source], size)
    cases = (
        sentence(f"cases.{rule}", source=source, choices=notation.cards(each))
        for rule, each in by_rule.items()
    )
    ending = sentence("cases.so", cells=notation.cells(clash.cells, size), cards=blanks["cards"])
    return [sentence("cases.question", **blanks), *cases, ending]


def _cell_barred(fact: Barred, size: int) -> str:
    cell, by = notation.cells(fact.cells, size), [card for _, card in fact.by]
    if fact.rule is Rule.TAKEN:
        return sentence("cell.taken", len(fact.cards), cards=notation.cards(fact.cards, "and"))
    if fact.rule is not Rule.SAME_SUIT:
        ranks, neighbours = notation.ranks(fact.cards), notation.ranks(by, "and")
        count = len({card.rank for card in fact.cards})
        return sentence(f"cell.{fact.rule}", count, cell=cell, ranks=ranks, neighbours=neighbours)
    touched = {card.suit for card in by}
    if untouched := set(SUITS) - touched:
        suits = {"suits": notation.suits(touched, "and"), "open": notation.suits(untouched, "or")}
        return sentence("cell.same_suit", cell=cell, **suits)
    return sentence("cell.all_suits", cell=cell)


def _card_barred(fact: Barred, size: int) -> str:
    key = f"card.{fact.rule}"
    if fact.lines:
        lines = notation.lines(fact.lines, size)
        return sentence(key, len(fact.lines), lines=lines, rank=notation.ranks(fact.cards))
    return sentence(
        key,
        len(fact.cells),
        cells=notation.cells(fact.cells, size),
        suit=message(f"a_card.{fact.cards[0].suit}"),
        neighbours=notation.ranks(card for _, card in fact.by),
    )


def _recalled(key: str, shown_in: Sequence[int], **blanks: str) -> str:
    return (
        sentence(f"{key}_from", steps=notation.steps(shown_in), **blanks)
        if shown_in
        else sentence(key, **blanks)
    )


def _noted(fact: Noted, size: int, shown_in: Sequence[int]) -> list[str]:
    cells = list(dict.fromkeys(cell for cell, _ in fact.ruled_out))
    alike: dict[str, list[Cell]] = {}
    for cell in cells:
        alike.setdefault(notation.cards(card for at, card in fact.ruled_out if at == cell), []).append(cell)
    if len(alike) > _NOTES_TO_RESTATE:
        return [sentence("noted.roughly", cells=notation.cells(cells, size))]
    return [
        _recalled("noted.exactly", shown_in, cells=notation.cells(at, size), cards=cards)
        for cards, at in alike.items()
    ]


def _needs(fact: Needs, size: int) -> str:
    blanks = {"line": notation.lines([fact.line], size), "clue": message(f"clue.{fact.clue}")}
    if not fact.fillings:
        return sentence("line.impossible", **blanks)
    blanks["fillings"] = notation.fillings(fact.fillings, as_need=True)
    if not fact.lacking:
        return sentence("line.needs", **blanks)
    if fact.used_up and len(fact.lacking) <= _SHORTAGES_TO_NAME:
        lacking = notation.joined((notation.sort(each, 1) for each in fact.lacking), "or")
        return sentence("line.needs_as_none_left", lacking=lacking, **blanks)
    return sentence("line.needs_of_cards_left", **blanks)


def _in_line(fact: Takers | Stock | Misfit, size: int) -> str:
    blanks = {"line": notation.lines([fact.line], size)}
    if fact.defeats:
        blanks["fillings"] = notation.fillings(fact.defeats)
    if isinstance(fact, Misfit):
        blanks["cell"] = notation.cells([fact.cell], size)
        if not fact.both:
            wanted = dict.fromkeys(card for filling in fact.defeats for card in filling)
            return sentence("line.idle", wanted=notation.wanted(wanted), **blanks)
        first, second = (notation.wanted([each]) for each in fact.both)
        return sentence("line.both", first=first, second=second, **blanks)
    blanks["wanted"] = notation.wanted([fact.wanted])
    if isinstance(fact, Takers):
        if not fact.cells:
            return sentence(
                "line.no_taker" if fact.defeats == ((fact.wanted,),) else "line.no_taker_defeats", **blanks
            )
        key = "line.few_takers_defeat" if fact.defeats else "line.takers"
        return sentence(key, cells=notation.cells(fact.cells, size), **blanks)
    blanks["cards"] = notation.cards(fact.cards, "and")
    if not fact.unfit:
        return sentence(
            "line.stock", len(fact.cards), sort=notation.sort(fact.wanted, len(fact.cards)), **blanks
        )
    key = "line.stock_defeats" if fact.defeats else "line.stock_that_fits"
    return sentence(key, unfit=notation.cards(fact.unfit, "and"), **blanks)

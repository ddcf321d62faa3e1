"""The sentences that state one fact."""

from collections.abc import Callable, Sequence
from functools import partial

from printkit.cards import SUITS, Card
from printkit.language import say
from printkit.puzzles.cardoku.rules import consecutive
from printkit.puzzles.explain import notation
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
    Wanted,
)
from printkit.puzzles.model import Cell, LineIndex
from printkit.puzzles.printed_names import clue_meaning

_SHORTAGES = {1: ("lacks_a_sort", "lacks_a_card"), 2: ("lacks_two_sorts", "lacks_two_cards")}
_NOTES_TO_RESTATE = 2
_BREAKS: dict[str, Callable[[Card, Card], bool]] = {
    Rule.SAME_SUIT: lambda one, other: one.suit == other.suit,
    Rule.SAME_RANK: lambda one, other: one.rank == other.rank,
    Rule.NEXT_RANK: consecutive,
}


def sentence(key: str, count: int | None = None, /, **blanks: str) -> str:
    return say(f"reasoning.{key}", count, **blanks)


def about_line(key: str, line: LineIndex, size: int, count: int | None = None, /, **blanks: str) -> str:
    """A language may begin the sentence with the line's name, or not."""
    within, opening = notation.lines([line], size), notation.lines([line], size, opening=True)
    return sentence(f"line.{key}", count, line=within, opening_line=opening, **blanks)


def about_lines(key: str, lines: Sequence[LineIndex], size: int, /, **blanks: str) -> str:
    within, opening = notation.lines(lines, size), notation.lines(lines, size, opening=True)
    return sentence(f"lines.{key}", len(lines), lines=within, opening_lines=opening, **blanks)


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
            return [sentence("clash." + "_".join(rules), len(cells), cards=notation.cards(cards), **blanks)]
        case Limited(cells, wanted):
            blanks = {"cell": notation.cells(cells, size), "wanted": notation.wanted(wanted, "subject")}
            return [_recalled("cell.recalled", shown_in, len(cells), **blanks)]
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
    by_rule: dict[str | None, list[Card]] = {}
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
    ending = sentence(
        "cases.so", len(clash.cells), cells=notation.cells(clash.cells, size), cards=blanks["cards"]
    )
    return [sentence("cases.question", len(clash.cells), **blanks), *cases, ending]


def _cell_barred(fact: Barred, size: int) -> str:
    cell, by = notation.cells(fact.cells, size), [card for _, card in fact.by]
    if fact.rule == Rule.TAKEN:
        return sentence("cell.taken", len(fact.cards), cards=notation.cards(fact.cards, "and"))
    if fact.rule != Rule.SAME_SUIT:
        ranks, neighbours = notation.ranks(fact.cards, "subject"), notation.ranks(by, "object", "and")
        count = len({card.rank for card in fact.cards})
        return sentence(f"cell.{fact.rule}", count, cell=cell, ranks=ranks, neighbours=neighbours)
    touched = {card.suit for card in by}
    if untouched := set(SUITS) - touched:
        suits = {"suits": notation.suits(touched, "and"), "open": notation.suits(untouched, "or")}
        return sentence("cell.same_suit", cell=cell, **suits)
    return sentence("cell.all_suits", cell=cell)


def _card_barred(fact: Barred, size: int) -> str:
    if fact.lines:
        return about_lines(fact.rule, fact.lines, size, rank=notation.ranks(fact.cards, "object"))
    return sentence(
        f"card.{fact.rule}",
        len(fact.cells),
        cells=notation.cells(fact.cells, size),
        suit=notation.sort(Wanted(None, fact.cards[0].suit), "object"),
        neighbours=notation.ranks((card for _, card in fact.by), "object"),
    )


def _recalled(key: str, shown_in: Sequence[int], count: int, **blanks: str) -> str:
    if not shown_in:
        return sentence(key, count, **blanks)
    steps = say("notation.steps", len(shown_in), numbers=notation.step_numbers(shown_in))
    return sentence(f"{key}_from", count, steps=steps, **blanks)


def _noted(fact: Noted, size: int, shown_in: Sequence[int]) -> list[str]:
    cells = list(dict.fromkeys(cell for cell, _ in fact.ruled_out))
    alike: dict[frozenset[Card], list[Cell]] = {}
    for cell in cells:
        alike.setdefault(frozenset(card for at, card in fact.ruled_out if at == cell), []).append(cell)
    if len(alike) > _NOTES_TO_RESTATE:
        return [sentence("noted.roughly", cells=notation.cells(cells, size))]
    return [
        _recalled(
            "noted.exactly", shown_in, len(at), cells=notation.cells(at, size), cards=notation.cards(cards)
        )
        for cards, at in alike.items()
    ]


def _needs(fact: Needs, size: int) -> str:
    said = partial(about_line, clue=clue_meaning(fact.clue))
    if not fact.fillings:
        return said("impossible", fact.line, size)
    fillings, lacking = notation.fillings(fact.fillings, as_need=True), fact.lacking
    if not (fact.used_up and len(lacking) in _SHORTAGES):
        return said("lacks_more" if lacking else "needs", fact.line, size, fillings=fillings)
    of_sorts, of_cards = _SHORTAGES[len(lacking)]
    key = of_cards if lacking[0].rank and lacking[0].suit else of_sorts
    first, second = (notation.sort(each, "none") for each in (lacking[0], lacking[-1]))
    return said(key, fact.line, size, fillings=fillings, first=first, second=second)


def _in_line(fact: Takers | Stock | Misfit, size: int) -> str:
    def said(key: str, count: int | None = None, **blanks: str) -> str:
        defeated = {"fillings": notation.fillings(fact.defeats)} if fact.defeats else {}
        return about_line(key, fact.line, size, count, **defeated, **blanks)

    if isinstance(fact, Misfit):
        cell = notation.cells([fact.cell], size)
        if not fact.both:
            choices = dict.fromkeys(card for filling in fact.defeats for card in filling)
            return said("idle", cell=cell, choices=notation.wanted(choices, "subject"))
        first, second = (notation.sort(each, "subject") for each in fact.both)
        return said("both", cell=cell, first=first, second=second)
    wanted = notation.sort(fact.wanted, "object")
    if isinstance(fact, Takers):
        if not fact.cells:
            return said(
                "no_taker" if fact.defeats == ((fact.wanted,),) else "no_taker_defeats", wanted=wanted
            )
        key = "few_takers_defeat" if fact.defeats else "takers"
        return said(key, len(fact.cells), cells=notation.cells(fact.cells, size), wanted=wanted)
    count, cards = len(fact.cards), notation.cards(fact.cards, "and")
    if not fact.unfit:
        return said("stock", count, cards=cards, sort=notation.sort(fact.wanted, "only", count))
    key = "stock_defeats" if fact.defeats else "stock_that_fits"
    return said(key, count, cards=cards, wanted=wanted, unfit=notation.cards(fact.unfit, "and"))

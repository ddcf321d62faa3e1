"""Steps in words. Cell names are marked `**C4**` for a page to set in bold; `plain` takes the marks off."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt

from printkit.puzzles.explain import notation
from printkit.puzzles.explain.fact_sentences import pencil_notes, state
from printkit.puzzles.explain.messages import message, sentence
from printkit.puzzles.explain.notation import plain
from printkit.puzzles.facts import Candidates, Fact, Limited, Needs, Noted, Placement, Places, Stock
from printkit.puzzles.step import Link, Step, Technique

__all__ = ["LONGEST_LINE", "as_text", "name_of", "plain", "say"]

LONGEST_LINE = 160
_INDENT = "  "
_CROSSING_LINES_TO_STATE = 2


def name_of(technique: Technique) -> str:
    return message(f"technique.{technique}")


def say(step: Step, before: Step | None = None, *, named: bool = False) -> list[str]:
    """A step's lines: its evidence and then its effect, with a line for each link of a what-if.

    It does not restate what the step `before` has just said. If `named`, the technique's name comes first.
    """
    paragraphs = _what_if(step) if step.links else [[*_evidence(step, before), *_effect(step)]]
    if named:
        paragraphs[0][0] = message("named", technique=name_of(step.technique), sentence=paragraphs[0][0])
    return [line for sentences in paragraphs for line in _filled(sentences)]


def as_text(steps: Sequence[Step]) -> list[str]:
    """Lines of plain text. One that continues a step is indented, and harder techniques are named."""
    return [
        (_INDENT if at else "") + plain(line)
        for step, before in zip(steps, (None, *steps), strict=False)
        for at, line in enumerate(
            say(step, before, named=Technique.ONLY_CARD != step.technique != Technique.ON_TRUST)
        )
    ]


def _filled(sentences: list[str]) -> list[str]:
    """As many sentences to a line as it can hold. One that is longer than any line runs on to the next."""
    lines: list[str] = []
    for each in sentences:
        for piece in [each] if _fits(each) else each.split():
            if lines and _fits(f"{lines[-1]} {piece}"):
                lines[-1] += f" {piece}"
            else:
                lines.append(piece)
    return lines


def _fits(line: str) -> bool:
    return len(_INDENT + plain(line)) <= LONGEST_LINE


def _evidence(step: Step, before: Step | None) -> Iterator[str]:
    size = isqrt(len(step.grid))
    about_card = step.technique is Technique.ONLY_PLACE
    if about_card and step.placement:
        yield sentence("card.question", card=step.placement.card.label)
    just_said = _stated(before) if before else []
    if step.technique in (Technique.PARTNER_CELLS, Technique.PARTNER_CARDS):
        yield from pencil_notes(step.facts, size)
        return
    stated, follows_on = _stated(step), False
    for fact in stated:
        if before and _only_recalls(fact, before):
            follows_on = bool(step.placement)  # which is best said last
            yield from () if follows_on else [sentence("noted.step_before")]
        elif isinstance(fact, Needs) and fact in just_said:
            yield sentence("line.needs_the_same", line=notation.lines([fact.line], size))
        elif isinstance(fact, Candidates) and fact in just_said:
            yield sentence("cell.same_candidates", cells=notation.cells([fact.cell], size))
        elif not (isinstance(fact, Stock) and _same_stock(fact, just_said)):
            yield from state(fact, size, about_card=about_card)
        if fact is stated[0] and (crossing := [each.line for each in _needs(step) if each not in stated]):
            yield sentence("line.crossing", lines=notation.lines(crossing, size))
    if follows_on:
        yield sentence("card.step_before" if about_card else "cell.step_before")


def _needs(step: Step) -> list[Needs]:
    return [fact for fact in step.facts if isinstance(fact, Needs)]


def _stated(step: Step) -> list[Fact]:
    """The facts that a step spells out before its effect. Where many lines cross, it only names them."""
    crossing = _needs(step)[1:]
    unsaid = crossing if len(crossing) > _CROSSING_LINES_TO_STATE else []
    return [
        fact
        for fact in step.facts
        if fact not in unsaid and not (step.ruled_out and isinstance(fact, Limited))
    ]


def _only_recalls(fact: Fact, before: Step) -> bool:
    """Whether a fact is no more than a reminder of the effect of the step before."""
    if isinstance(fact, Limited) and before.ruled_out:
        limits = (each for each in before.facts if isinstance(each, Limited))
        return any(fact.cells[0] in each.cells and fact.wanted == each.wanted for each in limits)
    return isinstance(fact, Noted) and set(fact.ruled_out) <= set(before.ruled_out)


def _same_stock(stock: Stock, facts: list[Fact]) -> bool:
    return not stock.unfit and any(
        each == replace(stock, line=each.line) for each in facts if isinstance(each, Stock)
    )


def _effect(step: Step) -> list[str]:
    size, key = isqrt(len(step.grid)), f"so.{step.technique}"
    if step.placement:
        return [sentence("so.last_card" if len(step.left) == 1 else key, **_blanks(step.placement, size))]
    cells, cards = sorted({cell for cell, _ in step.ruled_out}), {card for _, card in step.ruled_out}
    match step.technique, step.facts[0]:
        case Technique.FORCED_GAP, _:
            return [
                sentence(
                    key,
                    len(each.cells),
                    cells=notation.cells(each.cells, size),
                    wanted=notation.wanted(each.wanted),
                )
                for each in step.facts
                if isinstance(each, Limited)
            ]
        case Technique.RESERVED_CARDS, Needs(line=line):
            blanks = {"cards": notation.cards(cards, "and"), "cells": notation.cells(cells, size, "or")}
            return [sentence(key, line=notation.lines([line], size), **blanks)]
        case Technique.PARTNER_CELLS, _:
            partners = notation.cells(step.evidence.cells, size)
        case Technique.PARTNER_CARDS, _:
            partners = notation.cards(step.evidence.cards, "and")
        case _:
            return []  # each clash has said what it rules out
    return [sentence(key, partners=partners, cells=notation.cells(cells, size), cards=notation.cards(cards))]


def _what_if(step: Step) -> list[list[str]]:
    size = isqrt(len(step.grid))
    supposed = _blanks(step.ruled_out[0], size)
    links = [_link(link, size) for link in step.links]
    return [[sentence("what_if.suppose", **supposed)], *links, [sentence("so.what_if", **supposed)]]


def _link(link: Link, size: int) -> list[str]:
    subject, *facts = link.facts
    match subject:
        case Candidates(cell, cards):
            blanks = {"cell": notation.cells([cell], size), "cards": notation.cards(cards)}
            opening, ending = "cell_had", "cell_forced" if link.placement else "no_card"
        case Places(card, cells):
            blanks = {"card": card.label, "cells": notation.cells(cells, size, "or")}
            opening, ending = "card_had", "card_forced" if link.placement else "no_place"
        case _:
            return state(subject, size)
    if link.placement:
        blanks |= _blanks(link.placement, size)
    reasons = [each for fact in facts for each in state(fact, size, about_card=isinstance(subject, Places))]
    return [sentence(f"what_if.{opening}", **blanks), *reasons, sentence(f"what_if.{ending}", **blanks)]


def _blanks(placement: Placement, size: int) -> dict[str, str]:
    return {"cell": notation.cells([placement.cell], size), "card": placement.card.label}

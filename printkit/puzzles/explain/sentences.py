"""Steps in words. Cell names are marked `**C4**` for a page to set in bold; `plain` takes the marks off."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt

from printkit.puzzles.explain import notation
from printkit.puzzles.explain.fact_sentences import (
    about_line,
    about_lines,
    clash_by_cases,
    pencil_notes,
    sentence,
    state,
)
from printkit.puzzles.explain.notation import plain
from printkit.puzzles.facts import (
    Barred,
    Candidates,
    Clash,
    Fact,
    Limited,
    Needs,
    Noted,
    Placement,
    Places,
    Stock,
)
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.step import ChainLink, Step, Technique

__all__ = ["LONGEST_LINE", "as_text", "conclusion", "lines_for", "plain", "reasons"]

LONGEST_LINE = 160
_INDENT = "  "
_CROSSING_LINES_TO_STATE = 2
_NOTES_TO_LIST = 3


def lines_for(
    step: Step, before: Step | None = None, *, named: bool = False, numbered: Sequence[Step] = ()
) -> list[str]:
    """A step's lines: its evidence and then its effect, with a line for each link of a what-if.

    It does not restate what the step `before` has just said. If `named`, the technique's name comes first.
    If the reader sees all the steps `numbered`, it points to earlier ones by number.
    """
    paragraphs = _what_if(step) if step.links else [[*reasons(step, before, numbered), *conclusion(step)]]
    if named:
        paragraphs[0][0] = sentence(
            "named", technique=technique_name(step.technique), sentence=paragraphs[0][0]
        )
    return [line for sentences in paragraphs for line in _filled(sentences)]


def as_text(steps: Sequence[Step], *, numbered: bool = False) -> list[str]:
    """Lines of plain text. One that continues a step is indented, and harder techniques are named."""
    return [
        (_INDENT if at else "") + plain(line)
        for step, before in zip(steps, (None, *steps), strict=False)
        for at, line in enumerate(
            lines_for(
                step,
                before,
                named=Technique.ONLY_CARD != step.technique != Technique.ON_TRUST,
                numbered=steps if numbered else (),
            )
        )
    ]


def _filled(sentences: list[str]) -> list[str]:
    """As many sentences to a line as it can hold. One that is longer than any line runs on to the next."""
    lines: list[str] = []
    for each in sentences:
        for piece in [each] if _fits(each) else each.split(" "):
            if lines and _fits(f"{lines[-1]} {piece}"):
                lines[-1] += f" {piece}"
            else:
                lines.append(piece)
    return lines


def _fits(line: str) -> bool:
    return len(_INDENT + plain(line)) <= LONGEST_LINE


def reasons(step: Step, before: Step | None = None, numbered: Sequence[Step] = ()) -> Iterator[str]:
    """The sentences that give the evidence of any step but a what-if."""
    size = isqrt(len(step.grid))
    about_card = step.technique is Technique.ONLY_PLACE
    if about_card and step.placement:
        yield sentence("card.question", card=notation.card(step.placement.card))
    just_said = _stated(before) if before else []
    if step.technique in (Technique.PARTNER_CELLS, Technique.PARTNER_CARDS):
        yield from _partners(step, size, numbered)
        return
    stated, subject, closing = _stated(step), "card" if about_card else "cell", []
    for fact in stated:
        shown_in = _shown_in(fact, step, numbered)
        if before and _only_recalls(fact, before):
            closing = [sentence(f"{subject}.step_before")] if step.placement else []  # best said last
            yield from () if closing else [sentence("noted.step_before")]
        elif isinstance(fact, Noted) and step.placement and shown_in and fact.ruled_out[_NOTES_TO_LIST:]:
            closing = [_steps_before(subject, shown_in)]
        elif isinstance(fact, Clash):
            yield from clash_by_cases(fact, step.pencil_notes[fact.source], size)
        elif isinstance(fact, Needs) and fact in just_said:
            yield about_line("needs_the_same", fact.line, size)
        elif isinstance(fact, Candidates) and fact in just_said:
            yield sentence("cell.same_candidates", cell=notation.cells([fact.cell], size))
        elif not (isinstance(fact, Stock) and _same_stock(fact, just_said)):
            yield from state(fact, size, about_card=about_card, shown_in=shown_in)
        if fact is stated[0] and (crossing := [each.line for each in _needs(step) if each not in stated]):
            yield about_lines("crossing", crossing, size)
    yield from closing


def _partners(step: Step, size: int, numbered: Sequence[Step]) -> Iterator[str]:
    """Why each partner card is barred from the other cells, and then the notes that are left."""
    barred = [fact for fact in step.facts if isinstance(fact, Barred)]
    for card in dict.fromkeys(fact.cards[0] for fact in barred):
        yield sentence("card.question", card=notation.card(card))
        yield from (
            each for fact in barred if card in fact.cards for each in state(fact, size, about_card=True)
        )
    if earlier := [at for at in step.rests_on if numbered and numbered[at].ruled_out]:
        yield _steps_before("noted", earlier)
    yield from pencil_notes(step.facts, size)


def _steps_before(subject: str, indexes: Sequence[int]) -> str:
    return sentence(f"{subject}.steps_before", len(indexes), numbers=notation.step_numbers(indexes))


def _shown_in(fact: Fact, step: Step, numbered: Sequence[Step]) -> list[int]:
    """The indexes of the steps of which a fact is a reminder."""
    earlier = [at for at in step.rests_on if numbered]
    if isinstance(fact, Noted):
        return [at for at in earlier if not set(fact.ruled_out).isdisjoint(numbered[at].ruled_out)]
    return [at for at in earlier if isinstance(fact, Limited) and _only_recalls(fact, numbered[at])]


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


def conclusion(step: Step) -> list[str]:
    """The sentences that follow `reasons`."""
    size, key = isqrt(len(step.grid)), f"so.{step.technique}"
    if step.placement:
        return [sentence("so.last_card" if len(step.left) == 1 else key, **_blanks(step.placement, size))]
    match step.technique, step.facts[0]:
        case Technique.FORCED_GAP, _:
            return [
                sentence(
                    key,
                    len(each.cells),
                    cells=notation.cells(each.cells, size),
                    wanted=notation.wanted(each.wanted, "subject"),
                )
                for each in step.facts
                if isinstance(each, Limited)
            ]
        case Technique.RESERVED_CARDS, Needs(line=line, fillings=(first, *others)):
            # A card that the line plainly needs would be missed, even if no later step turns on it.
            plainly = {(each.rank, each.suit) for each in first if all(each in other for other in others)}
            cards = {card for card in step.left if (card.rank, card.suit) in plainly}
            cards |= {card for _, card in step.ruled_out}
            return [about_line("reserved", line, size, len(cards), cards=notation.cards(cards, "and"))]
        case Technique.PARTNER_CELLS, _:
            return [sentence(key, cells=notation.cells(step.pencil_notes, size))]
        case Technique.PARTNER_CARDS, _:
            return [sentence(key, cards=notation.cards(step.evidence.cards, "and"))]
    return []  # each clash has said what it rules out


def _what_if(step: Step) -> list[list[str]]:
    size = isqrt(len(step.grid))
    supposed = _blanks(step.ruled_out[0], size)
    links = [_link(link, size) for link in step.links]
    return [[sentence("what_if.suppose", **supposed)], *links, [sentence("so.what_if", **supposed)]]


def _link(link: ChainLink, size: int) -> list[str]:
    subject, *facts = link.facts
    match subject:
        case Candidates(cell, cards):
            blanks = {"cell": notation.cells([cell], size), "cards": notation.cards(cards)}
            opening, ending = "cell_had", "cell_forced" if link.placement else "no_card"
        case Places(card, cells):
            blanks = {"card": notation.card(card), "cells": notation.cells(cells, size, "or")}
            opening, ending = "card_had", "card_forced" if link.placement else "no_place"
        case _:
            return state(subject, size)
    if link.placement:
        blanks |= _blanks(link.placement, size)
    why = [each for fact in facts for each in state(fact, size, about_card=isinstance(subject, Places))]
    return [sentence(f"what_if.{opening}", **blanks), *why, sentence(f"what_if.{ending}", **blanks)]


def _blanks(placement: Placement, size: int) -> dict[str, str]:
    return {"cell": notation.cells([placement.cell], size), "card": notation.card(placement.card)}

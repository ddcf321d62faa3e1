"""Steps in words. Cell names are marked `**C4**` for a page to set in bold; `plain` takes the marks off."""

from collections.abc import Sequence
from math import isqrt

from printkit.puzzles.explain import notation
from printkit.puzzles.explain.fact_sentences import (
    about_line,
    sentence,
    state,
)
from printkit.puzzles.explain.notation import plain
from printkit.puzzles.explain.reasons import reasons
from printkit.puzzles.facts import (
    Candidates,
    Limited,
    Needs,
    Placement,
    Places,
)
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.step import ChainLink, Step, Technique

__all__ = ["LONGEST_LINE", "as_text", "conclusion", "lines_for", "plain"]

LONGEST_LINE = 160
_INDENT = "  "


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

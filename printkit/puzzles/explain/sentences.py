"""Steps in words. Cell names are marked `**C4**` for a page to set in bold; `plain` takes the marks off."""

from collections.abc import Iterator, Sequence

from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.facts import (
    Barred,
    Candidates,
    Fact,
    FactContext,
    Limited,
    Noted,
    Places,
    state_pencil_notes,
)
from printkit.puzzles.reasoning.notation import plain, sentence
from printkit.puzzles.reasoning.step import ChainLink, Step, Technique

_NOTES_TO_LIST = 3
LONGEST_LINE = 160
_INDENT = "  "


class ContinuationLine(str):
    """A line of text that goes on with the step above it."""


def format_step(
    step: Step, before: Step | None = None, *, named: bool = False, numbered: Sequence[Step] = ()
) -> list[str]:
    """Word a step as lines: its evidence and then its effect, with a line for each link of a what-if.

    It does not restate what the step `before` has just said. If `named`, the technique's name comes first.
    If the reader sees all the steps `numbered`, it points to earlier ones by number.
    """
    paragraphs = (
        _state_what_if(step)
        if step.links
        else [[*state_reasons(step, before, numbered), *state_conclusion(step)]]
    )
    if named:
        paragraphs[0][0] = sentence(
            "named", technique=technique_name(step.technique), sentence=paragraphs[0][0]
        )
    return [line for sentences in paragraphs for line in _wrap_sentences(sentences)]


def format_steps(steps: Sequence[Step], *, numbered: bool = False) -> list[str]:
    """Write steps as lines of plain text. One that continues a step is indented; harder steps are named."""
    lines: list[str] = []
    for step, before in zip(steps, (None, *steps), strict=False):
        named = step.technique not in (Technique.ONLY_CARD, Technique.ON_TRUST)
        first, *rest = map(plain, format_step(step, before, named=named, numbered=steps if numbered else ()))
        lines += [first, *(ContinuationLine(_INDENT + line) for line in rest)]
    return lines


def state_reasons(step: Step, before: Step | None = None, numbered: Sequence[Step] = ()) -> Iterator[str]:
    """Word the evidence of any step but a what-if, without repeating the step `before`."""
    about_card = step.technique is Technique.ONLY_PLACE
    if about_card and step.placement:
        yield sentence("card.question", card=notation.card(step.placement.card))
    if step.technique in (Technique.PARTNER_CELLS, Technique.PARTNER_CARDS):
        yield from _state_partners(step, numbered)
        return
    subject, closing = "card" if about_card else "cell", []
    just_said, notes = before.stated_facts() if before else (), step.pencil_notes
    for fact in step.stated_facts():
        shown_in = _shown_in(fact, step, numbered)
        if before and _only_recalls(fact, before):
            if step.placement:
                closing = [sentence(f"{subject}.step_before")]  # best said last
            else:
                yield sentence("noted.step_before")
        elif isinstance(fact, Noted) and step.placement and shown_in and fact.ruled_out[_NOTES_TO_LIST:]:
            closing = [_steps_before(subject, shown_in)]
        else:
            yield from fact.sentences(FactContext(step.size, about_card, shown_in, just_said, notes))
    yield from closing


def state_conclusion(step: Step) -> list[str]:
    """Word the effect of any step but a what-if."""
    if not step.placement:
        return step.state_ruled_out()
    key = "last_card" if len(step.left) == 1 else step.technique
    return [sentence(f"so.{key}", **step.placement.blanks(step.size))]


def _state_partners(step: Step, numbered: Sequence[Step]) -> Iterator[str]:
    """Word why each partner card is barred from the other cells, and then the notes that are left."""
    barred = [fact for fact in step.facts if isinstance(fact, Barred)]
    for card in dict.fromkeys(fact.cards[0] for fact in barred):
        yield sentence("card.question", card=notation.card(card))
        for fact in barred:
            if card in fact.cards:
                yield from fact.sentences(FactContext(step.size, about_card=True))
    if earlier := [at for at in step.rests_on if numbered and numbered[at].ruled_out]:
        yield _steps_before("noted", earlier)
    yield from state_pencil_notes(step.facts, step.size)


def _steps_before(subject: str, indexes: Sequence[int]) -> str:
    return sentence(f"{subject}.steps_before", len(indexes), numbers=notation.step_numbers(indexes))


def _shown_in(fact: Fact, step: Step, numbered: Sequence[Step]) -> list[int]:
    """Return the indexes of the steps of which a fact is a reminder."""
    earlier = [at for at in step.rests_on if numbered]
    if isinstance(fact, Noted):
        return [at for at in earlier if not set(fact.ruled_out).isdisjoint(numbered[at].ruled_out)]
    return [at for at in earlier if isinstance(fact, Limited) and _only_recalls(fact, numbered[at])]


def _only_recalls(fact: Fact, before: Step) -> bool:
    """Check whether a fact is no more than a reminder of the effect of the step before."""
    if isinstance(fact, Limited) and before.ruled_out:
        limits = (each for each in before.facts if isinstance(each, Limited))
        return any(fact.cells[0] in each.cells and fact.wanted == each.wanted for each in limits)
    return isinstance(fact, Noted) and set(fact.ruled_out) <= set(before.ruled_out)


def _wrap_sentences(sentences: list[str]) -> list[str]:
    """Put as many sentences on a line as it can hold. One that is too long runs on to the next."""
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


def _state_what_if(step: Step) -> list[list[str]]:
    supposed = step.ruled_out[0].blanks(step.size)
    links = [_state_link(link, step.size) for link in step.links]
    return [[sentence("what_if.suppose", **supposed)], *links, [sentence("so.what_if", **supposed)]]


def _state_link(link: ChainLink, size: int) -> list[str]:
    subject, *facts = link.facts
    match subject:
        case Candidates(cell, cards):
            blanks = {"cell": notation.cells([cell], size), "cards": notation.cards(cards)}
            opening, ending = "cell_had", "cell_forced" if link.placement else "no_card"
        case Places(card, cells):
            blanks = {"card": notation.card(card), "cells": notation.cells(cells, size, "or")}
            opening, ending = "card_had", "card_forced" if link.placement else "no_place"
        case _:
            return subject.sentences(FactContext(size))
    if link.placement:
        blanks |= link.placement.blanks(size)
    context = FactContext(size, about_card=isinstance(subject, Places))
    why = [each for fact in facts for each in fact.sentences(context)]
    return [sentence(f"what_if.{opening}", **blanks), *why, sentence(f"what_if.{ending}", **blanks)]

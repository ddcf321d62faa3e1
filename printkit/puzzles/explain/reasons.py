"""A step's evidence in words, without what the reader has just been told."""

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
from printkit.puzzles.facts import (
    Barred,
    Candidates,
    Clash,
    Fact,
    Limited,
    Needs,
    Noted,
    Stock,
)
from printkit.puzzles.step import Step, Technique

_CROSSING_LINES_TO_STATE = 2
_NOTES_TO_LIST = 3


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

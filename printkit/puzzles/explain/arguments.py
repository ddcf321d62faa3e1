"""The evidence for a step, for each technique that all kinds share."""

from collections.abc import Sequence

from printkit.puzzles.bits import (
    ALL_CARDS,
    Candidate,
    CandidateSet,
    cards_at,
    cards_in,
    cell_mask,
    cells_in,
    members,
    split,
)
from printkit.puzzles.model import EXPERT
from printkit.puzzles.reasoning.explainer import Argument, Explainer, as_cards, as_placements
from printkit.puzzles.reasoning.facts import (
    TAKEN,
    Barred,
    Candidates,
    Fact,
    Limited,
    Noted,
    Placement,
    Places,
)
from printkit.puzzles.reasoning.reasoner import MOST_ALTERNATIVES, Consequence, Deduction, Position
from printkit.puzzles.reasoning.step import (
    ChainLink,
    OnlyCardStep,
    OnlyPlaceStep,
    PartnerCardsStep,
    PartnerCellsStep,
    Technique,
    WhatIfStep,
)


def argue_only_card(
    explainer: Explainer,
    paper: Position,
    notes: CandidateSet,
    level: str,
    candidate: Candidate,
    limits: Sequence[tuple[Limited, CandidateSet]],
) -> Argument:
    """Return why only one card fits a cell.

    `limits` are what earlier steps have said that cells must be, each with the candidates struck out.
    """
    cell, card = split(candidate)
    noted = explainer.reasoner.look(paper, level).candidates & notes & cell_mask(cell)
    facts: list[Fact] = []
    recalled = 0
    for limit, struck in reversed(limits):
        if cell in limit.cells and noted & struck:
            facts.append(Limited((cell,), limit.wanted))
            recalled |= struck & cell_mask(cell)
            noted &= ~struck
    rest = paper.left & ~cards_at(noted | recalled, cell) & ~(1 << card)
    facts += explainer.against_cards(paper, cell, rest, level)
    return Argument(facts + _noted(noted), noted | recalled & paper.candidates, step_type=OnlyCardStep)


def argue_only_place(
    explainer: Explainer, paper: Position, notes: CandidateSet, level: str, candidate: Candidate
) -> Argument:
    """Return why a card fits only one cell."""
    cell, card = split(candidate)
    space = explainer.reasoner.space
    noted = explainer.reasoner.look(paper, level).candidates & notes & space.card_mask(card)
    others = sorted(set(range(space.cells)).difference(cells_in(paper.placed | noted), [cell]))
    facts = explainer.against_cells(paper, others, card, level) + _noted(noted)
    return Argument(facts, noted, step_type=OnlyPlaceStep)


def argue_elimination(
    explainer: Explainer,
    paper: Position,
    notes: CandidateSet,
    known: CandidateSet,
    level: str,
    deduction: Deduction,
    target: CandidateSet,
) -> Argument:
    """Return why a deduction strikes out `target`, and whatever else goes for the same reason.

    Of `notes`, those `known` are on the reader's paper already. Each other one costs a step to show.
    """
    space = explainer.reasoner.space
    seen = explainer.reasoner.look(paper, level).candidates
    inside, cards = deduction.cells, deduction.cards
    outside = space.everywhere ^ inside
    facts: list[Fact]
    match deduction.technique:
        case Technique.PARTNER_CELLS:
            relies_on = seen & notes & ALL_CARDS * inside
            facts = [Candidates(cell, as_cards(cards_at(seen & ~notes, cell))) for cell in cells_in(inside)]
            return Argument(facts, relies_on, paper.candidates & cards * outside, step_type=PartnerCellsStep)
        case Technique.PARTNER_CARDS:
            relies_on = seen & notes & cards * space.everywhere
            facts = [
                Places(card, tuple(cells_in(space.places(seen & ~notes, card)))) for card in as_cards(cards)
            ]
            for card in as_cards(cards):
                barred = set(range(space.cells)).difference(cells_in(paper.placed | space.places(seen, card)))
                facts += explainer.against_cells(paper, sorted(barred), card, level)
            return Argument(
                facts, relies_on, paper.candidates & (ALL_CARDS ^ cards) * inside, step_type=PartnerCardsStep
            )
        case Technique.WHAT_IF:
            return _argue_what_if(explainer, paper, notes, known, deduction)
    return explainer.argue(paper, notes, level, deduction, target)


def _argue_what_if(
    explainer: Explainer, paper: Position, notes: CandidateSet, known: CandidateSet, deduction: Deduction
) -> Argument:
    reasoner = explainer.reasoner
    seen = reasoner.look(paper, EXPERT).candidates
    (candidate,) = members(deduction.struck)
    supposed, relies_on = paper, 0
    followed: list[tuple[Consequence, Position]] = []
    ending: list[ChainLink] = []
    for consequence in deduction.chain:
        supposed = reasoner.place(supposed, 1 << candidate)
        if impasse := explainer.impasse(supposed):
            ending.append(ChainLink((impasse,), None))
            break
        followed.append((consequence, supposed))
        # A new note is worth a step only if the supposition spares its candidate, or to keep a list short.
        crowded = (seen & ~known & consequence.region).bit_count() > MOST_ALTERNATIVES
        helpful = seen if crowded else seen & known | reasoner.look(supposed, EXPERT).candidates
        relies_on |= notes & consequence.region & helpful
        if consequence.forced is not None:
            candidate = consequence.forced
    links = [_link(explainer, paper, seen & ~relies_on, *each) for each in followed]
    return Argument((), relies_on, deduction.struck, links + ending, WhatIfStep)


def _link(
    explainer: Explainer,
    paper: Position,
    open_candidates: CandidateSet,
    consequence: Consequence,
    supposed: Position,
) -> ChainLink:
    """Return the facts by which a supposition leaves a cell or a card with one candidate, or none."""
    had = open_candidates & consequence.region
    forced = None if consequence.forced is None else Placement(*split(consequence.forced))
    lost = had if consequence.forced is None else had ^ 1 << consequence.forced
    pencilled = as_placements(supposed.placed ^ paper.placed)
    cells, cards = cells_in(had), as_cards(cards_in(had))
    facts: list[Fact]
    if consequence.region == cell_mask(cells[0]):
        by = tuple(each for each in pencilled if cards_in(lost) >> each.card & 1)
        facts = [Candidates(cells[0], cards)]
        facts += [Barred(TAKEN, (cells[0],), tuple(each.card for each in by), by)] if by else []
        facts += explainer.against_cards(supposed, cells[0], cards_in(lost) & supposed.left, EXPERT)
    else:
        by = tuple(each for each in pencilled if each.cell in cells)
        filled = tuple(each.cell for each in by)
        facts = [Places(cards[0], tuple(cells))]
        facts += [Barred(TAKEN, filled, cards, by)] if by else []
        others = [cell for cell in cells_in(lost) if cell not in filled]
        facts += explainer.against_cells(supposed, others, cards[0], EXPERT)
    return ChainLink(tuple(facts), forced)


def _noted(candidates: CandidateSet) -> list[Fact]:
    return [Noted(as_placements(candidates))] if candidates else []

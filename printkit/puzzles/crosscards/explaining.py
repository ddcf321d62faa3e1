"""The facts behind CrossCards' reasoning: what each line needs, and which of its gaps can supply that."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from printkit.cards import RANKS, Card
from printkit.puzzles.bits import (
    ALL_CARDS,
    OF_RANK,
    OF_SUIT,
    CandidateSet,
    CardSet,
    cards_in,
    cells_in,
    in_cell,
    members,
    set_of,
    spread,
)
from printkit.puzzles.crosscards.clues import Way
from printkit.puzzles.crosscards.facts import (
    BY_CLUE,
    Filling,
    ForcedGapStep,
    Misfit,
    Needs,
    Obstacle,
    ReservedCardsStep,
    Stock,
    Takers,
)
from printkit.puzzles.crosscards.reasoning import (
    CrossCardsReasoner,
    Offers,
    Reading,
    allowed_in,
    fit,
    offers_in,
    reserved_by,
    takers_of,
)
from printkit.puzzles.model import EXPERT, Cell, LineIndex
from printkit.puzzles.reasoning.explainer import Argument, Explainer, as_cards, as_placements
from printkit.puzzles.reasoning.facts import Barred, Candidates, Fact, Limited, Noted, Places
from printkit.puzzles.reasoning.notation import Wanted
from printkit.puzzles.reasoning.reasoner import Deduction, Position
from printkit.puzzles.reasoning.step import Step, Technique


class CrossCardsExplainer(Explainer):
    reasoner: CrossCardsReasoner

    def checks_in_cell(self, paper: Position, cell: Cell, level: str) -> int:
        readings = self._objections(paper, in_cell(paper.left, cell), level)
        return sum(way.size for reading in readings for way in reading.ways)

    def against_cards(self, paper: Position, cell: Cell, cards: CardSet, level: str) -> list[Fact]:
        return [_needs(each, paper) for each in self._objections(paper, in_cell(cards, cell), level)]

    def against_cells(self, paper: Position, cells: list[Cell], card: Card, level: str) -> list[Fact]:
        readings = self._objections(paper, (1 << card) * spread(cells), level)
        held = {each for reading in readings for each in as_placements(paper.placed & reading.line.region)}
        lines = tuple(reading.line.index for reading in readings)
        return [Barred(BY_CLUE, tuple(cells), (card,), tuple(sorted(held)), lines)] if cells else []

    def clued_lines(self, paper: Position, step: Step) -> tuple[LineIndex, ...]:
        left_out = 0  # of its pencil notes
        for fact in step.all_facts():
            if isinstance(fact, Candidates):
                left_out |= in_cell(ALL_CARDS ^ set_of(fact.cards), fact.cell)
            elif isinstance(fact, Places):
                left_out |= (self.reasoner.space.everywhere ^ spread(fact.cells)) << fact.card
        lines, unexplained = set(step.evidence.lines), paper.candidates & left_out
        if unexplained:
            for reading in self.reasoner.readings(paper, step.level):
                unexplained &= ~reading.refused if reading.line.index in lines else -1
            lines.update(reading.line.index for reading in self._objections(paper, unexplained, step.level))
        return tuple(sorted(lines))

    def impasse(self, paper: Position) -> Fact | None:
        stuck = (reading for reading in self.reasoner.readings(paper, EXPERT) if not reading.ways)
        return next((_needs(reading, paper) for reading in stuck), None)

    def argue(
        self, paper: Position, notes: CandidateSet, level: str, deduction: Deduction, target: CandidateSet
    ) -> Argument:
        readings = self.reasoner.readings(paper, level)
        (reading,) = (each for each in readings if each.line.cells == deduction.line)
        forced = deduction.technique is Technique.FORCED_GAP

        def holds(offers: Offers) -> bool:
            if forced:
                return not any(
                    in_cell(cards, cell) & target for cell, cards in allowed_in(reading, offers).items()
                )
            return not cards_in(target) & ~reserved_by(reading, offers)

        crossing, relies_on, offers = _fewest_premises(paper, notes, reading, readings, holds)
        facts: list[Fact] = [_needs(each, paper) for each in (reading, *crossing)]
        if relies_on:
            facts.append(Noted(as_placements(relies_on)))
        if forced:
            more, struck = _explain_forced_gaps(reading, offers, paper, cells_in(target))
        else:
            more, cards = _explain_reserved_cards(reading, offers, paper, cards_in(target))
            struck = paper.candidates & cards * (self.reasoner.space.everywhere ^ reading.gaps.spread)
        return Argument(
            facts + more, relies_on, struck, step_type=ForcedGapStep if forced else ReservedCardsStep
        )

    def _objections(self, paper: Position, candidates: CandidateSet, level: str) -> list[Reading]:
        """Return a few lines that refuse, between them, all of `candidates` that any line refuses."""
        readings = self.reasoner.readings(paper, level)
        chosen = []
        while refusing := [reading for reading in readings if reading.refused & candidates]:
            chosen.append(
                max(refusing, key=lambda each: ((each.refused & candidates).bit_count(), -len(each.ways)))
            )
            candidates &= ~chosen[-1].refused
        return [reading for reading in readings if reading in chosen]


def _fewest_premises(
    paper: Position,
    notes: CandidateSet,
    reading: Reading,
    readings: list[Reading],
    holds: Callable[[Offers], bool],
) -> tuple[list[Reading], CandidateSet, Offers]:
    """Return the crossing lines and the notes that a deduction needs, and the offers that they leave."""
    at_stake = paper.candidates & reading.wanted * reading.gaps.spread

    def offers(lines: list[Reading], noted: CandidateSet) -> Offers:
        candidates = paper.candidates & ~noted
        for line in lines:
            candidates &= ~line.refused
        return offers_in(candidates, reading)

    crossing = [each for each in readings if each is not reading and each.refused & at_stake]
    notes &= at_stake
    # A note costs the reader an earlier step, so notes are given up first.
    for candidate in members(notes):
        if holds(offers(crossing, notes ^ 1 << candidate)):
            notes ^= 1 << candidate
    for line in list(crossing):
        fewer = [each for each in crossing if each is not line]
        if holds(offers(fewer, notes)):
            crossing = fewer
    return crossing, notes, offers(crossing, notes)


def _needs(reading: Reading, paper: Position) -> Needs:
    lacking = dict.fromkeys(
        next(cards for cards, count in way.needs if (cards & paper.left).bit_count() < count)
        for way in reading.gaps.ways
        if way not in reading.ways
    )
    return Needs(
        reading.line.index,
        reading.line.clue,
        as_placements(paper.placed & reading.line.region),
        tuple(map(_filling, sorted(reading.ways, key=lambda way: (way.size, way.cards)))),
        tuple(map(_wanted, sorted(lacking))),
        used_up=not any(cards & paper.left for cards in lacking),
    )


def _explain_forced_gaps(
    reading: Reading, offers: Offers, paper: Position, cells: list[Cell]
) -> tuple[list[Fact], CandidateSet]:
    """Return why the gaps `cells` must help to meet the clue, and the candidates that this strikes out."""
    facts = _obstacles(reading, [way for way in reading.ways if not fit(way, offers)], offers, paper)
    allowed = allowed_in(reading, offers)
    for way in reading.ways:
        for cards, count in way.needs if fit(way, offers) else ():
            takers, _ = takers_of(offers, cards)
            open_anyway = way.cards if way.size == len(offers) else ALL_CARDS
            if len(takers) == count and any(
                cell in takers and open_anyway & ~allowed[cell] for cell in cells
            ):
                facts.append(Takers(reading.line.index, _wanted(cards), tuple(takers)))
    groups = sorted({cards for way in reading.ways for cards, _ in way.needs})
    struck = 0
    for outcome in dict.fromkeys(allowed[cell] for cell in cells):
        alike = tuple(cell for cell in cells if allowed[cell] == outcome)
        facts.append(Limited(alike, tuple(_wanted(cards) for cards in groups if not cards & ~outcome)))
        struck |= sum(in_cell(paper.left & ~outcome, cell) for cell in alike)
    return list(dict.fromkeys(facts)), struck


def _explain_reserved_cards(
    reading: Reading, offers: Offers, paper: Position, cards: CardSet
) -> tuple[list[Fact], CardSet]:
    """Return why the line must use `cards`; and all the cards that it must use for the same reason."""
    possible = [way for way in reading.ways if fit(way, offers)]
    groups = sorted({group for way in possible for group, _ in way.needs if group & cards})
    facts = _obstacles(reading, [way for way in reading.ways if way not in possible], offers, paper)
    facts += [_stock(reading, group, offers, paper) for group in groups if group.bit_count() > 1]
    same_reason = sum(groups) if groups[0].bit_count() > 1 else ALL_CARDS  # a line that names its very cards
    return facts, reserved_by(reading, offers) & same_reason


def _obstacles(reading: Reading, ways: Iterable[Way], offers: Offers, paper: Position) -> list[Fact]:
    """Return why the gaps cannot be filled in these ways. One obstacle may defeat several."""
    defeated: dict[Obstacle, list[Filling]] = {}
    for way in ways:
        defeated.setdefault(_obstacle(reading, way, offers, paper), []).append(_filling(way))
    return [replace(obstacle, defeats=tuple(fillings)) for obstacle, fillings in defeated.items()]


def _obstacle(reading: Reading, way: Way, offers: Offers, paper: Position) -> Obstacle:
    line = reading.line.index
    supplies = [(cards, count, *takers_of(offers, cards)) for cards, count in way.needs]
    for cards, count, takers, taken in supplies:
        if len(takers) < count:
            return Takers(line, _wanted(cards), tuple(takers))
        if taken.bit_count() < count:
            return _stock(reading, cards, offers, paper)
    tied: dict[Cell, CardSet] = {}
    for cards, count, takers, _ in supplies:
        for cell in takers if len(takers) == count else ():
            if tied.setdefault(cell, cards) != cards:
                return Misfit(line, cell, (_wanted(tied[cell]), _wanted(cards)))
    return Misfit(line, next(cell for cell, offer in offers.items() if not offer & way.cards), ())


def _stock(reading: Reading, cards: CardSet, offers: Offers, paper: Position) -> Stock:
    _, taken = takers_of(offers, cards)
    return Stock(reading.line.index, _wanted(cards), as_cards(taken), as_cards(cards & paper.left & ~taken))


def _filling(way: Way) -> Filling:
    """Return the larger group first, as in J J 4. A run keeps its order."""
    groups = sorted(way.needs, key=lambda need: -need[1])
    return tuple(_wanted(cards) for cards, count in groups for _ in range(count))


def _wanted(cards: CardSet) -> Wanted:
    card = as_cards(cards & -cards)[0]
    if cards.bit_count() == 1:
        return Wanted(card.rank, card.suit)
    if cards in OF_RANK:
        return Wanted(card.rank, None)
    return Wanted(None, card.suit, as_cards(OF_SUIT[card // len(RANKS)] ^ cards))

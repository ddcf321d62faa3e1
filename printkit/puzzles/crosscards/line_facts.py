"""One line's reading, restated as facts."""

from collections.abc import Iterable
from dataclasses import replace

from printkit.cards import RANKS
from printkit.puzzles.bits import ALL_CARDS, OF_RANK, OF_SUIT, CandidateSet, CardSet, in_cell
from printkit.puzzles.crosscards.readings import Offers, Reading, allowed_in, fit, reserved_by, takers_of
from printkit.puzzles.crosscards.ways import Way
from printkit.puzzles.explainer import as_cards, as_placements
from printkit.puzzles.facts import Fact, Filling, Limited, Misfit, Needs, Stock, Takers, Wanted
from printkit.puzzles.model import Cell
from printkit.puzzles.reasoner import Position


def needs(reading: Reading, paper: Position) -> Needs:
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


def forcing(
    reading: Reading, offers: Offers, paper: Position, cells: list[Cell]
) -> tuple[list[Fact], CandidateSet]:
    """Why the gaps `cells` must help to meet the clue, and the candidates that this strikes out."""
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


def reserving(
    reading: Reading, offers: Offers, paper: Position, cards: CardSet
) -> tuple[list[Fact], CardSet]:
    """Why the line must use `cards`; and all the cards that it must use for the same reason."""
    possible = [way for way in reading.ways if fit(way, offers)]
    groups = sorted({group for way in possible for group, _ in way.needs if group & cards})
    facts = _obstacles(reading, [way for way in reading.ways if way not in possible], offers, paper)
    facts += [_stock(reading, group, offers, paper) for group in groups if group.bit_count() > 1]
    same_reason = sum(groups) if groups[0].bit_count() > 1 else ALL_CARDS  # a line that names its very cards
    return facts, reserved_by(reading, offers) & same_reason


def _obstacles(reading: Reading, ways: Iterable[Way], offers: Offers, paper: Position) -> list[Fact]:
    """Why the gaps cannot be filled in these ways. One obstacle may defeat several."""
    defeated: dict[Takers | Stock | Misfit, list[Filling]] = {}
    for way in ways:
        defeated.setdefault(_obstacle(reading, way, offers, paper), []).append(_filling(way))
    return [replace(obstacle, defeats=tuple(fillings)) for obstacle, fillings in defeated.items()]


def _obstacle(reading: Reading, way: Way, offers: Offers, paper: Position) -> Takers | Stock | Misfit:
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
    """The larger group first, as in J J 4. A run keeps its order."""
    groups = sorted(way.needs, key=lambda need: -need[1])
    return tuple(_wanted(cards) for cards, count in groups for _ in range(count))


def _wanted(cards: CardSet) -> Wanted:
    card = as_cards(cards & -cards)[0]
    if cards.bit_count() == 1:
        return Wanted(card.rank, card.suit)
    if cards in OF_RANK:
        return Wanted(card.rank, None)
    return Wanted(None, card.suit, as_cards(OF_SUIT[card // len(RANKS)] ^ cards))

"""What a person makes of one line: the few ways left to meet its clue, and what its gaps can take."""

from typing import NamedTuple

from printkit.puzzles.bits import ALL_CARDS, CandidateSet, CardSet, cards_at
from printkit.puzzles.crosscards.lines import CluedLine, Gaps
from printkit.puzzles.crosscards.ways import Way
from printkit.puzzles.model import Cell

Offers = dict[Cell, CardSet]  # the cards that each gap of a line can still take


class Reading(NamedTuple):
    line: CluedLine
    gaps: Gaps
    ways: list[Way]  # those of the gaps' ways that the cards left allow
    wanted: CardSet  # the cards that meet a need in some way
    refused: CandidateSet  # the candidates that meet no need, if the line has no gap to spare


def read(line: CluedLine, gaps: Gaps, left: CardSet) -> Reading:
    ways, wanted, has_spare_gap = [], 0, False
    for way in gaps.ways:
        for cards, count in way.needs:
            if (cards & left).bit_count() < count:
                break
        else:
            ways.append(way)
            wanted |= way.cards
            has_spare_gap = has_spare_gap or way.size < len(gaps.cells)
    return Reading(line, gaps, ways, wanted, 0 if has_spare_gap else (ALL_CARDS ^ wanted) * gaps.spread)


def takers_of(offers: Offers, cards: CardSet) -> tuple[list[Cell], CardSet]:
    """The gaps that can take any of `cards`, and which of the cards some gap can take."""
    takers, taken = [], 0
    for cell, offer in offers.items():
        if offer & cards:
            takers.append(cell)
            taken |= offer
    return takers, taken & cards


def fit(way: Way, offers: Offers) -> Offers:
    """The cards that each gap may hold if the line is finished in this way; empty if it cannot be."""
    allowed = dict.fromkeys(offers, way.cards if way.size == len(offers) else ALL_CARDS)
    for cards, count in way.needs:
        takers, taken = takers_of(offers, cards)
        if len(takers) < count or taken.bit_count() < count:
            return {}
        if len(takers) == count:
            for cell in takers:
                allowed[cell] &= cards
    for cell, offer in offers.items():
        if not offer & allowed[cell]:
            return {}
    return allowed


def offers_in(candidates: CandidateSet, reading: Reading) -> Offers:
    return {cell: cards_at(candidates, cell) for cell in reading.gaps.cells}


def allowed_in(reading: Reading, offers: Offers) -> Offers:
    """The cards that each gap may hold, whichever way the line is finished."""
    allowed = dict.fromkeys(offers, 0)
    for way in reading.ways:
        for cell, cards in fit(way, offers).items():
            allowed[cell] |= cards
    return allowed


def reserved_by(reading: Reading, offers: Offers) -> CardSet:
    """The cards that the line uses, whichever way it is finished."""
    _, on_offer = takers_of(offers, reading.wanted)
    reserved = on_offer
    for way in reading.ways:
        used = sum(cards for cards, count in way.needs if (cards & on_offer).bit_count() == count)
        if reserved & ~used and fit(way, offers):
            reserved &= used
    return reserved

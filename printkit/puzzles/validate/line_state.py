"""One clued line in the search by ways: the ways of meeting its clue that its cells can still supply."""

from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from printkit.puzzles.bits import ALL_CARDS, CardSet, OptionSet, cards_at, in_cell, members
from printkit.puzzles.crosscards.ways import Need, Way
from printkit.puzzles.model import Cell
from printkit.puzzles.validate.matching import can_serve


class LineState(NamedTuple):
    cells: list[Cell]  # those with no given
    region: OptionSet  # every card in those cells
    ways: tuple[Way, ...]
    options: OptionSet = 0  # those that some way can use; 0 until `revised`
    wants: tuple[CardSet, ...] = ()  # for each card that the line must have, what it may be


def revised(line: LineState, options: OptionSet) -> LineState | None:
    """The line with only the ways that `options` can supply; None if there is no such way."""
    offers = [cards_at(options, cell) for cell in line.cells]
    takers = {need: _takers(need, offers) for need in {need for way in line.ways for need in way.needs}}
    ways, usable = [], [0] * len(offers)
    for way in line.ways:
        roles = _roles(tuple((takers[need], need[1]) for need in way.needs), len(offers))
        if not roles:
            continue
        if 1 < len(way.needs) < way.size and not can_serve([offer & way.cards for offer in offers], way.size):
            continue
        ways.append(way)
        for cards, gaps in zip((*(cards for cards, _ in way.needs), ALL_CARDS), roles, strict=True):
            for gap in gaps:
                usable[gap] |= cards
    if not ways:
        return None
    kept = options & sum(map(in_cell, usable, line.cells))
    wants = _wants(ways, reduce(or_, offers))
    wanted = reduce(or_, wants)
    # A gap that can help with none of those needs a card besides.
    wants += tuple(offer for offer in offers if not offer & wanted)
    return LineState(line.cells, line.region, tuple(ways), kept, wants)


def _takers(need: Need, offers: list[CardSet]) -> int:
    """The set of gaps that can help with a need: none, unless they have enough different cards for it."""
    cards, count = need
    if count > 1 and not can_serve([offer & cards for offer in offers], count):
        return 0
    return sum(1 << gap for gap, offer in enumerate(offers) if offer & cards)


@lru_cache(maxsize=10_000)
def _roles(needs: tuple[tuple[int, int], ...], gaps: int) -> list[list[int]]:
    """The gaps that can meet each need, given as its takers and its count; then those that can be spared."""
    groups = [[takers] * count for takers, count in needs]
    groups.append([(1 << gaps) - 1] * (gaps - sum(map(len, groups))))
    wants = [want for group in groups for want in group]
    if not can_serve(wants, gaps):
        return []
    roles = []
    for group in groups:
        at = wants.index(group[0]) if group else 0
        others = wants[:at] + wants[at + 1 :]
        roles.append([gap for gap in members(max(group, default=0)) if can_serve([1 << gap, *others], gaps)])
    return roles


def _wants(ways: list[Way], on_offer: CardSet) -> tuple[CardSet, ...]:
    """Whichever way is taken, its first card is one of the ways' first cards, and so on."""
    slots = ([cards for cards, count in way.needs for _ in range(count)] for way in ways)
    return tuple(reduce(or_, alike) & on_offer for alike in zip(*slots, strict=False))

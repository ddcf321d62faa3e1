"""The validator's searches for CrossCards: card by card, and by the ways of meeting each clue."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from printkit.puzzles.bits import (
    ALL_CARDS,
    STRIDE,
    Candidate,
    CandidateSet,
    CardSet,
    Space,
    candidates_of,
    cards_at,
    cell_mask,
    in_cell,
    members,
)
from printkit.puzzles.crosscards.clues import Need, Way
from printkit.puzzles.crosscards.lines import Gaps, clued_lines
from printkit.puzzles.model import Cell, Puzzle
from printkit.puzzles.search import Search


class LineSearch(Search):
    """A search that keeps, in each line, only the candidates that some way of meeting its clue could use."""

    def __init__(self, puzzle: Puzzle, space: Space, compatible: Mapping[Candidate, CandidateSet]) -> None:
        super().__init__(puzzle, space, compatible)
        self._clued_lines = clued_lines(puzzle)
        # Each line's candidates and placed cards when it last had nothing to lose. Both count: a line that
        # passes with open gaps may fail once the same last candidates are placed.
        self._settled = [(0, 0)] * len(self._clued_lines)

    def _narrow(self, candidates: CandidateSet, placed: CandidateSet) -> CandidateSet:
        for index, line in enumerate(self._clued_lines):
            own = candidates & line.region
            state = own, placed & line.region
            if state == self._settled[index]:
                continue
            gaps = line.gaps(placed)
            lost = self._unusable(own, gaps) if gaps.unmet else 0
            if lost is None:
                return 0
            candidates ^= lost
            if not lost:
                self._settled[index] = state
        return candidates

    @staticmethod
    def _unusable(candidates: CandidateSet, gaps: Gaps) -> CandidateSet | None:
        """Return those of a line's candidates that fit no way of meeting its clue; None if no way is left."""
        offers, on_offer = [], 0
        for cell in gaps.cells:
            shift = cell * STRIDE
            cards = candidates >> shift & ALL_CARDS
            offers.append((shift, cards))
            on_offer |= cards
        unusable = None
        for way in gaps.ways:
            for cards, count in way.needs:
                if (on_offer & cards).bit_count() < count:
                    break
            else:
                takers = unhelpful = 0
                for shift, cards in offers:
                    if cards & way.cards:
                        takers += 1
                        unhelpful |= (cards & ~way.cards) << shift
                if takers > way.size:
                    return 0
                if takers == way.size:  # Every gap that can help must help.
                    unusable = unhelpful if unusable is None else unusable & unhelpful
                    if not unusable:
                        return 0
        return unusable


class LineState(NamedTuple):
    """One clued line during a search by ways, with the ways that its cells can still supply."""

    cells: list[Cell]  # those with no given
    region: CandidateSet  # every card in those cells
    ways: tuple[Way, ...]
    candidates: CandidateSet = 0  # those that some way can use; 0 until `_revise_line`
    wants: tuple[CardSet, ...] = ()  # for each card that the line must have, what it may be


def _revise_line(line: LineState, candidates: CandidateSet) -> LineState | None:
    """Return the line with only the ways that `candidates` can supply; None if there is no such way."""
    offers = [cards_at(candidates, cell) for cell in line.cells]
    takers = {need: _takers(need, offers) for need in {need for way in line.ways for need in way.needs}}
    ways, usable = [], [0] * len(offers)
    for way in line.ways:
        roles = _roles(tuple((takers[need], need[1]) for need in way.needs), len(offers))
        if not roles:
            continue
        if 1 < len(way.needs) < way.size and not can_match([offer & way.cards for offer in offers], way.size):
            continue
        ways.append(way)
        for cards, gaps in zip((*(cards for cards, _ in way.needs), ALL_CARDS), roles, strict=True):
            for gap in gaps:
                usable[gap] |= cards
    if not ways:
        return None
    kept = candidates & sum(map(in_cell, usable, line.cells))
    wants = _wants(ways, reduce(or_, offers))
    wanted = reduce(or_, wants)
    # A gap that can help with none of those needs a card besides.
    wants += tuple(offer for offer in offers if not offer & wanted)
    return LineState(line.cells, line.region, tuple(ways), kept, wants)


def _takers(need: Need, offers: list[CardSet]) -> int:
    """Return the set of gaps that can help with a need: none, if they offer too few different cards."""
    cards, count = need
    if count > 1 and not can_match([offer & cards for offer in offers], count):
        return 0
    return sum(1 << gap for gap, offer in enumerate(offers) if offer & cards)


@lru_cache(maxsize=10_000)
def _roles(needs: tuple[tuple[int, int], ...], gaps: int) -> list[list[int]]:
    """Return the gaps that can meet each need (its takers and its count); then those to spare."""
    groups = [[takers] * count for takers, count in needs]
    groups.append([(1 << gaps) - 1] * (gaps - sum(map(len, groups))))
    wants = [want for group in groups for want in group]
    if not can_match(wants, gaps):
        return []
    roles = []
    for group in groups:
        at = wants.index(group[0]) if group else 0
        others = wants[:at] + wants[at + 1 :]
        roles.append([gap for gap in members(max(group, default=0)) if can_match([1 << gap, *others], gaps)])
    return roles


def _wants(ways: list[Way], on_offer: CardSet) -> tuple[CardSet, ...]:
    """Return, for each card that the line needs whichever way is taken, the cards that it may be."""
    slots = ([cards for cards, count in way.needs for _ in range(count)] for way in ways)
    return tuple(reduce(or_, alike) & on_offer for alike in zip(*slots, strict=False))


_PARTS = 4  # into which a guess divides a line's ways, since flushes are listed suit by suit

_Guess = tuple[
    CandidateSet, list[LineState], int | None
]  # the candidates, the lines, and which one was divided


class WaySearch(LineSearch):
    """A search for grids too bare for guessing card by card. It may yield a solution more than once.

    It first guesses the way in which each line meets its clue ("hearts", "5 to 9"), which settles many hands
    at once, and it counts whether the cards can go round. Each guess costs far more than a plain one.
    """

    def __init__(self, puzzle: Puzzle, space: Space, compatible: Mapping[Candidate, CandidateSet]) -> None:
        super().__init__(puzzle, space, compatible)
        self._givens, self._empty = candidates_of(puzzle.grid), puzzle.empty_cells
        unmet = [gaps for line in self._clued_lines if (gaps := line.gaps(self._givens)).unmet]
        self._lines = [LineState(gaps.cells, ALL_CARDS * gaps.spread, gaps.ways) for gaps in unmet]
        # Guessing first at the lines that fail most finds the few clues that clash. Rounds share the counts.
        self._failures = [1] * len(self._lines)

    def _explore(self, candidates: CandidateSet, placed: CandidateSet) -> Iterator[CandidateSet]:
        return self._follow((candidates, list(self._lines), None), placed)

    def _follow(self, guess: _Guess, placed: CandidateSet) -> Iterator[CandidateSet]:
        candidates, lines, divided = guess
        candidates, placed = self._settle(candidates, placed, lines)
        if not candidates:
            if divided is not None:
                self._failures[divided] += 1
            return
        if candidates == placed:
            yield placed
            return
        for deeper in self._guesses(candidates, placed, lines):
            if not self._guesses_left:
                self.gave_up = True
                return
            self._guesses_left -= 1
            yield from self._follow(deeper, placed)

    def _guesses(
        self, candidates: CandidateSet, placed: CandidateSet, lines: list[LineState]
    ) -> Iterator[_Guess]:
        """Yield cases that cover every solution: by a line's ways, or else by a cell's cards."""
        if unsure := [at for at, line in enumerate(lines) if len(line.ways) > 1]:
            at = min(unsure, key=lambda at: len(lines[at].ways) / self._failures[at])
            ways = lines[at].ways
            step = -(-len(ways) // _PARTS)
            for start in sorted(range(0, len(ways), step), key=self._scramble):
                part = LineState(lines[at].cells, lines[at].region, ways[start : start + step])
                yield candidates, [*lines[:at], part, *lines[at + 1 :]], at
        else:
            for candidate in sorted(
                members(self._fewest_candidates(candidates ^ placed)), key=self._scramble
            ):
                yield candidates & self._compatible[candidate], list(lines), None

    def _settle(
        self, candidates: CandidateSet, placed: CandidateSet, lines: list[LineState]
    ) -> tuple[CandidateSet, CandidateSet]:
        """Strike out candidates, and revise `lines` in place, until nothing more follows."""
        while True:
            before, placed = self._propagate(candidates, placed)
            candidates = before and self._revise(before, lines)
            if candidates and candidates == before:
                candidates = self._share_out(candidates, lines)
            if candidates in (0, before):
                return candidates, placed

    def _revise(self, candidates: CandidateSet, lines: list[LineState]) -> CandidateSet:
        for at, line in enumerate(lines):
            if candidates & line.region != line.candidates:
                if not (narrower := _revise_line(line, candidates)):
                    self._failures[at] += 1
                    return 0
                lines[at] = narrower
                candidates &= ~line.region | narrower.candidates
        return candidates

    def _share_out(self, candidates: CandidateSet, lines: list[LineState]) -> CandidateSet:
        """Strike out the cards that other lines use up, since lines that do not cross need different ones."""
        sure = [line for line in lines if len(line.ways) == 1]
        # Rows come first, so each list favours rows and its reverse columns. Other cells count singly.
        for favoured in ([], lines, lines[::-1], sure, sure[::-1]):
            claims, rest = [], candidates
            for line in favoured:
                if rest & line.region == candidates & line.region:
                    claims.append((line.region, line.wants))
                    rest &= ~line.region
            claims += [(cell_mask(cell), (cards,)) for cell in self._empty if (cards := cards_at(rest, cell))]
            taken = always_matched([want for _, wants in claims for want in wants])
            if taken is None:
                return 0
            users = sum(region for region, wants in claims if any(want & taken == want for want in wants))
            candidates &= ~(taken * self._space.everywhere) | users | self._givens
        return candidates


def can_match(wants: Sequence[int], least: int) -> bool:
    """Check whether at least so many of `wants` can each have a member of their set to themselves."""
    return len(_matching(wants)) >= least


def always_matched(wants: Sequence[int]) -> int | None:
    """Return the members that are taken however all of `wants` are served; None if they cannot all be."""
    holders = _matching(wants)
    if len(holders) < len(wants):
        return None
    taken = sum(holders)
    while spared := sum(member for member, want in holders.items() if member & taken and want & ~taken):
        taken ^= spared
    return taken


def _matching(wants: Sequence[int]) -> dict[int, int]:
    """Give as many of `wants` as possible a member of their own. Return each want by its member's bit."""
    holders: dict[int, int] = {}
    taken = asked = 0

    def serve(want: int) -> bool:
        """Take a free member, or one whose holder can be served with another."""
        nonlocal taken, asked
        if free := want & ~taken:
            member = free & -free
            taken |= member
            holders[member] = want
            return True
        while others := want & ~asked:
            member = others & -others
            asked |= member
            if serve(holders[member]):
                holders[member] = want
                return True
        return False

    for want in wants:
        asked = 0
        serve(want)
    return holders

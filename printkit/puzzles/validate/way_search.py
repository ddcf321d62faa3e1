"""A second order of search, for CrossCards grids too bare for guessing card by card.

It first guesses the way in which each line meets its clue ("hearts", "5 to 9"), which settles many hands at
once, and it counts whether the cards can go round. Each guess costs far more than a plain one.
"""

from collections.abc import Iterator

from printkit.puzzles.bits import ALL_CARDS, OptionSet, card_of, cards_at, cell_mask, members, options_of
from printkit.puzzles.crosscards.lines import clued_lines
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import FullGrid, Puzzle
from printkit.puzzles.validate.line_state import LineState, revised
from printkit.puzzles.validate.matching import used_up
from printkit.puzzles.validate.search import Search

_PARTS = 4  # into which a guess divides a line's ways, since flushes are listed suit by suit

_Guess = tuple[OptionSet, list[LineState], int | None]  # the options, the lines, and which one was divided


class WaySearch(Search):
    """As `Search`, except that a solution comes once for each set of ways that it meets."""

    def __init__(self, kind: Kind, puzzle: Puzzle) -> None:
        super().__init__(kind, puzzle)
        self._givens, self._empty = options_of(puzzle.grid), puzzle.empty_cells
        unmet = [gaps for line in clued_lines(puzzle) if (gaps := line.gaps(self._givens)).unmet]
        self._lines = [LineState(gaps.cells, ALL_CARDS * gaps.spread, gaps.ways) for gaps in unmet]
        # Guessing first at the lines that fail most finds the few clues that clash. Rounds share the counts.
        self._failures = [1] * len(self._lines)

    def _explore(self, options: OptionSet, placed: OptionSet) -> Iterator[FullGrid]:
        return self._follow((options, list(self._lines), None), placed)

    def _follow(self, guess: _Guess, placed: OptionSet) -> Iterator[FullGrid]:
        options, lines, divided = guess
        options, placed = self._settle(options, placed, lines)
        if not options:
            if divided is not None:
                self._failures[divided] += 1
            return
        if options == placed:
            yield tuple(card_of(option) for option in members(placed))
            return
        for deeper in self._guesses(options, placed, lines):
            if not self._guesses_left:
                self.gave_up = True
                return
            self._guesses_left -= 1
            yield from self._follow(deeper, placed)

    def _guesses(self, options: OptionSet, placed: OptionSet, lines: list[LineState]) -> Iterator[_Guess]:
        """Cases that cover every solution: by a line's ways, or by a cell's cards once each line has one."""
        if unsure := [at for at, line in enumerate(lines) if len(line.ways) > 1]:
            at = min(unsure, key=lambda at: len(lines[at].ways) / self._failures[at])
            ways = lines[at].ways
            step = -(-len(ways) // _PARTS)
            for start in sorted(range(0, len(ways), step), key=self._scramble):
                part = LineState(lines[at].cells, lines[at].region, ways[start : start + step])
                yield options, [*lines[:at], part, *lines[at + 1 :]], at
        else:
            for option in sorted(members(self._fewest_options(options ^ placed)), key=self._scramble):
                yield options & self._compatible[option], list(lines), None

    def _settle(
        self, options: OptionSet, placed: OptionSet, lines: list[LineState]
    ) -> tuple[OptionSet, OptionSet]:
        """Strike out options, and revise `lines` in place, until nothing more follows."""
        while True:
            before, placed = self._propagate(options, placed)
            options = before and self._revise(before, lines)
            if options and options == before:
                options = self._share_out(options, lines)
            if options in (0, before):
                return options, placed

    def _revise(self, options: OptionSet, lines: list[LineState]) -> OptionSet:
        for at, line in enumerate(lines):
            if options & line.region != line.options:
                if not (narrower := revised(line, options)):
                    self._failures[at] += 1
                    return 0
                lines[at] = narrower
                options &= ~line.region | narrower.options
        return options

    def _share_out(self, options: OptionSet, lines: list[LineState]) -> OptionSet:
        """Lines that do not cross need different cards, and those that some use up are lost to the rest."""
        sure = [line for line in lines if len(line.ways) == 1]
        # Rows come first, so each list favours rows and its reverse columns. Other cells count singly.
        for favoured in ([], lines, lines[::-1], sure, sure[::-1]):
            claims, rest = [], options
            for line in favoured:
                if rest & line.region == options & line.region:
                    claims.append((line.region, line.wants))
                    rest &= ~line.region
            claims += [(cell_mask(cell), (cards,)) for cell in self._empty if (cards := cards_at(rest, cell))]
            taken = used_up([want for _, wants in claims for want in wants])
            if taken is None:
                return 0
            users = sum(region for region, wants in claims if any(want & taken == want for want in wants))
            options &= ~(taken * self._space.everywhere) | users | self._givens
        return options

"""The validator's depth-first search, which knows a puzzle's rules and nothing of human techniques."""

from collections.abc import Iterator

from printkit.puzzles.bits import (
    Option,
    OptionSet,
    card_of,
    cards_at,
    cell_mask,
    cell_of,
    in_cell,
    members,
    set_of,
)
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import FullGrid, Puzzle


class Search:
    """Finds solutions under one puzzle's clues. A search was exhaustive unless it leaves `gave_up` set."""

    def __init__(self, kind: Kind, puzzle: Puzzle) -> None:
        self.gave_up = False
        self._guesses_left = 0
        self._first = 0
        self._space = kind.space
        self._compatible = kind.compatible
        self._narrow = kind.narrowing(puzzle)
        givens = (card for card in puzzle.grid if card is not None)
        self._must_use = 0 if puzzle.has_spares else set_of(puzzle.cards) | set_of(givens)

    def solutions(
        self, options: OptionSet, placed: OptionSet, guesses: int, first: OptionSet = 0
    ) -> Iterator[FullGrid]:
        """The solutions made of `options`, in which those `placed` have already struck out their rivals.

        The options `first` are guessed before others.
        """
        self.gave_up, self._guesses_left, self._first = False, guesses, first
        return self._explore(options, placed)

    def _explore(self, options: OptionSet, placed: OptionSet) -> Iterator[FullGrid]:
        options, placed = self._propagate(options, placed)
        if not options:
            return
        if options == placed:
            yield tuple(card_of(option) for option in members(placed))
            return
        for option in sorted(members(self._fewest_options(options ^ placed)), key=self._scramble):
            if not self._guesses_left:
                self.gave_up = True
                return
            self._guesses_left -= 1
            yield from self._explore(options & self._compatible[option], placed)

    def _scramble(self, option: Option) -> int:
        """Trying cards in deck order would use up whole suits early, and strand an open grid at the end."""
        if self._first >> option & 1:
            return -1
        return (option + 1) * (self._guesses_left + 1) * 7919 % 10007

    def _propagate(self, options: OptionSet, placed: OptionSet) -> tuple[OptionSet, OptionSet]:
        """Place every option that has no alternative. No options are left after a contradiction."""
        space = self._space
        while not space.has_bare_cell(options):
            forced = space.in_cells_with(options, 1)
            if forced == placed and self._must_use:
                somewhere, in_one_cell = space.tally(options)
                if somewhere != self._must_use:
                    break
                forced = options & in_one_cell * space.everywhere
            if forced != placed:
                for option in members(forced ^ placed):
                    options &= self._compatible[option]
                placed = forced
                continue
            narrowed = self._narrow(options, placed)
            if narrowed == options:
                return options, placed
            options = narrowed
        return 0, placed

    def _fewest_options(self, open_options: OptionSet) -> OptionSet:
        """The options of a cell that has fewest."""
        if pairs := self._space.in_cells_with(open_options, 2):
            return pairs & cell_mask(cell_of(pairs.bit_length() - 1))
        cells = (cards_at(open_options, cell) for cell in range(self._space.cells))
        _, cell, cards = min((cards.bit_count(), cell, cards) for cell, cards in enumerate(cells) if cards)
        return in_cell(cards, cell)

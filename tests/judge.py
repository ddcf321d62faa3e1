"""The outside judge: both puzzles for a SAT solver, on plain strings, sharing no code with printkit."""

from itertools import combinations, pairwise, permutations, product
from math import isqrt

from pysat.formula import IDPool
from pysat.solvers import Solver

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SUITS = "SHDC"
CARDOKU_RANKS = {4: RANKS[:6], 5: RANKS[:8], 6: RANKS[:10], 7: RANKS}


def solutions(kind, grid, cards, rows=(), columns=(), limit=2, ruled_out=(), watched=None):
    """Up to `limit` solutions. `grid` is a flat list of codes such as "10S", with None for an empty cell.

    None holds a (cell, card) that is `ruled_out`. If only some cells are `watched`, Cardoku's rules hold
    between two empty cells only where both are.
    """
    with Solver(name="gluecard4") as solver:
        model = _Model(solver, grid, cards)
        for cell, card in ruled_out:
            if card in model.cells[cell]:
                model.add([-model.cells[cell][card]])
        size = isqrt(len(grid))
        ignored = {cell for cell, card in enumerate(grid) if not (card or watched is None or cell in watched)}
        across = [range(start, start + size) for start in range(0, size * size, size)]
        down = [range(start, size * size, size) for start in range(size)]
        if kind == "cardoku":
            for line in across + down:
                _cardoku_line(model, line, {cell for cell in line if grid[cell]}, ignored)
        else:
            for line, clue in [*zip(across, rows, strict=False), *zip(down, columns, strict=False)]:
                if clue:
                    _crosscards_line(model, line, clue)
        found = []
        while len(found) < limit and solver.solve():
            true = set(solver.get_model())
            chosen = [(card, var) for cell in model.cells for card, var in cell.items() if var in true]
            found.append([card for card, _ in chosen])
            solver.add_clause([-var for _, var in chosen])
        return found


def solutions_of(puzzle, limit=2):
    """`solutions` for one of printkit's own Puzzle values."""
    grid = [card and card.code for card in puzzle.grid]
    return solutions(
        puzzle.kind, grid, [card.code for card in puzzle.cards], puzzle.rows, puzzle.columns, limit
    )


class _Model:
    """A variable for each card that a cell may hold; one card a cell, and no card twice."""

    def __init__(self, solver, grid, cards):
        self.add, self.at_most = solver.add_clause, solver.add_atmost
        self.new = IDPool().id
        self.cells = [{card: self.new() for card in ([given] if given else cards)} for given in grid]
        for cell in self.cells:
            self.add(list(cell.values()))
            self.at_most_one(cell.values())
        places = {
            card: [cell[card] for cell in self.cells if card in cell] for card in {*cards, *grid} - {None}
        }
        for card in sorted(places):
            self.at_most_one(places[card])
            if len(places) == len(grid):
                self.add(places[card])  # implied, but SAT solvers are poor at counting

    def at_most_one(self, variables):
        self.at_most(list(variables), 1)

    def holding(self, cell, ranks=RANKS, suits=SUITS):
        return [var for card, var in self.cells[cell].items() if card[:-1] in ranks and card[-1] in suits]

    def at_least(self, count, line, ranks=RANKS, suits=SUITS):
        """Clauses: however few cells are left out, one of the others holds such a card."""
        holders = [self.holding(cell, ranks, suits) for cell in line]
        groups = combinations(holders, len(line) - count + 1)
        return [[var for cell in group for var in cell] for group in groups]

    def any_of(self, cases):
        """One of the cases, each a list of clauses, holds."""
        switches = []
        for clauses in filter(all, cases):
            switches.append(self.new())
            for clause in clauses:
                self.add([-switches[-1], *clause])
        self.add(switches)


def _cardoku_line(model, line, filled, ignored):
    ranks = CARDOKU_RANKS[len(line)]
    for cell in line:
        model.add(model.holding(cell, ranks))
    groups = [set(line) - ignored, *({cell, *filled} for cell in ignored.intersection(line))]
    for rank, group in product(RANKS, groups):
        model.at_most_one([var for cell in sorted(group) for var in model.holding(cell, [rank])])
    for left, right in pairwise(line):
        if not any({left, right} <= group for group in groups):
            continue
        for card, var in model.cells[left].items():
            place = RANKS.index(card[:-1])
            apart = (1, 12) if "K" in ranks else (1,)  # with no court cards, an ace is simply a one
            next_ranks = [rank for at, rank in enumerate(RANKS) if abs(at - place) in apart]
            for other in model.holding(right, suits=card[-1]) + model.holding(right, next_ranks):
                model.add([-var, -other])


def _crosscards_line(model, line, clue):
    def runs(length):
        return [[*RANKS, "A"][start : start + length] for start in range(15 - length)]

    def run(ranks, suits=SUITS):
        return [clause for rank in ranks for clause in model.at_least(1, line, [rank], suits)]

    def same_rank(count, rank):
        return model.at_least(count, line, ranks=[rank])

    def same_suit(count, suit):
        return model.at_least(count, line, suits=suit)

    def no_run(suit):
        # Five of a suit are not a run if, for every run, some cell holds a rank outside it.
        outside = [[rank for rank in RANKS if rank not in ranks] for ranks in runs(5)]
        return [clause for ranks in outside for clause in model.at_least(1, line, ranks, suit)]

    cases = {
        "Royal Flush": (run(["10", "J", "Q", "K", "A"], suit) for suit in SUITS),
        "Straight Flush": (run(ranks, suit) for ranks in runs(5) for suit in SUITS),
        "Straight Suit": (same_suit(5, suit) + no_run(suit) for suit in SUITS),
        "Full House Value": (same_rank(3, a) + same_rank(2, b) for a, b in permutations(RANKS, 2)),
        "Full House Suit": (same_suit(3, a) + same_suit(2, b) for a, b in permutations(SUITS, 2)),
        "Straight Sequence": map(run, runs(5)),
        "Quad Sequence": map(run, runs(4)),
        "Quad Suit": (same_suit(4, suit) for suit in SUITS),
        "Quad Values": (same_rank(4, rank) for rank in RANKS),
        "Triple Sequence": map(run, runs(3)),
        "Triple Suit": (same_suit(3, suit) for suit in SUITS),
        "Triple Value": (same_rank(3, rank) for rank in RANKS),
        "Two Pairs": (same_rank(2, a) + same_rank(2, b) for a, b in combinations(RANKS, 2)),
        "A Pair": (same_rank(2, rank) for rank in RANKS),
    }
    model.any_of(cases[clue])

"""The twelve solitaires and the manual's Steps, written out game by game to judge the engine.

It shares nothing with printkit, and reads only a deal's JSON.
"""

from itertools import pairwise

STANDARD = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
FIVE = ["flower", "drop", "tree", "star", "moon"]


def rank(card):
    if " " in card:
        return 10 if card[0] == "X" else int(card[0])
    return STANDARD.index(card[:-1]) + 1


def suit(card):
    return card.split()[1] if " " in card else card[-1]


def up(card, step=1):
    """The rank that lies `step` above a standard card's, going round past the king."""
    return (rank(card) + step - 1) % 13 + 1


def down_in_suit(below, card):
    return suit(below) == suit(card) and rank(card) == rank(below) - 1


class Table:
    """A game in play. A subclass says which moves `allows`, and may have a `stock` and a `waste`."""

    stock = waste = None
    redeals = 0

    def __init__(self, piles):
        self.piles = {key: [list(pile) for pile in each] for key, each in piles.items()}
        self.count, self.moves = sum(len(pile) for each in piles.values() for pile in each), 0

    def pile(self, name):
        key, number = name.split()
        return self.piles[key][int(number) - 1]

    def is_legal(self, source, target, count):
        (start, _), (end, number) = source.split(), target.split()
        cards = self.pile(source)
        if source == target or not 1 <= count <= len(cards):
            return False
        if self.stock and start == self.stock:
            return end == self.waste and count == 1
        if self.stock and end == self.stock:
            return start == self.waste and count == len(cards) and not self.pile(target) and self.redeals > 0
        return bool(self.allows(source, start, end, int(number) - 1, cards[-count:], self.pile(target)))

    def play(self, source, target, count):
        assert self.is_legal(source, target, count), (source, target, count, self.piles)
        cards = self.pile(source)[-count:]
        del self.pile(source)[-count:]
        if target.split()[0] == self.stock:
            cards.reverse()
            self.redeals -= 1
        self.pile(target).extend(cards)
        self.moves += 1

    def legal_moves(self):
        names = [f"{key} {at + 1}" for key, each in self.piles.items() for at in range(len(each))]
        moves = ((a, b, n + 1) for a in names for n in range(len(self.pile(a))) for b in names)
        return {move for move in moves if self.is_legal(*move)}

    def is_won(self):
        return sum(map(len, self.piles[self.home])) == self.count


class Freecell(Table):
    columns, home, suits, lowest, gap_rank = "columns", "foundations", "SHDC", 1, None

    def builds(self, below, card):
        return (suit(below) in "HD") != (suit(card) in "HD") and rank(card) == rank(below) - 1

    def longest(self, source, onto):
        spare = self.piles[self.columns].count([]) - (not onto)
        return (self.piles["cells"].count([]) + 1) * 2**spare

    def allows(self, source, start, end, at, cards, onto):
        if start == self.home or end == self.waste:
            return False
        if end == self.columns:
            if len(cards) > 1 and (start != end or len(cards) > self.longest(source, onto)):
                return False
            starts = onto or self.gap_rank in (None, rank(cards[0]))
            return starts and all(self.builds(*pair) for pair in pairwise(onto[-1:] + cards))
        if end == "cells":
            return len(cards) == 1 and not onto
        return len(cards) == 1 and (suit(cards[0]), rank(cards[0])) == (
            self.suits[at],
            self.lowest + len(onto),
        )


class EightOff(Freecell):
    builds, gap_rank = staticmethod(down_in_suit), 13

    def longest(self, source, onto):
        return self.piles["cells"].count([]) + 1


class NFreecell2(Freecell):
    columns, home, suits, lowest, builds = "stacks", "solutions", FIVE, 0, staticmethod(down_in_suit)


class FreeNumCell(NFreecell2):
    def longest(self, source, onto):
        return 1


class NFreeCell(FreeNumCell):
    gap_rank = 9


class Klondike(NFreecell2):
    stock, waste, redeals = "common", "turned", float("inf")

    def __init__(self, piles):
        super().__init__(piles)
        self.face_down = {card for pile in piles["stacks"] for card in pile[:-1]}

    def longest(self, source, onto):
        return sum(card not in self.face_down for card in self.pile(source))

    def play(self, source, target, count):
        super().play(source, target, count)
        self.face_down -= set(self.pile(source)[-1:])


class Broken(Table):
    home = "foundations"

    def allows(self, source, start, end, at, cards, onto):
        if len(cards) > 1 or start == self.home:
            return False
        if end == self.home:
            return rank(onto[-1]) != 13 and rank(cards[0]) == up(onto[-1], at + 1)
        return (start, end) == ("stock", "discards")


class Fours(Table):
    stock, waste, home = "stock", "waste", "corners"

    def allows(self, source, start, end, at, cards, onto):
        card = cards[0]
        if len(cards) > 1 or start == self.home or end == self.waste:
            return False
        if end == "cross":
            return not onto or rank(onto[-1]) == up(card)
        if onto:
            return suit(card) == suit(onto[-1]) and rank(card) == up(onto[-1])
        return rank(card) == rank(self.piles["corners"][0][0])


class Friday13(Table):
    stock, waste, home, redeals = "stock", "discards", "foundations", 1

    def allows(self, source, start, end, at, cards, onto):
        if (start, end, len(cards)) != (self.waste, self.home, 1):
            return False
        if onto:
            return len(onto) < 4 and rank(cards[0]) == up(onto[-1])
        return rank(cards[0]) == at - 2 and self.piles[self.home][at - 1]


class MazeKing(Table):
    def allows(self, source, start, end, at, cards, onto):
        if onto or self.moves >= 100:
            return False
        if at in (0, 62):
            return True
        left, right = self.piles["grid"][at - 1], self.piles["grid"][at + 1]
        return not (left and right) or any(
            down_in_suit(second, first) or (rank(first), rank(second)) == (13, 1)
            for first, second in (left + cards, cards + right)
        )

    def is_won(self):
        places = {pile[0]: at for at, pile in enumerate(self.piles["grid"]) if pile}
        runs = ([card for card in places if suit(card) == each] for each in "SHDC")
        return self.moves < 100 and all(
            places[b] == places[a] + 1 and rank(b) == up(a) for run in runs for a, b in pairwise(run)
        )


class Steps(Table):
    stock, waste = "stock", "discard"

    def allows(self, source, start, end, at, cards, onto):
        is_discard = (start, end, len(cards)) == ("columns", "discard", 1)
        return is_discard and abs(rank(cards[0]) - rank(onto[-1])) == 1

    def is_won(self):
        return not any(self.piles["columns"])


TABLES = {
    "freecell": Freecell,
    "8off": EightOff,
    "nfreecell": NFreeCell,
    "freecelllight": NFreeCell,
    "freenumcell": FreeNumCell,
    "nfreecell2": NFreecell2,
    "nklondike": Klondike,
    "nsolitaire": Klondike,
    "broken": Broken,
    "fours": Fours,
    "friday13": Friday13,
    "mazeking": MazeKing,
    "steps": Steps,
}


def wins(deal):
    """Play the moves of a deal's JSON, and say whether they win. An illegal one fails the test."""
    table = TABLES[deal["game"]](deal["piles"])
    for move in deal["moves"]:
        table.play(*move)
    return table.is_won()

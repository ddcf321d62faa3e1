"""Stacking codes: rows of digits that turn a deck in order into a deal's, with no card seen."""

from collections import defaultdict
from collections.abc import Sequence

from printkit.games.solitaire.rules import Card

PILES = 8


def stacking_code(start: Sequence[Card], wanted: Sequence[Card]) -> list[list[int]]:
    """Return the rows of pile numbers that put `start` in the order `wanted`. Both list the top card first.

    For each row, the cards are dealt face down onto those piles, which are then gathered with pile 1 on top.
    That is a radix sort of the places where the cards belong, lowest digit first.
    """
    places = defaultdict(list)
    for at, card in enumerate(wanted):
        places[card].append(at)
    deck, passes = [places[card].pop() for card in start], 1
    while PILES**passes < len(deck):
        passes += 1
    rows = []
    for done in range(passes):
        digits = (at // PILES**done % PILES for at in deck)
        # Dealing reverses each pile, so a pass with an odd number still to come must sort backwards.
        row = [PILES - digit if (passes - 1 - done) % 2 else digit + 1 for digit in digits]
        dealt = list(zip(row, deck, strict=True))[::-1]
        deck = [at for pile in range(1, PILES + 1) for number, at in dealt if number == pile]
        rows.append(row)
    return rows

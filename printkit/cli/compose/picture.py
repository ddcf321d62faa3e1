"""A draft as the compose prompt shows it."""

from collections.abc import Iterator
from itertools import groupby

from printkit.api.compose import Draft
from printkit.cards import RANKS
from printkit.cli import boards
from printkit.names import counted
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS


def kind_of_draft(draft: Draft) -> Kind:
    return KINDS[draft.kind].sized(len(draft.grid))


def picture(draft: Draft) -> Iterator[str]:
    """The grid, with each row's clue beside it, then the columns' clues and the cards to place."""
    kind = kind_of_draft(draft)
    size = kind.size
    clues = [(name, clue or "?") for name, clue in draft.clues.items()]
    letters, *rows = boards.grid(draft.grid)
    yield letters
    for at, row in enumerate(rows):
        yield f"{row} {clues[at][1]}" if clues else row
    if clues:
        # Each column's clue hangs below it, the last first, so that no two overlap.
        for at in reversed(range(size)):
            yield "     " + "|    " * at + clues[size + at][1]
    empty = sum(row.count(None) for row in draft.grid)
    if empty and len(draft.cards) > empty and len(draft.cards) + size * size - empty >= len(kind.deck):
        ranks = "" if kind.ranks == RANKS else f" ({kind.ranks[0]} to {kind.ranks[-1]})"
        yield f"  {counted(empty, 'empty cell')}, to fill from the rest of the deck{ranks}."
    elif empty or draft.cards:
        yield f"  {counted(empty, 'empty cell')}, {counted(len(draft.cards), 'card')} to place:"
        for _, suit in groupby(draft.cards, key=lambda code: code[-1]):
            yield "    " + " ".join(map(boards.card, suit))
    else:
        yield "  The grid is full: remove cards, or let 'complete' choose which."

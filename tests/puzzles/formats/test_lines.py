"""Each line of a text has one role, whatever stands around it."""

import pytest

from printkit.puzzles.formats.text.lines import Role, read_lines
from tests.puzzles.formats.reading import FILE

EXAMPLES = {
    Role.BLANK: [" ", "# a comment", ",,"],
    Role.SPACER: [",,,,", "- - - -"],
    Role.ORNAMENT: ["-----", "♠ ♥ ♦ ♣", "Spades:", "Order of ranks A 2 3 4 5 6"],
    Role.HEADING: ["cardoku", "CrossCards, hard  # library 7"],
    Role.LOOSE_HEADING: ["7 Cardoku Easy", "# Cardoku", "Cardoku 5×5"],
    Role.LABEL: ["solution:", "cards: 2S", "Cards to place 2S 3H", "columns Two Pairs"],
    Role.LOOSE_LABEL: ["## Cards to place", ",,## Solution,,", "**Attempt**"],
    Role.LETTERS: [",A,B,C,D", "1 2 3 4 5"],
    Role.ROW: [". 2S 3H .", ",,,,,Quad Suit", "2,,4H,,,,Two Pairs"],
    Role.CELLS: ["2S 3H 4D 5C", "KC", "2S,,,3H"],
    Role.NUMBER: ["3,,,,"],
    Role.CLUES: ["Two Pairs, Quad Suit", "2 pairs Two Pairs", "run of 4,run of 3"],
    Role.CARDS: ["and the 2H.", "Queen of Hearts"],
    Role.SUIT: ["♠ 2 3 J", "Clubs: K"],
    Role.SUIT_AND_PROSE: ["♠ 2 3 J, write them in"],
    Role.TYPO: ["KX", "12"],
    Role.NOTE: ["As played on Tuesday", "Cards are fun", "crads: 2S 3S 4S"],
}


@pytest.mark.parametrize("role", Role)
def test_a_line_gets_its_role(role):
    texts = EXAMPLES[role]
    assert [line.role for line in read_lines("\n".join(texts), FILE)] == [role] * len(texts)

"""The compose commands that change a draft. Each takes the words after it, and does all or nothing."""

from printkit.api.compose import Draft
from printkit.errors import InputError
from printkit.names import normalise
from printkit.puzzles.formats.parsing import BLANKS, cell_names, find_card, quoted, read_line
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import lines_of

_JOINING_WORDS = ("at", "in", "on", "to")


def is_cell(draft: Draft, word: str) -> bool:
    return word.upper() in cell_names(len(draft.grid))


def place(draft: Draft, words: list[str]) -> Draft:
    words = [word for word in words if word.lower() not in _JOINING_WORDS]
    if not words or len(words) % 2:
        raise InputError("terminal.give_cell_and_card")
    for first, second in zip(words[::2], words[1::2], strict=True):
        card_first = not is_cell(draft, first) and is_cell(draft, second)
        cell, card = (second, first) if card_first else (first, second)
        draft = draft.with_given(cell, None if card in BLANKS else card)
    return draft


def remove(draft: Draft, words: list[str]) -> Draft:
    if not words:
        raise InputError("terminal.give_cells")
    givens = [code for row in draft.grid for code in row]
    for word in words:
        if not is_cell(draft, word) and (card := find_card(word)):
            if card.code not in givens:
                raise InputError("terminal.not_on_grid", card=card.label)
            word = cell_names(len(draft.grid))[givens.index(card.code)]
        draft = draft.with_given(word, None)
    return draft


def set_line(draft: Draft, words: list[str]) -> Draft:
    """Set the cards or the clue of a line: 'row 2 5H . . 9S KD', 'B two pairs'."""
    split = 2 if words and normalise(words[0]) in ("row", "col", "column") else 1
    name, words = " ".join(words[:split]), words[split:]
    if not words:
        raise InputError("terminal.give_line")
    size = len(draft.grid)
    if draft.clues and not any(map(find_card, words)) and len(words) < size:
        clue = " ".join(words)
        return draft.with_clue(name, None if normalise(clue) == "none" else clue)
    cells = list(lines_of(size).values())[read_line(name, size)]
    if len(words) != size:
        raise InputError("terminal.give_whole_line", size=size, line=quoted(name))
    for cell, word in zip(cells, words, strict=True):
        draft = place(draft, [cell_names(size)[cell], word])
    return draft


def set_clue(draft: Draft, words: list[str]) -> Draft:
    if not draft.clues:
        raise InputError("drafts.no_clues", kind=KINDS[draft.kind].title)
    return set_line(draft, words)


def set_cards(draft: Draft, words: list[str]) -> Draft:
    if not words:
        raise InputError("terminal.give_cards")
    return draft.with_cards(None if normalise("".join(words)) == "all" else words)

"""The sentence for each move. The last argument of each is the struck options that are worth mentioning."""

from collections.abc import Callable

from printkit.puzzles.bits import Option, OptionSet, cards_at, cells_in, split
from printkit.puzzles.model import cell_name
from printkit.puzzles.phrases import denial, labels, names
from printkit.puzzles.reasoner import Position, Reasoner

_NOTES_TO_RESTATE = 4


def say_only_card(
    reasoner: Reasoner,
    paper: Position,
    option: Option,
    notes: OptionSet,
    leaves: OptionSet,
    level: str,
    _: int,
) -> str:
    cell, card = split(option)
    name = cell_name(cell, reasoner.size)
    if paper.left == 1 << card:
        return f"The last card, {card.label}, goes in {name}."
    cards, reasons = paper.left, []
    if (shown := cards & cards_at(leaves, cell)) == 1 << card:
        return f"From above, {name} is {card.label}, the only such card left."
    if shown != cards and shown.bit_count() <= _NOTES_TO_RESTATE:
        cards, reasons = shown, [f"from above it is {labels(shown)}"]
    noted = cards & cards_at(notes, cell)
    reasons += reasoner.why_not_in_cell(paper, cell, cards & ~noted & ~(1 << card), level)
    if noted.bit_count() > _NOTES_TO_RESTATE:
        reasons.append("the rest were ruled out above")
    elif noted:
        reasons.append(
            f"{labels(noted, 'and')} {'was' if noted.bit_count() == 1 else 'were'} ruled out above"
        )
    return f"Only {card.label} fits {name}: {'; '.join(reasons)}."


def say_only_cell(
    reasoner: Reasoner, paper: Position, option: Option, notes: OptionSet, level: str, _: int
) -> str:
    cell, card = split(option)
    noted = cells_in(notes)
    others = sorted(set(range(reasoner.space.cells)).difference(cells_in(paper.placed), noted, [cell]))
    reasons = reasoner.why_not_in_cells(paper, others, card, level) if others else []
    if noted:
        reasons.append(
            f"{names(noted, reasoner.size)} {'was' if len(noted) == 1 else 'were'} ruled out above"
        )
    return f"{card.label} can only go in {cell_name(cell, reasoner.size)}: {'; '.join(reasons)}."


def say_deduction(
    reasoner: Reasoner, sentence: Callable[[int], str], notes: OptionSet, struck: OptionSet
) -> str:
    if not notes:
        return sentence(struck)
    cells, size = cells_in(notes), reasoner.size
    if notes.bit_count() > _NOTES_TO_RESTATE:
        return f"{sentence(struck)} (This uses what was ruled out above in {names(cells, size)}.)"
    return f"{sentence(struck)} (From above, {denial(notes, size)}.)"

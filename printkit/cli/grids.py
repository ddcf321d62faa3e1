"""Grids and verdicts as text for a terminal. `typer.echo` drops the colours anywhere else."""

import os
import sys
import textwrap
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count
from string import ascii_uppercase

import typer

from printkit.api.results import Check, Hint, Marks, Solution
from printkit.cards import DECK
from printkit.language import current_language
from printkit.notices import Notice
from printkit.puzzles.explain.sentences import ContinuationLine
from printkit.puzzles.formats.parsing import quoted, read_card
from printkit.puzzles.kinds import KINDS

# Spades keep the terminal's own colour, which shows on any background.
_SUIT_COLOURS = {"spades": None, "hearts": "red", "diamonds": "yellow", "clubs": "green"}
_VERDICT_COLOURS = {"unique": "green", "impossible": "red", "ambiguous": "yellow", "undecided": "yellow"}
_WIDTH = 79
_LABELS = {card.code: card.label for card in DECK}


def show(lines: Iterable[str]) -> None:
    # Left to find the stream itself, Typer would send UTF-8 to a console that says it takes only ASCII.
    typer.echo("\n".join(lines), sys.stdout, color=False if os.environ.get("NO_COLOR") else None)


def wrap(text: str | Notice, first: str = "  ") -> str:
    """Wrap a paragraph whose first line begins with `first`, and whose others line up under its text."""
    indent = " " * len(first)
    return textwrap.fill(
        str(text), _WIDTH, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False
    )


def steps(lines: Iterable[str], *, numbered: bool) -> Iterator[str]:
    """Wrap a result's `steps`, and indent each line that continues a step."""
    numbers = count(1)
    for line in lines:
        if isinstance(line, ContinuationLine):
            yield wrap(line.lstrip(), " " * (5 if numbered else 4))
        else:
            yield wrap(line, f"{next(numbers):>3}. " if numbered else "  ")


def card(code: str | None, width: int = 0, *, marked: bool = False) -> str:
    if code is None:
        return typer.style(".".rjust(width), dim=True)
    shown = read_card(code)
    label = current_language().card(shown)
    return " " * (width - len(label)) + typer.style(label, fg=_SUIT_COLOURS[shown.suit], bold=marked or None)


def grid(rows: Sequence[Sequence[str | None]], marked: Collection[str] = ()) -> list[str]:
    """Draw a grid with its letters and numbers, in lines of one width. A star follows each `marked` cell."""
    letters = ascii_uppercase[: len(rows)]
    lines = [typer.style("  " + " ".join(f"{letter:>4}" for letter in letters), dim=True) + " "]
    for number, row in enumerate(rows, 1):
        stars = (f"{letter}{number}" in marked for letter in letters)
        cells = (card(code, 4, marked=star) + " *"[star] for code, star in zip(row, stars, strict=True))
        lines.append(typer.style(f"{number:>2}", dim=True) + "".join(cells))
    return lines


def heading(found: Check | Solution | Hint) -> str:
    return f"{KINDS[found.kind].title} {found.number}"


def verdict(check: Check) -> str:
    """Word a verdict: one word in colour, and what it means."""
    word = typer.style(check.verdict, fg=_VERDICT_COLOURS[check.verdict], bold=True)
    return str(Notice("terminal." + check.verdict, verdict=word, level=check.level, effort=check.effort))


def details(check: Check) -> Iterator[str]:
    """Yield the lines for all that a check found besides its verdict."""
    if check.problem:
        yield wrap(check.problem)
    elif check.verdict == "impossible":
        yield wrap(Notice("terminal.cards_do_not_fit"))
    if check.solutions:
        yield wrap(Notice("terminal.solutions_differ", cells=check.differences))
        first, second = (grid(solution, check.differences) for solution in check.solutions)
        yield from (f"  {left}  {right}".rstrip() for left, right in zip(first, second, strict=True))
    if check.settling:
        yield wrap(Notice("terminal.settled_by", count=len(check.settling), cards=_in_cells(check.settling)))
    if check.marks:
        yield from map(wrap, _marks(check.marks))


def _marks(marks: Marks) -> Iterator[Notice]:
    if not marks.wrong and not marks.empty:
        yield Notice("terminal.solved", right=len(marks.right))
        return
    yield Notice("terminal.attempt", right=len(marks.right), wrong=len(marks.wrong), empty=len(marks.empty))
    if marks.wrong:
        yield Notice("terminal.wrong", cards=_in_cells(marks.wrong))


def _in_cells(by_cell: Mapping[str, str]) -> list[Notice]:
    return [
        Notice("terminal.card_in_cell", card=_LABELS[text], cell=cell)
        if text in _LABELS
        else Notice("terminal.text_in_cell", text=quoted(text), cell=cell)
        for cell, text in by_cell.items()
    ]

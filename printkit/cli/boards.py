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
from printkit.names import counted, listed
from printkit.puzzles.formats.notation import quoted, read_card
from printkit.puzzles.kinds import KINDS

# Spades keep the terminal's own colour, which shows on any background.
_SUIT_COLOURS = {"spades": None, "hearts": "red", "diamonds": "yellow", "clubs": "green"}
_VERDICT_COLOURS = {"unique": "green", "impossible": "red", "ambiguous": "yellow", "undecided": "yellow"}
_WIDTH = 79
_LABELS = {card.code: card.label for card in DECK}


def say(lines: Iterable[str]) -> None:
    # Left to find the stream itself, Typer would send UTF-8 to a console that says it takes only ASCII.
    typer.echo("\n".join(lines), sys.stdout, color=False if os.environ.get("NO_COLOR") else None)


def wrapped(text: str, first: str) -> str:
    """A paragraph whose first line begins with `first`, and whose others line up under its text."""
    indent = " " * len(first)
    return textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False)


def steps(lines: Iterable[str], *, numbered: bool) -> Iterator[str]:
    """An indented line continues the step before it."""
    numbers = count(1)
    for line in lines:
        number = "" if line.startswith(" ") else f"{next(numbers)}."
        yield wrapped(line.lstrip(), f"{number:>4} " if numbered else "  " if number else "    ")


def card(code: str | None, width: int = 0, *, marked: bool = False) -> str:
    if code is None:
        return typer.style(".".rjust(width), dim=True)
    shown = read_card(code)
    label = current_language().card(shown)
    return " " * (width - len(label)) + typer.style(label, fg=_SUIT_COLOURS[shown.suit], bold=marked or None)


def grid(rows: Sequence[Sequence[str | None]], marked: Collection[str] = ()) -> list[str]:
    """A grid with its letters and numbers, all lines equally wide. A star follows each `marked` cell."""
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
    """One word in colour, and what it means."""
    meaning = {
        "unique": f", {check.level}. Effort: {counted(check.effort or 0, 'check')}.",
        "impossible": ", it has no solution.",
        "ambiguous": ", it has more than one solution.",
        "undecided": ", the search gave up. Give it more cards on the grid.",
    }[check.verdict]
    return typer.style(check.verdict, fg=_VERDICT_COLOURS[check.verdict], bold=True) + meaning


def details(check: Check) -> Iterator[str]:
    """All that a check found besides its verdict."""
    if check.problem:
        yield wrapped(check.problem, "  ")
    elif check.verdict == "impossible":
        yield "  The givens break no rule, but the cards to place cannot all be fitted."
    if check.solutions:
        yield wrapped(f"These two differ in {listed(check.differences)}:", "  ")
        first, second = (grid(solution, check.differences) for solution in check.solutions)
        yield from (f"  {left}  {right}".rstrip() for left, right in zip(first, second, strict=True))
    if len(check.settling) == 1:
        yield f"  The given {_answers(check.settling)} would settle it."
    elif check.settling:
        together = f"These {len(check.settling)} together would settle it: {_answers(check.settling)}."
        yield wrapped(f"No single given was found to be enough. {together}", "  ")
    if check.marks:
        yield from _marks(check.marks)


def _marks(marks: Marks) -> Iterator[str]:
    if not marks.wrong and not marks.empty:
        yield f"  Solved: {counted(len(marks.right), 'card')} placed, and every one is right."
        return
    yield f"  Attempt: {len(marks.right)} right, {len(marks.wrong)} wrong, {len(marks.empty)} still empty."
    if marks.wrong:
        yield wrapped(f"Wrong: {_answers(marks.wrong)}.", "  ")


def _answers(by_cell: Mapping[str, str]) -> str:
    return listed(
        f"{_LABELS[text]} in {cell}" if text in _LABELS else f"{quoted(text)} in {cell} (not a card)"
        for cell, text in by_cell.items()
    )

"""What the functions return. Cards are strings such as "10S", and cells such as "C4"."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeAlias

Rows: TypeAlias = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Marks:
    """A person's attempt, cell by cell. It does not say what belongs in a wrong or an empty cell."""

    right: tuple[str, ...]
    wrong: Mapping[str, str]
    """What the person put in each wrong cell: a card, or the text of a form field that is not one."""
    empty: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Check:
    """The verdict on one puzzle."""

    number: int
    """The number on the sheet: the library number, or else the puzzle's place in its file."""
    kind: str
    verdict: Literal["unique", "impossible", "ambiguous", "undecided"]
    level: str | None = None
    """Of a unique puzzle: easy, medium, hard, expert, or beyond the solver's techniques."""
    effort: int | None = None
    """Of a unique puzzle: the checks that a modelled solver makes. The model is untested on people."""
    problem: str | None = None
    """A sentence on the rule that the givens break, a clue that is missing or a wrong stated solution."""
    solutions: tuple[Rows, ...] = ()
    """Of an ambiguous puzzle: two of its solutions."""
    differences: tuple[str, ...] = ()
    """The cells in which those two differ."""
    settling: Mapping[str, str] = field(default_factory=dict)
    """Givens, by cell, that together leave one solution. There is just one if one was found to be enough."""
    marks: Marks | None = None
    """Of a unique puzzle that comes with an attempt."""
    warnings: tuple[str, ...] = ()
    """What may have been misread in the puzzle's file."""

    @property
    def passed(self) -> bool:
        """Whether the puzzle is fit to print and no answer is wrong. An unfinished attempt can pass."""
        return self.verdict == "unique" and not self.problem and not (self.marks and self.marks.wrong)


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The answer to one puzzle."""

    number: int
    kind: str
    level: str
    grid: Rows
    steps: tuple[str, ...] = ()
    """Every step of the reasoning, if it was asked for. The wording may change.

    A long step takes several lines, of which all but the first are indented.
    """
    warnings: tuple[str, ...] = ()
    """What may have been misread in the puzzle's file."""


@dataclass(frozen=True, kw_only=True)
class Hint:
    """The next step in one puzzle."""

    number: int
    kind: str
    level: str
    steps: tuple[str, ...]
    """The reasoning up to the next card, or which answers to take back. Empty if the puzzle is solved."""
    cell: str | None = None
    card: str | None = None
    wrong: tuple[str, ...] = ()
    """The cells that hold a wrong answer. While there is one, no card is revealed."""
    warnings: tuple[str, ...] = ()
    """What may have been misread in the puzzle's file."""


@dataclass(frozen=True, kw_only=True)
class Report:
    """The outcome of a function that writes files."""

    files: tuple[Path, ...]
    """What was written, the main file first."""
    puzzle_list: Path | None = None
    """The puzzles of a print service's book, written beside its `files` for later volumes to exclude."""
    sheets: int = 0
    """The sheets of paper that printing it all takes."""
    seed: int | None = None
    """The seed that repeats a run's puzzles, within one version of printkit."""
    notes: tuple[str, ...] = ()
    """What it is and how to print it, for people. The wording may change."""
    warnings: tuple[str, ...] = ()
    """What may spoil the print, such as a picture that is too small."""

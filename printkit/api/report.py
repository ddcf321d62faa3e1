"""What a run gives back."""

from dataclasses import dataclass
from pathlib import Path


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

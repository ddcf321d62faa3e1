"""Writing puzzles as plain ASCII text."""

from printkit.puzzles.formats.stated import rows_of_codes
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import Grid, Puzzle
from printkit.puzzles.solve.grading import Graded


def to_text(graded: Graded, *, solution: bool = True) -> str:
    """Write one puzzle, ending in a blank line so that several can be joined."""
    puzzle = graded.puzzle
    heading = f"{puzzle.kind} {graded.level}"
    if graded.number is not None:
        heading += f"  # library {graded.number}"
    answer = ["solution:", *_write_rows(graded.solution, puzzle.size)] if solution else []
    return "\n".join([heading, *_write_body(puzzle), *answer, "\n"])


def draft_to_text(puzzle: Puzzle) -> str:
    """Write work in progress, marked as such: it has no level and promises no solution."""
    return "\n".join(["# An unfinished draft.", puzzle.kind, *_write_body(puzzle), "\n"])


def _write_body(puzzle: Puzzle) -> list[str]:
    lines = _write_rows(puzzle.grid, puzzle.size)
    for place, clue in enumerate(puzzle.rows):
        lines[place] += f" | {clue or '?'}"
    if puzzle.columns:
        lines.append("columns: " + ", ".join(clue or "?" for clue in puzzle.columns))
    if puzzle.cards != kind_of(puzzle).rest_of_deck(puzzle.grid):
        lines.append(" ".join(["cards:", *(card.code for card in puzzle.cards)]))
    return lines


def _write_rows(grid: Grid, size: int) -> list[str]:
    return [" ".join(f"{code or '.':>3}" for code in row) for row in rows_of_codes(grid, size)]

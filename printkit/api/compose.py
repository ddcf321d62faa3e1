"""`printkit compose`: building a puzzle by hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import final

from printkit.api.findings import Check
from printkit.api.press import Press
from printkit.api.report import Report
from printkit.api.solving import judge
from printkit.errors import InputError, PuzzleError
from printkit.names import choose
from printkit.puzzles.compose import completing, editing
from printkit.puzzles.formats.files import FilePuzzle
from printkit.puzzles.formats.json_format import draft_to_json, to_json
from printkit.puzzles.formats.marking import fit_to_print
from printkit.puzzles.formats.notation import read_card, read_cell, read_clue, read_kind, read_line
from printkit.puzzles.formats.stated import StatedPuzzle, codes
from printkit.puzzles.formats.text_format import draft_to_text, to_text
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import LEVELS, Puzzle, lines_of
from printkit.puzzles.rng import Rng
from printkit.puzzles.supply import seed_or_random
from printkit.sheets.puzzle_files import load

_WRITERS = {"txt": (to_text, draft_to_text), "json": (to_json, draft_to_json)}


def compose(
    kind: str | None = None, *, source: str | Path | None = None, number: int | None = None
) -> "Draft":
    """Begin a puzzle: an empty one of `kind`, or the one in the file `source` (puzzle `number`, of several).

    To begin with a generated puzzle, complete an empty one: `compose("cardoku").complete("hard")`.
    """
    wanted = read_kind(kind) if kind else None
    if source is None:
        if wanted is None:
            raise InputError(f"Say which kind of puzzle: {' or '.join(KINDS)}.")
        if number is not None:
            raise InputError("A number picks a puzzle in a file. Name the file too, with --from.")
        return Draft(editing.blank(wanted))
    puzzles = [each.entry.puzzle for each in load(source, number)]
    if wanted and not (puzzles := [puzzle for puzzle in puzzles if puzzle.kind == wanted.name]):
        raise InputError(f"{source} has no such {wanted.title}. Leave the kind out to take what it holds.")
    if len(puzzles) > 1:
        raise InputError(f"{source} holds {len(puzzles):,} puzzles. Say which one, with --number.")
    return Draft(puzzles[0])


@final
@dataclass(frozen=True)
class Draft:
    """A puzzle being made, from `compose`. Each change gives a new draft: to undo it, keep the old one.

    Cells ("C4"), cards ("10S"), lines ("row 2", "column B") and clues are read as in puzzle files.
    """

    _puzzle: Puzzle

    def __str__(self) -> str:
        """The draft as a puzzle file's text."""
        return draft_to_text(self._puzzle)

    @property
    def kind(self) -> str:
        return self._puzzle.kind

    @property
    def grid(self) -> tuple[tuple[str | None, ...], ...]:
        """The givens, row by row, with None for an empty cell."""
        return codes(self._puzzle.grid, self._puzzle.size)

    @property
    def cards(self) -> tuple[str, ...]:
        """The cards to place. In an empty draft they are the whole deck."""
        return tuple(card.code for card in self._puzzle.cards)

    @property
    def clues(self) -> Mapping[str, str | None]:
        """The clue of each row and then of each column, None until it is set. Empty if the kind has none."""
        puzzle = self._puzzle
        return dict(zip(lines_of(puzzle.size), puzzle.rows + puzzle.columns, strict=False))

    def with_given(self, cell: str, card: str | None) -> "Draft":
        """Put a card in a cell, or with None take it off and add it to the cards to place."""
        place = read_cell(cell, self._puzzle.size)
        return Draft(editing.with_cell(self._puzzle, place, None if card is None else read_card(card)))

    def with_clue(self, line: str, clue: str | None) -> "Draft":
        """Set the clue of a row or a column, or with None unset it."""
        kind = KINDS[self.kind]
        if not kind.clues:
            raise InputError(f"A {kind.title} has no clues.")
        return Draft(editing.with_clue(self._puzzle, read_line(line, kind.size), read_clue(clue, kind)))

    def with_cards(self, cards: Iterable[str] | None) -> "Draft":
        """Set the cards to place, or with None allow the rest of the deck."""
        return Draft(editing.with_cards(self._puzzle, None if cards is None else list(map(read_card, cards))))

    def check(self, *, settle: bool = True) -> Check:
        """The verdict so far. `settle=False` skips the search for givens that would settle it."""
        return judge(FilePuzzle(1, StatedPuzzle(self._puzzle)), settle=settle)

    def complete(self, level: str | None = None, *, seed: int | None = None) -> "Draft":
        """A unique puzzle that keeps this draft's givens and clues, as near to `level` as they allow.

        A full grid is kept as the solution and cards are taken off it. Raises PuzzleError if it fails.
        """
        level = choose(level, LEVELS, "level") if level else None
        return Draft(completing.complete(self._puzzle, level, Rng(seed_or_random(seed))).puzzle)

    def save(self, output: str | Path | None = None) -> Report:
        """Write text, or JSON if the name ends in .json. An unfinished draft loads again too."""
        try:
            graded = fit_to_print(StatedPuzzle(self._puzzle))
        except PuzzleError:
            graded = None
        is_json = str(output).lower().endswith((".json", ".jsonl"))
        with Press(output, format="json" if is_json else "txt", formats=tuple(_WRITERS)) as press:
            finished, unfinished = _WRITERS[press.format]
            press.write(
                f".{press.format}", (finished(graded) if graded else unfinished(self._puzzle)).encode()
            )
            return press.report(f"{self.kind}-{'composed' if graded else 'draft'}")

    def print(
        self,
        output: str | Path | None = None,
        *,
        paper: str | None = None,
        layout: str | Path | None = None,
        theme: str | Path | None = None,
        font: str | Path | None = None,
    ) -> Report:
        """Write the puzzle and its solution as a PDF. Raises PuzzleError unless it is finished."""
        from printkit.sheets.handout import Handout

        graded = fit_to_print(StatedPuzzle(self._puzzle))
        with Press(output, font=font) as press:
            sheets, notes = Handout(press, paper=paper, layout=layout, theme=theme).add([graded])
            return press.report(f"{self.kind}-composed", sheets=sheets, notes=notes)

"""`printkit compose`: building a puzzle by hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, final

from printkit.api.build import Product
from printkit.api.command import Command, format_notices, running, write_files
from printkit.api.context import Context
from printkit.api.options import Options, takes
from printkit.api.puzzles import HandoutOptions, KindOptions, handout_job
from printkit.api.results import Check, Report
from printkit.api.solving import Number, check_puzzle
from printkit.errors import InputError
from printkit.files.reading import DiskFiles, Files
from printkit.files.writing import suffix_of
from printkit.options.common import Seed
from printkit.options.fields import About, SeveralFiles
from printkit.puzzles import drafts
from printkit.puzzles.formats.files import export_draft
from printkit.puzzles.formats.parsing import read_card, read_cell, read_clue, read_line
from printkit.puzzles.formats.stated import FilePuzzle, StatedPuzzle, prove_and_grade, rows_of_codes
from printkit.puzzles.formats.text.writer import draft_to_text
from printkit.puzzles.kinds import KINDS, kind_of
from printkit.puzzles.model import LEVELS, Puzzle, lines_of
from printkit.rng import Rng, seed_or_random
from printkit.sheets.puzzle_files import PUZZLE_FILES, load_puzzles

_FORMAT_OF_SUFFIX = {".txt": "txt", ".json": "json", ".jsonl": "json"}


class ComposeOptions(KindOptions):
    source: Annotated[
        str | Path | None,
        About("Start from a saved draft or any puzzle file.", accepts=PUZZLE_FILES, flags=("--from",)),
    ] = None
    number: Number = None


class _CompletionOptions(Options):
    """The arguments of `Draft.complete`."""

    level: Annotated[str | None, About("The level to aim at.", choices=LEVELS)] = None
    seed: Seed = None


@takes(ComposeOptions)
def compose(options: ComposeOptions) -> "Draft":
    """Begin a puzzle: an empty one of `kind`, or the one in the file `source` (puzzle `number`, of several).

    `grid` is the size of an empty Cardoku. With `source`, it and `kind` pick among the file's puzzles.
    To begin with a generated puzzle, complete an empty one: `compose("cardoku").complete("hard")`.
    """
    return start_draft(options, DiskFiles())


def start_draft(options: ComposeOptions, files: Files) -> "Draft":
    """Do the work of `compose`, reading any source from `files`."""
    kind = KINDS[options.kind] if options.kind else None
    if options.source is not None:
        with running(options, files) as run:
            puzzles = [each.stated.puzzle for each in load_puzzles(options.source, files, options.number)]
        return Draft(
            drafts.pick_draft(puzzles, Path(options.source), kind, options.grid), format_notices(run.warnings)
        )
    if kind is None:
        raise InputError("puzzles.no_kind", option="kind", kinds=KINDS)
    if options.number is not None:
        raise InputError("drafts.number_needs_file", option="number")
    return Draft(kind.sized(options.grid).blank())


@final
@dataclass(frozen=True)
class Draft:
    """A puzzle being made, from `compose`. Each change gives a new draft: to undo it, keep the old one.

    Cells ("C4"), cards ("10S"), lines ("row 2", "column B") and clues are read as in puzzle files.
    """

    _puzzle: Puzzle
    warnings: tuple[str, ...] = field(default=(), compare=False)
    """What may have been misread in the file that it was loaded from."""

    def __str__(self) -> str:
        """The draft as a puzzle file's text."""
        return draft_to_text(self._puzzle)

    @property
    def kind(self) -> str:
        return self._puzzle.kind

    @property
    def grid(self) -> tuple[tuple[str | None, ...], ...]:
        """The givens, row by row, with None for an empty cell."""
        return rows_of_codes(self._puzzle.grid, self._puzzle.size)

    @property
    def cards(self) -> tuple[str, ...]:
        """The cards to place. In an empty draft they are the whole deck of its size."""
        return tuple(card.code for card in self._puzzle.cards)

    @property
    def clues(self) -> Mapping[str, str | None]:
        """The clue of each row and then of each column, None until it is set. Empty if the kind has none."""
        puzzle = self._puzzle
        return dict(zip(lines_of(puzzle.size), puzzle.clues, strict=False))

    def with_given(self, cell: str, card: str | None) -> "Draft":
        """Put a card in a cell, or with None take it off and add it to the cards to place."""
        place = read_cell(cell, self._puzzle.size)
        return Draft(drafts.with_cell(self._puzzle, place, None if card is None else read_card(card)))

    def with_clue(self, line: str, clue: str | None) -> "Draft":
        """Set the clue of a row or a column, or with None unset it."""
        kind = kind_of(self._puzzle)
        if not self._puzzle.clues:
            raise InputError("drafts.no_clues", kind=kind.title)
        return Draft(drafts.with_clue(self._puzzle, read_line(line, kind.size), read_clue(clue, kind)))

    def with_cards(self, cards: Iterable[str] | None) -> "Draft":
        """Set the cards to place, or with None allow the rest of the deck."""
        return Draft(drafts.with_cards(self._puzzle, None if cards is None else list(map(read_card, cards))))

    def check(self, *, settle: bool = True) -> Check:
        """The verdict so far. `settle=False` skips the search for givens that would settle it."""
        return check_puzzle(FilePuzzle(1, StatedPuzzle(self._puzzle)), settle=settle)

    def complete(self, level: str | None = None, *, seed: int | None = None) -> "Draft":
        """A unique puzzle that keeps this draft's givens and clues, as near to `level` as they allow.

        A full grid is kept as the solution and cards are taken off it. Raises PuzzleError if it fails.
        """
        options = _CompletionOptions(level=level or None, seed=seed)
        return Draft(drafts.complete(self._puzzle, options.level, Rng(seed_or_random(options.seed))).puzzle)

    def save(self, output: str | Path | None = None) -> Report:
        """Write text, or JSON if the name ends in .json. An unfinished draft loads again too."""
        form = draft_format(output)
        name, content = draft_file(self, form)
        return Report(files=write_files(output, name, [(f".{form}", content)]))

    def print(
        self,
        output: str | Path | None = None,
        *,
        paper: str | None = None,
        layout: str | Path | None = None,
        theme: str | Path | None = None,
        font: SeveralFiles = None,
        language: str | Path | None = None,
        show_boxes: bool = False,
    ) -> Report:
        """Write the puzzle and its solution as a PDF. Raises PuzzleError unless it is finished."""
        graded = prove_and_grade(StatedPuzzle(self._puzzle))

        def build(options: HandoutOptions, context: Context) -> Product:
            style = options.style(context.files)
            return Product(f"{self.kind}-composed", handout_job(options, style, [graded]), style.measurer)

        options = HandoutOptions(
            output=output,
            paper=paper,
            layout=layout,
            theme=theme,
            font=font,
            language=language,
            show_boxes=show_boxes,
        )
        return Command(HandoutOptions, build).write(options)


def draft_format(output: str | Path | None) -> str:
    """Return the format, txt or json, that `output` asks for. Refuse the ending of any other."""
    suffix = suffix_of(output, [".html"])
    if suffix and suffix not in _FORMAT_OF_SUFFIX:
        raise InputError("options.wrong_ending", option="output", output=output, format="txt")
    return _FORMAT_OF_SUFFIX.get(suffix, "txt")


def draft_file(draft: Draft, form: str) -> tuple[str, bytes]:
    """Return a default name, and the draft as txt or json."""
    return export_draft(draft._puzzle, form)

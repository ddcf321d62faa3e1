"""The progress that the app keeps in each puzzle, and the list of those puzzles."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from printkit.cards import DECK
from printkit.projects.folder import ProjectsFolder
from printkit.projects.progress_records import ProgressRecord, ProgressRecords
from printkit.puzzles.drafts import with_givens
from printkit.puzzles.formats.files import read_puzzles
from printkit.puzzles.formats.stated import StatedPuzzle
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.validator import Proven, validate
from printkit.web.notices import Json
from printkit.web.routes.progress_records import Stored, record_routes
from printkit.web.routing import disk_route

_NAME = "puzzles"
_Card = Annotated[int, Field(ge=0, lt=len(DECK))]


class _Position(Stored):
    cards: dict[int, _Card]
    notes: dict[int, list[_Card]]
    shown: Literal[True] | None = None


class _Progress(Stored):
    """The board's `Progress`."""

    states: list[_Position]
    at: int
    hinted: list[int]
    sawSolution: bool


class KeptPuzzle(Stored):
    """A puzzle, as the text of a puzzle file, with the progress made in it."""

    format: Literal[1]
    puzzle: str
    level: str
    progress: _Progress

    @cached_property
    def stated(self) -> StatedPuzzle:
        (stated,) = read_puzzles(self.puzzle, Path("puzzle.txt"))
        return stated

    @model_validator(mode="after")
    def _check_positions(self) -> Self:
        states, empty = self.progress.states, set(self.stated.puzzle.empty_cells)
        if self.progress.at not in range(len(states)) or any(each.cards.keys() - empty for each in states):
            raise ValueError("The progress does not fit the puzzle.")
        return self


def list_puzzles(projects: ProjectsFolder, _: Json) -> Json:
    """List the puzzles that have been played, the latest first, and the records that are damaged."""
    records, problems = ProgressRecords(projects, _NAME, KeptPuzzle).read_all()
    return {"puzzles": list(map(_summarise, records)), "problems": problems}


def _summarise(record: ProgressRecord[KeptPuzzle]) -> Json:
    kept = record.content
    puzzle, position = kept.stated.puzzle, kept.progress.states[kept.progress.at]
    played = with_givens(puzzle, {cell: DECK[card] for cell, card in position.cards.items()})
    is_solved = not played.empty_cells and isinstance(validate(played), Proven)
    return {
        "id": record.key,
        "text": kept.puzzle,
        "kind": puzzle.kind,
        "title": kind_of(puzzle).title,
        "size": puzzle.size,
        "level": kept.level,
        "number": kept.stated.library_number,
        "grid": puzzle.grid,
        "placed": position.cards,
        "status": "shown" if position.shown else "solved" if is_solved else "in hand",
        "changed": record.changed,
    }


ROUTES = [*record_routes(_NAME, KeptPuzzle), disk_route("/api/progress", list_puzzles)]

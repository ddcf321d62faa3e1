"""Solving on screen: the board's files, and the same page of puzzles that an HTML file holds."""

from contextlib import closing
from pathlib import Path
from typing import cast

from starlette.routing import Mount

from printkit import limits
from printkit.api.puzzles import PuzzleOptions, chosen_puzzles
from printkit.cards import Card
from printkit.language import use_language
from printkit.layouts.theme import load_theme
from printkit.names import listed
from printkit.progress import tracked
from printkit.puzzles.formats.stated import FilePuzzle
from printkit.puzzles.formats.text.writer import draft_to_text
from printkit.puzzles.model import Cell, Puzzle, cell_name
from printkit.run import legacy_run, warn
from printkit.sheets import playable
from printkit.sheets.puzzle_files import load_puzzles
from printkit.web.call import Call, Json
from printkit.web.calls import call_route
from printkit.web.makers import MAKERS
from printkit.web.static_files import OwnFiles
from printkit.web.store import digest
from printkit.web.wording import described_warning

_MOST_NAMED = 8


def page(call: Call) -> Json:
    """The body is a request for the `puzzles` maker."""
    from printkit.sheets.playable.data import page_data

    maker = MAKERS["puzzles"]
    options = cast(PuzzleOptions, maker.options(maker.arguments(call.field("options", dict)), call.progress))
    files = call.context.files
    use_language(options.language, files)
    chosen = chosen_puzzles(options, call.context)
    limits.require_within(chosen.total, limits.PLAYABLE_PUZZLES, "limits.puzzles_on_screen")
    with closing(chosen.puzzles):
        puzzles = list(tracked(chosen.puzzles, chosen.total, "Puzzles", call.progress))
    found = page_data(
        tracked(puzzles, len(puzzles), "Hints", call.progress),
        load_theme(options.theme, files=files),
        "",
        "hints",
    )
    answers = _answers(load_puzzles(options.source, files)) if options.source else {}
    for graded, entry in zip(puzzles, found["puzzles"], strict=True):
        entry["text"] = draft_to_text(graded.puzzle)
        if begun := answers.get(graded.puzzle):
            entry["begun"] = begun
            # The same sheet with other answers must not open on the progress saved for this one.
            found["id"] = digest(f"{found['id']} {begun}")
    return {"page": found, "warnings": list(map(described_warning, legacy_run().warnings))}


def hint(call: Call) -> Json | None:
    """The next step in the puzzle `source`, once these `cells` hold their right cards."""
    from printkit.sheets.playable.data import hint_data

    use_language(call.field("language", str, ""), call.context.files)
    proven, cells = (
        load_puzzles(call.field("source", str), call.context.files)[0].graded().proven,
        call.field("cells", list),
    )
    return hint_data(
        proven, {cell: proven.solution[cell] for cell in proven.puzzle.empty_cells if cell in cells}
    )


def _answers(numbered: list[FilePuzzle]) -> dict[Puzzle, dict[Cell, Card]]:
    """Those of a file's answers that can lie on the board."""
    usable: dict[Puzzle, dict[Cell, Card]] = {}
    others = []
    for each in numbered:
        puzzle = each.entry.puzzle
        for cell, answer in each.answers().items():
            if isinstance(answer, Card) and answer in puzzle.cards:
                usable.setdefault(puzzle, {})[cell] = answer
            else:
                typed = answer.label if isinstance(answer, Card) else answer
                others.append(f"“{typed}” in {cell_name(cell, puzzle.size)} of puzzle {each.number}")
    if more := len(others[_MOST_NAMED:]):
        others[_MOST_NAMED:] = [f"{more:,} more"]
    if others:
        warn(f"Not among the cards to place, and so left off the board: {listed(others)}.")
    return usable


ROUTES = [
    Mount("/board", OwnFiles(directory=Path(playable.__file__).with_name("board"))),
    call_route("/api/solving/page", page),
    call_route("/api/solving/hint", hint),
]

"""The solve screen's routes: the same page of puzzles that an HTML file holds, and hints."""

from contextlib import closing

from printkit import limits
from printkit.api.puzzles import PuzzleOptions, chosen_puzzles
from printkit.cards import Card
from printkit.language import use_language
from printkit.layouts.theme import load_theme
from printkit.names import first_few
from printkit.notices import Notice
from printkit.progress import tracked
from printkit.puzzles.formats.stated import FilePuzzle
from printkit.puzzles.formats.text.writer import to_text
from printkit.puzzles.model import Cell, Puzzle, cell_name
from printkit.run import Run, warn
from printkit.sheets.playable.data import hint_data, page_data
from printkit.sheets.puzzle_files import load_puzzles
from printkit.web.notices import Json
from printkit.web.request import BuildRequest
from printkit.web.routing import task_route
from printkit.web.store import digest
from printkit.web.worker import Task

_LONGEST_LIST = 9  # answers, in a warning


def puzzle_page(task: Task) -> Json:
    """Return the board's data for the puzzles that some `options` of `printkit puzzles` choose."""
    options: PuzzleOptions = BuildRequest("puzzles", task.field("options", dict)).model(task.progress)
    with Run().active() as run:
        use_language(options.language, task.files)
        chosen = chosen_puzzles(options, task.context)
        limits.require_within(chosen.total, limits.PLAYABLE_PUZZLES, "limits.puzzles_on_screen")
        with closing(chosen.puzzles):
            puzzles = list(tracked(chosen.puzzles, chosen.total, "Puzzles", task.progress))
        theme = load_theme(options.theme, files=task.files)
        page = page_data(tracked(puzzles, len(puzzles), "Hints", task.progress), theme, "", "hints")
        answers = _placeable_answers(load_puzzles(options.source, task.files)) if options.source else {}
        for graded, entry in zip(puzzles, page["puzzles"], strict=True):
            entry |= {"text": to_text(graded, solution=False), "grade": graded.level}
            if filled := answers.get(graded.puzzle):
                entry["filled"] = filled
                # The same sheet with other answers must not open on the progress saved for this one.
                for each in (entry, page):
                    each["id"] = digest(f"{each['id']} {sorted(filled.items())}")
    return {"page": page, "warnings": run.warnings}


def hint(task: Task) -> Json | None:
    """Return the next step in the puzzle `source`, once these `cells` hold their right cards."""
    use_language(task.field("language", str, ""), task.files)
    proven = load_puzzles(task.field("source", str), task.files)[0].graded().proven
    cells = task.field("cells", list)
    placed = {cell: proven.solution[cell] for cell in proven.puzzle.empty_cells if cell in cells}
    return hint_data(proven, placed)


def _placeable_answers(file_puzzles: list[FilePuzzle]) -> dict[Puzzle, dict[Cell, Card]]:
    """Return those of a file's answers that are among the cards to place, and warn of the others."""
    placeable: dict[Puzzle, dict[Cell, Card]] = {}
    others = []
    for each in file_puzzles:
        puzzle = each.stated.puzzle
        for cell, answer in each.answers().items():
            if isinstance(answer, Card) and answer in puzzle.cards:
                placeable.setdefault(puzzle, {})[cell] = answer
            else:
                typed = answer.label if isinstance(answer, Card) else answer
                name = cell_name(cell, puzzle.size)
                others.append(Notice("web.answer_in_cell", answer=typed, cell=name, number=each.number))
    if others:
        warn("web.answers_left_off", answers=first_few(others, _LONGEST_LIST))
    return placeable


ROUTES = [task_route("/api/solving/page", puzzle_page), task_route("/api/solving/hint", hint)]

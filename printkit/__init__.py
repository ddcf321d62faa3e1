"""Print-and-play card decks, game kits, puzzle sheets and puzzle books.

The names in `__all__` are the public interface; the modules below are not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from printkit.errors import InputError, PrintkitError, PuzzleError
from printkit.version import VERSION as __version__

if TYPE_CHECKING:
    from printkit.api.books import bind_pdf, make_book
    from printkit.api.calibrate import calibrate
    from printkit.api.compose import Draft, compose
    from printkit.api.deals import make_deals
    from printkit.api.decks import make_deck, make_kit
    from printkit.api.games import GameInfo, list_games
    from printkit.api.make import make_project
    from printkit.api.odds import Odds, odds
    from printkit.api.puzzles import make_puzzles
    from printkit.api.results import Check, Hint, Marks, Report, Solution
    from printkit.api.solving import check, hint, make_solutions, solve
    from printkit.api.templates import Template, copy_template, list_templates, write_schemas

# Imported on first use, so that a command or a worker process loads only what it needs.
_API_MODULES = {
    "write_schemas": "templates",
    "Template": "templates",
    "copy_template": "templates",
    "list_templates": "templates",
    "bind_pdf": "books",
    "make_book": "books",
    "calibrate": "calibrate",
    "GameInfo": "games",
    "make_deals": "deals",
    "make_deck": "decks",
    "make_kit": "decks",
    "list_games": "games",
    "make_project": "make",
    "make_puzzles": "puzzles",
    "make_solutions": "solving",
    "check": "solving",
    "solve": "solving",
    "hint": "solving",
    "Check": "results",
    "Hint": "results",
    "Marks": "results",
    "Odds": "odds",
    "odds": "odds",
    "Solution": "results",
    "compose": "compose",
    "Draft": "compose",
    "Report": "results",
}

__all__ = [
    "Check",
    "Draft",
    "GameInfo",
    "Hint",
    "InputError",
    "Marks",
    "Odds",
    "PrintkitError",
    "PuzzleError",
    "Report",
    "Solution",
    "Template",
    "__version__",
    "bind_pdf",
    "calibrate",
    "check",
    "compose",
    "copy_template",
    "hint",
    "list_games",
    "list_templates",
    "make_book",
    "make_deals",
    "make_deck",
    "make_kit",
    "make_project",
    "make_puzzles",
    "make_solutions",
    "odds",
    "solve",
    "write_schemas",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _API_MODULES:
            raise AttributeError(f"module 'printkit' has no attribute '{name}'")
        return getattr(import_module(f"printkit.api.{_API_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__

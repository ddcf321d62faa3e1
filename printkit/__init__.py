"""Print-and-play card decks, game kits, puzzle sheets and puzzle books.

The names in `__all__` are the public interface; the modules below are not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from printkit.errors import InputError, PrintkitError, PuzzleError
from printkit.version import VERSION as __version__

if TYPE_CHECKING:
    from printkit.api.puzzles import make_puzzles
    from printkit.api.report import Report

# Imported on first use, so that a command or a worker process loads only what it needs.
_HOMES = {
    "make_puzzles": "puzzles",
    "Report": "report",
}

__all__ = [
    "InputError",
    "PrintkitError",
    "PuzzleError",
    "Report",
    "__version__",
    "make_puzzles",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'printkit' has no attribute '{name}'")
        return getattr(import_module(f"printkit.api.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__

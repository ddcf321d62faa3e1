"""The kinds of puzzle, by name."""

from printkit.files.reading import TEMPLATE_FOLDERS
from printkit.names import choose
from printkit.puzzles.cardoku import Cardoku
from printkit.puzzles.crosscards import CrossCards
from printkit.puzzles.kind import Kind
from printkit.puzzles.model import Puzzle

KINDS: dict[str, Kind] = {}  # each at its default size


def register(kind: type[Kind]) -> None:
    """Make a kind of puzzle, and any templates of its own, known to every command."""
    KINDS[kind.name] = kind.sized(None)
    if kind.templates:
        TEMPLATE_FOLDERS.append(kind.templates)


def choose_kind(name: str) -> Kind:
    """Return the kind that a typed name stands for, or raise InputError."""
    return KINDS[choose(name, KINDS, "unknown.kind")]


def kind_of(puzzle: Puzzle) -> Kind:
    """Return a puzzle's kind, at the size of its grid."""
    return KINDS[puzzle.kind].sized(puzzle.size)


def kind_name(name: str) -> str:
    """Return what the current language calls a kind."""
    return KINDS[name].printed_name()


register(Cardoku)
register(CrossCards)

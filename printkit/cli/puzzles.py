"""`printkit puzzles`."""

import printkit
from printkit.api.options.puzzles import PuzzleOptions
from printkit.cli.commands import Arguments, WatchOptions, command
from printkit.cli.console import make


@command(
    PuzzleOptions,
    WatchOptions,
    examples=[
        "puzzles cardoku --level hard",
        "puzzles cardoku --grid 4 --level easy --lesson",
        "puzzles cardoku --exclude week1.pdf --exclude week2.pdf",
        "puzzles crosscards --level mixed --count 8 --hints",
        'puzzles cardoku --count 30 --title "Class 4B" --name-line --solutions separate',
        "puzzles crosscards --library 1-50,73 --per-page 2",
        "puzzles cardoku --level easy --language es",
        "puzzles --from mine.txt --fillable",
        "puzzles cardoku --count 20000 --format json",
    ],
)
def puzzles(arguments: Arguments) -> None:
    """Print Cardoku or CrossCards puzzles and their solutions."""
    make(printkit.make_puzzles, arguments, slow=True)

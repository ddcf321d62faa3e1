"""`printkit check`, `solve` and `hint`."""

from typing import Annotated

from typer import Argument, Exit, Option, Typer

from printkit.cli.console import progress_bar
from printkit.cli.options import examples

commands = Typer()

File = Annotated[
    str, Argument(metavar="FILE", help="Puzzles as text or JSON, or a puzzle PDF from printkit.")
]
Number = Annotated[int | None, Option(metavar="N", help="Take only the puzzle that the sheet calls N.")]
Attempt = Annotated[
    str | None, Option(metavar="FILE", help="A text file with your grid so far, and . for each empty cell.")
]


@commands.command(
    epilog=examples(
        "check mine.txt", "check filled-in.pdf", "check sheet.pdf --number 3 --attempt my-grid.txt"
    )
)
def check(file: File, number: Number = None, attempt: Attempt = None) -> None:
    """Say whether puzzles have one solution, and mark answers.

    Answers come from a filled-in PDF, an 'attempt:' grid below the puzzle, or --attempt. Wrong ones are named
    and right ones are never revealed. The exit status is 1 if a puzzle or an answer fails.
    """
    from printkit.api import solving
    from printkit.cli import boards

    with progress_bar() as progress:
        checks = solving.check(file, number=number, attempt=attempt, progress=progress)
    for each in checks:
        boards.say([f"{boards.heading(each)}: {boards.verdict(each)}", *boards.details(each)])
    passed = sum(each.passed for each in checks)
    if len(checks) > 1:
        print(f"{passed:,} of {len(checks):,} passed.")
    if passed < len(checks):
        raise Exit(1)


@commands.command(epilog=examples("solve mine.txt", "solve sheet.pdf --number 3 --explain"))
def solve(
    file: File,
    number: Number = None,
    explain: Annotated[bool, Option("--explain", help="Give every step of the reasoning.")] = False,
) -> None:
    """Show the solution of each puzzle in a file."""
    from printkit.api import solving
    from printkit.cli import boards

    with progress_bar() as progress:
        solutions = solving.solve(file, number=number, explain=explain, progress=progress)
    for each in solutions:
        steps = (boards.wrapped(step, f"{at:>3}. ") for at, step in enumerate(each.steps, 1))
        gap = [] if each is solutions[0] else [""]
        boards.say(
            [*gap, f"{boards.heading(each)}, {each.level}", *steps, *map(str.rstrip, boards.grid(each.grid))]
        )


@commands.command(
    epilog=examples("hint mine.txt", "hint filled-in.pdf", "hint sheet.pdf --number 3 --attempt my-grid.txt")
)
def hint(file: File, number: Number = None, attempt: Attempt = None) -> None:
    """Give the next step, from the start or from your answers.

    Without --number it takes the first puzzle that you have begun and not solved. If an answer is wrong it
    says which, and the exit status is 1.
    """
    from printkit.api import solving
    from printkit.cli import boards

    found = solving.hint(file, number=number, attempt=attempt)
    steps = found.steps or ("It is solved: every card is right.",)
    boards.say([f"{boards.heading(found)}, {found.level}", *(boards.wrapped(step, "  ") for step in steps)])
    if found.wrong:
        raise Exit(1)

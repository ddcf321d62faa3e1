"""`printkit check`, `solve` and `hint`."""

from typer import Exit, Typer

import printkit
from printkit.api.options.puzzles import CheckOptions, HintOptions, SolveOptions
from printkit.cli.commands import Arguments, command
from printkit.cli.console import progress_bar, show_warnings

commands = Typer()


@command(
    commands,
    CheckOptions,
    examples=["check mine.txt", "check filled-in.pdf", "check sheet.pdf --number 3 --attempt my-grid.txt"],
)
def check(arguments: Arguments) -> None:
    """Say whether puzzles have one solution, and mark answers.

    Answers come from a filled-in PDF, an 'attempt:' grid below the puzzle, or --attempt. Wrong ones are named
    and right ones are never revealed. The exit status is 1 if a puzzle or an answer fails.
    """
    from printkit.cli import boards

    with progress_bar() as progress:
        checks = printkit.check(**arguments, progress=progress)
    show_warnings(checks[0].warnings)
    for each in checks:
        boards.say([f"{boards.heading(each)}: {boards.verdict(each)}", *boards.details(each)])
    passed = sum(each.passed for each in checks)
    if len(checks) > 1:
        print(f"{passed:,} of {len(checks):,} passed.")
    if passed < len(checks):
        raise Exit(1)


@command(commands, SolveOptions, examples=["solve mine.txt", "solve sheet.pdf --number 3 --explain"])
def solve(arguments: Arguments) -> None:
    """Show the solution of each puzzle in a file."""
    from printkit.cli import boards

    with progress_bar() as progress:
        solutions = printkit.solve(**arguments, progress=progress)
    show_warnings(solutions[0].warnings)
    for each in solutions:
        steps = boards.steps(each.steps, numbered=True)
        gap = [] if each is solutions[0] else [""]
        boards.say(
            [*gap, f"{boards.heading(each)}, {each.level}", *steps, *map(str.rstrip, boards.grid(each.grid))]
        )


@command(
    commands,
    HintOptions,
    examples=["hint mine.txt", "hint filled-in.pdf", "hint sheet.pdf --number 3 --attempt my-grid.txt"],
)
def hint(arguments: Arguments) -> None:
    """Give the next step, from the start or from your answers.

    Without --number it takes the first puzzle that you have begun and not solved. If an answer is wrong it
    says which, and the exit status is 1.
    """
    from printkit.cli import boards

    found = printkit.hint(**arguments)
    show_warnings(found.warnings)
    steps = found.steps or ("It is solved: every card is right.",)
    boards.say([f"{boards.heading(found)}, {found.level}", *boards.steps(steps, numbered=False)])
    if found.wrong:
        raise Exit(1)

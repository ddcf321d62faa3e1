"""The commands for puzzles: puzzles, check, solve and hint."""

from typer import Exit

import printkit
from printkit.api.command import running
from printkit.api.options import LanguageOptions
from printkit.api.puzzles import PUZZLES_COMMAND, PuzzleOptions
from printkit.api.results import Hint, Solution
from printkit.api.solving import SOLUTIONS_COMMAND, CheckOptions, HintOptions, SolutionsOptions, SolveOptions
from printkit.cli import grids
from printkit.cli.commands import FAILED_CHECK, Arguments, OpenOptions, WatchOptions, subcommand
from printkit.cli.console import Console, progress_bar
from printkit.cli.writing import write
from printkit.files.reading import DiskFiles
from printkit.options.fields import describe
from printkit.puzzles.printed_names import level_name


@subcommand(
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
def puzzles(arguments: Arguments, console: Console) -> None:
    """Print Cardoku or CrossCards puzzles and their solutions."""
    write(PUZZLES_COMMAND, arguments, console)


@subcommand(
    CheckOptions,
    examples=["check mine.txt", "check filled-in.pdf", "check sheet.pdf --number 3 --attempt my-grid.txt"],
)
def check(arguments: Arguments, console: Console) -> None:
    """Say whether puzzles have one solution, and mark answers.

    Answers come from a filled-in PDF, an 'attempt:' grid below the puzzle, or --attempt. Wrong ones are named
    and right ones are never revealed. The exit status is 1 if a puzzle or an answer fails.
    """
    with progress_bar() as progress:
        checks = printkit.check(**arguments, progress=progress)
    console.warn(checks[0].warnings)
    for each in checks:
        grids.show([f"{grids.heading(each)}: {grids.verdict(each)}", *grids.details(each)])
    passed = sum(each.passed for each in checks)
    if len(checks) > 1:
        print(f"{passed:,} of {len(checks):,} passed.")
    if passed < len(checks):
        raise Exit(FAILED_CHECK)


@subcommand(
    SolutionsOptions,
    OpenOptions,
    examples=[
        "solve mine.txt",
        "solve sheet.pdf --number 3 --explain",
        "solve mine.txt --explain -o steps.pdf",
    ],
)
def solve(arguments: Arguments, console: Console) -> None:
    """Show the solution of each puzzle in a file.

    With -o, or any other option about pages, it writes the solutions, and --explain draws every step.
    """
    shown = {name: value for name, value in arguments.items() if name in SolveOptions.model_fields}
    declared = {**describe(SolutionsOptions), **describe(OpenOptions)}
    if any(value != declared[name].default for name, value in arguments.items() if name not in shown):
        write(SOLUTIONS_COMMAND, arguments, console)
        return
    with progress_bar() as progress:
        solutions = printkit.solve(**shown, progress=progress)
    console.warn(solutions[0].warnings)
    # The grid must have the same letters as the steps.
    with running(LanguageOptions(language=arguments["language"]), DiskFiles()):
        for each in solutions:
            steps, grid = grids.steps(each.steps, numbered=True), map(str.rstrip, grids.grid(each.grid))
            gap = [] if each is solutions[0] else [""]
            grids.show([*gap, _title(each, arguments), *steps, *grid])


@subcommand(
    HintOptions,
    examples=["hint mine.txt", "hint filled-in.pdf", "hint sheet.pdf --number 3 --attempt my-grid.txt"],
)
def hint(arguments: Arguments, console: Console) -> None:
    """Give the next step, from the start or from your answers.

    Without --number it takes the first puzzle that you have begun and not solved. If an answer is wrong it
    says which, and the exit status is 1.
    """
    found = printkit.hint(**arguments)
    console.warn(found.warnings)
    steps = found.steps or ("It is solved: every card is right.",)
    with running(LanguageOptions(language=arguments["language"]), DiskFiles()):
        grids.show([_title(found, arguments), *grids.steps(steps, numbered=False)])
    if found.wrong:
        raise Exit(FAILED_CHECK)


def _title(puzzle: Solution | Hint, arguments: Arguments) -> str:
    """Head a puzzle with its level: as --level spells it, or else in the language that was asked for."""
    return f"{grids.heading(puzzle)}, {level_name(puzzle.level) if arguments['language'] else puzzle.level}"

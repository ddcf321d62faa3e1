"""`printkit check`, `solve` and `hint`."""

from typer import Exit

import printkit
from printkit.api.options.puzzles import CheckOptions, HintOptions, SolutionsOptions, SolveOptions
from printkit.cli.commands import Arguments, OpenOptions, command
from printkit.cli.console import make, progress_bar, show_warnings
from printkit.run import Run


@command(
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


@command(
    SolutionsOptions,
    OpenOptions,
    examples=[
        "solve mine.txt",
        "solve sheet.pdf --number 3 --explain",
        "solve mine.txt --explain -o steps.pdf",
    ],
)
def solve(arguments: Arguments) -> None:
    """Show the solution of each puzzle in a file.

    With -o, or any other option about pages, it writes the solutions, and --explain draws every step.
    """
    from printkit.cli import boards
    from printkit.language import use_language

    shown = {name: value for name, value in arguments.items() if name in SolveOptions.declared}
    declared = {**SolutionsOptions.declared, **OpenOptions.declared}
    if any(value != declared[name].default for name, value in arguments.items() if name not in shown):
        make(printkit.make_solutions, arguments, slow=True)
        return
    with progress_bar() as progress:
        solutions = printkit.solve(**shown, progress=progress)
    show_warnings(solutions[0].warnings)
    with Run().active():
        use_language(SolveOptions(**shown).language)  # The grid has the same letters as the steps.
        for each in solutions:
            steps, grid = boards.steps(each.steps, numbered=True), map(str.rstrip, boards.grid(each.grid))
            gap = [] if each is solutions[0] else [""]
            boards.say([*gap, f"{boards.heading(each)}, {each.level}", *steps, *grid])


@command(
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

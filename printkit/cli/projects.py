"""`printkit make`."""

from printkit.api.make import MakeOptions, make_project
from printkit.cli.commands import Arguments, OpenOptions, subcommand
from printkit.cli.console import Console, progress_bar


@subcommand(MakeOptions, OpenOptions, examples=["make gift", 'make "Gran is 80" -o gran.pdf'])
def make(arguments: Arguments, console: Console) -> None:
    """Make a project again: one from the app, or one that --save wrote."""
    open_it = arguments.pop("open")
    with progress_bar() as progress:
        report = make_project(**arguments, progress=progress)
    console.report(report, open_it)

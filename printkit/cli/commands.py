"""Turning models of options into a command with flags, help and completion."""

from collections.abc import Callable, Mapping
from inspect import Parameter, Signature
from typing import Annotated, Any, NamedTuple, TypeAlias

import typer

from printkit.api.options import Options
from printkit.cli.console import Console
from printkit.errors import PrintkitError, PuzzleError
from printkit.options.fields import About, OptionInfo, describe

FAILED_CHECK, BAD_INPUT = 1, 2  # exit statuses

# What the user gave, by the names of the API's arguments.
Arguments: TypeAlias = dict[str, Any]
Handler: TypeAlias = Callable[[Arguments, Console], None]


class OpenOptions(Options):
    open: Annotated[bool, About("Open the result when it is done.")] = False


class WatchOptions(OpenOptions):
    watch: Annotated[bool, About("Stay running, and make it again whenever one of its files changes.")] = (
        False
    )


class Subcommand(NamedTuple):
    """One of printkit's commands. It has its handler's name and docstring."""

    handler: Handler
    options: Mapping[str, OptionInfo]
    examples: list[str]

    def add_to(self, app: typer.Typer) -> None:
        parameters = list(map(_parameter, self.options.values()))

        def run(**arguments: Any) -> None:
            console = Console(self.options)
            try:
                self.handler(arguments, console)
            except PrintkitError as error:
                console.error(error)
                raise typer.Exit(FAILED_CHECK if isinstance(error, PuzzleError) else BAD_INPUT) from None

        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        vars(run)["__signature__"] = Signature(parameters)
        app.command(self.handler.__name__, help=self.handler.__doc__, epilog=format_examples(self.examples))(
            run
        )


def subcommand(*models: type[Options], examples: list[str]) -> Callable[[Handler], Subcommand]:
    """Make a function a command that has the options of `models`."""
    options = {name: each for model in models for name, each in describe(model).items() if name != "progress"}
    return lambda handler: Subcommand(handler, options, examples)


def format_examples(examples: list[str]) -> str:
    """Write the end of a command's help."""
    return "\b\nExamples:\n" + "\n".join(f"  printkit {example}" for example in examples)


def _parameter(option: OptionInfo) -> Parameter:
    def complete(start: str) -> list[str]:
        return [name for name in map(str, option.choices()) if name.lower().startswith(start.lower())]

    about = option.about
    # A script must ask for every core, since that needs a guard round its own code. We have that guard.
    default = Parameter.empty if option.required else None if option.name == "jobs" else option.default
    details: dict[str, Any] = {"help": about.help + (f" [default: {about.unset}]" if about.unset else "")}
    if option.type != "flag":
        details["metavar"] = about.placeholder or _placeholder(option)
    if option.type == "choice" or about.suggestions or about.templates:  # The shell completes files.
        details["autocompletion"] = complete
    declared = typer.Argument(**details) if option.positional else typer.Option(*option.flags, **details)
    single = str if option.several else {"flag": bool, "integer": int}.get(option.type, str)
    taken: Any = list[str] if about.repeatable else single
    annotation: Any = Annotated[taken | None if default is None else taken, declared]
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _placeholder(option: OptionInfo) -> str:
    """Choose what stands for the value in help."""
    if option.positional:
        return option.name.upper()
    if option.type == "choice" or (option.type == "integer" and option.about.suggestions):
        return "|".join(map(str, option.choices()))
    if option.type != "text":
        return "N" if option.type == "integer" else "LENGTH"
    if option.several and not option.about.repeatable:
        return "A,B,..."
    return "FILE" if option.about.accepts else "NAME"

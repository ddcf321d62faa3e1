"""Turning a model of options into a command with flags, help and completion."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Annotated, Any, NamedTuple, TypeAlias

import typer

from printkit.api.options.model import Option, Options, option
from printkit.cli.console import FLAGS

# What the user gave, by the names of the API's arguments.
Arguments: TypeAlias = dict[str, Any]


class OpenOptions(Options):
    open: Option[bool, bool] = option(default=False, help="Open the result when it is done.")


class WatchOptions(OpenOptions):
    watch: Option[bool, bool] = option(
        default=False, help="Stay running, and make it again whenever one of its files changes."
    )


class Command(NamedTuple):
    """It has its function's name and docstring."""

    function: Callable[[Arguments], None]
    options: list[Option[Any, Any]]
    examples: list[str]

    @property
    def name(self) -> str:
        return self.function.__name__

    def add_to(self, app: typer.Typer) -> None:
        def run(**arguments: Any) -> None:
            self.function(arguments)

        parameters = list(map(_parameter, self.options))
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        vars(run)["__signature__"] = Signature(parameters)
        app.command(self.name, help=self.function.__doc__, epilog=listed_examples(self.examples))(run)


def command(*models: type[Options], examples: list[str]) -> Callable[[Callable[[Arguments], None]], Command]:
    """Make a function a command that has the options of `models`."""
    options = {name: each for model in models for name, each in model.declared.items() if name != "progress"}
    FLAGS.update({name: each.all_flags[0] for name, each in options.items() if each.kw_only})
    return lambda function: Command(function, list(options.values()), examples)


def listed_examples(examples: list[str]) -> str:
    """The end of a command's help."""
    return "\b\nExamples:\n" + "\n".join(f"  printkit {example}" for example in examples)


def _parameter(option: Option[Any, Any]) -> Parameter:
    def complete(incomplete: str) -> list[str]:
        return [name for name in option.read.choices() if name.lower().startswith(incomplete.lower())]

    plain = option.plain_type
    default = None if option.interactive else option.default
    details: dict[str, Any] = {"help": option.help + (f" [default: {option.unset}]" if option.unset else "")}
    if plain is not bool:
        details["metavar"] = option.placeholder or "N"
    if plain is str and option.placeholder not in ("FILE", "PATH", "PDF"):  # The shell completes those.
        details["autocompletion"] = complete
    declared = typer.Option(*option.all_flags, **details) if option.kw_only else typer.Argument(**details)
    taken: Any = list[str] if option.repeatable else plain
    annotation: Any = Annotated[taken | None if default is None else taken, declared]
    return Parameter(option.name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)

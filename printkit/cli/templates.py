"""`printkit templates`."""

from itertools import groupby
from typing import Annotated

from typer import Argument, Option, Typer

from printkit.cli import options
from printkit.cli.console import show
from printkit.errors import InputError

commands = Typer()


@commands.command(
    epilog=options.examples(
        "templates",
        "templates paperback -o my-book.yaml",
        "templates themes/large-print",
        "templates --schema",
    )
)
def templates(
    name: Annotated[
        str | None,
        Argument(
            metavar="[NAME]", help="The template to copy.", autocompletion=options.completing_templates("all")
        ),
    ] = None,
    schema: Annotated[bool, Option("--schema", help="Write JSON Schemas for your editor.")] = False,
    output: options.Output = None,
) -> None:
    """List the built-in YAML files, or copy one out to edit."""
    from printkit.api.templates import copy_template, list_templates, write_schemas

    if schema and name:
        raise InputError("--schema writes the schema of every group of templates, so leave out the name.")
    if schema or name:
        show(copy_template(name, output=output) if name else write_schemas(output=output))
        return
    for group, members in groupby(list_templates(), lambda template: template.group):
        print(f"{group}/")
        for template in members:
            print(f"  {template.name:<18}{template.description}")
    print("\nCopy one to edit with: printkit templates NAME")

"""`printkit templates`."""

from itertools import groupby
from typing import Annotated

from pydantic import Field

import printkit
from printkit.api.options import LanguageOptions
from printkit.api.templates import SchemaOptions
from printkit.cli.commands import Arguments, subcommand
from printkit.cli.console import Console
from printkit.errors import InputError
from printkit.files.templates import TEMPLATE_GROUPS, built_in
from printkit.options.fields import About


def _template_names() -> list[str]:
    return [name for group in TEMPLATE_GROUPS for name in built_in(group)]


class TemplatesOptions(LanguageOptions, SchemaOptions):
    name: Annotated[
        str | None, About("The template to copy.", suggestions=_template_names, placeholder="[NAME]")
    ] = Field(default=None, kw_only=False)
    schemas: Annotated[bool, About("Write JSON Schemas for your editor.", flags=("--schema",))] = False


@subcommand(
    TemplatesOptions,
    examples=[
        "templates",
        "templates paperback -o my-book.yaml",
        "templates children --language de",
        "templates themes/large-print",
        "templates en -o my-language.yaml",
        "templates --schema",
    ],
)
def templates(arguments: Arguments, console: Console) -> None:
    """List the built-in YAML files, or copy one out to edit."""
    options = TemplatesOptions(**arguments)
    if options.schemas and options.name:
        raise InputError("terminal.schema_with_name")
    if options.language and not options.name:
        raise InputError("terminal.language_without_name")
    if options.name:
        console.report(printkit.copy_template(options.name, output=options.output, language=options.language))
    elif options.schemas:
        console.report(printkit.write_schemas(output=options.output))
    else:
        _list_templates()


def _list_templates() -> None:
    listed = printkit.list_templates()
    width = max(len(template.name) for template in listed)
    for group, members in groupby(listed, lambda template: template.group):
        print(f"{group}/")
        for template in members:
            print(f"  {template.name:<{width}}  {template.description}")
    print("\nCopy one to edit with: printkit templates NAME")

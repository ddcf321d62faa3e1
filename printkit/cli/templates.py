"""`printkit templates`."""

from itertools import groupby

import printkit
from printkit.api.options.templates import TemplatesOptions
from printkit.cli.commands import Arguments, command
from printkit.cli.console import show
from printkit.errors import InputError


@command(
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
def templates(arguments: Arguments) -> None:
    """List the built-in YAML files, or copy one out to edit."""
    options = TemplatesOptions(**arguments)
    if options.schema and options.name:
        raise InputError("`schema` writes the schema of every group of templates, so leave out the name.")
    if options.language and not options.name:
        raise InputError("`language` is for the words of a copy, so name the template to copy.")
    if options.name:
        show(printkit.copy_template(options.name, output=options.output, language=options.language))
    elif options.schema:
        show(printkit.write_schemas(output=options.output))
    else:
        _list_templates()


def _list_templates() -> None:
    for group, members in groupby(printkit.list_templates(), lambda template: template.group):
        print(f"{group}/")
        for template in members:
            print(f"  {template.name:<18}{template.description}")
    print("\nCopy one to edit with: printkit templates NAME")

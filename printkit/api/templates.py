"""`printkit templates`."""

import json
from dataclasses import dataclass

from printkit.api.delivering import write_files
from printkit.api.options.groups import FileOptions
from printkit.api.options.model import takes
from printkit.api.options.templates import CopyOptions
from printkit.api.report import Report
from printkit.errors import blaming
from printkit.files.templates import TEMPLATE_GROUPS, built_in, find_in_any_group
from printkit.files.yaml_tree import read_tree

_USES = {
    "games": "printkit kit {}",
    "layouts": "the option `layout={}`",
    "themes": "the option `theme={}`",
    "books": "printkit book {}",
}


@dataclass(frozen=True, kw_only=True)
class Template:
    """A built-in YAML file. `group` is "games", "layouts", "themes" or "books"."""

    group: str
    name: str
    description: str


def list_templates() -> list[Template]:
    """Every built-in YAML file."""
    return [
        Template(group=group, name=name, description=str(read_tree(path).get("description") or ""))
        for group in TEMPLATE_GROUPS
        for name, path in built_in(group).items()
    ]


@takes(CopyOptions)
def copy_template(options: CopyOptions) -> Report:
    """Copy a built-in YAML file out to edit."""
    with blaming(option="name"):
        path = find_in_any_group(options.name)
    files = write_files(options.output, path.stem, [(".yaml", path.read_bytes())])
    return Report(files=files, notes=(f"Edit it, then use {_USES[path.parent.name].format(files[0])}",))


@takes(FileOptions)
def write_schemas(options: FileOptions) -> Report:
    """Write a JSON Schema for each group of templates, so that an editor can complete and check keys."""
    from printkit.books.spec import Book
    from printkit.decks.game import Game
    from printkit.files.spec import json_schema
    from printkit.layouts.layout import Layout
    from printkit.layouts.theme import Theme

    schemas = (
        (f"-{spec.__name__.lower()}.json", json.dumps(json_schema(spec), indent=2).encode())
        for spec in (Game, Layout, Theme, Book)
    )
    return Report(files=write_files(options.output, "schema", schemas))

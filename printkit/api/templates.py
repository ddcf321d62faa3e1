"""`printkit templates`."""

import json
from dataclasses import dataclass
from pathlib import Path

from printkit.api.report import Report
from printkit.errors import InputError
from printkit.files.templates import TEMPLATE_GROUPS, built_in
from printkit.files.writing import Delivery
from printkit.files.yaml_tree import read_tree
from printkit.names import choose, listed, normalise

_USES = {
    "games": "printkit kit {}",
    "layouts": "the option --layout {}",
    "themes": "the option --theme {}",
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


def copy_template(name: str, *, output: str | Path | None = None) -> Report:
    """Copy a built-in YAML file out to edit. `name` is such as "cardoku" or "books/large-print"."""
    paths = {f"{group}/{stem}": path for group in TEMPLATE_GROUPS for stem, path in built_in(group).items()}
    name = name.removesuffix(".yaml").replace("\\", "/")
    if "/" not in name:
        stem = choose(name, (path.stem for path in paths.values()), "template")
        name, *others = [full for full, path in paths.items() if normalise(path.stem) == normalise(stem)]
        if others:
            raise InputError(f"Several templates are called {stem}. Ask for {listed([name, *others], 'or')}.")
    path = paths[choose(name, paths, "template")]
    with Delivery(output) as delivery:
        delivery.write(".yaml", path.read_bytes())
        files = delivery.finish(path.stem)
    return Report(files=files, notes=(f"Edit it, then use {_USES[path.parent.name].format(files[0])}",))


def write_schemas(*, output: str | Path | None = None) -> Report:
    """Write a JSON Schema for each group of templates, so that an editor can complete and check keys."""
    from printkit.books.spec import Book
    from printkit.decks.game import Game
    from printkit.files.spec import json_schema
    from printkit.layouts.layout import Layout
    from printkit.layouts.theme import Theme

    with Delivery(output) as delivery:
        for spec in (Game, Layout, Theme, Book):
            delivery.write(f"-{spec.__name__.lower()}.json", json.dumps(json_schema(spec), indent=2).encode())
        return Report(files=delivery.finish("schema"))

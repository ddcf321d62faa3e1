"""`printkit templates`."""

import json
from dataclasses import dataclass
from pathlib import Path

from printkit.api.delivering import write_files
from printkit.api.options.groups import FileOptions
from printkit.api.options.model import takes
from printkit.api.options.templates import CopyOptions
from printkit.api.report import Report
from printkit.errors import blaming
from printkit.files.templates import TEMPLATE_GROUPS, built_in, find_in_any_group, merged_tree
from printkit.files.yaml_tree import Keys, read_tree

_USES = {
    "games": "printkit kit {}",
    "layouts": "the option `layout={}`",
    "themes": "the option `theme={}`",
    "books": "printkit book {}",
    "languages": "the option `language={}`",
    "exports": "the option `export={}`",
}


@dataclass(frozen=True, kw_only=True)
class Template:
    """A built-in YAML file. `group` is games, layouts, themes, books, exports, starters or languages."""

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
    """Copy a built-in YAML file out to edit. A starter comes as a folder, with all that it needs."""
    with blaming(option="name"):
        path = find_in_any_group(options.name)
    if path.parent.parent.name == "starters":
        return _copy_starter(path, options.output)
    content, notes = path.read_bytes(), []
    if path.parent.name == "layouts":
        tree = merged_tree("layouts", [path])
        notes = _boxes_by_file(tree, path)
        if part := tree.get("part"):
            content += _given_as_comment(str(part)).encode()
            notes.append("The blanks and flags that it is given are listed at its end.")
    files = write_files(options.output, path.stem, [(".yaml", content)])
    return Report(
        files=files, notes=(f"Edit it, then use {_USES[path.parent.name].format(files[0])}", *notes)
    )


def _copy_starter(game: Path, output: str | Path | None) -> Report:
    from printkit.files.folders import FolderDelivery

    with FolderDelivery(output, replace=False) as delivery:
        for path in sorted(game.parent.iterdir(), key=lambda path: (path != game, path)):
            delivery.write(path.name, path.read_bytes())
        files = delivery.finish(game.stem)
    return Report(files=files, notes=(f"Edit them, then use printkit kit {files[0]}",))


def _boxes_by_file(tree: Keys, own: Path) -> list[str]:
    """Which of the templates that a layout extends have keys for which of its boxes."""
    held: dict[Path, dict[str, None]] = {}
    boxes = tree.get("boxes")
    for name, box in boxes.items() if isinstance(boxes, Keys) else ():
        for where in box.lines.values() if isinstance(box, Keys) else ():
            held.setdefault(where.file, {})[name] = None
    lines = [f"  {file.stem}: {', '.join(names)}" for file, names in held.items() if file != own]
    return (
        ["It takes boxes from these templates. Change one by writing its name in your copy.", *lines]
        if lines
        else []
    )


def _given_as_comment(part: str) -> str:
    from printkit.layouts.given import given_to

    given = given_to(part)
    lines = [f"A layout for {given.description} is given:", *given.listing("  ")]
    return "\n" + "".join(f"# {line}\n" for line in lines)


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

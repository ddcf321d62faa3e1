"""The layout editor's routes: opening a file, listing the names that it can use, and adding one of them.

Each takes the `name` of a layout or, with the `group` "themes", of a theme. `base` is the built-in template
that it is laid over if it extends none.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit.decks.kit.parts import KIT_LAYOUTS, choose_parts
from printkit.errors import InputError
from printkit.files.reading import is_built_in
from printkit.files.templates import TemplateGroup, load_layers, merge_templates
from printkit.files.yaml.tree import YamlMap, parse_yaml, read_tree, read_yaml_text, to_plain
from printkit.files.yaml.writing import change_keys
from printkit.games.game import built_in_games, load_game
from printkit.layouts.layout import Layout
from printkit.layouts.variables import Variables, variables_of
from printkit.names import choose
from printkit.web.notices import Json
from printkit.web.routing import task_route
from printkit.web.worker import Task

# The key that holds the entries that the editor lists.
_ENTRIES_KEY: dict[TemplateGroup, str] = {"layouts": "boxes", "themes": "colours"}
_ALSO_IN_THEMES = {"description", "lengths"}


class _EditedFile(NamedTuple):
    """The file's `own` keys, those `merged` with all that lies under it, and the `key` of its entries."""

    own: YamlMap
    merged: YamlMap
    key: str


def read_layout(task: Task) -> Json:
    """Return a file's text, even if it has mistakes, and what it is for as far as can be told."""
    path, files = Path(task.field("name", str)), task.files
    result: Json = {"text": read_yaml_text(path, files), "part": None, "extends": [], "kit": None}
    with suppress(InputError):
        if not read_tree(path, files).keys() & (Layout.model_fields.keys() - _ALSO_IN_THEMES):
            with suppress(InputError):
                load_layers("themes", [path], files)
                return result | {"part": "theme"}
        layers = [layer.where.file for layer in load_layers("layouts", [path], files)]
        result["extends"] = [file.stem for file in layers if is_built_in(file)]
        result["part"] = to_plain(merge_templates("layouts", [path], files).get("part"))
        result["kit"] = _kit_showing(str(result["part"]), result["extends"])
    return result


def _kit_showing(part: str, extends: list[str]) -> Json | None:
    """Return the options of a kit that draws a layout's part, if any kit does."""
    if not (shown_on := [name for name, parts in KIT_LAYOUTS.items() if part in parts]):
        return None
    games = {name: load_game(name) for name in built_in_games()}
    # A game that uses this very layout comes first.
    names = sorted(games, key=lambda name: games[name].layouts[part] not in extends[-1:])
    kits = ({"game": name, "parts": each} for name in names for each in shown_on)
    return next((kit for kit in kits if kit["parts"] in choose_parts(games[kit["game"]], [])), None)


def list_names(task: Task) -> Json:
    """List the file's boxes or colours, and the variables that its part has."""
    own, merged, key = _load(task)
    written, part = _entries(own, key), merged.get("part")
    return {
        "entries": [
            {"name": name, "written": name in written, "colour": value if isinstance(value, str) else None}
            for name, value in sorted(_entries(merged, key).items())
        ],
        "variables": list(_variables_json(variables_of(str(part)))) if part else [],
    }


def copy_entry(task: Task) -> Json:
    """Copy an inherited `entry` into the file. Return the file's text and the entry's line."""
    own, merged, key = _load(task)
    path, inherited = own.where.file, _entries(merged, key)
    text, name = read_yaml_text(path, task.files), choose(task.field("entry", str), inherited, "unknown.name")
    if name not in _entries(own, key):
        text = change_keys(text, {name: inherited[name]}, under=key)
    return {"text": text, "line": _entries(parse_yaml(text, path), key).lines[name].line}


def _load(task: Task) -> _EditedFile:
    group: TemplateGroup = "themes" if task.field("group", str, "") == "themes" else "layouts"
    path, key = Path(task.field("name", str)), _ENTRIES_KEY[group]
    own = read_tree(path, task.files)
    under = [task.field("base", str)] if group == "themes" or not own.get("extends") else []

    def without_empty_key(layer: YamlMap) -> YamlMap:
        """Drop the key while it has nothing under it, since it would hide all that there is to add."""
        if not layer.get(key):
            layer = layer.with_values(layer.values())
            layer.pop(key, None)
        return layer

    return _EditedFile(own, merge_templates(group, [*under, path], task.files, without_empty_key), key)


def _entries(tree: YamlMap, key: str) -> YamlMap:
    return entries if isinstance(entries := tree.get(key), YamlMap) else YamlMap(tree.where)


def _variables_json(variables: Variables, within: str = "") -> Iterator[Json]:
    """Yield each variable. `within` names the list in whose entries it is found."""
    for kind, descriptions in variables.kinds.items():
        for name, about in descriptions.items():
            yield {"kind": kind, "name": name, "about": about, "within": within}
    for name, entry in variables.entries.items():
        yield from _variables_json(entry, name)


ROUTES = [
    task_route("/api/layouts/read", read_layout),
    task_route("/api/layouts/names", list_names),
    task_route("/api/layouts/add", copy_entry),
]

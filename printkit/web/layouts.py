"""The layout editor's calls: the names that a file can use, and adding one of them to it.

Each takes the `name` of a layout or, with the `group` "themes", of a theme. `base` is the built-in template
that it is laid over if it extends none.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from printkit.errors import InputError
from printkit.files.reading import is_built_in
from printkit.files.templates import TemplateGroup, load_layers, merge_templates
from printkit.files.yaml.tree import YamlMap, parse_yaml, read_tree, read_yaml_text, to_plain
from printkit.files.yaml.writing import add_nested_key
from printkit.layouts.variables import Variables, variables_of
from printkit.names import choose
from printkit.web.call import Call, Json
from printkit.web.calls import call_route

# The key that holds what the editor lists.
_LISTED: dict[TemplateGroup, str] = {"layouts": "boxes", "themes": "colours"}


def read_layout(call: Call) -> Json:
    """A file's text, even if it has mistakes, and what it is for as far as can be told."""
    from printkit.layouts.layout import Layout

    path = Path(call.field("name", str))
    found: Json = {"text": read_yaml_text(path, call.context.files), "part": None, "extends": []}
    with suppress(InputError):
        if not read_tree(path, call.context.files).keys() & Layout.model_fields.keys() - {
            "description",
            "lengths",
        }:
            with suppress(InputError):
                load_layers("themes", [path], call.context.files)
                return found | {"part": "theme"}
        files = [layer.where.file for layer in load_layers("layouts", [path], call.context.files)]
        found["extends"] = [file.stem for file in files if is_built_in(file)]
        found["part"] = to_plain(merge_templates("layouts", [path], call.context.files).get("part"))
    return found


def names(call: Call) -> Json:
    """The file's boxes or colours, and all that its part is given."""
    own, merged, key = _trees(call)
    written = _entries(own, key)
    listed = [
        {"name": name, "written": name in written, "colour": value if isinstance(value, str) else None}
        for name, value in sorted(_entries(merged, key).items())
    ]
    part = merged.get("part")
    return {"listed": listed, "given": list(_given(variables_of(str(part)))) if part else []}


def add_entry(call: Call) -> Json:
    """The file's `text` with the `entry` as it now is, and the `line` where that stands."""
    own, merged, key = _trees(call)
    text, written = read_yaml_text(own.where.file, call.context.files), _entries(own, key)
    name = choose(call.field("entry", str), _entries(merged, key), "unknown.name")
    if name not in written:
        text = add_nested_key(text, key, name, _entries(merged, key)[name])
    return {"text": text, "line": _entries(parse_yaml(text, "added"), key).lines[name].line}


def _trees(call: Call) -> tuple[YamlMap, YamlMap, str]:
    """The file alone; with all that lies under it; and the key that is listed."""
    group: TemplateGroup = "themes" if call.field("group", str, "") == "themes" else "layouts"
    own = read_tree(path := Path(call.field("name", str)), call.context.files)
    under = [call.field("base", str)] if group == "themes" or not own.get("extends") else []
    key = _LISTED[group]
    # With nothing under it yet, the key would hide all that there is to add.
    merged = merge_templates(
        group,
        [*under, path],
        call.context.files,
        lambda layer: layer if layer.get(key) else _without(layer, key),
    )
    return own, merged, key


def _without(tree: YamlMap, key: str) -> YamlMap:
    rest = tree.holding(tree.values())
    rest.pop(key, None)
    return rest


def _entries(tree: YamlMap, key: str) -> YamlMap:
    return entries if isinstance(entries := tree.get(key), YamlMap) else YamlMap(tree.where)


def _given(given: Variables, within: str = "") -> Iterator[Json]:
    """`within` is the list whose entries have the name."""
    for kind, described in given.kinds.items():
        for name, about in described.items():
            yield {"kind": kind, "name": name, "about": about, "within": within}
    for name, entry in given.entries.items():
        yield from _given(entry, name)


ROUTES = [
    call_route("/api/layouts/read", read_layout),
    call_route("/api/layouts/names", names),
    call_route("/api/layouts/add", add_entry),
]

"""Finding a template by name or path, and merging it with those that it extends."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, reduce
from pathlib import Path
from typing import Literal, TypeAlias, get_args

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.files.reading import BUILT_IN, TEMPLATE_FOLDERS, Files, is_built_in
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, YamlNode, read_tree, where_of
from printkit.names import choose, normalise

TemplateGroup: TypeAlias = Literal["games", "layouts", "themes", "books", "exports", "starters", "languages"]
TEMPLATE_GROUPS: tuple[TemplateGroup, ...] = get_args(TemplateGroup)

# Puts the words of some language into one file.
Translator: TypeAlias = Callable[[YamlMap], YamlMap]
# In a copy, this key names the built-in template whose unchanged words still follow the language.
WORDS_FROM = "words_from"


def built_in(group: TemplateGroup) -> Mapping[str, Path]:
    """Return the paths of a group's built-in templates, by name. The first folder to have a name keeps it."""
    return _list_templates(group, *TEMPLATE_FOLDERS)


@cache
def _list_templates(group: TemplateGroup, *folders: Path) -> Mapping[str, Path]:
    # Each starter is a game with its other files, in a folder.
    pattern = "*/" if group == "starters" else "*.yaml"
    paths = {path.stem: path for folder in reversed(folders) for path in (folder / group).glob(pattern)}
    if group == "starters":
        paths = {name: path / f"{name}.yaml" for name, path in paths.items()}
    return dict(sorted(paths.items()))


def find_template(group: TemplateGroup, name: str | Path, files: Files = BUILT_IN) -> Path:
    """Return the path of a template. A bare name is a built-in one, or else a file of that name."""
    path = local_path(name)
    if isinstance(name, Path) or Path(name).suffix or len(Path(name).parts) > 1:
        return path
    known = built_in(group)
    if normalise(name) not in map(normalise, known) and files.is_file(path):
        return path
    with error_location(where_of(name)):
        return known[choose(name, known, f"unknown.{group.removesuffix('s')}")]


def find_in_any_group(name: str) -> Path:
    """Return the path of a built-in template, named such as "cardoku" or "books/large-print"."""
    paths = {f"{group}/{stem}": path for group in TEMPLATE_GROUPS for stem, path in built_in(group).items()}
    name = name.removesuffix(".yaml").replace("\\", "/")
    if "/" not in name:
        stem = choose(name, (path.stem for path in paths.values()), "unknown.template")
        name, *others = [full for full, path in paths.items() if normalise(path.stem) == normalise(stem)]
        if others:
            raise InputError("templates.ambiguous", name=stem, names=[name, *others])
    return paths[choose(name, paths, "unknown.template")]


def group_of(path: Path) -> str:
    """Return the group of a built-in template."""
    return template_name(path).parts[0]


def template_name(path: Path) -> Path:
    """Return a built-in template's path within its folder of templates, such as layouts/sheet.yaml."""
    return next(path.relative_to(each) for each in TEMPLATE_FOLDERS if path.is_relative_to(each))


def local_path(name: str | Path) -> Path:
    """Turn a name into a path. One that was written in a YAML file starts from that file's folder."""
    return name.where.file.parent / name if isinstance(name, Scalar) else Path(name)


@lru_cache(maxsize=256)
def read_built_in(path: Path) -> YamlMap:
    """Read a built-in template, once for all that extend it. The tree must not be changed."""
    return read_tree(path)


@cache
def merge_built_in(group: TemplateGroup, name: str, *folders: Path) -> YamlMap:
    """Lay the templates of one name in several folders one over another. The tree must not be changed."""
    paths = (folder / group / f"{name}.yaml" for folder in folders)
    return reduce(_merge, (read_built_in(path) for path in paths if path.is_file()))


def merge_templates(
    group: TemplateGroup,
    names: Iterable[str | Path],
    files: Files = BUILT_IN,
    translate: Translator | None = None,
) -> YamlMap:
    """Lay the named templates one over another, each after passing through `translate`."""
    layers = load_layers(group, names, files)
    merged = reduce(_merge, map(translate, layers) if translate else layers, YamlMap(layers[0].where))
    for key in ("extends", WORDS_FROM):
        merged.pop(key, None)
    return merged


def load_layers(group: TemplateGroup, names: Iterable[str | Path], files: Files = BUILT_IN) -> list[YamlMap]:
    """Read the named templates, and list each after all that it extends. No file counts twice."""
    layers: dict[Path, YamlMap] = {}

    def add(path: Path, chain: tuple[Path, ...]) -> None:
        tree = read_built_in(path) if is_built_in(path) else read_tree(path, files)
        chain = (*chain, files.resolve(path))
        parents = tree.get("extends")
        for name in parents if isinstance(parents, YamlList) else [parents] if parents else []:
            with error_location(tree.lines["extends"]):
                parent = _find_parent(group, name, chain, files)
            if files.resolve(parent) not in layers:
                add(parent, chain)
        layers.setdefault(chain[-1], tree)

    for name in names:
        add(find_template(group, name, files), ())
    return list(layers.values())


def _find_parent(group: TemplateGroup, name: YamlNode, chain: tuple[Path, ...], files: Files) -> Path:
    """Find a file to extend. `chain` holds the files that led to it, each extending the next."""
    if not isinstance(name, Scalar):
        raise InputError("templates.extends_not_a_name")
    parent = find_template(group, name, files)
    if not files.is_file(parent):
        raise InputError("templates.extends_missing", parent=parent)
    if files.resolve(parent) in chain:
        raise InputError("templates.extends_circle", name=parent.name)
    if sum(not is_built_in(link) for link in (*chain, parent)) > limits.EXTENDS_CHAIN:
        raise InputError("templates.extends_too_long", most=limits.EXTENDS_CHAIN)
    return parent


def entries_by_file(merged: YamlMap, key: str) -> dict[Path, list[str]]:
    """List the entries under `key`, such as a layout's boxes, by each file that has a key for them."""
    by_file: dict[Path, list[str]] = {}
    entries = merged.get(key)
    for name, entry in entries.items() if isinstance(entries, YamlMap) else ():
        places = entry.lines.values() if isinstance(entry, YamlMap) else ()
        for file in dict.fromkeys(where.file for where in places):
            by_file.setdefault(file, []).append(name)
    return by_file


def refuse_message_refs(template: YamlMap) -> YamlMap:
    """Return a template as it is, for a group that is never translated. Refuse one that asks for words."""
    if where := template.first_ref_line or template.lines.get(WORDS_FROM):
        raise InputError("templates.not_translated", where=where)
    return template


def _merge(base: YamlMap, over: YamlMap) -> YamlMap:
    """Lay one mapping over another. Inner mappings merge in place; any other value moves to the end."""
    merged = YamlMap(over.where)
    merged.base = base
    merged.base_lines = {**base.lines, **base.base_lines}
    for key, value in base.items():
        if key not in over or isinstance(over[key], YamlMap):
            merged.put(key, value, base.lines[key])
    for key, value in over.items():
        below = base.get(key)
        if isinstance(below, YamlMap) and isinstance(value, YamlMap):
            value = _merge(below, value)
        merged.put(key, value, over.lines[key])
    return merged

"""Finding a template by name or path, and merging it with those that it extends."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, reduce
from pathlib import Path
from typing import Literal, TypeAlias, get_args

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.files.reading import BUILT_IN, Files, data_folder, is_built_in
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, read_tree, where_of
from printkit.names import choose, listed, normalise

TemplateGroup: TypeAlias = Literal["games", "layouts", "themes", "books", "exports", "starters", "languages"]
TEMPLATE_GROUPS: tuple[TemplateGroup, ...] = get_args(TemplateGroup)

# Gives one file its words in some language.
Wording: TypeAlias = Callable[[YamlMap], YamlMap]
# In a copy, this key names the built-in template whose unchanged words still follow the language.
WORDS_FROM = "words_from"


@cache
def built_in(group: TemplateGroup) -> Mapping[str, Path]:
    folder = data_folder("templates", "templates") / group
    if group == "starters":  # Each is a game with its other files, in a folder.
        return {path.name: path / f"{path.name}.yaml" for path in sorted(folder.iterdir())}
    return {path.stem: path for path in sorted(folder.glob("*.yaml"), key=lambda path: path.stem)}


def find_template(group: TemplateGroup, name: str | Path, files: Files = BUILT_IN) -> Path:
    """A bare name is a built-in template. A path written in a YAML file starts from that file's folder."""
    path = local_path(name)
    if isinstance(name, Path) or Path(name).suffix or len(Path(name).parts) > 1:
        return path
    known = built_in(group)
    if normalise(name) not in map(normalise, known) and files.is_file(path):
        return path
    with error_location(where_of(name)):
        return known[choose(name, known, f"unknown.{group.removesuffix('s')}")]


def find_in_any_group(name: str) -> Path:
    """A built-in template, named such as "cardoku" or "books/large-print"."""
    paths = {f"{group}/{stem}": path for group in TEMPLATE_GROUPS for stem, path in built_in(group).items()}
    name = name.removesuffix(".yaml").replace("\\", "/")
    if "/" not in name:
        stem = choose(name, (path.stem for path in paths.values()), "unknown.template")
        name, *others = [full for full, path in paths.items() if normalise(path.stem) == normalise(stem)]
        if others:
            raise InputError(f"Several templates are called {stem}. Ask for {listed([name, *others], 'or')}.")
    return paths[choose(name, paths, "unknown.template")]


def local_path(name: str | Path) -> Path:
    return name.where.file.parent / name if isinstance(name, Scalar) else Path(name)


def merge_templates(
    group: TemplateGroup, names: Iterable[str | Path], files: Files = BUILT_IN, wording: Wording | None = None
) -> YamlMap:
    """The named templates laid one over another, each as `wording` gives it."""
    layers = load_layers(group, names, files)
    merged = reduce(_merge, map(wording, layers) if wording else layers, YamlMap(layers[0].where))
    for key in ("extends", WORDS_FROM):
        merged.pop(key, None)
    return merged


def load_layers(group: TemplateGroup, names: Iterable[str | Path], files: Files = BUILT_IN) -> list[YamlMap]:
    """The named templates, each after all that it extends. No file counts twice."""
    layers: dict[Path, YamlMap] = {}

    def add(path: Path, chain: tuple[Path, ...]) -> None:
        tree = _built_in_tree(path) if is_built_in(path) else read_tree(path, files)
        chain = (*chain, files.resolve(path))
        parents = tree.get("extends")
        for parent in parents if isinstance(parents, YamlList) else [parents] if parents else []:
            where = tree.lines["extends"]
            if not isinstance(parent, Scalar):
                raise InputError("'extends' takes a name or a path, or a list of them.", where=where)
            parent_path = find_template(group, parent, files)
            if not files.is_file(parent_path):
                raise InputError(f"there is no file {parent_path} to extend.", where=where)
            if files.resolve(parent_path) in chain:
                raise InputError(
                    f"'extends' goes round in a circle, back to {parent_path.name}.", where=where
                )
            if sum(not is_built_in(link) for link in (*chain, parent_path)) > limits.EXTENDS_CHAIN:
                raise InputError(
                    f"'extends' goes on past the limit of {limits.EXTENDS_CHAIN} files.", where=where
                )
            if files.resolve(parent_path) not in layers:
                add(parent_path, chain)
        layers.setdefault(chain[-1], tree)

    for name in names:
        add(find_template(group, name, files), ())
    return list(layers.values())


# Several of a kit's layouts extend the same files. Merging leaves its layers as they were.
_built_in_tree = lru_cache(maxsize=128)(read_tree)


def without_words(template: YamlMap) -> YamlMap:
    """The `Wording` of a file that no language reaches."""
    if where := template.first_say or template.lines.get(WORDS_FROM):
        raise InputError(
            "only games, layouts and books take words from a language. Write the text itself.", where=where
        )
    return template


def _merge(base: YamlMap, over: YamlMap) -> YamlMap:
    """Mappings merge and keep their place. Anything else is replaced and moves last, as the newest word."""
    merged = YamlMap(over.where)
    merged.earlier = {**base.lines, **base.earlier}
    for key, value in base.items():
        if key not in over or isinstance(over[key], YamlMap):
            merged.put(key, value, base.lines[key])
    for key, value in over.items():
        below = base.get(key)
        if isinstance(below, YamlMap) and isinstance(value, YamlMap):
            value = _merge(below, value)
        merged.put(key, value, over.lines[key])
    return merged

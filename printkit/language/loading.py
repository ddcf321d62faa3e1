"""Finding a language by its name or its file."""

from functools import cache
from pathlib import Path

from printkit.errors import error_location
from printkit.files.lazy_tree import LazyTree
from printkit.files.reading import BUILT_IN, Files, is_built_in
from printkit.files.templates import built_in, find_template, load_layers
from printkit.grammar import ENGLISH
from printkit.language.messages import Language


def load_language(name: str | Path = ENGLISH, files: Files = BUILT_IN) -> Language:
    if name in built_in("languages"):
        return _built_in(str(name))
    with error_location(option="language"):
        path = find_template("languages", name, files)
        return _built_in(path.stem) if path in built_in("languages").values() else _users(path, files)


@cache
def _built_in(name: str) -> Language:
    """The tests check these files, so a run reads only the sections that it prints from."""
    return Language([_tree(each) for each in dict.fromkeys((name, ENGLISH))])


@cache
def _tree(name: str) -> LazyTree:
    return LazyTree(built_in("languages")[name])


def _users(path: Path, files: Files) -> Language:
    from printkit.language.checking import check_translation, require_distinct, warn_of_missing

    layers = load_layers("languages", [ENGLISH, path], files)[::-1]
    own = [layer for layer in layers if not is_built_in(layer.where.file)]
    for layer in own:
        check_translation(layer, layers[-1])
    warn_of_missing(path, own, next(layer for layer in layers if is_built_in(layer.where.file)), layers[-1])
    language = Language(layers)
    require_distinct(list(language.letters.values()), layers[0].lines.get("letters", layers[0].where))
    return language

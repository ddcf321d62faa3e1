"""The book screen's routes: a book's YAML as the keys for its form, and those keys as YAML."""

import textwrap
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from printkit.books.spec import BASE, PROSE_KEYS, Book, load_book, use_language_of
from printkit.errors import InputError, PrintkitError
from printkit.files.reading import Files, MemoryFiles
from printkit.files.spec import as_list
from printkit.files.templates import WORDS_FROM, built_in, load_layers, local_path, merge_templates
from printkit.files.yaml.tree import (
    Scalar,
    YamlList,
    YamlMap,
    YamlNode,
    key_spans,
    parse_yaml,
    read_tree,
    read_yaml_text,
    to_plain,
    unfold,
)
from printkit.files.yaml.writing import change_keys, dump_yaml
from printkit.language import in_current_language
from printkit.names import suggest
from printkit.options.fields import OptionInfo, describe
from printkit.puzzles.rng import seed_or_random
from printkit.web.forms import form_fields, form_values, record_options, takes_list
from printkit.web.notices import Json
from printkit.web.routing import task_route
from printkit.web.worker import Task

_EXTENDS = "extends"
# The bindings' figures are too many for fields, so the form holds them as YAML text.
_BINDINGS = "bindings"


def book_form(task: Task) -> Json:
    """Describe a book's keys, and the starters that a book may extend."""
    starters = {name: load_book(name) for name in built_in("books") if name != BASE}
    return {
        "fields": form_fields(describe(Book), merge_templates("books", [BASE])),
        "starters": {
            name: {"puzzles": sum(section.count or 0 for section in book.sections), "binding": book.binding}
            for name, book in starters.items()
        },
    }


def read_book(task: Task) -> Json:
    """Return the keys and the text of the file called `name`."""
    path = Path(task.field("name", str))
    tree = read_tree(path, task.files)
    _require_fields(tree, describe(Book), exempt=(_EXTENDS, WORDS_FROM))
    return {"keys": _to_form(tree), "original": read_yaml_text(path, task.files)}


def write_book(task: Task) -> Json:
    """Write some `keys` as YAML, as changes to any `original`. Return that, and what the form shows of it."""
    path, keys = Path(task.field("name", str)), _from_form(task.field("keys", dict))
    only_extends = dump_yaml({_EXTENDS: keys.get(_EXTENDS)})
    inherited = _merge(path, _with_text(task.files, path, only_extends))
    if inherited is not None and keys.get("seed", inherited.get("seed")) is None:
        keys["seed"] = seed_or_random(task.context.seed)
    text = _to_yaml(keys, task.field("original", str, ""), path)
    tree, files = parse_yaml(text, path), _with_text(task.files, path, text)
    merged, layers = _merge(path, files) or tree, [tree]
    with suppress(PrintkitError):  # The preview reports it.
        layers = load_layers("books", [path], files)
        use_language_of(path, files)
    named = dict.fromkeys([*_extended_files(path, files), *_named_files(merged, describe(Book))])
    return {
        "yaml": text,
        "seed": str(merged.get("seed") or ""),
        "inherited": _to_form(inherited) if inherited else {},
        "translations": list(_translations(layers)),
        "paths": _paths_by_line(text, tree),
        "missing": [each.as_posix() for each in named if not files.is_file(each)],
    }


def _require_fields(keys: YamlMap, options: Mapping[str, OptionInfo], exempt: Iterable[str] = ()) -> None:
    """Refuse what no field could show. A wrong value is left for the preview to report at its field."""
    for key, value in keys.items():
        if key in exempt:
            continue
        where = keys.lines[key]
        if key not in options:
            raise InputError("web.unknown_book_key", where=where, name=key, suggestion=suggest(key, options))
        if value is not None and (code := _wrong_shape(value, options[key])):
            raise InputError(code, where=where, name=key)
        if record_keys := record_options(options[key]):
            for record in _records(value):
                _require_fields(record, record_keys)


def _wrong_shape(value: YamlNode, option: OptionInfo) -> str | None:
    """Return the code of an error if a value is not the list, mapping or text that its field holds."""
    if option.type == "records":
        is_records = isinstance(value, YamlList) and all(isinstance(each, YamlMap) for each in value)
        return None if is_records else "web.not_sections"
    if option.type == "mapping":
        return None if isinstance(value, YamlMap) else "web.not_mapping"
    items = as_list(value) if takes_list(option) else [value]
    return None if all(isinstance(each, Scalar) for each in items) else "web.not_text"


def _records(value: YamlNode) -> list[YamlMap]:
    return [each for each in as_list(value) if isinstance(each, YamlMap)]


def _as_typed(tree: YamlMap) -> Json:
    return {key: unfold(value) if key in PROSE_KEYS else to_plain(value) for key, value in tree.items()}


def _to_form(tree: YamlMap) -> Json:
    keys = form_values(_as_typed(tree), describe(Book))
    if isinstance(figures := tree.get(_BINDINGS), YamlMap):
        keys[_BINDINGS] = dump_yaml(figures)
    return keys


def _from_form(keys: Json) -> Json:
    if isinstance(figures := keys.get(_BINDINGS), str):
        try:
            keys = keys | parse_yaml(f"{_BINDINGS}:\n{textwrap.indent(figures, '  ')}", Path(_BINDINGS))
        except InputError as error:
            raise InputError(error.notice.replace(where=None), option=_BINDINGS) from None
    return form_values(keys, describe(Book))


def _to_yaml(keys: Json, original: str, path: Path) -> str:
    """Write the keys afresh, or change only those lines of an `original` that differ."""
    if not original:
        order = {name: at for at, name in enumerate([_EXTENDS, *describe(Book), "sections"])}
        return dump_yaml({name: keys[name] for name in sorted(keys, key=lambda name: order.get(name, 0))})
    before = _from_form(_as_typed(parse_yaml(original, path)))
    changes = {key: value for key, value in keys.items() if key not in before or before[key] != value}
    return change_keys(original, changes, before.keys() - keys.keys())


def _with_text(files: Files, path: Path, text: str) -> Files:
    """Return a task's files with one more."""
    assert isinstance(files, MemoryFiles)
    contents: Any = files.contents
    return MemoryFiles(ChainMap({str(path): text}, contents))


def _merge(path: Path, files: Files) -> YamlMap | None:
    """Lay a book over what it extends. Return None if that is missing or wrong, which the preview reports."""
    try:
        return merge_templates("books", [path], files)
    except InputError:
        return None


def _extended_files(path: Path, files: Files) -> list[Path]:
    """List the user's files that a book extends, directly or through those of them that can be read."""
    found = [path]
    for each in found:  # It grows on the way.
        with suppress(InputError):
            parents = as_list(read_tree(each, files).get(_EXTENDS))
            named = (local_path(name) for name in parents if isinstance(name, Scalar) and Path(name).suffix)
            found += [parent for parent in map(files.resolve, named) if parent not in found]
    return found[1:]


def _named_files(keys: YamlMap, options: Mapping[str, OptionInfo]) -> Iterator[Path]:
    """Yield the pictures, fonts and other files that some keys name."""
    for key, value in keys.items():
        if not (option := options.get(key)):
            continue
        for record in _records(value) if option.type == "records" else ():
            yield from _named_files(record, record_options(option))
        for each in value.values() if isinstance(value, YamlMap) else as_list(value):
            if isinstance(each, Scalar) and each.lower().endswith(option.accepts):
                yield local_path(each)


def _translations(layers: Iterable[YamlMap]) -> Iterator[Json]:
    """Yield the values that follow the book's language, each with its key and its translated text."""

    def differences(key: str, written: Any, translated: Any) -> Iterator[Json]:
        if isinstance(written, YamlMap) and isinstance(translated, YamlMap):
            for name in written.keys() & translated.keys():
                yield from differences(name, written[name], translated[name])
        elif isinstance(written, YamlList):
            for pair in zip(written, translated, strict=False):
                yield from differences(key, *pair)
        elif written != translated:
            yield {"key": key, "value": to_plain(written), "text": to_plain(translated)}

    for layer in layers:
        with suppress(PrintkitError):
            yield from differences("", layer, in_current_language(layer))


def _paths_by_line(text: str, tree: YamlMap) -> dict[int, list[str | int]]:
    """Say what is on each line: a key, or a section's number and, if it has the line to itself, its key."""
    paths: dict[int, list[str | int]] = {
        line + 1: [key] for key, span in key_spans(text, tree).items() for line in span
    }
    for at, section in enumerate(as_list(tree.get("sections"))):
        if isinstance(section, YamlMap):
            lines = {key: where.line or 0 for key, where in section.lines.items()}
            for key, line in lines.items():
                # An error in the whole section is reported at its first line.
                paths[line] = ["sections", at] if line == min(lines.values()) else ["sections", at, key]
    return paths


ROUTES = [
    task_route("/api/books/form", book_form),
    task_route("/api/books/read", read_book),
    task_route("/api/books/write", write_book),
]

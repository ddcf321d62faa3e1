"""The book screen's routes: a book's YAML as the keys for its form, and those keys as YAML."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from printkit.api.command import running
from printkit.books.build import count_pages
from printkit.books.chapters.class_pack import GROUP_SYMBOLS
from printkit.books.spec.binding_defaults import BASE
from printkit.books.spec.book import Book
from printkit.books.spec.loading import load_book, use_language_of
from printkit.books.spec.settings import BookSettings
from printkit.errors import InputError, PrintkitError
from printkit.files.reading import Files, MemoryFiles
from printkit.files.spec import as_list
from printkit.files.templates import built_in, load_layers, local_path, merge_templates
from printkit.files.yaml.tree import (
    Scalar,
    YamlList,
    YamlMap,
    key_spans,
    parse_yaml,
    read_tree,
    read_yaml_text,
    to_plain,
)
from printkit.files.yaml.writing import dump_yaml
from printkit.language import in_current_language
from printkit.options.fields import OptionInfo, describe
from printkit.web.forms import form_fields, record_options
from printkit.web.notices import Json
from printkit.web.project.book_keys import EXTENDS, book_keys, book_yaml, records_in, to_form
from printkit.web.project.files import ProjectFiles
from printkit.web.request import BuildRequest
from printkit.web.routing import task_route
from printkit.web.worker import Task

_DECIDING_KEYS = ("binding", "days", "page", "stock", "cover_picture", "cover_picture_fills")


def book_form(task: Task) -> Json:
    """Describe a book's keys, and the starters that a book may extend."""
    starters = {name: load_book(name) for name in built_in("books") if name != BASE}
    return {
        "fields": form_fields(describe(Book), merge_templates("books", [BASE])),
        "symbols": list(GROUP_SYMBOLS),
        "starters": {
            name: {
                "count": sum(section.count or 0 for section in book.sections),
                "game": book.sections[0].game,
                "binding": book.binding,
                "isClass": bool(book.days),
            }
            for name, book in starters.items()
        },
    }


def read_book(task: Task) -> Json:
    """Return the keys and the text of the file called `name`."""
    path = Path(task.field("name", str))
    return {"keys": book_keys(path, task.files), "original": read_yaml_text(path, task.files)}


def write_book(task: Task) -> Json:
    """Write some `keys` as YAML, as changes to any `original`. Return that, and what the form shows of it."""
    path, keys = Path(task.field("name", str)), task.field("keys", dict)
    only_extends = dump_yaml({EXTENDS: keys.get(EXTENDS)})
    inherited = _merge(path, _with_text(task.files, path, only_extends))
    text = book_yaml(keys, task.field("original", str, ""), path)
    tree, files = parse_yaml(text, path), _with_text(task.files, path, text)
    merged, layers = _merge(path, files) or tree, [tree]
    with suppress(PrintkitError):  # The preview reports it.
        layers = load_layers("books", [path], files)
        use_language_of(path, files)
    named = dict.fromkeys([*_extended_files(path, files), *_named_files(merged, describe(Book))])
    inherited_keys = to_form(inherited) if inherited else {}
    return {
        "yaml": text,
        "seed": str(merged.get("seed") or ""),
        "inherited": inherited_keys | {"description": None},  # That is of another file.
        "unavailable": _unavailable(inherited_keys | keys | task.field("options", dict, {})),
        "translations": list(_translations(layers)),
        "paths": _paths_by_line(text, tree),
        "missing": [each.as_posix() for each in named if _is_missing(each, files)],
    }


def _unavailable(values: Json) -> list[str]:
    """List the keys and options that a book's `values` rule out, however wrong or half-typed the rest are."""
    deciding = {name: str(values[name]) for name in _DECIDING_KEYS if values.get(name) is not None}
    book = load_book("class-week" if "days" in deciding else "booklet").model_copy(update=deciding)
    return [*book.unavailable_settings(), *(() if values.get("backs") == "separate" else ("reverse_backs",))]


def count_book_pages(task: Task) -> dict[str, int]:
    """Count the pages of each part of a request's book, even if it is too long to be made."""
    options = BuildRequest.from_json(task.body).model()
    settings = {name: value for name, value in options.given().items() if name in BookSettings.model_fields}
    with running(options, task.files):
        return count_pages(options.book, settings, task.files, task.context.cache)


def _is_missing(path: Path, files: Files) -> bool:
    """Say whether a file is still to be added. One outside the project is, whether or not it exists."""
    with suppress(InputError):
        return not files.is_file(path)
    return True


def _with_text(files: Files, path: Path, text: str) -> Files:
    """Return a task's files with one more."""
    if isinstance(files, ProjectFiles):
        return ProjectFiles(
            files.folder, {str(name): each for name, each in (files.texts | {path: text}).items()}
        )
    assert isinstance(files, MemoryFiles)
    return MemoryFiles({**files.contents, str(path): text})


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
            parents = as_list(read_tree(each, files).get(EXTENDS))
            named = (local_path(name) for name in parents if isinstance(name, Scalar) and Path(name).suffix)
            found += [parent for parent in map(files.resolve, named) if parent not in found]
    return found[1:]


def _named_files(keys: YamlMap, options: Mapping[str, OptionInfo]) -> Iterator[Path]:
    """Yield the pictures, fonts and other files that some keys name."""
    for key, value in keys.items():
        if not (option := options.get(key)):
            continue
        for record in records_in(value) if option.type == "records" else ():
            yield from _named_files(record, record_options(option))
        for each in value.values() if isinstance(value, YamlMap) else as_list(value):
            if isinstance(each, Scalar) and (
                option.type == "records" or each.lower().endswith(option.accepts)
            ):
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
    for name in ("front", "sections", "back"):
        for at, section in enumerate(as_list(tree.get(name))):
            if isinstance(section, YamlMap):
                lines = {key: where.line or 0 for key, where in section.lines.items()}
                for key, line in lines.items():
                    # An error in the whole section is reported at its first line.
                    paths[line] = [name, at] if line == min(lines.values()) else [name, at, key]
    return paths


ROUTES = [
    task_route("/api/books/form", book_form),
    task_route("/api/books/read", read_book),
    task_route("/api/books/write", write_book),
    task_route("/api/books/pages", count_book_pages, in_background=True),
]

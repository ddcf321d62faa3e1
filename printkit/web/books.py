"""The book builder's calls: a book's YAML as keys for its form, and those keys as YAML."""

import textwrap
from collections import ChainMap
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from printkit.books.spec import Book, Section, use_language_of
from printkit.errors import InputError, PrintkitError, error_location
from printkit.files.reading import Files, MemoryFiles, is_built_in
from printkit.files.spec import Spec, as_list
from printkit.files.templates import WORDS_FROM, load_layers, local_path, merge_templates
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
)
from printkit.files.yaml.writing import change_keys, dump_yaml
from printkit.language import in_current_language
from printkit.names import suggest
from printkit.puzzles.rng import seed_or_random
from printkit.run import Run
from printkit.web.book_fields import fields_of, form, typed
from printkit.web.call import Call, Json
from printkit.web.calls import call_route

_EXTENDS = "extends"


def book_form(call: Call) -> Json:
    return form()


def read_book(call: Call) -> Json:
    """The `keys` of the file called `name`, and its text."""
    path = Path(call.field("name", str))
    tree = read_tree(path, call.context.files)
    _require_fields_for(tree, Book)
    return {"keys": _for_form(tree), "original": read_yaml_text(path, call.context.files)}


def write_book(call: Call) -> Json:
    """The YAML of some `keys`, as changes to any `original`, and what the form needs to show them."""
    name, original = call.field("name", str), call.field("original", str, "")
    keys = _for_file(call.field("keys", dict))
    above = _WithBook(call.context.files, name, dump_yaml({_EXTENDS: keys.get(_EXTENDS)}))
    inherited = _merged(name, above)
    if inherited is not None and keys.get("seed", inherited.get("seed")) is None:
        keys["seed"] = seed_or_random(call.context.seed)
    text = _written(keys, original)
    tree = parse_yaml(text, name)
    files = _WithBook(call.context.files, name, text)
    with Run().active():
        merged = _merged(name, files) or tree
        named = [path for path in (*above.looked_for, *_named_files(merged)) if path != Path(name)]
        layers = [tree]
        with suppress(PrintkitError):  # The preview explains it.
            layers = load_layers("books", [Path(name)], files)
            use_language_of(name, files)
        return {
            "yaml": text,
            "seed": str(merged.get("seed") or ""),
            "inherited": _for_form(inherited) if inherited else {},
            "words": list(_words(layers)),
            "places": _places(text, tree),
            "missing": list(dict.fromkeys(path.as_posix() for path in named if not files.is_file(path))),
        }


def _require_fields_for(keys: YamlMap, spec: type[Spec]) -> None:
    """What no field could show is refused at once. A wrong value is explained later, at its field."""
    fields = fields_of(spec)
    for key, value in keys.items():
        if key in (_EXTENDS, WORDS_FROM) and spec is Book:
            continue
        with error_location(keys.lines[key]):
            if key not in fields:
                raise InputError(f"unknown key '{key}' for a book. {suggest(key, fields)}")
            _require_shape(value, fields[key])
        for section in value if key == "sections" and isinstance(value, YamlList) else ():
            assert isinstance(section, YamlMap)
            _require_fields_for(section, Section)


def _require_shape(value: YamlNode, field: Json) -> None:
    if field["type"] == "sections":
        suits = isinstance(value, YamlList) and all(isinstance(each, YamlMap) for each in value)
        shape = "a list, such as [{kind: cardoku, count: 10}]"
    elif field["type"] in ("mapping", "yaml"):
        suits, shape = isinstance(value, YamlMap), "'key: value' lines"
    else:
        suits = all(isinstance(each, Scalar) for each in (as_list(value) if field["several"] else [value]))
        shape = "text. If it holds a colon or starts with a bracket, put it in quotes"
    if value is not None and not suits:
        raise InputError(f"'{field['name']}' should be {shape}.")


def _for_form(tree: YamlMap) -> Json:
    keys = typed(to_plain(tree))
    if isinstance(figures := tree.get("bindings"), YamlMap):
        keys["bindings"] = dump_yaml(to_plain(figures))
    return keys


def _for_file(keys: Json) -> Json:
    """The services' figures are too many for fields, and are typed as YAML."""
    if isinstance(figures := keys.get("bindings"), str):
        try:
            tree = parse_yaml("bindings:\n" + textwrap.indent(figures, "  "), "bindings")
        except InputError as error:
            raise InputError(error.notice.replace(where=None), option="bindings") from None
        keys = keys | to_plain(tree)
    return typed(keys)


def _written(keys: Json, original: str) -> str:
    if not original:
        order = [_EXTENDS, *Book.model_fields, "sections"]
        place = {name: at for at, name in enumerate(order)}
        return dump_yaml(dict(sorted(keys.items(), key=lambda pair: place.get(pair[0], 0))))
    before = _for_file(to_plain(parse_yaml(original, "original")))
    changes = {key: value for key, value in keys.items() if key not in before or before[key] != value}
    return change_keys(original, changes, before.keys() - keys.keys())


class _WithBook(MemoryFiles):
    """A call's files and one more. It keeps the user's files that are then looked for."""

    def __init__(self, files: Any, name: str, text: str) -> None:
        super().__init__(ChainMap({name: text.encode(errors="replace")}, files.contents))
        self.looked_for: list[Path] = []

    def is_file(self, path: Path) -> bool:
        if path.suffix and not is_built_in(path):
            self.looked_for.append(path)
        return super().is_file(path)


def _merged(name: str, files: Files) -> YamlMap | None:
    """None if what it extends is missing or wrong, which the preview explains."""
    try:
        return merge_templates("books", [Path(name)], files)
    except InputError:
        return None


def _named_files(keys: YamlMap, spec: type[Spec] = Book) -> Iterator[Path]:
    for key, value in keys.items():
        endings = fields_of(spec).get(key, {}).get("accept", ())
        for each in value.values() if isinstance(value, YamlMap) else as_list(value):
            if key == "sections" and isinstance(each, YamlMap):
                yield from _named_files(each, Section)
            elif isinstance(each, Scalar) and each.lower().endswith(endings):
                yield local_path(each)


def _words(layers: Iterable[YamlMap]) -> Iterator[Json]:
    """The values that follow the book's language, each with its key and the text that it comes to."""

    def compared(key: str, written: Any, worded: Any) -> Iterator[Json]:
        if isinstance(written, YamlMap) and isinstance(worded, YamlMap):
            for name in written.keys() & worded.keys():
                yield from compared(name, written[name], worded[name])
        elif isinstance(written, YamlList):
            for pair in zip(written, worded, strict=False):
                yield from compared(key, *pair)
        elif written != worded:
            yield {"key": key, "value": to_plain(written), "text": to_plain(worded)}

    for layer in layers:
        with suppress(PrintkitError):
            yield from compared("", layer, in_current_language(layer))


def _places(text: str, tree: YamlMap) -> dict[int, list[str | int]]:
    """What is on each line: a key, or a section's number and, if it has the line to itself, its key."""
    places: dict[int, list[str | int]] = {
        line + 1: [key] for key, span in key_spans(text, tree).items() for line in span
    }
    for at, section in enumerate(as_list(tree.get("sections"))):
        lines = (
            {key: where.line or 0 for key, where in section.lines.items()}
            if isinstance(section, YamlMap)
            else {}
        )
        for key, line in lines.items():
            # A fault of the whole section is reported at its first line.
            places[line] = ["sections", at] if line == min(lines.values()) else ["sections", at, key]
    return places


ROUTES = [
    call_route("/api/books/form", book_form),
    call_route("/api/books/read", read_book),
    call_route("/api/books/write", write_book),
]

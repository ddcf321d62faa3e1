"""A book's file as the keys for its form, and those keys as YAML."""

import textwrap
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from printkit.books.spec.book import PROSE_KEYS, Book
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.files.spec import as_list
from printkit.files.templates import WORDS_FROM, merge_templates
from printkit.files.yaml.tree import (
    Scalar,
    YamlList,
    YamlMap,
    YamlNode,
    parse_yaml,
    read_tree,
    to_plain,
    unfold,
)
from printkit.files.yaml.writing import change_keys, dump_yaml
from printkit.names import suggest
from printkit.options.fields import OptionInfo, describe
from printkit.web.forms import form_values, record_options, takes_list
from printkit.web.notices import Json
from printkit.web.project.files import ProjectFiles

EXTENDS = "extends"
# The bindings' figures are too many for fields, so the form holds them as YAML text.
_BINDINGS = "bindings"
# A file may list these, and their field shows the list as text.
_DEAL_NUMBERS = "number"


def book_keys(path: Path, files: Files) -> Json:
    """Read a book's own keys, as its form holds them."""
    tree = read_tree(path, files)
    half_typed = [_BINDINGS] if isinstance(tree.get(_BINDINGS), Scalar) else []
    _require_fields(tree, describe(Book), exempt=(EXTENDS, WORDS_FROM, *half_typed))
    return to_form(tree)


def inherited_keys(path: Path, files: ProjectFiles) -> Json:
    """Read the keys of what a book extends. There are none if that is missing or wrong."""
    with suppress(InputError):
        only_extends = dump_yaml({EXTENDS: to_plain(read_tree(path, files).get(EXTENDS))})
        return to_form(
            merge_templates("books", [path], ProjectFiles(files.folder, {str(path): only_extends}))
        )
    return {}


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
            for record in records_in(value):
                _require_fields(record, record_keys)


def _wrong_shape(value: YamlNode, option: OptionInfo) -> str | None:
    """Return the code of an error if a value is not the list, mapping or text that its field holds."""
    if option.type == "records" and not option.required:  # A file's name may stand for pages of one's own.
        return None
    if option.type == "records":
        is_records = isinstance(value, YamlList) and all(isinstance(each, YamlMap) for each in value)
        return None if is_records else "web.not_sections"
    if option.type == "mapping":
        return None if isinstance(value, YamlMap) else "web.not_mapping"
    items = as_list(value) if takes_list(option) or option.name == _DEAL_NUMBERS else [value]
    return None if all(isinstance(each, Scalar) for each in items) else "web.not_text"


def records_in(value: YamlNode) -> list[YamlMap]:
    return [each for each in as_list(value) if isinstance(each, YamlMap)]


def _as_typed(tree: YamlMap) -> Json:
    return {key: unfold(value) if key in PROSE_KEYS else to_plain(value) for key, value in tree.items()}


def to_form(tree: YamlMap) -> Json:
    keys = form_values(_as_typed(tree), describe(Book))
    if isinstance(figures := tree.get(_BINDINGS), YamlMap):
        keys[_BINDINGS] = dump_yaml(figures)
    return keys


def _from_form(keys: Json, *, keeps_mistakes: bool) -> Json:
    if isinstance(figures := keys.get(_BINDINGS), str):
        try:
            keys = keys | parse_yaml(f"{_BINDINGS}:\n{textwrap.indent(figures, '  ')}", Path(_BINDINGS))
        except InputError as error:
            if not keeps_mistakes:
                raise InputError(error.notice.replace(where=None), option=_BINDINGS) from None
    return form_values(keys, describe(Book))


def book_yaml(keys: Json, original: str, path: Path, *, keeps_mistakes: bool = False) -> str:
    """Write a form's keys afresh, or change only those lines of an `original` that differ.

    Half-typed figures of bindings are refused, unless it `keeps_mistakes`, as text.
    """
    keys = _from_form(keys, keeps_mistakes=keeps_mistakes)
    if not original:
        order = {name: at for at, name in enumerate([EXTENDS, *describe(Book), "sections"])}
        return dump_yaml({name: keys[name] for name in sorted(keys, key=lambda name: order.get(name, 0))})
    before = _from_form(_as_typed(parse_yaml(original, path)), keeps_mistakes=True)
    changes = {key: value for key, value in keys.items() if key not in before or before[key] != value}
    return change_keys(original, changes, before.keys() - keys.keys())

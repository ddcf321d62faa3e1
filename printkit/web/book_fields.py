"""A book's keys as the fields of a form, from its spec."""

from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from printkit.books.binding import Binding
from printkit.books.spec import BASE, Book, Section, load_binding_defaults, load_book
from printkit.files.spec import Spec
from printkit.files.templates import built_in, merge_templates
from printkit.names import normalise
from printkit.options.fields import OptionInfo, describe
from printkit.puzzles.kinds import KINDS
from printkit.web.call import Json
from printkit.web.forms import form_field


@cache
def fields_of(spec: type[Spec]) -> dict[str, Json]:
    """Each in the shape of a command's option."""
    return {name: _field(option) for name, option in describe(spec).items()}


def form() -> Json:
    return {
        "book": fields_of(Book),
        "section": fields_of(Section),
        "bindings": {name: _binding(rules) for name, rules in load_binding_defaults().bindings.items()},
        "grids": {name: {"sizes": kind.sizes, "usual": kind.size} for name, kind in KINDS.items()},
        "starters": {name: _starter(load_book(name)) for name in built_in("books") if name != BASE},
    }


def typed(keys: Json, spec: type[Spec] = Book) -> Json:
    """Each value as its field shows it, such as true for `Yes`. What does not suit stays as it is."""
    return {name: _typed(value, fields_of(spec).get(name)) for name, value in keys.items()}


def _typed(value: Any, field: Json | None) -> Any:
    if not field or value is None:
        return value
    if field["type"] == "sections" and isinstance(value, list):
        return [typed(each, Section) if isinstance(each, dict) else each for each in value]
    if not isinstance(value, str):
        return value
    if field["type"] == "flag":
        with suppress(ValidationError):
            return TypeAdapter(bool).validate_python(value)
    # A browser cannot hold a longer number exactly.
    if field["type"] == "integer" and value.isascii() and value.isdigit() and len(value) < 16:
        return int(value)
    if field["several"]:
        return [value]
    return next((each for each in field["choices"] if normalise(str(each)) == normalise(value)), value)


def _field(option: OptionInfo) -> Json:
    base = merge_templates("books", [BASE]).get(option.name)
    default = base if option.required else option.default
    kind = "sections" if option.model is Section else "yaml" if option.model is Binding else option.type
    return form_field(option) | {
        "type": kind,
        "default": default
        if isinstance(default, str | int)
        else option.about.unset
        if option.about.unset in option.choices() or option.name == "count"
        else None,
        "required": option.required and base is None,
        "several": option.several and option.name != "theme",
    }


def _binding(rules: Binding) -> Json:
    """`idle` has the keys and options that it has no use for."""
    return {
        "title": rules.title,
        "folded": rules.made == "folded",
        "least": rules.least_pages,
        "most": rules.most_pages,
        "idle": load_book("booklet").unused_settings(rules),
    }


def _starter(book: Book) -> Json:
    return {"puzzles": sum(section.count or 0 for section in book.sections), "binding": book.binding}

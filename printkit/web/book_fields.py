"""A book's keys as the fields of a form, from its spec."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from pydantic import TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from printkit.books.binding import Binding
from printkit.books.binding_keys import idle_keys
from printkit.books.spec import BASE, Book, Section, load_bindery, load_book
from printkit.files.spec import Spec
from printkit.files.templates import built_in, merged_tree
from printkit.geometry.paper import PAPERS
from printkit.names import normalise
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import LEVELS, MEDIUM, MIXED
from printkit.puzzles.supply import DEFAULT_COUNT
from printkit.web.call import Json
from printkit.web.forms import ACCEPTED
from printkit.web.user_files import PICTURES, YAML

_FILES = {
    **dict.fromkeys(("language", "theme", "layout", "puzzle_layouts"), YAML),
    **{"cover_picture": PICTURES, "from": ACCEPTED["source"]},
    **{name: ACCEPTED[name] for name in ("font", "exclude")},
}
_UNSET = {"level": MEDIUM, "count": DEFAULT_COUNT, "language": "en", "theme": "classic"}


@cache
def fields_of(spec: type[Spec]) -> dict[str, Json]:
    """Each in the shape of a command's option."""
    keys = {info.alias or name: info for name, info in spec.model_fields.items() if name != "origin"}
    return {name: _field(name, info) for name, info in keys.items()}


def form() -> Json:
    return {
        "book": fields_of(Book),
        "section": fields_of(Section),
        "bindings": {name: _binding(rules) for name, rules in load_bindery().bindings.items()},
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


def _field(name: str, info: FieldInfo) -> Json:
    parts = [*info.metadata, *_parts(info.annotation)]
    origins: list[object] = list(map(get_origin, parts))
    literals = [each for part in parts if get_origin(part) is Literal for each in get_args(part)]
    kinds = {"sections": Section in parts, "flag": bool in parts, "integer": int in parts}
    kinds |= {"yaml": Binding in parts, "mapping": dict in origins, "choice": bool(literals), "text": True}
    base = merged_tree("books", [BASE]).get(name)
    default = base if info.is_required() else info.default
    return {
        "name": name,
        "type": next(kind for kind, holds in kinds.items() if holds),
        "default": default if isinstance(default, str | int) else _UNSET.get(name),
        "required": info.is_required() and base is None,
        "choices": literals or _suggestions(name),
        "least": next((part.ge for part in parts if hasattr(part, "ge")), None),
        "most": next((part.le for part in parts if hasattr(part, "le")), None),
        "several": tuple in origins,
        "accept": _FILES.get(name, PICTURES + YAML if Path in parts else ()),
    }


def _parts(annotation: Any) -> Iterator[Any]:
    """A type, the types in it, and their limits."""
    yield annotation
    if isinstance(annotation, FieldInfo):
        yield from annotation.metadata
    elif get_origin(annotation) is not Literal:
        for each in get_args(annotation):
            yield from _parts(each)


def _suggestions(name: str) -> list[Any]:
    bindings = load_bindery().bindings
    services = [str(size) for rules in bindings.values() for size in rules.origin.get("sizes", ())]
    suggested: dict[str, Any] = {
        "binding": bindings,
        "language": built_in("languages"),
        "theme": built_in("themes"),
        "paper": PAPERS,
        "page": dict.fromkeys([*PAPERS, *services]),
        "puzzle_layouts": [*KINDS, "lesson"],
        "kind": KINDS,
        "level": [*LEVELS, MIXED],
        "per_page": [1, 2, 4, 6],
    }
    return list(suggested.get(name, ()))


def _binding(rules: Binding) -> Json:
    """`idle` has the keys and options that it has no use for."""
    idle = idle_keys(load_book("booklet"), rules)
    return {
        "title": rules.title,
        "folded": rules.made == "folded",
        "least": rules.least_pages,
        "most": rules.most_pages,
        "idle": [
            *idle,
            *["fillable"] * (rules.made != "screen"),
            *["backs", "reverse_backs"] * ("flip" in idle),
        ],
    }


def _starter(book: Book) -> Json:
    return {"puzzles": sum(section.count or 0 for section in book.sections), "binding": book.binding}

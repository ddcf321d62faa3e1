"""Declaring an option, and describing it to the command line and the app's forms.

An option is a pydantic field. Its type, default and limits are pydantic's, and `About`, last, holds the rest:

    copies: Annotated[int, Field(ge=1, le=100), About("How many of every card.")] = 1

A model keeps what the user gave, once it is checked, so that it can be written out again as it was typed.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeAlias, get_args, get_origin

from pydantic import BaseModel, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, core_schema

from printkit.errors import InputError, error_location
from printkit.files.reading import Files
from printkit.files.suffixes import YAML
from printkit.files.templates import TemplateGroup, built_in
from printkit.files.yaml.tree import YamlList, where_of
from printkit.geometry.plane import MM
from printkit.geometry.units import parse_points
from printkit.names import choose

# A function, if the names take a while to find.
Names: TypeAlias = Iterable[str | int] | Callable[[], Iterable[str | int]]
ModelClass: TypeAlias = type[BaseModel]
FieldType: TypeAlias = Literal["flag", "integer", "length", "choice", "text", "mapping", "records"]
# Text with commas, or a list.
Several: TypeAlias = str | Sequence[str] | None
SeveralFiles: TypeAlias = str | Path | Sequence[str | Path] | None


@dataclass(frozen=True)
class Millimetres:
    """The limits of a length, which may be given in any unit. With `bare`, a number alone is in mm."""

    least: float
    most: float
    bare: bool = False

    def __call__(self, given: str | float) -> float:
        """Return the length in points."""
        text = str(given).strip()
        points = parse_points(text + "mm" * (self.bare and text[-1:].isdigit()))
        if not self.least * MM <= points <= self.most * MM:
            raise InputError("options.length_limits", least=self.least, most=self.most, given=text)
        return points


@dataclass(frozen=True, eq=False)
class About:
    """What a field's type cannot say about an option."""

    help: str = ""
    _: KW_ONLY
    choices: Names = ()  # all that it takes, however they are spelt; a Literal needs none
    suggestions: Names = ()  # some of what it takes
    templates: TemplateGroup | None = None  # it names built-in templates of this group, or files
    accepts: tuple[str, ...] = ()  # the endings of the files that it names, if they are not YAML
    check: Callable[[Any], object] | None = None  # raises InputError for a wrong value
    respell: Callable[[str], str] | None = None  # gives a choice its usual spelling
    several: bool = False  # whether its text may be a list with commas, though its type is no list
    applies: str = ""  # the model's property that says whether it has any effect with the other options
    unset: str | int = ""  # what a default of None comes to
    placeholder: str = ""  # what stands for the value in help, such as FILE
    flags: tuple[str, ...] = ()  # on the command line, if they are not just the name
    repeatable: bool = False  # whether its flag may be given several times

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        closed = self.choices or _literals(source)
        is_named = bool(closed or self.suggestions or self.templates)

        def validate(value: Any, inner: Callable[[Any], Any], info: Any) -> Any:
            if value is None or (value == "" and is_named):
                return inner(None)
            where = where_of(value)
            with error_location(where, option=None if where else info.field_name):
                if closed and isinstance(value, str):
                    name = self.respell(value) if self.respell else value
                    value = choose(name, map(str, _names(closed)), "unknown.value", key=info.field_name)
                checked = inner(value)
                if self.check:
                    self.check(checked)
            # Text from YAML keeps its line, for errors and for a path that starts from its file's folder.
            is_text = where_of(value) and isinstance(checked, str)
            return value if is_text or (isinstance(value, YamlList) and checked == value) else checked

        return core_schema.with_info_wrap_validator_function(validate, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> Any:
        return handler(schema) | ({"description": self.help} if self.help else {})


@dataclass(frozen=True, kw_only=True)
class OptionInfo:
    """All that a front end needs to offer one option, or one key of a book."""

    name: str
    about: About
    type: FieldType
    default: Any
    required: bool
    positional: bool
    several: bool
    accepts: tuple[str, ...]
    least: float | None
    most: float | None
    literals: tuple[str, ...]
    model: ModelClass | None  # of each of its records, or each value of its mapping

    @property
    def flags(self) -> tuple[str, ...]:
        return self.about.flags or (flag_for(self.name),)

    def choices(self) -> list[str | int]:
        """List the values to offer. Only an option of the type "choice" takes no others."""
        about = self.about
        names = self.literals or about.choices or about.suggestions
        return list(_names(names) if names or not about.templates else built_in(about.templates))


@cache
def describe(model: Any) -> Mapping[str, OptionInfo]:
    """Describe a model's options by name: the positional ones, then its own, then those that it inherits."""
    declared = (name for base in model.__mro__ for name in getattr(base, "__annotations__", ()))
    fields = {name: model.model_fields[name] for name in declared if name in model.model_fields}
    options = [_describe(field.alias or name, field) for name, field in fields.items() if not field.exclude]
    return {option.name: option for option in sorted(options, key=lambda option: not option.positional)}


def flag_for(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def split_names(given: str | Sequence[str | Path] | None) -> list[str]:
    """Split text at its commas, or take a list as it is. None gives no names."""
    if given is None:
        return []
    entries = re.split("[,;]", given) if isinstance(given, str) else map(str, given)
    if not (names := [entry.strip() for entry in entries if entry.strip()]):
        raise InputError("options.empty_list")
    return names


def split_files(given: SeveralFiles, files: Files) -> list[str]:
    """Split a list of files like `split_names`, unless the commas are part of one file's name."""
    if isinstance(given, Path) or (isinstance(given, str) and files.is_file(Path(given))):
        return [str(given)]
    return split_names(given or None)


def _describe(name: str, field: FieldInfo) -> OptionInfo:
    parts = [*field.metadata, *_parts(field.annotation)]
    origins: list[object] = list(map(get_origin, parts))
    about = next((part for part in parts if isinstance(part, About)), About())
    length = about.check if isinstance(about.check, Millimetres) else None
    model = next((part for part in parts if isinstance(part, type) and issubclass(part, BaseModel)), None)
    literals = _literals(field.annotation)
    types: dict[FieldType, object] = {
        "mapping": dict in origins,
        "records": model,
        "flag": bool in parts and not (about.choices or about.suggestions),
        "integer": int in parts,
        "length": length,
        "choice": literals or about.choices,
        "text": True,
    }
    return OptionInfo(
        name=name,
        about=about,
        type=next(each for each, holds in types.items() if holds),
        default=None if field.is_required() else field.default,
        required=field.is_required(),
        positional=field.kw_only is False,
        several=about.several or Sequence in origins or tuple in origins,
        accepts=about.accepts or (YAML if about.templates else ()),
        least=length.least if length else next((part.ge for part in parts if hasattr(part, "ge")), None),
        most=length.most if length else next((part.le for part in parts if hasattr(part, "le")), None),
        literals=literals,
        model=model,
    )


def _parts(annotation: Any) -> Iterator[Any]:
    """Yield a type, the types in it, and whatever annotates them."""
    yield annotation
    if isinstance(annotation, FieldInfo):
        yield from annotation.metadata
    elif get_origin(annotation) is not Literal:
        for each in get_args(annotation):
            yield from _parts(each)


def _literals(annotation: Any) -> tuple[str, ...]:
    literals = (part for part in _parts(annotation) if get_origin(part) is Literal)
    return tuple(choice for literal in literals for choice in get_args(literal))


def _names(names: Names) -> Iterable[str | int]:
    return names() if callable(names) else names

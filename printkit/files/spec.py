"""Typed specs from YAML, with errors that name the file, the line, the key and the mend."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import GenerateJsonSchema, SkipJsonSchema
from pydantic_core import ErrorDetails, core_schema

from printkit.errors import InputError, error_location
from printkit.files.reading import BUILT_IN, Files, is_built_in
from printkit.files.templates import (
    WORDS_FROM,
    TemplateGroup,
    Wording,
    local_path,
    merge_templates,
    without_words,
)
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, YamlNode, key_of, where_of
from printkit.names import choose, suggest
from printkit.notices import Notice, Where

_EXPECTED = {
    "string_type": "text. If it holds a colon or starts with a bracket, put it in quotes",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "float_parsing": "a number",
    "float_type": "a number",
    "bool_parsing": "yes or no",
    "bool_type": "yes or no",
    "list_type": "a list",
    "tuple_type": "a list",
    "dict_type": "'key: value' lines",
    "model_type": "'key: value' lines",
}


class Spec(BaseModel):
    """Base of everything read from YAML. A key set to `null` counts as not given."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    origin: SkipJsonSchema[Any] = Field(default=None, repr=False, exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, YamlMap):
            return data
        fields = _keys_of(cls)
        given: dict[str, Any] = {"origin": data}
        for key, value in data.items():
            if key not in fields:
                split_at_comma = value is None and key[:1].isdigit()
                mend = (
                    "Inside braces, write decimals with a point." if split_at_comma else suggest(key, fields)
                )
                raise InputError(f"unknown key '{key}'. {mend}", where=data.lines[key])
            if isinstance(value, Scalar) and (choices := fields[key]):
                with error_location(value.where):
                    given[key] = choose(value, choices, "unknown.value", key=key)
            elif value is not None:
                given[key] = value
        return given

    def where(self, key: str = "") -> Where | None:
        """Where the user wrote this spec's `key`, or else the spec itself. It is never in a built-in file."""
        places = (self.origin.lines.get(key), self.origin.where) if isinstance(self.origin, YamlMap) else ()
        return next((where for where in places if where and not is_built_in(where.file)), None)

    def error(self, key: str, code: str | Notice, /, **values: Any) -> InputError:
        """Make an error at the line of `key`."""
        return InputError(code, where=self.where(key), **values)


Parsed = TypeVar("Parsed")
SpecType = TypeVar("SpecType", bound=Spec)


def load_spec(
    spec: type[SpecType],
    group: TemplateGroup,
    *names: str | Path,
    files: Files = BUILT_IN,
    wording: Wording = without_words,
) -> SpecType:
    """Read a built-in template or a file. Several names are laid one over another."""
    tree = merge_templates(group, names, files, wording)
    try:
        return spec.model_validate(tree, context=files)
    except ValidationError as error:
        raise _explained(max(error.errors(), key=lambda details: len(details["loc"])), tree) from None


class _QuietSchema(GenerateJsonSchema):
    """Defaults such as lengths have no form in JSON. `warnings.catch_warnings` would act on every thread."""

    def emit_warning(self, kind: object, detail: str) -> None:
        pass


def json_schema(spec: type[Spec]) -> dict[str, Any]:
    """The schema of a file. No key is required and any may be `null`, since a file may extend another."""

    def loosened(node: Any) -> Any:
        if isinstance(node, list):
            return list(map(loosened, node))
        if not isinstance(node, dict):
            return node
        node = {key: loosened(value) for key, value in node.items()}
        if node.get("type") == "object" and "properties" in node:
            node.pop("required", None)
            node["properties"] = {
                key: {"anyOf": [value, {"type": "null"}]} for key, value in node["properties"].items()
            }
        # YAML reads 7 as a number, and an editor may read yes as text.
        if node.get("type") in ("string", "boolean") and "enum" not in node:
            node["type"] = ["string", "number", "boolean"]
        return node

    schema: dict[str, Any] = loosened(spec.model_json_schema(schema_generator=_QuietSchema))
    schema["properties"]["extends"] = {"type": ["string", "array"]}
    schema["properties"][WORDS_FROM] = {"type": "string"}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def parsed_by(parse: Callable[[str], Any]) -> GetPydanticSchema:
    """Annotates a field that is written as text and read by `parse`, which raises InputError."""

    def validate(value: object) -> Any:
        if not isinstance(value, str):
            raise ValueError("expected a single value. If it starts with a bracket, put it in quotes")
        return parse_located(parse, value)

    return GetPydanticSchema(
        lambda *_: core_schema.no_info_plain_validator_function(validate),
        lambda *_: {"type": ["string", "number"]},
    )


def parse_located(parse: Callable[[str], Parsed], value: str) -> Parsed:
    """Parse `value`. If it came from YAML, an error says from where."""
    with error_location(where_of(value)):
        return parse(value)


@lru_cache(maxsize=64)
def _keys_of(spec: Any) -> dict[str, list[str]]:
    """Each key that a spec takes, with its choices."""
    fields = spec.model_fields.items()
    return {field.alias or name: _choices(field.annotation) for name, field in fields if name != "origin"}


def _choices(annotation: Any) -> list[str]:
    """The words that a field allows, if it allows nothing else."""
    if get_origin(annotation) is Literal:
        return [choice for choice in get_args(annotation) if isinstance(choice, str)]
    options = get_args(annotation)
    return _choices(options[0]) if options[1:] == (type(None),) else []


def _explained(details: ErrorDetails, tree: YamlMap) -> InputError:
    node: YamlNode = tree
    where, key = tree.where, ""
    for step in details["loc"]:
        if isinstance(node, YamlMap) and isinstance(step, str) and step in node:
            where, key, node = node.lines[step], step, node[step]
        elif isinstance(node, YamlList) and isinstance(step, int) and step < len(node):
            node = node[step]
            where = node.where if node is not None else where
    if details["type"] == "missing":
        return InputError(f"the key '{details['loc'][-1]}' is missing.", where=where)
    found = f" is '{node[:60]}' but" if isinstance(node, Scalar) else ""
    if details["type"] in _EXPECTED:
        return InputError(f"'{key}'{found} should be {_EXPECTED[details['type']]}.", where=where)
    message = details["msg"].removeprefix("Value error, ").rstrip(".")
    if message.startswith("Input should"):
        return InputError(f"'{key}'{found}{message.removeprefix('Input')}.", where=where)
    return InputError(f"'{key}': {message}." if key else f"{message}.", where=where)


def as_list(value: object) -> Iterable[object]:
    return value if isinstance(value, list | tuple) else [value]


# Field types.
Key = Annotated[str, AfterValidator(key_of)]
KeyList = Annotated[tuple[Key, ...], BeforeValidator(as_list), WithJsonSchema({"type": ["string", "array"]})]
LocalPath = Annotated[Path, parsed_by(local_path)]
# Keeps the line that the text was written on, so that a path in it can start from its own file's folder.
Located = Annotated[str, parsed_by(lambda text: text)]

"""Typed specs from YAML, with errors that name the file, the line, the key and what to do."""

import re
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
    Translator,
    local_path,
    merge_templates,
    refuse_message_refs,
)
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, YamlNode, key_of, where_of
from printkit.names import choose, suggest
from printkit.notices import Notice, Where

# What a value should be, by pydantic's code for its fault. The fault's context fills the message.
_EXPECTED = {
    "string_type": "spec.expect_text",
    "string_too_short": "spec.expect_longer_text",
    "string_too_long": "spec.expect_shorter_text",
    "string_pattern_mismatch": "spec.expect_pattern",
    "literal_error": "spec.expect_choice",
    "int_parsing": "spec.expect_integer",
    "int_parsing_size": "spec.expect_integer",
    "int_type": "spec.expect_integer",
    "float_parsing": "spec.expect_number",
    "float_type": "spec.expect_number",
    "finite_number": "spec.expect_finite",
    "greater_than": "spec.expect_above",
    "greater_than_equal": "spec.expect_at_least",
    "less_than": "spec.expect_below",
    "less_than_equal": "spec.expect_at_most",
    "bool_parsing": "spec.expect_flag",
    "bool_type": "spec.expect_flag",
    "list_type": "spec.expect_list",
    "tuple_type": "spec.expect_list",
    "too_short": "spec.expect_more_items",
    "too_long": "spec.expect_fewer_items",
    "dict_type": "spec.expect_mapping",
    "model_type": "spec.expect_mapping",
}


class Spec(BaseModel):
    """Base of everything read from YAML. A key set to `null` counts as not given.

    A validator refuses a value with `ValueError(notice)`, to which `load_spec` adds the key and the line.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    origin: SkipJsonSchema[Any] = Field(default=None, repr=False, exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        if not isinstance(data, YamlMap):
            return data
        fields = _keys_of(cls)
        given: dict[str, Any] = {"origin": data}
        for key, value in data.items():
            if key not in fields:
                split_at_comma = value is None and key[:1].isdigit()
                suggestion = Notice("spec.decimal_comma") if split_at_comma else suggest(key, fields)
                raise InputError("spec.unknown_key", where=data.lines[key], name=key, suggestion=suggestion)
            if isinstance(value, Scalar) and (choices := fields[key]):
                with error_location(value.where):
                    given[key] = choose(value, choices, "unknown.value", key=key)
            elif value is not None:
                given[key] = value
        return given

    def where(self, key: str = "") -> Where | None:
        """Return where the user wrote `key`, or else this spec. It is never in a built-in file."""
        places = (self.origin.lines.get(key), self.origin.where) if isinstance(self.origin, YamlMap) else ()
        return next((where for where in places if where and not is_built_in(where.file)), None)

    def error(self, key: str, code: str | Notice, /, **values: Any) -> InputError:
        """Make an error at the line of `key`. It is among the values too, as one line may hold several."""
        notice = code if isinstance(code, Notice) else Notice(code, **values)
        return InputError(notice.replace(values={"key": key, **notice.values}), where=self.where(key))


Parsed = TypeVar("Parsed")
SpecType = TypeVar("SpecType", bound=Spec)


def load_spec(
    spec: type[SpecType],
    group: TemplateGroup,
    *names: str | Path,
    files: Files = BUILT_IN,
    translate: Translator = refuse_message_refs,
) -> SpecType:
    """Read a built-in template or a file. Several names are laid one over another."""
    return parse_spec(spec, merge_templates(group, names, files, translate), files)


def parse_spec(spec: type[SpecType], tree: YamlMap, files: Files = BUILT_IN) -> SpecType:
    """Give a file's tree its types."""
    try:
        return spec.model_validate(tree, context=files)
    except ValidationError as error:
        raise _input_error(max(error.errors(), key=lambda details: len(details["loc"])), tree) from None


class _QuietSchema(GenerateJsonSchema):
    """Omits defaults that JSON cannot hold with no warning. `catch_warnings` would act on every thread."""

    def emit_warning(self, kind: object, detail: str) -> None:
        pass


def json_schema(spec: type[Spec]) -> dict[str, Any]:
    """Return a file's schema. Any key may be missing or `null`, since a file may extend another."""

    def loosen(node: Any) -> Any:
        if isinstance(node, list):
            return list(map(loosen, node))
        if not isinstance(node, dict):
            return node
        node = {key: loosen(value) for key, value in node.items()}
        if node.get("type") == "object" and "properties" in node:
            node.pop("required", None)
            node["properties"] = {
                key: {"anyOf": [value, {"type": "null"}]} for key, value in node["properties"].items()
            }
        # YAML reads 7 as a number, and an editor may read yes as text.
        if node.get("type") in ("string", "boolean") and "enum" not in node:
            node["type"] = ["string", "number", "boolean"]
        return node

    schema: dict[str, Any] = loosen(spec.model_json_schema(schema_generator=_QuietSchema))
    schema["properties"]["extends"] = {"type": ["string", "array"]}
    schema["properties"][WORDS_FROM] = {"type": "string"}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def parsed_by(parse: Callable[[str], Any]) -> GetPydanticSchema:
    """Annotate a field that is written as text and read by `parse`, which raises InputError."""

    def validate(value: object) -> Any:
        if not isinstance(value, str):
            raise ValueError(Notice("spec.not_single"))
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
    """Return each key that a spec takes, with its choices."""
    fields = spec.model_fields.items()
    return {field.alias or name: _choices(field.annotation) for name, field in fields if name != "origin"}


def _choices(annotation: Any) -> list[str]:
    """Return the words that a field allows, if it allows nothing else."""
    if get_origin(annotation) is Literal:
        return [choice for choice in get_args(annotation) if isinstance(choice, str)]
    options = get_args(annotation)
    return _choices(options[0]) if options[1:] == (type(None),) else []


def _input_error(fault: ErrorDetails, tree: YamlMap) -> InputError:
    """Turn a fault that pydantic found into an error at its line, with its `key` among the values."""
    node: YamlNode = tree
    where, key = tree.where, ""
    for step in fault["loc"]:
        if isinstance(node, YamlMap) and isinstance(step, str) and step in node:
            where, key, node = node.lines[step], step, node[step]
        elif isinstance(node, YamlList) and isinstance(step, int) and step < len(node):
            node = node[step]
            where = node.where if node is not None else where
    context = fault.get("ctx", {})
    if fault["type"] == "missing":
        return InputError("spec.missing_key", where=where, key=fault["loc"][-1])
    if fault["type"] == "value_error":
        problem = context["error"].args[0]
        return InputError("spec.problem" if key else problem, where=where, key=key, problem=problem)
    if fault["type"] not in _EXPECTED:
        return InputError("spec.invalid", where=where, key=key)
    if fault["type"] == "literal_error":
        # pydantic gives the choices only as an English list: 'a', 'b' or 'c'.
        context = {"choices": [choice.strip("'") for choice in re.split(", | or ", context["expected"])]}
    expected = Notice(_EXPECTED[fault["type"]], **context)
    if isinstance(node, Scalar):
        return InputError("spec.wrong_value", where=where, key=key, value=str(node), expected=expected)
    return InputError("spec.wrong_shape", where=where, key=key, expected=expected)


def as_list(value: object) -> Iterable[object]:
    """Return a list as it is, and a single value as a list of one."""
    return value if isinstance(value, list | tuple) else [value]


def as_typed_list(value: object) -> Iterable[object]:
    """Return a list of prose. An item that YAML took for a mapping, as it holds a colon, is text again."""
    if not isinstance(value, list | tuple):
        return [value]
    return [item.typed or item if isinstance(item, YamlMap) else item for item in value]


# Field types.
Key = Annotated[str, AfterValidator(key_of)]
KeyList = Annotated[tuple[Key, ...], BeforeValidator(as_list), WithJsonSchema({"type": ["string", "array"]})]
LocalPath = Annotated[Path, parsed_by(local_path)]
# Keeps the line that the text was written on, so that a path in it can start from its own file's folder.
Located = Annotated[str, parsed_by(lambda text: text)]

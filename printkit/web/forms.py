"""A command's options, or the keys of a YAML file, as the fields of a form."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from printkit.errors import InputError
from printkit.names import normalise
from printkit.options.fields import OptionInfo, describe
from printkit.web.notices import Json

_LARGEST_EXACT = 2**53 - 1  # of a browser's numbers


def form_fields(options: Mapping[str, OptionInfo], defaults: Mapping[str, Any] = {}) -> list[Json]:
    """Describe options for the page. `defaults` are for those that take theirs from a base file."""
    return [_form_field(option, defaults.get(name)) for name, option in options.items()]


def form_values(values: Json, options: Mapping[str, OptionInfo]) -> Json:
    """Convert YAML's texts to what their fields hold, such as true for Yes. A wrong value stays as it is."""
    return {
        name: _form_value(value, options[name]) if name in options else value
        for name, value in values.items()
    }


def record_options(option: OptionInfo) -> Mapping[str, OptionInfo]:
    """Describe the keys of each record in an option's list. Any other option has none."""
    model: Any = option.model
    return describe(model) if option.type == "records" else {}


def takes_list(option: OptionInfo) -> bool:
    """Say whether an option's value is a real list, and not text with commas."""
    return option.several and not option.about.several


def _form_field(option: OptionInfo, base_value: object) -> Json:
    choices, unset = option.choices(), option.about.unset
    unset_is_value = isinstance(unset, int) or unset in choices
    defaults = (option.default, base_value, unset if unset_is_value else None)
    return {
        "name": option.name,
        "help": option.about.help,
        "type": option.type,
        "default": next((each for each in defaults if isinstance(each, str | int)), None),
        "unset": "" if unset_is_value else unset,
        "required": option.required and base_value is None,
        "choices": choices,
        "least": option.least,
        "most": option.most if option.most is None or option.most <= _LARGEST_EXACT else None,
        "several": option.several,
        "list": takes_list(option),
        "accept": option.accepts,
        "fields": form_fields(record_options(option)),
    }


def _form_value(value: Any, option: OptionInfo) -> Any:
    if option.type == "records" and isinstance(value, list):
        keys = record_options(option)
        return [form_values(each, keys) if isinstance(each, dict) else each for each in value]
    if not isinstance(value, str):
        return value
    if option.type == "flag":
        with suppress(ValidationError):
            return TypeAdapter(bool).validate_python(value)
    is_exact_number = value.isascii() and value.isdigit() and len(value) < len(str(_LARGEST_EXACT))
    if option.type == "integer" and is_exact_number:
        return int(value)
    if takes_list(option):
        return [value]
    name = value
    with suppress(InputError):
        name = option.about.respell(value) if option.about.respell else value
    return next((each for each in option.choices() if normalise(str(each)) == normalise(name)), value)

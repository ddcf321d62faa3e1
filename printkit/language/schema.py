"""The JSON Schema of a language's file."""

from typing import Any

import yaml

from printkit.files.templates import built_in
from printkit.grammar import ENGLISH, PLURAL_FORMS
from printkit.language.messages import MAY_USE

# YAML reads 7 as a number, and an editor may read "No" as false.
_TEXT = ["string", "number", "boolean", "null"]


def language_schema() -> dict[str, Any]:
    """Each message is described by its English, which an editor shows while it is translated."""
    # Our own reader would respell the keys.
    english = yaml.load(built_in("languages")[ENGLISH].read_text("utf-8"), yaml.BaseLoader)
    schema = _schema_of(english)
    schema["properties"]["extends"] = {"type": ["string", "array"]}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Language", **schema}


def _schema_of(english: Any) -> dict[str, Any]:
    if isinstance(english, str):
        return {"type": _TEXT, "description": english}
    if isinstance(english, list):
        return {"type": ["array", "null"], "prefixItems": list(map(_schema_of, english)), "items": False}
    is_plural = "other" in english and english.keys() <= PLURAL_FORMS
    names = sorted(PLURAL_FORMS) if is_plural else english
    return {
        "type": ["object", *(_TEXT if is_plural else ["null"])],
        "properties": {
            name: {"type": "array"}
            if name == MAY_USE
            else _schema_of(english.get(name, english.get("other")))
            for name in names
        },
        "additionalProperties": False,
    }

"""A language's file: loading it, checking a user's against the English one, and its JSON Schema."""

from collections.abc import Sequence, Set
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from printkit.cards import RANKS
from printkit.errors import InputError, error_location
from printkit.files.migrations import RETIRED_MESSAGES
from printkit.files.reading import BUILT_IN, TEMPLATE_FOLDERS, Files, is_built_in
from printkit.files.templates import built_in, find_template, load_layers, merge_built_in, refuse_message_refs
from printkit.files.yaml.tree import LOADER, Scalar, YamlList, YamlMap, YamlNode
from printkit.grammar import ENGLISH, PLURAL_FORMS, grammar_of
from printkit.language.messages import BLANK, LETTERED_RANKS, MAY_USE, Language, is_group, is_plural
from printkit.names import nearest, suggest
from printkit.notices import Where
from printkit.run import warn

# The keys that are not messages.
SETTINGS = ("description", "extends", "locale", "letters", "spine")
_LONGEST_LETTER = 2
# YAML reads 7 as a number, and an editor may read "No" as false.
_TEXT_TYPES = ["string", "number", "boolean", "null"]


def load_language(name: str | Path = ENGLISH, files: Files = BUILT_IN) -> Language:
    """Load a built-in language by its name, or a user's from its file."""
    if name in built_in("languages"):
        return _load_built_in(str(name), *TEMPLATE_FOLDERS)
    with error_location(option="language"):
        path = find_template("languages", name, files)
        is_ours = path in built_in("languages").values()
        return _load_built_in(path.stem, *TEMPLATE_FOLDERS) if is_ours else _load_file(path, files)


@cache
def _load_built_in(name: str, *folders: Path) -> Language:
    """Load one of our languages unchecked, since the tests check them. Each folder adds its messages."""
    return Language([merge_built_in("languages", each, *folders) for each in dict.fromkeys((name, ENGLISH))])


def _load_file(path: Path, files: Files) -> Language:
    layers = load_layers("languages", [ENGLISH, path], files)[::-1]
    own = [layer for layer in layers if not is_built_in(layer.where.file)]
    for at, file in enumerate([layer.where.file for layer in layers]):
        if is_built_in(file):
            layers[at] = merge_built_in("languages", file.stem, *TEMPLATE_FOLDERS)
    english = layers[-1]
    for layer in own:
        check_translation(layer, english)
    written, every = {key for layer in own for key in message_keys(layer)}, message_keys(english)
    if missing := [key for key in every if key not in written]:
        fallback = next(layer.where.file for layer in layers if is_built_in(layer.where.file))
        warn(
            "language.missing_messages",
            file=path,
            missing=len(missing),
            total=len(every),
            name=missing[0],
            fallback=fallback.stem,
        )
    language = Language(layers)
    _require_distinct(list(language.letters.values()), layers[0].lines.get("letters", layers[0].where))
    return language


def message_keys(group: YamlMap, prefix: str = "") -> list[str]:
    """List the dotted keys of all the messages in a file."""
    keys = []
    for name, node in group.items():
        if node is None or name == MAY_USE or prefix + name in SETTINGS:
            continue
        if isinstance(node, YamlMap) and is_group(node):
            keys += message_keys(node, f"{prefix}{name}.")
        else:
            keys.append(prefix + name)
    return keys


def check_translation(own: YamlMap, english: YamlMap) -> None:
    """Refuse a wrong setting, blank or shape. A message that nothing prints only draws a warning."""
    refuse_message_refs(own)
    if (locale := own.get("locale")) is not None:
        try:
            grammar_of(str(locale))
        except ValueError:
            raise InputError(
                "language.unknown_locale", where=own.lines["locale"], locale=str(locale)
            ) from None
    if own.get("letters") is not None:
        _check_letters(own["letters"], own.lines["letters"])
    if str(own.get("spine") or "down").lower() not in ("down", "up"):
        raise InputError("language.bad_spine", where=own.lines["spine"])
    _check_group(own, english, set(), SETTINGS, "")


def _check_letters(letters: YamlNode, where: Where) -> None:
    if not isinstance(letters, YamlMap) or not {name.upper() for name in letters} <= set(LETTERED_RANKS):
        raise InputError("language.bad_letters", where=where)
    for name, letter in letters.items():
        if not (isinstance(letter, Scalar) and letter.isalnum() and len(letter) <= _LONGEST_LETTER):
            raise InputError("language.bad_letter", where=letters.lines[name], rank=name.upper())


def _require_distinct(letters: Sequence[str], where: Where) -> None:
    shown = [*(rank for rank in RANKS if rank not in LETTERED_RANKS), *map(str.casefold, letters)]
    if len(set(shown)) < len(RANKS):
        raise InputError("language.shared_letter", where=where, letters=letters)


def _check_group(
    own: YamlMap, english: YamlMap, extra_blanks: Set[str], skipped: Sequence[str], prefix: str
) -> None:
    """Check a group of messages. Each may use the `extra_blanks`, besides those that its English has."""
    may_use = english.get(MAY_USE)
    extra_blanks = {*extra_blanks, *map(str, may_use if isinstance(may_use, YamlList) else ())}
    for name, node in own.items():
        where, original = own.lines[name], english.get(name)
        if name == MAY_USE or name in skipped or (node is None and original is not None):
            continue
        if prefix + name in RETIRED_MESSAGES:
            continue
        if original is None:
            close = nearest(name, [*english, *skipped])
            warn("language.unused_typo" if close else "language.unused", where, name=name, nearest=close)
        elif isinstance(original, YamlMap) and is_group(original):
            if not isinstance(node, YamlMap):
                raise InputError("language.not_a_group", where=where, name=name, example=next(iter(original)))
            _check_group(node, original, extra_blanks, (), f"{prefix}{name}.")
        elif isinstance(original, YamlList):
            if not isinstance(node, YamlList) or len(node) != len(original):
                raise InputError("language.not_a_list", where=where, name=name, count=len(original))
            for item, original_item in zip(node, original, strict=True):
                _check_message(name, item, original_item, extra_blanks, item.where if item else where)
        else:
            _check_message(name, node, original, extra_blanks, where)


def _check_message(name: str, own: YamlNode, english: YamlNode, extra_blanks: Set[str], where: Where) -> None:
    if isinstance(own, YamlMap):
        _check_plural_forms(name, own, english, where)
    texts = _texts_of(own if is_plural(english) or not isinstance(own, YamlMap) else None)
    if not texts:
        raise InputError("language.not_text", where=where, name=name)
    english_blanks = [set(BLANK.findall(text)) for text in _texts_of(english)]
    allowed = extra_blanks | set().union(*english_blanks) | ({"count"} if is_plural(english) else set())
    for text in texts:
        _check_blanks(name, text, allowed)
    needed = set.intersection(*english_blanks) - extra_blanks - {"count", *LETTERED_RANKS}
    for text in texts:
        if left_out := needed.difference(BLANK.findall(text)):
            warn("language.blank_left_out", text.where, name=name, blank=min(left_out))


def _check_plural_forms(name: str, own: YamlMap, english: YamlNode, where: Where) -> None:
    if not is_plural(english):
        if own.keys() & PLURAL_FORMS:
            raise InputError("language.not_plural", where=where, name=name)
    elif own.get("other") is None:
        raise InputError(
            "language.needs_other", where=where, name=name, forms=sorted(PLURAL_FORMS - {"other"})
        )
    elif wrong := next((form for form in own if form not in PLURAL_FORMS), None):
        suggestion = suggest(wrong, sorted(PLURAL_FORMS))
        raise InputError("language.unknown_form", where=own.lines[wrong], form=wrong, suggestion=suggestion)


def _texts_of(message: YamlNode) -> list[Scalar]:
    """Return the text of each of a message's forms, or nothing if one is not text."""
    forms = list(message.values()) if isinstance(message, YamlMap) else [message]
    texts = [form for form in forms if isinstance(form, Scalar)]
    return texts if len(texts) == len(forms) else []


def _check_blanks(name: str, text: Scalar, allowed: Set[str]) -> None:
    for blank in BLANK.findall(text):
        if blank not in allowed and blank not in LETTERED_RANKS:
            code = "language.unknown_blank" if allowed else "language.no_blanks"
            suggestion = suggest(f"{{{blank}}}", [f"{{{each}}}" for each in sorted(allowed)])
            raise InputError(code, where=text.where, name=name, blank=blank, suggestion=suggestion)
    if set("{}") & set(BLANK.sub("", text)):
        raise InputError("language.lone_brace", where=text.where, name=name)


def language_schema() -> dict[str, Any]:
    """Return the JSON Schema of a language's file, in which each message is described by its English."""
    # Our own reader would respell the keys.
    english = yaml.load(built_in("languages")[ENGLISH].read_text("utf-8"), LOADER)
    schema = _schema_of(english)
    schema["properties"]["extends"] = {"type": ["string", "array"]}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Language", **schema}


def _schema_of(english: Any) -> dict[str, Any]:
    if isinstance(english, str):
        return {"type": _TEXT_TYPES, "description": english}
    if isinstance(english, list):
        return {"type": ["array", "null"], "prefixItems": list(map(_schema_of, english)), "items": False}
    has_forms = "other" in english and english.keys() <= PLURAL_FORMS
    properties = {
        name: {"type": "array"} if name == MAY_USE else _schema_of(english.get(name, english.get("other")))
        for name in (sorted(PLURAL_FORMS) if has_forms else english)
    }
    types = ["object", *(_TEXT_TYPES if has_forms else ["null"])]
    return {"type": types, "properties": properties, "additionalProperties": False}

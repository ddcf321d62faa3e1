"""Checking a language's file against the English one."""

from collections.abc import Iterator, Sequence, Set
from pathlib import Path

from printkit.cards import RANKS
from printkit.errors import InputError
from printkit.files.templates import without_words
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, YamlNode
from printkit.grammar import PLURAL_FORMS, grammar_of
from printkit.language.messages import BLANK, LETTERED_RANKS, MAY_USE, is_group, is_plural
from printkit.names import counted, listed, nearest, suggest
from printkit.notices import Where
from printkit.run import warn

# The keys that are not messages.
SETTINGS = ("description", "extends", "locale", "letters", "spine")
_LONGEST_LETTER = 2


def check_translation(own: YamlMap, english: YamlMap) -> None:
    """Refuse a wrong setting, blank or shape. A message that nothing prints only draws a warning."""
    without_words(own)
    if (locale := own.get("locale")) is not None:
        try:
            grammar_of(str(locale))
        except ValueError:
            raise InputError(
                f"'{str(locale)[:40]}' is not a known locale. Give a code such as it or pt-BR, "
                "or that of a language with the same plurals.",
                where=own.lines["locale"],
            ) from None
    if own.get("letters") is not None:
        _check_letters(own["letters"], own.lines["letters"])
    if str(own.get("spine") or "down").lower() not in ("down", "up"):
        raise InputError("'spine' should be down or up, the way that it reads.", where=own.lines["spine"])
    _check_group(own, english, set(), SETTINGS)


def warn_of_missing(path: Path, own: Sequence[YamlMap], fallback: YamlMap, english: YamlMap) -> None:
    written = {key for layer in own for key in message_keys(layer)}
    every = message_keys(english)
    if missing := [key for key in every if key not in written]:
        warn(
            f"{path} lacks {len(missing):,} of the {counted(len(every), 'message')}, such as '{missing[0]}'. "
            f"Those are taken from {fallback.where.file.stem}."
        )


def message_keys(tree: YamlMap) -> list[str]:
    def keys(group: YamlMap, above: str) -> Iterator[str]:
        for name, node in group.items():
            if node is not None and name != MAY_USE and above + name not in SETTINGS:
                if isinstance(node, YamlMap) and not is_plural(node):
                    yield from keys(node, f"{above}{name}.")
                else:
                    yield above + name

    return list(keys(tree, ""))


def require_distinct(letters: Sequence[str], where: Where) -> None:
    shown = [*(rank for rank in RANKS if rank not in LETTERED_RANKS), *map(str.casefold, letters)]
    if len(set(shown)) < len(RANKS):
        raise InputError(f"each rank needs a letter of its own, but they are {listed(letters)}.", where=where)


def _check_letters(letters: YamlNode, where: Where) -> None:
    if not isinstance(letters, YamlMap) or not {name.upper() for name in letters} <= set(LETTERED_RANKS):
        raise InputError("'letters' should be like {A: A, J: B, Q: D, K: K}.", where=where)
    for name, letter in letters.items():
        if not (isinstance(letter, Scalar) and letter.isalnum() and len(letter) <= _LONGEST_LETTER):
            raise InputError(f"'{name.upper()}' should be one or two letters.", where=letters.lines[name])


def _check_group(own: YamlMap, english: YamlMap, allowed: Set[str], passed_over: Sequence[str] = ()) -> None:
    extra = english.get(MAY_USE)
    allowed = {*allowed, *map(str, extra if isinstance(extra, YamlList) else ())}
    for name, node in own.items():
        where, model = own.lines[name], english.get(name)
        if name == MAY_USE or name in passed_over or (node is None and model is not None):
            continue
        if model is None:
            near = nearest(name, [*english, *passed_over])
            warn(f"nothing prints '{name}'." + (f" Did you mean '{near}'?" if near else ""), where)
        elif isinstance(model, YamlMap) and is_group(model):
            if not isinstance(node, YamlMap):
                raise InputError(
                    f"'{name}' should hold messages, such as '{next(iter(model))}'.", where=where
                )
            _check_group(node, model, allowed)
        elif isinstance(model, YamlList):
            if not isinstance(node, YamlList) or len(node) != len(model):
                raise InputError(f"'{name}' should be a list of {len(model)}, as in English.", where=where)
            for item, item_model in zip(node, model, strict=True):
                _check_message(name, item, item_model, allowed, item.where if item else where)
        else:
            _check_message(name, node, model, allowed, where)


def _check_message(name: str, own: YamlNode, english: YamlNode, allowed: Set[str], where: Where) -> None:
    if isinstance(own, YamlMap):
        _check_forms(name, own, english, where)
    texts = _forms(own if is_plural(english) or not isinstance(own, YamlMap) else None)
    if not texts:
        raise InputError(
            f"'{name}' should be text. If it holds a colon or starts with a bracket, put it in quotes.",
            where=where,
        )
    used = [set(BLANK.findall(text)) for text in _forms(english)]
    offered = allowed | set().union(*used) | ({"count"} if is_plural(english) else set())
    for text in texts:
        _check_blanks(name, text, offered)
    needed = set.intersection(*used) - allowed - {"count", *LETTERED_RANKS}
    for text in texts:
        if lost := sorted(needed.difference(BLANK.findall(text))):
            warn(f"'{name}' leaves out {{{lost[0]}}}, which the English has.", text.where)


def _check_forms(name: str, own: YamlMap, english: YamlNode, where: Where) -> None:
    if not is_plural(english):
        if own.keys() & PLURAL_FORMS:
            raise InputError(f"'{name}' is the same for any number, so it has no plural forms.", where=where)
    elif own.get("other") is None:
        forms = listed(sorted(PLURAL_FORMS - {"other"}), "or")
        raise InputError(f"'{name}' needs the form 'other', and may also have {forms}.", where=where)
    elif wrong := next((form for form in own if form not in PLURAL_FORMS), None):
        mend = suggest(wrong, sorted(PLURAL_FORMS))
        raise InputError(f"'{wrong}' is not a plural form. {mend}", where=own.lines[wrong])


def _forms(message: YamlNode) -> list[Scalar]:
    """Nothing, unless every form is text."""
    forms = list(message.values()) if isinstance(message, YamlMap) else [message]
    texts = [form for form in forms if isinstance(form, Scalar)]
    return texts if len(texts) == len(forms) else []


def _check_blanks(name: str, text: Scalar, offered: Set[str]) -> None:
    for blank in BLANK.findall(text):
        if blank not in offered and blank not in LETTERED_RANKS:
            mend = suggest(f"{{{blank}}}", [f"{{{each}}}" for each in sorted(offered)])
            raise InputError(
                f"'{name}' has no blank {{{blank[:40]}}}. {mend if offered else 'It has none at all.'}",
                where=text.where,
            )
    if set("{}") & set(BLANK.sub("", text)):
        raise InputError(f"in '{name}', a brace has no partner. A blank is like {{name}}.", where=text.where)

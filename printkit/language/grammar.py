"""A language's rules for plurals, lists and numbers."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, Protocol, TypeAlias

from printkit import names
from printkit.errors import InputError

Joint: TypeAlias = Literal["and", "or"]

ENGLISH = "en"
PLURAL_FORMS = frozenset(("zero", "one", "two", "few", "many", "other"))
# Joints that change before a like sound, which Babel leaves alone: "Cardoku e Hitori", "7 u 8".
# Each is the usual word, a pattern for how the last item begins, and the word that then stands instead.
_SOUND_CHANGES = {
    ("es", "and"): ("y", r"h?[ií](?![aeoáéó])", "e"),
    ("es", "or"): ("o", r"h?[oó]|8|11(?!\d)", "u"),
}


class Grammar(Protocol):
    def plural_form(self, count: int) -> str: ...

    def listed(self, items: Sequence[str], joint: Joint) -> str: ...

    def number(self, value: float) -> str: ...


@lru_cache(maxsize=32)
def grammar_of(locale: str) -> Grammar:
    return _English() if locale == ENGLISH else _FromBabel(locale)


class _English:
    """What Babel gives for British English. Loading Babel would slow a plain deck by a tenth."""

    def plural_form(self, count: int) -> str:
        return "one" if abs(count) == 1 else "other"

    def listed(self, items: Sequence[str], joint: Joint) -> str:
        return names.listed(items, joint) if items else ""

    def number(self, value: float) -> str:
        return f"{value:,.3f}".rstrip("0").rstrip(".")


class _FromBabel:
    def __init__(self, locale: str) -> None:
        from babel import Locale, UnknownLocaleError

        try:
            self._locale = Locale.parse(locale.replace("-", "_"))
        except (ValueError, UnknownLocaleError):
            raise InputError(
                f"'{locale[:40]}' is not a known locale. Give a code such as it or pt-BR, "
                "or that of a language with the same plurals."
            ) from None

    def plural_form(self, count: int) -> str:
        return self._locale.plural_form(count)

    def listed(self, items: Sequence[str], joint: Joint) -> str:
        from babel.lists import format_list

        text = format_list(items, "or" if joint == "or" else "standard", self._locale)
        if len(items) > 1 and (change := _SOUND_CHANGES.get((self._locale.language, joint))):
            usual, sound, instead = change
            if re.match(sound, items[-1], re.IGNORECASE):
                return text.removesuffix(f"{usual} {items[-1]}") + f"{instead} {items[-1]}"
        return text

    def number(self, value: float) -> str:
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self._locale)

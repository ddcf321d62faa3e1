"""A language's rules for plurals, lists and numbers, from Babel, and for spaces at punctuation."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

Conjunction: TypeAlias = Literal["and", "or"]

ENGLISH = "en"
PLURAL_FORMS = frozenset(("zero", "one", "two", "few", "many", "other"))
# Conjunctions that change before a like sound, which Babel leaves alone: "Cardoku e Hitori", "7 u 8".
# Each is the usual word, a pattern for how the last item begins, and the word that then stands instead.
_SOUND_CHANGES = {
    ("es", "and"): ("y", r"h?[ií](?![aeoáéó])", "e"),
    ("es", "or"): ("o", r"h?[oó]|8|11(?!\d)", "u"),
}
# The spaces that French sets at punctuation.
# A colon or a guillemet that opens a word is an icon's name or a German quote.
_SPACE_AT_PUNCTUATION = re.compile(r" (?=[:;!?»](?![\w{*]))|(?<=«)(?<!\S«) ")


class Grammar:
    """The rules of a locale such as de or pt-BR. An unknown locale raises ValueError."""

    def __init__(self, locale: str) -> None:
        from babel import Locale, UnknownLocaleError

        try:
            # Our English is British, which has no comma before the "and" of a list.
            self._locale = Locale.parse("en_GB" if locale == ENGLISH else locale.replace("-", "_"))
        except UnknownLocaleError:
            raise ValueError(locale) from None
        # Babel is slow beside the typesetting, and pages repeat their numbers.
        self.plural_form = lru_cache(1024)(self._locale.plural_form)
        self.number = lru_cache(1024)(self._number)

    def join(self, items: Sequence[str], conjunction: Conjunction = "and") -> str:
        """Join items as a list in a sentence: "a, b and c"."""
        from babel.lists import format_list

        text = format_list(items, "or" if conjunction == "or" else "standard", self._locale)
        if len(items) > 1 and (change := _SOUND_CHANGES.get((self._locale.language, conjunction))):
            usual, sound, instead = change
            if re.match(sound, items[-1], re.IGNORECASE):
                return text.removesuffix(f"{usual} {items[-1]}") + f"{instead} {items[-1]}"
        return text

    def with_own_separators(self, number: str) -> str:
        """Rewrite a number that Python formatted, such as 1,250.5, with this language's signs."""
        from babel.numbers import get_decimal_symbol, get_group_symbol

        signs = {",": get_group_symbol(self._locale), ".": get_decimal_symbol(self._locale)}
        return number.translate(str.maketrans(signs))

    def _number(self, value: float) -> str:
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self._locale)


def tie_punctuation(text: str) -> str:
    """Turn each space that sets punctuation off into a no-break space."""
    return _SPACE_AT_PUNCTUATION.sub("\u00a0", text)


@lru_cache(maxsize=32)
def grammar_of(locale: str) -> Grammar:
    return Grammar(locale)

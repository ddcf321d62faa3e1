"""A number, a date or a time as an .xlsx file's format shows it."""

import re
from contextlib import suppress
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from locale import windows_locale

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol, get_group_symbol
from xlfmt import format_value

from printkit.grammar import ENGLISH

GENERAL = "General"
# A spreadsheet shows these two as its computer writes dates, and so the file does not say how.
SHORT_DATE, SHORT_DATE_AND_TIME = "short date", "short date h:mm"

# The formats that a file names only by their number.
BUILT_IN_FORMATS = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    **dict.fromkeys((5, 6), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)"),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), SHORT_DATE),
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: SHORT_DATE_AND_TIME,
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    41: '#,##0;(#,##0);"-"',
    42: '$#,##0;$(#,##0);$"-"',
    43: '#,##0.00;(#,##0.00);"-"',
    44: '$#,##0.00;$(#,##0.00);$"-"',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}

_DAY = 86_400  # seconds
# General shows ten figures, counting the zeros that a fraction starts with, and six of a tiny number.
_GENERAL_FIGURES, _FEWEST_FIGURES = 10, 6
_LONGEST_FORMAT = 255  # as in Excel
_LOCALE_CODE = re.compile(r"\[\$[^\]-]*-(?:[0-9A-F]{0,4}?([0-9A-F]{1,4})|([a-z]{2,3})\b[^\]]*)\]")
_LITERALS = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General|AM/PM', re.IGNORECASE)
_NAMES = re.compile(r"[A-Z][a-z]{2,}")


def format_number(number: float, code: str, locale: str, *, from_1904: bool = False) -> str:
    """Format a number. The `locale` gives what the file does not hold: separators and months' names."""
    figures = Decimal(f"{number:.15g}")  # Spreadsheets show 15, which hides the error in 0.1 + 0.2.
    if code.lower() not in ("general", "@", "") and len(code) <= _LONGEST_FORMAT:
        code = code.replace(SHORT_DATE, _short_date(locale))
        letters = _LITERALS.sub("", code).lower()
        # A number that its format cannot show, such as a date before the calendar starts, prints as it is.
        with suppress(ArithmeticError, LookupError, ValueError):
            if re.search("[dmyhs]", letters):
                return _format_date(figures, code, letters, locale, from_1904)
            return _with_separators(" ".join(format_value(figures, code).split()), locale)
    return _with_separators(_format_general(figures), locale)


def _format_general(number: Decimal) -> str:
    """Round a fraction to the figures that a cell has room for. A whole part keeps all of its own."""
    power = number.adjusted()
    figures = max(_GENERAL_FIGURES + min(power, 0), power + 1, _FEWEST_FIGURES)
    return f"{number.normalize(Context(figures, ROUND_HALF_UP)):zf}"


def _format_date(days: Decimal, code: str, letters: str, locale: str, from_1904: bool) -> str:
    """Format a date or a time. `letters` is the `code` without its literal text."""
    if "s" not in letters:  # xlfmt rounds to the last unit that is shown, where a spreadsheet cuts.
        unit = 60 if "m" in letters else 3600
        days = Decimal(round(days * _DAY) // unit * unit) / _DAY
    # xlfmt drops the dots of dd.mm.yyyy unless they are marked as text.
    code = re.sub(rf"({_LITERALS.pattern})|\.(?!0)", lambda match: match[1] or r"\.", code)
    text = " ".join(format_value(days, code, from_1904).split())
    names = _date_names(_locale_of(code) or locale, wide_month="mmmm" in letters)
    return _NAMES.sub(lambda name: names.get(name[0], name[0]), text)


def _with_separators(text: str, locale: str) -> str:
    if locale == ENGLISH:
        return text
    return re.sub(r"(?<=\d)[.,](?=\d)", lambda mark: _separators(locale)[mark[0]], text)


@lru_cache(maxsize=16)
def _separators(locale: str) -> dict[str, str]:
    return {".": get_decimal_symbol(_parse(locale)), ",": get_group_symbol(_parse(locale))}


@lru_cache(maxsize=16)
def _short_date(locale: str) -> str:
    """Return a locale's format for dates. English has two that swap day and month, so it names the month."""
    if locale == ENGLISH:
        return "d mmm yyyy"
    return re.sub("y+", "yyyy", _parse(locale).date_formats["short"].pattern.lower()).replace("'", '"')


def _locale_of(code: str) -> str | None:
    """Return the locale that a format names, as in [$-407] or [$-de-DE]."""
    match = _LOCALE_CODE.search(code)
    return match and (windows_locale.get(int(match[1], 16)) if match[1] else match[2])


@lru_cache(maxsize=64)
def _date_names(locale: str, *, wide_month: bool) -> dict[str, str]:
    """Translate the English names of months and days. May is its own short form, so the format must say."""
    if locale.startswith(ENGLISH):
        return {}
    english, own = Locale(ENGLISH), _parse(locale)
    month = "wide" if wide_month else "abbreviated"
    pairs = [(english.months["format"][month], own.months["format"][month])]
    pairs += [(english.days["format"][width], own.days["format"][width]) for width in ("wide", "abbreviated")]
    return {names[key]: translated[key] for names, translated in pairs for key in names}


def _parse(locale: str) -> Locale:
    try:
        return Locale.parse(locale.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return Locale(ENGLISH)

"""A book's ISBN: checking it, and drawing its barcode."""

import re
from collections.abc import Iterator

from printkit.errors import InputError
from printkit.files.yaml.tree import where_of
from printkit.geometry.colours import BLACK
from printkit.geometry.marks import Mark, Shape
from printkit.geometry.plane import Rect
from printkit.layouts.content import Content
from printkit.run import warn

_PREFIXES = ("978", "979")
_MODULES = 95  # An EAN-13 barcode is this many of its thinnest bars wide.
_GUARD_BARS = (0, 2, 46, 48, 92, 94)  # These reach down between the digits.
_SHORT_BAR = 0.9  # of a guard bar's height


def without_label(isbn: str) -> str:
    """Remove a label such as "ISBN-13:" from the start of an ISBN."""
    return re.sub(r"^ISBN(-1[03])?:?\s*", "", isbn.strip(), flags=re.IGNORECASE)


def check_isbn(text: str) -> str:
    """Check an ISBN's length and its check digit."""
    plain = _characters(text)
    if re.fullmatch(r"[0-9]{13}", plain) and plain[-1] == _check_digit(plain[:-1]):
        if not plain.startswith(_PREFIXES):
            warn("books.isbn_prefix", where_of(text), key="isbn", text=str(text))
        return text
    if re.fullmatch(r"[0-9]{9}[0-9X]", plain):
        digits = [10 if digit == "X" else int(digit) for digit in plain]
        if sum(digit * (10 - at) for at, digit in enumerate(digits)) % 11 == 0:
            return text
    raise InputError("books.not_isbn", key="isbn", text=str(text))


def thirteen_digits(isbn: str) -> str:
    """Return the one form that all spellings of an ISBN share, whether it has 13 digits or 10."""
    digits = _characters(isbn)
    if len(digits) != 10:
        return digits
    twelve = _PREFIXES[0] + digits[:-1]
    return twelve + _check_digit(twelve)


def barcode_content(isbn: str) -> Content:
    """Return the bars and digits of an ISBN's barcode for a layout. Without a true ISBN there are none."""
    digits = thirteen_digits(isbn)
    if not digits.startswith(_PREFIXES):
        return {}
    from printkit.pdf.barcode import ean13_bars

    def draw(area: Rect) -> Iterator[Mark]:
        module = area.width / _MODULES
        for start, width in ean13_bars(digits):
            height = area.height * (1 if start in _GUARD_BARS else _SHORT_BAR)
            yield Shape(Rect(area.x + start * module, area.y, width * module, height), BLACK)

    return {"bars": draw, "first_digit": digits[0], "left_digits": digits[1:7], "right_digits": digits[7:]}


def _characters(isbn: str) -> str:
    return re.sub(r"[\s‐-―-]", "", without_label(isbn)).upper()


def _check_digit(twelve_digits: str) -> str:
    return str(-sum(int(digit) * (3 if at % 2 else 1) for at, digit in enumerate(twelve_digits)) % 10)

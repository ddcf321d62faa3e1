"""Values from other people's PDFs, where any may be indirect, missing or of the wrong type."""

from typing import Any

from pypdf.generic import BooleanObject, DictionaryObject, NullObject, StreamObject, create_string_object

from printkit.geometry.plane import Rect

_ANCESTORS = 64  # a field may be its own parent


def entry(node: Any, *keys: str | None) -> Any:
    """What `keys` lead to, or None."""
    for key in keys:
        node = node[key] if isinstance(node, DictionaryObject) and key in node else None
    return None if isinstance(node, NullObject) else node


def inherited(node: Any, key: str) -> Any:
    """A form field's own value for `key`, or that of its nearest ancestor."""
    for _ in range(_ANCESTORS):
        if node is None or entry(node, key) is not None:
            break
        node = entry(node, "/Parent")
    return entry(node, key)


def items(array: Any) -> list[Any]:
    return [item.get_object() for item in array] if isinstance(array, list) else []


def integer(value: Any) -> int:
    return int(value) if isinstance(value, int | float) else 0


def is_true(value: Any) -> bool:
    return isinstance(value, BooleanObject) and bool(value.value)


def numbers(array: Any) -> list[float]:
    return [float(item) for item in items(array) if isinstance(item, int | float)]


def rectangle(array: Any) -> Rect | None:
    """None unless it has an area."""
    corners = numbers(array)
    rect = between(*corners[:4]) if len(corners) >= 4 else None
    return rect if rect and min(rect.size) > 0 else None


def between(x1: float, y1: float, x2: float, y2: float) -> Rect:
    """A PDF rectangle may name any two opposite corners."""
    return Rect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))


def text(value: Any) -> str:
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, bytes):
        return value.decode("utf-8-sig", "replace")
    if not isinstance(value, str):
        return ""
    # PDF 2.0 allows UTF-8, and some writers use it unmarked; pypdf takes both for PDF's own encoding.
    try:
        return bytes(getattr(value, "original_bytes", b"\xff")).decode("utf-8-sig").replace("\0", "") or value
    except UnicodeError:
        return str(value)

"""Where a picture lies in its window: filling it, cropped as the user chose, or whole."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from printkit.errors import InputError
from printkit.geometry.marks import Fit, Focus, Group, Mark, Picture
from printkit.geometry.plane import INCH, Rect
from printkit.geometry.units import NUMBER
from printkit.names import normalise

FitOption: TypeAlias = Literal["auto", "fill", "whole"]

# The share of a picture that may be lost unasked. It lets one window take both 3:4 and 2:3.
SLIVER = 0.06
MOST_ZOOM = 10

# A picture whose shape differs by less than this from that of its window, bleed and all, was made for it.
_SAME_SHAPE = 0.003
# A whole picture keeps from a cut by this length, or by this share of the shorter side if that is more.
_CUT_MARGIN, _CUT_MARGIN_SHARE = INCH / 8, 0.04
_HEADS = Focus(0.5, 0.35)
_EDGES = {"left": ("across", 0.0), "right": ("across", 1.0), "top": ("down", 0.0), "bottom": ("down", 1.0)}
_SHARE = re.compile(rf"({NUMBER})(%?)")
_ZOOM = re.compile(rf"(?:^|[,;]?\s+)({NUMBER})\s*[xX×]$")


class Framing(NamedTuple):
    """How the user asks for a picture to be shown."""

    fit: FitOption = "auto"
    focus: Focus | None = None

    def changed_by(self, fit: FitOption | None, focus: Focus | None) -> "Framing":
        """Apply what is said of one picture. A focus of its own crops it, even if the others are whole."""
        return Framing(fit or ("auto" if focus else self.fit), focus or self.focus)

    def for_mark(self) -> tuple[Fit, Focus | None]:
        """Return a `Picture`'s fit and focus. Heads are usually in the upper half, so a crop favours that."""
        return ("cover", self.focus or _HEADS) if self.fit == "fill" else (self.fit, self.focus)


def parse_focus(text: str) -> Focus | None:
    """Read a point of a picture and any zoom, such as `top left` or `50% 30% 2x`. An empty text is none."""
    if not text.strip():
        return None
    point, *zoom = _ZOOM.split(re.sub(r"\s+%", "%", text.strip()))
    words = re.split(r"[,;]?\s+|(?<=%)[,;]", point)
    shares = [match for word in words if (match := _SHARE.fullmatch(word))]
    values = {"zoom": _number(zoom[0])} if zoom else {}
    if len(shares) == len(words) == 2:
        values["across"], values["down"] = (_number(each[1]) / (100 if each[2] else 1) for each in shares)
    elif (edges := set(map(normalise, words)) - {"", "centre", "middle"}) <= _EDGES.keys():
        values |= dict(_EDGES[edge] for edge in sorted(edges))
    else:
        raise InputError("layouts.bad_focus", text=text, most=MOST_ZOOM)
    focus = Focus(**values)
    if not (0 <= focus.across <= 1 and 0 <= focus.down <= 1 and 1 <= focus.zoom <= MOST_ZOOM):
        raise InputError("layouts.bad_focus", text=text, most=MOST_ZOOM)
    return focus


def format_focus(focus: Focus | None) -> str:
    """Write a focus as `parse_focus` reads it."""
    return f"{focus.across:.2%} {focus.down:.2%} {focus.zoom:.3f}x" if focus else ""


def place_picture(mark: Picture, aspect: float) -> Rect:
    """Return where all of a picture of this shape lies. What is outside the mark's rectangle is cropped."""
    window, kept = mark.rect, mark.trim or mark.rect
    if mark.fit == "contain":
        return window.fitted(aspect)
    if mark.fit == "cover" or (mark.fit == "auto" and mark.focus):
        return _cover(window, aspect, mark.focus or Focus())
    if mark.fit == "auto":
        with_bleed, without = _cover(window, aspect, Focus()), _cover(kept, aspect, Focus())
        if _share_lost(with_bleed, kept) <= SLIVER or _share_lost(with_bleed, window) <= _SAME_SHAPE:
            return with_bleed
        if _share_lost(without, kept) <= SLIVER:
            return without
    return (mark.safe or kept).fitted(aspect)


def with_cut(mark: Picture, cut: Rect) -> Picture:
    """Tell a picture where its card or page is cut, so that the cut takes no more of it than it must."""
    margin = max(_CUT_MARGIN, _CUT_MARGIN_SHARE * min(cut.size))
    trim, safe = mark.rect.overlap(cut), mark.rect.overlap(cut.grown(-margin))
    return mark._replace(trim=trim, safe=safe) if min(safe.size) > 0 and safe != mark.rect else mark


def pictures_in(marks: Iterable[Mark]) -> Iterator[Picture]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from pictures_in(mark.marks)
        elif isinstance(mark, Picture):
            yield mark


def _cover(window: Rect, aspect: float, focus: Focus) -> Rect:
    """Cover a window, with the focus as near its middle as the picture's edges allow."""
    width = max(window.width, window.height * aspect) * focus.zoom
    height, (x, y) = width / aspect, window.centre
    left = min(max(x - focus.across * width, window.right - width), window.x)
    top = min(max(y - focus.down * height, window.bottom - height), window.y)
    return Rect(left, top, width, height)


def _share_lost(picture: Rect, kept: Rect) -> float:
    return 1 - kept.width * kept.height / (picture.width * picture.height)


def _number(text: str) -> float:
    return float(text.replace(",", "."))

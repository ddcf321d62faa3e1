"""Reading the small grids of hint pages, lessons and walkthroughs off the paper, by position."""

import re
from dataclasses import dataclass
from types import SimpleNamespace

import pdfplumber

_CARD = re.compile(r"(10|[2-9AJQK])[♠♥♦♣]")
_LETTERS = str.maketrans("♠♥♦♣♡♢", "SHDCHD")
_MARKS = ("chars", "rects", "curves", "lines")
_SHAPES = str.maketrans("♡♢", "♥♦")


@dataclass
class Cell:
    box: tuple
    text: str
    filled: bool  # with any colour
    dark: bool
    ringed: bool
    strikes: int

    @property
    def cards(self):
        return cards_in(self.text)


def pages(path, indexes):
    """Only these, counted from 0, since a page takes a while to read."""
    with pdfplumber.open(path, pages=[at + 1 for at in indexes]) as pdf:
        return [SimpleNamespace(**{name: getattr(page, name) for name in _MARKS}) for page in pdf.pages]


def cards_in(text):
    return [found[0].translate(_LETTERS) for found in _CARD.finditer(text.translate(_SHAPES))]


def edges(shape):
    return shape["x0"], shape["top"], shape["x1"], shape["bottom"]


def within(shapes, area):
    left, top, right, bottom = area
    return [
        shape
        for shape in shapes
        if min(shape["x0"] - left, shape["top"] - top, right - shape["x1"], bottom - shape["bottom"]) > -0.5
    ]


def text_in(page, area):
    left, top, right, bottom = area
    return "".join(
        char["text"]
        for char in page.chars
        if left < (char["x0"] + char["x1"]) / 2 < right and top < (char["top"] + char["bottom"]) / 2 < bottom
    )


def grids(page):
    """The cells of each frame that holds several, row by row. The frames are in reading order."""
    lined = [rect for rect in page.rects if rect["stroke"]]
    heavy = (rect for rect in lined if rect["linewidth"] >= 1)
    found = []
    for frame in sorted(heavy, key=_reading_order):
        near = SimpleNamespace(**{name: _near(getattr(page, name), edges(frame)) for name in _MARKS})
        boxes = sorted(
            (rect for rect in within(lined, edges(frame)) if rect is not frame), key=_reading_order
        )
        found += [[_cell(near, edges(box)) for box in boxes]] if boxes[1:] else []
    return found


def _reading_order(shape):
    return round(shape["top"]), shape["x0"]


def _near(shapes, area):
    left, top, right, bottom = area
    return within(shapes, (left - 10, top - 10, right + 10, bottom + 10))


def _cell(page, box):
    fills = [rect["non_stroking_color"] for rect in within(page.rects, box) if rect["fill"]]
    rings = [
        curve for curve in within(page.curves, box) if curve["stroke"] and not (curve["dash"] or [()])[0]
    ]
    slashes = [
        line
        for line in page.lines
        if box[0] < (line["x0"] + line["x1"]) / 2 < box[2]
        and box[1] < (line["top"] + line["bottom"]) / 2 < box[3]
    ]
    dark = any(max(colour if isinstance(colour, tuple | list) else [colour]) < 0.5 for colour in fills)
    return Cell(box, text_in(page, box), bool(fills), dark, bool(rings), len(slashes))

"""Cutting a printed sheet along its marks, and reading each card that results."""

from dataclasses import dataclass
from itertools import pairwise

from tests.paper import MM


@dataclass
class Card:
    box: tuple
    chars: list
    shapes: list

    @property
    def size(self):
        left, top, right, bottom = self.box
        return (right - left) / MM, (bottom - top) / MM

    def text(self, area=(0, 0, 1, 1)):
        """The text in a part of the card, given in fractions of it."""
        return "".join(char["text"] for char in self.chars if _inside(char, self._part(area)))

    @property
    def rank(self):
        return self.text((0, 0, 0.21, 0.2))

    @property
    def suit(self):
        """What the symbol in the top right corner looks like: its outline, ink and fill. None without one."""
        for shape in self.shapes:
            if shape["fill"] and _inside(shape, self._part((0.8, 0, 1, 0.18))):
                outline = len(shape["pts"]), round(shape["width"] / shape["height"], 1)
                return outline, shape["stroking_color"], shape["non_stroking_color"]
        return None

    def _part(self, area):
        left, top, right, bottom = self.box
        xs, ys = (
            (left + (right - left) * x for x in area[::2]),
            (top + (bottom - top) * y for y in area[1::2]),
        )
        return tuple(edge for corner in zip(xs, ys, strict=True) for edge in corner)


def cuts(page):
    """Where the marks say to cut, across and down."""
    marks = [
        line
        for line in page.lines
        if max(line["width"], line["height"]) < 4.1 * MM and abs(line["linewidth"] - 0.3) < 0.01
    ]
    xs = {round(line["x0"], 1) for line in marks if line["width"] < 0.01}
    ys = {round(line["top"], 1) for line in marks if line["height"] < 0.01}
    return sorted(xs), sorted(ys)


def cut_out(page):
    """The cards on a sheet, row by row."""
    xs, ys = cuts(page)
    boxes = [(left, top, right, bottom) for top, bottom in pairwise(ys) for left, right in pairwise(xs)]
    cards = (
        Card(
            box,
            [char for char in page.chars if _inside(char, box)],
            [shape for shape in page.curves if _inside(shape, box)],
        )
        for box in boxes
    )
    return [card for card in cards if card.chars]


def centre(item):
    return (item["x0"] + item["x1"]) / 2, (item["top"] + item["bottom"]) / 2


def _inside(item, box):
    (x, y), (left, top, right, bottom) = centre(item), box
    return left < x < right and top < y < bottom

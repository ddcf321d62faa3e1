"""Reading a PDF as a person reads the paper: by position, knowing nothing of how printkit drew it."""

import io
import math
import re
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

import pdfplumber
import pypdfium2
from PIL import ImageChops, ImageOps
from pypdf import PdfReader

from tests import judge

MM = 72 / 25.4
CLUES = [
    "Royal Flush",
    "Straight Flush",
    "Straight Suit",
    "Full House Value",
    "Full House Suit",
    "Straight Sequence",
    "Quad Sequence",
    "Quad Suit",
    "Quad Values",
    "Triple Sequence",
    "Triple Suit",
    "Triple Value",
    "Two Pairs",
    "A Pair",
]
_CARD = re.compile(r"(10|[2-9AJQK])[♠♥♦♣]")
_LETTERS = str.maketrans("♠♥♦♣", "SHDC")


@dataclass
class Grid:
    """A printed grid. `cells` are card codes or None, and `shaded` says which have a tint behind them."""

    heading: str
    cells: list
    shaded: list
    cell_size: float
    cards: list
    rows: list
    columns: list
    beside_lines: list  # the text at the end of each row, and then under each column, without spaces

    @property
    def kind(self):
        return "crosscards" if any(self.rows) or "CrossCards" in self.heading else "cardoku"

    def solutions(self):
        return judge.solutions(self.kind, self.cells, self.cards, self.rows, self.columns)


def pages(path):
    """Each page is read only when it is looked at, since that is slow."""
    return pdfplumber.open(io.BytesIO(Path(path).read_bytes())).pages


def texts(path):
    """The text of each page, on one line."""
    with pypdfium2.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def pictures(path, dpi=72):
    with pypdfium2.PdfDocument(path) as pdf:
        return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in pdf]


def margins(picture, dpi=72):
    """The blank paper to the left, top, right and bottom, in points. None for a blank page."""
    inked = ImageOps.invert(picture).getbbox()
    if not inked:
        return None
    left, top, right, bottom = inked
    return [side * 72 / dpi for side in (left, top, picture.width - right, picture.height - bottom)]


def is_grey(picture):
    return not ImageChops.difference(picture, picture.convert("L").convert("RGB")).getbbox()


def fonts(path):
    """Whether each font in the file is embedded, by name."""
    reader = PdfReader(path)
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    return {
        found["/BaseFont"]: "/FontDescriptor" in found and "/FontFile2" in found["/FontDescriptor"]
        for found in objects
        if isinstance(found, dict) and found.get("/Type") == "/Font" and "/DescendantFonts" not in found
    }


def grids(page):
    """Every grid on the page, in reading order, with what is printed around it."""
    lined = [rect for rect in page.rects if rect["stroke"]]
    frames = [rect for rect in lined if len(_within(lined, _edges(rect))) - 1 in (16, 25, 36, 49)]
    frames.sort(key=lambda frame: (round(frame["top"]), frame["x0"]))
    tiers = [list(tier) for _, tier in groupby(frames, lambda frame: round(frame["top"]))]
    limits = [0, *(tier[0]["top"] - 10 for tier in tiers[1:]), page.height][: len(tiers) + 1]
    share = page.width / max(map(len, tiers), default=1)
    return [
        _grid(page, frame, lined, (at * share, top, (at + 1) * share, bottom))
        for tier, (top, bottom) in zip(tiers, pairwise(limits), strict=True)
        for at, frame in enumerate(tier)
    ]


def chips(page, room=None):
    """The cards to place, each with the edges of its rounded outline."""
    outlines = map(_edges, _within([curve for curve in page.curves if curve["stroke"]], room or page.bbox))
    return [(code, edges) for edges in outlines if (code := _code(_text(page.chars, edges)))]


def _grid(page, frame, lined, room):
    left, top, right, bottom = edges = _edges(frame)
    cells = [_edges(rect) for rect in _within(lined, edges) if rect is not frame]
    cells.sort(key=lambda cell: (round(cell[1]), cell[0]))
    size = math.isqrt(len(cells))
    tints = [rect for rect in page.rects if rect["fill"]]
    ends = [
        *((right, cell[1], room[2], cell[3]) for cell in cells[::size]),
        *((cell[0], bottom, cell[2], room[3]) for cell in cells[:size]),
    ]
    beside_lines = [_text(page.chars, end).replace(" ", "") for end in ends]
    return Grid(
        heading=_text(page.chars, (left, top - 30, right, top - 9)),
        cells=[_code(_text(page.chars, cell)) for cell in cells],
        shaded=[bool(_within(tints, cell)) for cell in cells],
        cell_size=min(cells[0][2] - cells[0][0], cells[0][3] - cells[0][1]),
        cards=[code for code, _ in chips(page, room)],
        rows=list(map(_clue, beside_lines[:size])),
        columns=list(map(_clue, beside_lines[size:])),
        beside_lines=beside_lines,
    )


def _clue(text):
    """The first that `text` names. A clue's lines are drawn one after the other."""
    found = [(text.find(clue.replace(" ", "")), clue) for clue in CLUES]
    return min(((at, clue) for at, clue in found if at >= 0), default=(0, None))[1]


def _edges(shape):
    return shape["x0"], shape["top"], shape["x1"], shape["bottom"]


def _within(shapes, area):
    left, top, right, bottom = area
    return [
        shape
        for shape in shapes
        if shape["x0"] > left - 0.5
        and shape["x1"] < right + 0.5
        and shape["top"] > top - 0.5
        and shape["bottom"] < bottom + 0.5
    ]


def _text(chars, area):
    left, top, right, bottom = area
    return "".join(
        char["text"]
        for char in chars
        if left < (char["x0"] + char["x1"]) / 2 < right and top < (char["top"] + char["bottom"]) / 2 < bottom
    )


def _code(text):
    return text.translate(_LETTERS) if _CARD.fullmatch(text) else None

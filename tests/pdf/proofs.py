"""One line of text on a page of its own, and the bars that it shows."""

from itertools import groupby
from pathlib import Path

from PIL import ImageOps

from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Text
from printkit.geometry.plane import Size
from printkit.pdf.document import render
from printkit.pdf.fonts.fallback import Fonts
from tests import paper
from tests.from_disk import DISK, PICTURES

SIZE, BASELINE = 100, 150


def proof(text, font, face="regular", size=SIZE):
    mark = Text(text=text, x=0, y=BASELINE, face=face, size=size, colour=(0, 0, 0))
    page = Page(Size(1000, 200), (mark,))
    Path("proof.pdf").write_bytes(render(Document(Pages.of([page])), Fonts(font, DISK), PICTURES))
    return Path("proof.pdf")


def bars(path):
    """How far each bar starts from the left, and how high it reaches, in ems."""
    ink = ImageOps.invert(paper.pictures(path)[0].convert("L")).point(lambda value: value > 127)
    columns = [(x, ink.crop((x, 0, x + 1, ink.height)).getbbox()) for x in range(ink.width)]
    runs = (list(run) for inked, run in groupby(columns, lambda column: bool(column[1])) if inked)
    corners = ((run[0][0], min(box[1] for _, box in run)) for run in runs)
    return [(round(x / SIZE, 1), round((BASELINE - top) / SIZE, 1)) for x, top in corners]


def ink_bounds(path):
    return ImageOps.invert(paper.pictures(path)[0].convert("L")).getbbox()


def fonts_of(text, font=None):
    """The family of each run of a line, or "main" for Source Sans and Arimo."""
    return [getattr(run.font, "family", "main") for run in Fonts(font, DISK).runs(text, "regular")]


def heights_of_faces(font):
    faces = ("regular", "italic", "semibold", "bold", "black")
    return [bars(proof("H", font, face))[0][1] for face in faces]

"""Each puzzle and each solution cropped on a page of its own, to be pasted elsewhere."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Group, Mark, Picture, Shape, Text
from printkit.geometry.plane import MM, Rect, Size, Transform
from printkit.imposition.job import PrintJob
from printkit.language import say
from printkit.layouts.text.typesetting import Measurer
from printkit.layouts.theme import Style
from printkit.names import counted
from printkit.puzzles.kinds import KINDS, kind_of
from printkit.puzzles.printed_names import kind_name
from printkit.puzzles.solve.graded import Graded
from printkit.sheets.content import numbered
from printkit.sheets.kind_layouts import KindLayouts
from printkit.sheets.pages import PageBuilder, Part, PuzzlePage
from printkit.sheets.puzzle_files import build_attachments

_PARTS: tuple[Part, ...] = ("puzzles", "solutions")
_MARGIN = 2 * MM
# In ems: the width of a cell, and what labels and clues add to a row.
_CELL = {"puzzles": 5, "solutions": 3.2}
_LABELS, _CLUES = 2, 18
# How far type reaches over and under its baseline, as multiples of its size.
_ASCENT, _DESCENT = 0.75, 0.22


def bare_job(
    puzzles: Sequence[Graded], style: Style, layout: str | Path | None, *, solutions: bool, fillable: bool
) -> PrintJob:
    """The files' names end in 07-puzzle and 07-solution, so that they sort in pairs."""
    maker = PageBuilder(
        KindLayouts(dict.fromkeys(KINDS, layout), style.files), style, {"bare": True, "fillable": fillable}
    )
    entries = numbered(puzzles)
    numbers = [entry.number for entry in entries]
    if len(set(numbers)) < len(numbers):
        numbers = [entry.ordinal for entry in entries]
    digits = len(str(max(numbers)))
    documents = {}
    for number, entry in zip(numbers, entries, strict=True):
        alone = replace(entry, ordinal=1)
        title = say("sheet.numbered", kind=kind_name(entry.kind), number=entry.number)
        pages = {part: Pages(1, partial(_page, maker, PuzzlePage(part, [alone]))) for part in _PARTS}
        name = f"{number:0{digits}}"
        documents[f"{name}-puzzle"] = Document(
            pages["puzzles"], title, attachments=build_attachments([entry.graded])
        )
        if solutions:
            documents[f"{name}-solution"] = Document(
                pages["solutions"], say("sheet_title.solution_of", title=title)
            )
    held = counted(len(entries), "puzzle") + (
        f" and {counted(len(entries), 'solution')}" if solutions else ""
    )
    return PrintJob(documents, notes=[f"{held}, each cropped in a file of its own. They carry no rules."])


def _page(maker: PageBuilder, sheet: PuzzlePage, _: int) -> Page:
    """Drawn with more height than it can use, and then cut down to its ink."""
    kind = kind_of(sheet.entries[0].graded.puzzle)
    clues = _CLUES if kind.clues and sheet.part == "puzzles" else 0
    width = (kind.size * _CELL[sheet.part] + _LABELS + clues) * maker.style.theme.text_size
    marks = maker.draw(sheet, Size(width, 3 * width).rect, {})
    across, down = zip(*_corners(marks, maker.style.measurer), strict=True)
    size = Size(max(across) - min(across) + 2 * _MARGIN, max(down) - min(down) + 2 * _MARGIN)
    return Page(size, (Group(marks, Transform(e=_MARGIN - min(across), f=_MARGIN - min(down))),))


def _corners(marks: Iterable[Mark], measurer: Measurer) -> Iterator[tuple[float, float]]:
    """Points that between them enclose all the ink."""
    for mark in marks:
        match mark:
            case Text(x, y, text, face, size):
                yield x, y - _ASCENT * size
                yield x + size * measurer.width(text, face), y + _DESCENT * size
            case Shape(Rect() as rect) | Picture(rect=rect):
                yield from ((rect.x, rect.y), (rect.right, rect.bottom))
            case Shape(tuple() as segments):
                for _, numbers in segments:
                    yield from zip(numbers[::2], numbers[1::2], strict=True)
            case Group(within, (a, b, c, d, e, f)):
                yield from ((a * x + c * y + e, b * x + d * y + f) for x, y in _corners(within, measurer))

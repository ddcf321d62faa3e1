"""Each puzzle and each solution cropped on a page of its own, to be pasted elsewhere."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Group, Mark, Picture, Shape, Stamp, Text
from printkit.geometry.plane import MM, Rect, Size, Transform
from printkit.imposition.job import PrintJob
from printkit.language import say
from printkit.layouts.text.typesetting import Measurer
from printkit.layouts.theme import Style
from printkit.notices import Notice
from printkit.puzzles.kinds import kind_name
from printkit.puzzles.solve.grading import Graded
from printkit.sheets.content import NumberedPuzzle, number_puzzles
from printkit.sheets.kind_layouts import KindLayouts
from printkit.sheets.pages import PageBuilder, Part, PuzzlePage
from printkit.sheets.puzzle_files import build_attachments

_MARGIN = 2 * MM
# In ems: the width of a cell, and what labels and clues add to a row.
_CELL_WIDTH = {"puzzles": 5, "solutions": 3.2}
_LABEL_WIDTH, _CLUE_WIDTH = 2, 18
# How far type reaches over and under its baseline, as multiples of its size.
_ASCENT, _DESCENT = 0.75, 0.22


def bare_job(
    puzzles: Sequence[Graded],
    style: Style,
    layout: str | Path | None,
    *,
    solutions: bool,
    fillable: bool,
    options_given: Collection[str],
) -> PrintJob:
    """Build a document for each. Their names end in 07-puzzle and 07-solution, so that they sort in pairs."""
    layouts, settings = KindLayouts.sharing(layout, style.files), {"bare": True, "fillable": fillable}
    builder = PageBuilder(layouts, style, settings, options_given=options_given)
    entries = number_puzzles(puzzles)
    numbers = [entry.number for entry in entries]
    if len(set(numbers)) < len(numbers):
        numbers = [entry.ordinal for entry in entries]
    digits = len(str(max(numbers)))
    documents = {}
    for number, entry in zip(numbers, entries, strict=True):
        name, title = (
            f"{number:0{digits}}",
            say("sheet.numbered", kind=kind_name(entry.kind), number=entry.number),
        )
        alone = replace(entry, ordinal=1)
        documents[f"{name}-puzzle"] = Document(
            _cropped_page(builder, "puzzles", alone), title, attachments=build_attachments([entry.graded])
        )
        if solutions:
            documents[f"{name}-solution"] = Document(
                _cropped_page(builder, "solutions", alone), say("sheet_title.solution_of", title=title)
            )
    summary = Notice("sheets.bare_with_solutions" if solutions else "sheets.bare", total=len(entries))
    return PrintJob(documents, notes=[summary])


def _cropped_page(builder: PageBuilder, part: Part, entry: NumberedPuzzle) -> Pages:
    """Return one page, which is drawn with more height than it can use and then cut down to its ink."""
    ems = entry.size * _CELL_WIDTH[part] + _LABEL_WIDTH
    if part == "puzzles" and entry.graded.puzzle.rows:
        ems += _CLUE_WIDTH
    width = ems * builder.style.theme.text_size

    def draw(_: int) -> Page:
        marks = builder.draw(PuzzlePage(part, [entry]), Size(width, 3 * width).rect, {})
        across, down = zip(*_corners(marks, builder.style.measurer), strict=True)
        size = Size(max(across) - min(across) + 2 * _MARGIN, max(down) - min(down) + 2 * _MARGIN)
        return Page(size, (Group(marks, Transform(e=_MARGIN - min(across), f=_MARGIN - min(down))),))

    return Pages(1, draw)


def _corners(marks: Iterable[Mark], measurer: Measurer) -> Iterator[tuple[float, float]]:
    """Yield points that between them enclose all the ink."""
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
            case Stamp(within, across, down):
                yield from ((x + across, y + down) for x, y in _corners(within, measurer))
            case Group(within, (a, b, c, d, e, f)):
                yield from ((a * x + c * y + e, b * x + d * y + f) for x, y in _corners(within, measurer))

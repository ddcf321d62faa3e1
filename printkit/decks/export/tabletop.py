"""Sheets of cards for a virtual table, with the figures that its import form asks for."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printkit.decks.design import Design
from printkit.decks.export.service import Export, Folder, SheetLimits
from printkit.decks.pack import Face
from printkit.geometry.document import Page
from printkit.geometry.marks import Group, Mark
from printkit.geometry.plane import Size, Transform
from printkit.names import counted

_FIGURES = "import.txt"
_ONE_BACK = "back.png"
_FEWEST = 2  # rows or columns that the form takes


class _Cells(NamedTuple):
    """How many cells a sheet has across and down, and the size of each in pixels."""

    columns: int
    rows: int
    width: int
    height: int


def tabletop_sheets(design: Design, deck: Sequence[Face], export: Export, most: SheetLimits) -> Folder:
    card = design.card
    faces, backs = [design.face(face) for face in deck], [design.back(card, face) for face in deck]
    unique = any(back is not backs[0] for back in backs)
    # What other players see of a card in a hand. It takes a sheet's last cell.
    hidden = design.back(card) if unique else backs[0]
    pictures, forms = {}, []
    each = most.columns * most.rows - 1
    starts = range(0, len(deck), each)
    for number, start in enumerate(starts, 1):
        count = min(each, len(deck) - start)
        cells = _largest_cells(count + 1, export.pixels(card), most)
        stem = f"sheet-{number:0{len(str(len(starts)))}}"
        face, back = f"{stem}-faces.png", f"{stem}-backs.png" if unique else _ONE_BACK
        for name, sides in ((face, faces), (back, backs))[: 1 + unique]:
            placed = {**dict(enumerate(sides[start : start + count])), cells.columns * cells.rows - 1: hidden}
            pictures[name] = _sheet(placed, cells, card, export)
        forms.append(
            f"Face: {face}, Unique Backs: {'yes' if unique else 'no'}, Back: {back}, Width: {cells.columns}, "
            f"Height: {cells.rows}, Number: {count}, Sideways: no, Back is Hidden: no"
        )
    if not unique:
        pictures[_ONE_BACK] = _sheet({0: hidden}, _Cells(1, 1, *export.pixels(card)), card, export)
    how = f"In {export.service}, choose Objects, Components, Custom, Deck, and enter for each sheet:"
    made = f"{design.game.title}: {counted(len(deck), 'card')} on {counted(len(starts), 'sheet')}."
    shown = forms if len(forms) <= 3 else [*forms[:2], f"{_FIGURES} has the rest."]
    return Folder(pictures, {_FIGURES: "\n".join([how, *forms, ""])}, [made, how, *shown])


def _largest_cells(count: int, full: tuple[int, int], most: SheetLimits) -> _Cells:
    """Of the grids with `count` cells or more, that with the sharpest cards, and then the fewest spare."""
    grids = []
    for columns in range(_FEWEST, most.columns + 1):
        if (rows := max(math.ceil(count / columns), _FEWEST)) <= most.rows:
            scale = min(1, most.pixels // columns / full[0], most.pixels // rows / full[1])
            grids.append(_Cells(columns, rows, *(max(round(side * scale), 1) for side in full)))
    return max(grids, key=lambda cells: (cells.width, -cells.columns * cells.rows))


def _sheet(placed: dict[int, tuple[Mark, ...]], cells: _Cells, card: Size, export: Export) -> Page:
    width, height = export.points(cells.width), export.points(cells.height)
    scaled = Transform(a=width / card.width, d=height / card.height)
    marks = [
        Group(
            marks,
            scaled._replace(e=at % cells.columns * width, f=at // cells.columns * height),
            clip=card.rect,
            reused=True,
        )
        for at, marks in placed.items()
    ]
    return export.page(cells.columns * cells.width, cells.rows * cells.height, marks)

"""A deck as pictures: one for each card for a card service, or sheets of them for a virtual table."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from printkit.decks.deck import Deck
from printkit.decks.lint import warn_of_unused_layouts
from printkit.decks.sides import NO_CARD, Marks
from printkit.errors import InputError
from printkit.files.reading import Files
from printkit.files.spec import Spec, load_spec
from printkit.geometry.document import Page
from printkit.geometry.fields import Points
from printkit.geometry.marks import Group, Mark
from printkit.geometry.paper import CARD_SIZES
from printkit.geometry.plane import INCH, MM, Size, Transform, shift
from printkit.imposition.slots import Backs
from printkit.notices import Notice
from printkit.run import warn

_COUNTS_FILE, _FORMS_FILE, _BACK_FILE = "counts.csv", "import.txt", "back.png"
_LONGEST_NAME = 40
_FEWEST = 2  # rows or columns that a virtual table's import form takes
# A page's size in pixels is rounded up, so it is made this much smaller than it should come out.
_ROUNDING = 0.02


class SheetLimits(Spec):
    columns: Annotated[int, Field(ge=_FEWEST, le=50)]
    rows: Annotated[int, Field(ge=_FEWEST, le=50)]
    pixels: Annotated[int, Field(ge=256, le=12_000)]


class Export(Spec):
    """A picture for each card, or with `sheet` many cards to a picture."""

    description: str = ""
    service: str = ""
    dpi: Annotated[int, Field(ge=10, le=1200)]
    bleed: Annotated[Points, Field(ge=0, le=10 * MM)] | None = None
    sheet: SheetLimits | None = None

    def points(self, pixels: float) -> float:
        return pixels * INCH / self.dpi

    def pixels(self, size: Size) -> tuple[int, int]:
        return round(size.width / INCH * self.dpi), round(size.height / INCH * self.dpi)

    def page(self, width: int, height: int, marks: Sequence[Mark]) -> Page:
        """Make a page that renders to exactly so many pixels."""
        return Page(Size(self.points(width - _ROUNDING), self.points(height - _ROUNDING)), tuple(marks))


class ExportFolder(NamedTuple):
    """Pictures and texts by the names of their files, and what to tell the user."""

    pictures: Mapping[str, Page]
    texts: Mapping[str, str]
    notes: Sequence[Notice]


class _Grid(NamedTuple):
    """How many cells a sheet has across and down, and the size of each in pixels."""

    columns: int
    rows: int
    width: int
    height: int


def load_export(name: str | Path, files: Files) -> Export:
    return load_spec(Export, "exports", name, files=files)


def export_deck(deck: Deck, export: Export, backs: Backs) -> ExportFolder:
    """Draw the pictures that an export asks for."""
    has_backs = backs != "none" or bool(export.sheet)
    if not has_backs and deck.sides.have_answers(deck.cards):
        raise InputError("decks.answers_need_pictures", option="backs")
    if has_backs and backs != "duplex":
        warn("decks.backs_ignored", backs=backs)
    parts = deck.sides.parts("face", deck.cards)
    if has_backs:
        parts |= deck.sides.parts("back", [*deck.cards, NO_CARD] if export.sheet else deck.cards)
    warn_of_unused_layouts(deck.design, parts)
    if export.sheet:
        return _export_sheets(deck, export, export.sheet)
    return _export_singles(deck, export, has_backs=has_backs)


def _export_singles(deck: Deck, export: Export, *, has_backs: bool) -> ExportFolder:
    """Draw a picture for each different face and back, and list how many of each to order."""
    design, card = deck.design, deck.design.card
    width, height = export.pixels(Size(card.width + 2 * design.bleed, card.height + 2 * design.bleed))
    centred = shift((export.points(width) - card.width) / 2, (export.points(height) - card.height) / 2)
    drawn = {
        face: (deck.sides.face(face), deck.sides.back(face) if has_backs else None) for face in deck.cards
    }
    # Sides that look the same are the same tuple.
    pairs = {face: (id(front), id(back)) for face, (front, back) in drawn.items()}
    counts = Counter(pairs[face] for face in deck.cards)
    firsts = {pairs[face]: face for face in reversed(deck.cards)}
    has_one_back = len({back for _, back in firsts}) == 1
    files: dict[tuple[str, int], str] = {}
    pictures, lines = {}, ["face,back,copies"]
    for number, (pair, copies) in enumerate(counts.items(), 1):
        stem = f"{number:0{max(3, len(str(len(counts))))}}{_slug(firsts[pair].label)}"
        names = {"face": f"{stem}-face.png", "back": _BACK_FILE if has_one_back else f"{stem}-back.png"}
        for side, marks in zip(("face", "back"), drawn[firsts[pair]], strict=True):
            if marks is None:
                names[side] = ""
                continue
            names[side] = files.setdefault((side, id(marks)), names[side])
            pictures[names[side]] = export.page(width, height, [Group(marks, centred, reused=True)])
        lines.append(f"{names['face']},{names['back']},{copies}")
    if export.service and sorted(card) != sorted(CARD_SIZES["poker"]):
        warn("decks.poker_bleed", service=export.service, size=card)
    sides = Counter(side for side, _ in files)
    summary = Notice(
        "decks.exported_singles",
        title=design.game.title,
        cards=len(deck.cards),
        size=card,
        faces=sides["face"],
        backs=sides["back"],
        width=width,
        height=height,
        dpi=export.dpi,
        bleed=Notice("decks.bleed", mm=design.bleed / MM) if design.bleed else Notice("decks.no_bleed"),
    )
    code = "decks.counts_for_service" if export.service else "decks.counts"
    notes = [summary, Notice(code, name=_COUNTS_FILE, service=export.service)]
    return ExportFolder(dict(sorted(pictures.items())), {_COUNTS_FILE: "\n".join(lines) + "\n"}, notes)


def _slug(label: str) -> str:
    """Return the words of a label for a file's name, each after a dash."""
    words = re.findall(r"[^\W_]+", label.casefold().replace("−", "minus "))
    return "".join(f"-{word}" for word in words)[:_LONGEST_NAME].rstrip("-")


def _export_sheets(deck: Deck, export: Export, most: SheetLimits) -> ExportFolder:
    """Draw sheets of cards for a virtual table, and list the figures that its import form asks for."""
    card = deck.design.card
    faces, backs = list(map(deck.sides.face, deck.cards)), list(map(deck.sides.back, deck.cards))
    unique = any(back is not backs[0] for back in backs)
    # What other players see of a card in a hand. It takes a sheet's last cell.
    hidden = deck.sides.back() if unique else backs[0]
    pictures, forms = {}, []
    each = most.columns * most.rows - 1
    starts = range(0, len(faces), each)
    for number, start in enumerate(starts, 1):
        count = min(each, len(faces) - start)
        grid = _sharpest_grid(count + 1, export.pixels(card), most)
        stem = f"sheet-{number:0{len(str(len(starts)))}}"
        face, back = f"{stem}-faces.png", f"{stem}-backs.png" if unique else _BACK_FILE
        for name, sides in ({face: faces, back: backs} if unique else {face: faces}).items():
            cells = {**dict(enumerate(sides[start : start + count])), grid.columns * grid.rows - 1: hidden}
            pictures[name] = _draw_sheet(cells, grid, card, export)
        code = "decks.form_unique_backs" if unique else "decks.form_one_back"
        forms.append(Notice(code, face=face, back=back, columns=grid.columns, rows=grid.rows, cards=count))
    if not unique:
        pictures[_BACK_FILE] = _draw_sheet({0: hidden}, _Grid(1, 1, *export.pixels(card)), card, export)
    summary = Notice(
        "decks.exported_sheets", title=deck.design.game.title, cards=len(faces), sheets=len(starts)
    )
    how = Notice("decks.how_to_import", service=export.service)
    shown = forms if len(forms) <= 3 else [*forms[:2], Notice("decks.more_forms", name=_FORMS_FILE)]
    text = "".join(f"{line}\n" for line in (how, *forms))
    return ExportFolder(pictures, {_FORMS_FILE: text}, [summary, how, *shown])


def _sharpest_grid(count: int, full: tuple[int, int], most: SheetLimits) -> _Grid:
    """Choose the grid of `count` cells or more with the sharpest cards, and then the fewest spare cells."""
    grids = []
    for columns in range(_FEWEST, most.columns + 1):
        if (rows := max(math.ceil(count / columns), _FEWEST)) <= most.rows:
            scale = min(1, most.pixels // columns / full[0], most.pixels // rows / full[1])
            grids.append(_Grid(columns, rows, *(max(round(side * scale), 1) for side in full)))
    return max(grids, key=lambda grid: (grid.width, -grid.columns * grid.rows))


def _draw_sheet(cells: Mapping[int, Marks], grid: _Grid, card: Size, export: Export) -> Page:
    width, height = export.points(grid.width), export.points(grid.height)
    scaled = Transform(a=width / card.width, d=height / card.height)
    groups = [
        Group(
            marks,
            scaled._replace(e=at % grid.columns * width, f=at // grid.columns * height),
            clip=card.rect,
            reused=True,
        )
        for at, marks in cells.items()
    ]
    return export.page(grid.columns * grid.width, grid.rows * grid.height, groups)

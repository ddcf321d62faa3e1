"""Binding at home: pages laid on sheets, in the order and the runs that the user's printer needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from printkit.books.binding import Binding
from printkit.books.sheet_marks import marker, spare_paper
from printkit.books.spec import DEFAULT_SHEETS
from printkit.errors import InputError
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.marks import Flip, Group
from printkit.geometry.paper import paper_name
from printkit.geometry.plane import Size, shift
from printkit.imposition.folding import Imposition, Side, largest_page
from printkit.imposition.job import ACTUAL_SIZE, PrintJob
from printkit.layouts.theme import Style
from printkit.names import counted


@dataclass(frozen=True)
class HomeBinding:
    """A binding, and how the user's printer is to make it."""

    rules: Binding
    paper: Size
    sheets: int | None
    flip: Flip
    separate_backs: bool
    reverse_backs: bool
    bound_on_right: bool = False

    @classmethod
    def chosen(
        cls,
        rules: Binding,
        paper: Size,
        sheets: int | None,
        flip: Flip | None,
        backs: str,
        reverse_backs: bool,
    ) -> Self:
        if sheets is not None and not rules.in_signatures:
            raise InputError(
                "`sheets` is the size of a signature. Add `binding=signatures`, or leave it out.",
                option="sheets",
            )
        if reverse_backs and backs != "separate":
            raise InputError(
                "`reverse_backs` is for a second run. Add `backs=separate`, or leave it out.",
                option="reverse_backs",
            )
        edge = flip or ("short" if rules.made == "folded" else "long")
        per_signature = (sheets or DEFAULT_SHEETS) if rules.in_signatures else None
        return cls(rules, paper, per_signature, edge, backs == "separate", reverse_backs)

    @property
    def largest_page(self) -> Size:
        return largest_page(self.paper, self.rules.made == "folded")

    def print_job(self, book: Document, leaf: Size, thickness: float, style: Style) -> PrintJob:
        """The sheets for `book`, whose pages are of size `leaf`. `style` is for the marks on them."""
        imposition = Imposition(
            self.paper,
            leaf,
            self.flip,
            self.rules.made == "folded",
            self.sheets,
            thickness,
            self.bound_on_right,
        )
        sides, marks_on = imposition.sides(book.pages.count), marker(imposition, style)

        def printed(side: Side) -> Page:
            leaves = (
                Group((Group(book.pages.page(number).marks, shift(rect.x, rect.y), leaf.rect),), clip=clip)
                for number, rect, clip in side.slots
                if number <= book.pages.count
            )
            return Page(imposition.sheet, (Group((*leaves, *marks_on(side)), side.turn),))

        def document(run: Sequence[Side]) -> Document:
            pages = Pages(len(run), lambda number: printed(run[number - 1]))
            return replace(book, pages=pages, duplex=None if self.separate_backs else self.flip)

        runs = {"": sides}
        if self.separate_backs:
            runs = {"": sides[::2], "backs": sides[1::2][:: -1 if self.reverse_backs else 1]}
        documents = {part: document(run) for part, run in runs.items()}
        return PrintJob(documents, len(sides) // 2, self._notes(imposition, sides, book.pages.count))

    def _notes(self, imposition: Imposition, sides: list[Side], pages: int) -> list[str]:
        extent = (
            f"{counted(pages, 'page')} on {counted(len(sides) // 2, 'sheet')} of {paper_name(self.paper)}"
        )
        if self.sheets:
            signatures = counted(sides[-1].signature + 1, "signature")
            extent += f", in {signatures} of up to {counted(self.sheets, 'sheet')}"
        if self.bound_on_right:
            extent += ", bound on the right"
        printing = f"{ACTUAL_SIZE}, double-sided, flipping on the {self.flip} edge."
        if self.separate_backs:
            order = (
                "last sheet first"
                if self.reverse_backs
                else "first sheet first (`reverse_backs` turns that round)"
            )
            printing = (
                f"{ACTUAL_SIZE}: the first file, then turn the sheets over on their {self.flip} edge and "
                f"print the backs on them, {order}. Try one sheet first."
            )
        trimming = ["Cut the spare paper off at the corner marks."] if any(spare_paper(imposition)) else []
        return [f"{extent}.", printing, self.rules.instructions, *trimming]

"""Documents, with what it takes to print them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from printkit.geometry.document import Document
from printkit.notices import Notice

ACTUAL_SIZE = Notice("printing.actual_size")


@dataclass(frozen=True)
class PrintJob:
    """`documents` are by the part that their file's name ends with, such as "backs". The main one has ""."""

    documents: Mapping[str, Document]
    sheets: int = 0
    notes: Sequence[Notice] = ()
    # For some of the documents, the page on which each of their sections begins.
    contents: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    # Each rule of the print `service` as the book has it, and whether it is met.
    checklist: Sequence[tuple[Notice, bool]] = ()
    service: str = ""
    # For a book: how many pages each of its parts has and, if it is folded, those pages in reading order.
    page_counts: Mapping[str, int] = field(default_factory=dict)
    unfolded: "PrintJob | None" = None

    def notes_with_checklist(self) -> list[Notice]:
        """Return the notes with any checklist as lines after the first, which sums the job up."""
        if not self.checklist:
            return list(self.notes)
        lines = [
            Notice("checklist.met" if is_met else "checklist.not_met", fact=fact)
            for fact, is_met in self.checklist
        ]
        return [*self.notes[:1], Notice("checklist.heading", service=self.service), *lines, *self.notes[1:]]

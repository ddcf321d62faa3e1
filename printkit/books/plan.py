"""The order of a book's pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.layouts.content import Content
from printkit.sheets.pages import Part, PuzzlePage
from printkit.sheets.panels import PanelPage


class Leaf(NamedTuple):
    """One page. `role` is the flag that the book's layout tests.

    A `sheet` or a `lesson` is drawn in its body. A page with an `entry` is listed in the contents.
    """

    role: str
    content: Content = {}
    sheet: PuzzlePage | None = None
    lesson: PanelPage | None = None
    entry: str = ""


@dataclass(eq=False)
class Chapter:
    """Pages that belong together. One with a title is listed in the contents."""

    leaves: Sequence[Leaf]
    title: str = ""
    detail: str = ""
    on_right: bool = False


class ContentsRow(NamedTuple):
    """A chapter, or the page that lies so far into it."""

    chapter: Chapter
    offset: int = 0

    def content(self, chapter_start: int, *, linked: bool) -> Content:
        chapter, page = self.chapter, chapter_start + self.offset
        return {
            "chapter": chapter.leaves[self.offset].entry or chapter.title,
            "detail": "" if self.offset else chapter.detail,
            "minor": self.offset > 0,
            "start": page,
            "link": page if linked else "",
        }


NOTES, BLANK = Leaf("notes"), Leaf("blank")


@dataclass
class Plan:
    """Page n of the book is `pages[n - 1]`, with the title of its chapter. Odd pages lie on the right."""

    pages: list[tuple[Leaf, str]] = field(default_factory=list)
    starts: dict[Chapter, int] = field(default_factory=dict)
    # Where each puzzle, by its ordinal, has its page in each part.
    places: dict[tuple[Part, int], int] = field(default_factory=dict)

    @property
    def added_pages(self) -> int:
        """Lessons, hints and notes, whose length is ours to decide."""
        return sum(
            bool(leaf.lesson or leaf is NOTES or (leaf.sheet and leaf.sheet.part == "hints"))
            for leaf, _ in self.pages
        )

    def add(self, chapter: Chapter) -> None:
        if chapter.on_right and len(self.pages) % 2:
            self.pages.append((NOTES, ""))
        self.starts[chapter] = len(self.pages) + 1
        for leaf in chapter.leaves:
            self.pages.append((leaf, chapter.title))
            if leaf.sheet:
                for entry in leaf.sheet.entries:
                    self.places.setdefault((leaf.sheet.part, entry.ordinal), len(self.pages))


def assemble(chapters: Sequence[Chapter], ending: Sequence[Leaf], multiple: int, least: int = 0) -> Plan:
    """The chapters and `ending`, with enough pages for notes to make whole sheets and `least` pages."""
    plan = Plan()
    for chapter in chapters:
        plan.add(chapter)
    while (total := len(plan.pages) + len(ending)) % multiple or total < least:
        plan.pages.append((NOTES, ""))
    plan.add(Chapter(ending))
    return plan

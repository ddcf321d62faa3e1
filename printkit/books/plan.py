"""The order of a book's pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.layouts.content import Content
from printkit.sheets.pages import Part, PuzzlePage
from printkit.sheets.panels import PanelPage


class BookPage(NamedTuple):
    """One page, before it has a number. Its body may hold `puzzles` or a `lesson`."""

    role: str  # the flag that the book's layout tests
    content: Content = {}
    puzzles: PuzzlePage | None = None
    lesson: PanelPage | None = None
    contents_entry: str = ""  # its own line in the table of contents


NOTES, BLANK = BookPage("notes"), BookPage("blank")


@dataclass(eq=False)
class Chapter:
    """Pages that belong together. A chapter with a title is listed in the table of contents."""

    pages: Sequence[BookPage]
    title: str = ""
    detail: str = ""
    starts_on_right: bool = False


class ContentsRow(NamedTuple):
    """A line of the table of contents: a chapter, or the page that lies `offset` pages into it."""

    chapter: Chapter
    offset: int = 0

    def content(self, chapter_start: int, *, linked: bool) -> Content:
        chapter, page = self.chapter, chapter_start + self.offset
        return {
            "chapter": chapter.pages[self.offset].contents_entry or chapter.title,
            "detail": "" if self.offset else chapter.detail,
            "minor": self.offset > 0,
            "start": page,
            "link": page if linked else "",
        }


@dataclass
class Plan:
    """A book's pages in order, each with its chapter's title. Odd pages, counted from 1, lie on the right."""

    pages: list[tuple[BookPage, str]] = field(default_factory=list)
    starts: dict[Chapter, int] = field(default_factory=dict)
    # The page on which each part shows each puzzle, by the puzzle's ordinal.
    page_numbers: dict[tuple[Part, int], int] = field(default_factory=dict)

    @property
    def added_pages(self) -> int:
        """The number of pages of lessons, hints and notes, which the author does not choose."""
        return sum(
            bool(page.lesson or page is NOTES or (page.puzzles and page.puzzles.part == "hints"))
            for page, _ in self.pages
        )

    def add(self, chapter: Chapter) -> None:
        """Append a chapter, after a page for notes if that puts it on the right."""
        if chapter.starts_on_right and len(self.pages) % 2:
            self.pages.append((NOTES, ""))
        self.starts[chapter] = len(self.pages) + 1
        for page in chapter.pages:
            self.pages.append((page, chapter.title))
            if page.puzzles:
                for entry in page.puzzles.entries:
                    self.page_numbers.setdefault((page.puzzles.part, entry.ordinal), len(self.pages))


def assemble(
    chapters: Sequence[Chapter], ending: Sequence[BookPage], pages_per_sheet: int, least_pages: int = 0
) -> Plan:
    """Put the chapters and `ending` in order, with pages for notes to make whole sheets and `least_pages`."""
    plan = Plan()
    for chapter in chapters:
        plan.add(chapter)
    while (total := len(plan.pages) + len(ending)) % pages_per_sheet or total < least_pages:
        plan.pages.append((NOTES, ""))
    plan.add(Chapter(ending))
    return plan

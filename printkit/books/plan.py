"""The order of a book's pages."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from printkit.decks.deals.pages import DealPage
from printkit.direction import with_direction_of
from printkit.language import say
from printkit.layouts.content import Content
from printkit.notices import Where
from printkit.sheets.content import NumberedPuzzle
from printkit.sheets.pages import Part, PuzzlePage
from printkit.sheets.teaching.panels import PanelPage

if TYPE_CHECKING:
    from printkit.pdf.existing.survey import SurveyedPage

# The parts by which a book's pages are counted, in their usual order, each with the roles of its pages.
PARTS = {
    "covers": ("cover", "back_cover"),
    "title": ("title_page", "imprint"),
    "contents": ("contents",),
    "own": ("prose", "pdf"),
    "lessons": (),
    "openers": ("opener",),
    "puzzles": (),
    "deals": (),
    "hints": (),
    "solutions": ("key",),
    "notes": ("notes",),
    "blank": ("blank",),
}
_PART_OF_ROLE = {role: part for part, roles in PARTS.items() for role in roles}


class KeyRow(NamedTuple):
    """A row of a class's answer key: one day's puzzle for each group that has one."""

    day: str
    entries: Sequence[NumberedPuzzle | None]


class BookPage(NamedTuple):
    """One page, before it has a number. It may hold `puzzles`, `deals`, a `lesson`, `key_rows` or a `pdf`."""

    role: str  # the flag that the book's layout tests
    content: Content = {}
    puzzles: PuzzlePage | None = None
    deals: DealPage | None = None
    lesson: PanelPage | None = None
    key_rows: Sequence[KeyRow] = ()
    pdf: "SurveyedPage | None" = None
    teaches: bool = False  # whether it is of a lesson, in any of its forms
    contents_entry: str = ""  # its own line in the table of contents
    where: Where | None = None  # the line of the book's file that asked for it

    @property
    def part(self) -> str:
        """The one of `PARTS` that it belongs to."""
        if self.teaches:
            return "lessons"
        shown = self.puzzles or self.deals
        return shown.part if shown else _PART_OF_ROLE[self.role]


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
        name = chapter.pages[self.offset].contents_entry if self.offset else chapter.title
        return {
            "chapter": with_direction_of(say("book.contents"), name),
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
    # The page on which each deal's solution starts, by its game's name and its number.
    deal_solutions: dict[str, dict[int, int]] = field(default_factory=dict)
    # What a class pack calls each puzzle in place of its kind and number, by its ordinal.
    labels: dict[int, Content] = field(default_factory=dict)

    def count_pages(self) -> dict[str, int]:
        """Count the pages of each of `PARTS`."""
        counts = Counter(page.part for page, _ in self.pages)
        return {part: counts[part] for part in PARTS}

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
            if page.deals and page.deals.part == "solutions":
                starts = self.deal_solutions.setdefault(page.deals.builder.name, {})
                starts |= {deal.number: len(self.pages) for deal in page.deals.deals}


def assemble(
    chapters: Sequence[Chapter],
    ending: Sequence[BookPage],
    filler: BookPage,
    pages_per_sheet: int,
    least_pages: int = 0,
) -> Plan:
    """Put the chapters and `ending` in order, with `filler` pages to make whole sheets and `least_pages`."""
    plan = Plan()
    for chapter in chapters:
        plan.add(chapter)
    while (total := len(plan.pages) + len(ending)) % pages_per_sheet or total < least_pages:
        plan.pages.append((filler, ""))
    plan.add(Chapter(ending))
    return plan

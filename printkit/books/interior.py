"""Laying a book out and drawing its pages."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

from printkit.books.binding import Binding
from printkit.books.chapters import book_chapters
from printkit.books.cover import Cover, Wrap
from printkit.books.design import CLEARANCE, BookDesign
from printkit.books.plan import BLANK, BookPage, Plan, assemble
from printkit.books.selection import BookPuzzles
from printkit.books.spec import Book, errors_with_file_keys
from printkit.geometry.document import Bookmark, Page, Pages
from printkit.geometry.marks import Mark
from printkit.layouts.content import Content
from printkit.sheets.content import NumberedPuzzle
from printkit.sheets.pages import PageBuilder, Part

# How a layout's variables for the page of each part begin, as in `hint_page`.
_REFERENCE_NAMES: dict[Part, str] = {"puzzles": "puzzle", "hints": "hint", "solutions": "solution"}
_COVER_ROLES = ("cover", "back_cover")
_TITLE_ROLES = (*_COVER_ROLES, "title_page", "imprint")


@dataclass(frozen=True)
class Interior:
    """A book that is laid out, and ready to be drawn."""

    book: Book
    binding: Binding
    design: BookDesign
    puzzles: BookPuzzles
    plan: Plan

    def pages(self) -> Pages:
        """Return the pages, each of which is drawn when it is asked for."""
        frame = self.design.frame
        builder = replace(self.design.page_builder, page_references=self._page_references)
        titles = {number: chapter.title for chapter, number in self.plan.starts.items() if chapter.title}
        book_title = frame.variables["title"]

        @cache
        def fits_head(text: str) -> bool:
            return frame.has_room("sheet", {"head": text}, number=2)

        def draw(number: int) -> Page:
            page, chapter = self.plan.pages[number - 1]
            # Left-hand pages name the book, if that fits, and right-hand pages the chapter.
            heads = (chapter, book_title) if number % 2 else (book_title, chapter)
            head = next((text for text in heads if text and fits_head(text)), "")
            with errors_with_file_keys():
                marks = self._draw(page, number, head, builder)
            return Page(frame.size, marks, self._bookmarks(page, titles.get(number)))

        return Pages(len(self.plan.pages), draw)

    def draw_wrap(self) -> Wrap | None:
        """Draw the cover, if it is a print service's."""
        binding, pages = self.binding, len(self.plan.pages)
        if not binding.cover:
            return None
        return self._cover.draw_wrap(binding.cover, binding.margin, pages, self.book.stock_for(binding))

    def draw_title_pages(self) -> list[Mark]:
        """Draw the pages that name the book: any covers, the title page and the page behind it."""
        return [
            mark
            for number, (page, _) in enumerate(self.plan.pages, 1)
            if page.role in _TITLE_ROLES
            for mark in self._draw(page, number, "", self.design.page_builder)
        ]

    def draw_sample_pages(self) -> list[Mark]:
        """Draw the other pages, but only the first of each run of puzzles, hints or solutions."""
        marks: list[Mark] = []
        before = BLANK
        for number, (page, _) in enumerate(self.plan.pages, 1):
            is_like_last = page.puzzles and before.puzzles and page.puzzles.part == before.puzzles.part
            if page.role not in _TITLE_ROLES and not is_like_last:
                marks += self._draw(page, number, "", self.design.page_builder)
            before = page
        return marks

    @cached_property
    def _cover(self) -> Cover:
        in_order = self.puzzles.in_order
        example = self.puzzles.examples[in_order[0].puzzle.kind]
        return Cover(self.book, self.design.cover_frame, in_order, example, self.design.page_builder.layouts)

    def _draw(self, page: BookPage, number: int, head: str, builder: PageBuilder) -> tuple[Mark, ...]:
        frame, on_screen = self.design.frame, self.binding.is_for_screen
        if page.role in _COVER_ROLES:
            area = frame.size.rect if on_screen else frame.text_block(number).grown(frame.outer_margin / 3)
            return self._cover.draw_side(page.role, area, framed=not on_screen)
        content = {"head": head, **page.content}
        if puzzles := page.puzzles:
            content["body"] = lambda area: builder.draw(puzzles, area, {})
        if lesson := page.lesson:
            content["body"] = lambda area: self.design.lesson_builder.panel_builder.draw(lesson, area, {})
        content["rows"] = [
            row.content(self.plan.starts[row.chapter], linked=on_screen) for row in content.get("rows", ())
        ]
        return frame.draw_page(page.role, number, content)

    def _page_references(self, entry: NumberedPuzzle) -> Content:
        """Return the pages of a puzzle, its hints and its solution. On screen they are links too."""
        numbers = self.plan.page_numbers
        pages = {name: numbers.get((part, entry.ordinal), "") for part, name in _REFERENCE_NAMES.items()}
        links = {f"{name}_link": page for name, page in pages.items() if self.binding.is_for_screen}
        return {**{f"{name}_page": page for name, page in pages.items()}, **links}

    def _bookmarks(self, page: BookPage, new_chapter: str | None) -> tuple[Bookmark, ...]:
        """Return the bookmarks of a page on screen: for a chapter that starts there, and for its puzzles."""
        if not self.binding.is_for_screen:
            return ()
        entries = page.puzzles.entries if page.puzzles and page.puzzles.part == "puzzles" else ()
        return (
            *([Bookmark(new_chapter)] if new_chapter else []),
            *(
                Bookmark(self.design.frame.layout.word("puzzle_name", number=entry.number), 1)
                for entry in entries
            ),
        )


def lay_out(
    book: Book, binding: Binding, design: BookDesign, puzzles: BookPuzzles, least_pages: int = 0
) -> Interior:
    """Plan a book's pages.

    A thicker book needs a wider inner margin, which can make it thicker, so this repeats until it settles.
    """
    with_cover = binding.cover is None
    ending = [BLANK, BookPage("back_cover")] if with_cover else []
    while True:
        chapters = book_chapters(book, puzzles, design, with_cover=with_cover)
        plan = assemble(chapters, ending, binding.pages_per_sheet, least_pages)
        needed = binding.inside_margin(len(plan.pages)) + CLEARANCE
        if needed <= design.frame.inner_margin:
            return Interior(book, binding, design, puzzles, plan)
        design = design.with_inner_margin(needed)

"""Laying a book out and drawing its pages."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING

from printkit.books.binding import Binding
from printkit.books.chapters.class_pack import class_chapters, class_labels, key_content
from printkit.books.chapters.own_pages import place_pdf_page
from printkit.books.chapters.puzzle_book import book_chapters
from printkit.books.cover import Cover, Wrap
from printkit.books.design import CLEARANCE, BookDesign
from printkit.books.plan import BLANK, NOTES, BookPage, Plan, assemble
from printkit.books.puzzle_selection import BookPuzzles
from printkit.books.ready_made_words import find_features, true_promises, with_true_words
from printkit.books.spec.book import Book
from printkit.books.spec.file_keys import errors_with_file_keys
from printkit.decks.deals.pages import DealPage
from printkit.geometry.document import Bookmark, Page, Pages
from printkit.geometry.marks import Mark, SourcePage
from printkit.geometry.plane import Rect
from printkit.language import say
from printkit.layouts.content import Content
from printkit.sheets.content import NumberedPuzzle
from printkit.sheets.pages import PageBuilder, Part

if TYPE_CHECKING:
    from printkit.pdf.existing.survey import SurveyedPage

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
            # Left-hand pages name the book, if that fits and openers name the chapters.
            names_book = number % 2 == 0 and self.book.openers and not self.binding.is_loose
            heads = (book_title, chapter) if names_book else (chapter, book_title)
            head = next((text for text in heads if text and fits_head(text)), "")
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
        """Draw the other pages, but only the first of each run of like puzzles, hints or solutions."""
        marks: list[Mark] = []
        before = None
        for number, (page, _) in enumerate(self.plan.pages, 1):
            shown = page.puzzles
            grids = [(entry.kind, entry.size) for entry in shown.entries[:1]] if shown else []
            shape: object = shown and (shown.part, shown.per_page, grids)
            if page.deals and page.deals.part == "deals":
                shape = page.deals.builder, len(page.deals.deals)
            if page.role not in _TITLE_ROLES and not (shape and shape == before):
                marks += self._draw(page, number, "", self.design.page_builder)
            before = shape
        return marks

    def pdf_pages(self) -> Iterator[tuple["SurveyedPage", Rect]]:
        """Yield each page that is taken from a PDF, with where it lies on the book's page."""
        for number, (page, _) in enumerate(self.plan.pages, 1):
            if page.pdf:
                yield page.pdf, self._place_pdf(page.pdf, number)

    def _place_pdf(self, page: "SurveyedPage", number: int) -> Rect:
        return place_pdf_page(page, self.design.frame.size, self.binding, number, len(self.plan.pages))

    @cached_property
    def _cover(self) -> Cover:
        in_order, design = self.puzzles.in_order, self.design
        example = self.puzzles.examples[in_order[0].puzzle.kind] if in_order else None
        layouts, deals = design.page_builder.layouts, self.puzzles.deals
        return Cover(self.book, design.cover_frame, in_order, example, layouts, deals)

    @cached_property
    def _handout_builder(self) -> PageBuilder:
        """What draws a pupil's sheet, which has the rules and a name line but no level."""
        book, variables = self.book, self.design.frame.variables
        week = say("classes.week_title", title=variables["title"], volume=book.volume)
        return replace(
            self.design.page_builder,
            settings={
                "title": week if book.volume else variables["title"],
                "name_line": True,
                "fillable": book.fillable,
            },
            page_references=lambda entry: {**self.plan.labels[entry.ordinal], "level": "", "meter": ()},
        )

    def _draw(self, page: BookPage, number: int, head: str, builder: PageBuilder) -> tuple[Mark, ...]:
        frame, on_screen = self.design.frame, self.binding.is_for_screen
        with errors_with_file_keys(page.where):
            if page.role in _COVER_ROLES:
                area = (
                    frame.size.rect if on_screen else frame.text_block(number).grown(frame.outer_margin / 3)
                )
                return self._cover.draw_side(page.role, area, framed=not on_screen)
            if page.pdf:
                return (SourcePage(self._place_pdf(page.pdf, number), page.pdf.source, page.pdf.number),)
            if page.role == "handout" and page.puzzles:
                position = {"page": number, "pages": len(self.plan.pages)}
                return self._handout_builder.draw(page.puzzles, frame.size.rect, position)
            return frame.draw_page(page.role, number, {"head": head, **self._page_content(page, builder)})

    def _page_content(self, page: BookPage, builder: PageBuilder) -> Content:
        content = dict(page.content)
        if puzzles := page.puzzles:
            content["body"] = lambda area: builder.draw(puzzles, area, {})
        if deals := page.deals:
            content["body"] = lambda area: deals.draw(area, {}, self._deal_references(deals))
        if lesson := page.lesson:
            content["body"] = lambda area: self.design.lesson_builder.panel_builder.draw(lesson, area, {})
        if page.key_rows:
            content |= key_content(page.key_rows, builder, self.plan.page_numbers)
        content["rows"] = [
            row.content(self.plan.starts[row.chapter], linked=self.binding.is_for_screen)
            for row in content.get("rows", ())
        ]
        return content

    def _page_references(self, entry: NumberedPuzzle) -> Content:
        """Return the pages of a puzzle, its hints and its solution. On screen they are links too."""
        numbers = self.plan.page_numbers
        pages = {name: numbers.get((part, entry.ordinal), "") for part, name in _REFERENCE_NAMES.items()}
        links = {f"{name}_link": page for name, page in pages.items() if self.binding.is_for_screen}
        references = {f"{name}_page": page for name, page in pages.items()}
        return {**references, **links, **self.plan.labels.get(entry.ordinal, {})}

    def _deal_references(self, page: DealPage) -> dict[int, Content]:
        starts, is_linked = self.plan.deal_solutions[page.builder.name], self.binding.is_for_screen
        pages = {deal.number: starts[deal.number] for deal in page.deals}
        return {
            number: {"solution_page": start, "solution_link": start if is_linked else ""}
            for number, start in pages.items()
        }

    def _bookmarks(self, page: BookPage, new_chapter: str | None) -> tuple[Bookmark, ...]:
        """Return the bookmarks of a page on screen: for a chapter that starts there, and for its puzzles."""
        if not self.binding.is_for_screen:
            return ()
        entries = page.puzzles.entries if page.puzzles and page.puzzles.part == "puzzles" else ()
        deals = page.deals.deals if page.deals and page.deals.part == "deals" else ()
        return (
            *([Bookmark(new_chapter)] if new_chapter else []),
            *(Bookmark(say("deals.deal", number=deal.number), 1) for deal in deals),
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
    has_cover = not (binding.cover or book.days)
    inside_cover = [BLANK] if book.notes and not binding.is_loose else []
    ending = [*inside_cover, BookPage("back_cover")] if has_cover else []
    filler, pages_per_sheet = NOTES if book.notes else BLANK, 1 if book.days else binding.pages_per_sheet
    while True:
        interior = fill_plan(book, binding, design, puzzles, Plan())
        chapters = (
            class_chapters(book, puzzles, interior.design)
            if book.days
            else book_chapters(interior.book, puzzles, interior.design, binding)
        )
        plan = assemble(chapters, ending, filler, pages_per_sheet, least_pages)
        needed = binding.inside_margin(len(plan.pages)) + CLEARANCE
        if needed <= design.frame.inner_margin:
            return replace(
                interior, plan=replace(plan, labels=class_labels(book, puzzles) if book.days else {})
            )
        design = design.with_inner_margin(needed)


def fill_plan(book: Book, binding: Binding, design: BookDesign, puzzles: BookPuzzles, plan: Plan) -> Interior:
    """Put a book into a plan that was made for it, with its ready-made words true of what it holds."""
    games = list(dict.fromkeys(each.game_title(design.frame) for each in puzzles.deals))
    features = find_features(
        book, puzzles.in_order, has_deals=bool(games), large_print=design.frame.style.theme.large_print
    )
    book = with_true_words(book, features, games, design.page_builder.options_given)
    promises = true_promises(design.frame.layout.word_list("promises"), features)
    return Interior(book, binding, design.with_words(book, promises), puzzles, plan)

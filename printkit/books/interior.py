"""Laying a book out and drawing its pages."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from printkit.books.binding import Binding
from printkit.books.chapters import Chapters
from printkit.books.choosing import Contents
from printkit.books.cover import Cover, Wrap
from printkit.books.design import BookDesign
from printkit.books.frame import CLEARANCE, Frame
from printkit.books.plan import BLANK, Leaf, Plan, assemble
from printkit.books.spec import Book
from printkit.geometry.document import Bookmark, Page, Pages
from printkit.geometry.marks import Mark
from printkit.layouts.content import Content
from printkit.sheets.content import NumberedPuzzle
from printkit.sheets.pages import PageBuilder, Part
from printkit.sheets.panels import PanelBuilder

_REFERENCES: dict[Part, str] = {"puzzles": "puzzle", "hints": "hint", "solutions": "solution"}
_COVERS = ("cover", "back_cover")
_OUTWARD = (*_COVERS, "title_page", "imprint")


@dataclass(frozen=True)
class Interior:
    plan: Plan
    frame: Frame
    maker: PageBuilder
    lesson_maker: PanelBuilder
    cover: Cover
    binding: Binding

    @classmethod
    def of(
        cls, book: Book, binding: Binding, design: BookDesign, puzzles: Contents, plan: Plan, inner: float
    ) -> Self:
        in_order = puzzles.in_order
        sample = puzzles.examples[in_order[0].puzzle.kind]
        cover = Cover(book, design.cover, in_order, sample, design.maker.layouts)
        frame = replace(design.inside, inner=inner)
        return cls(plan, frame, design.maker, design.teacher.panel_builder, cover, binding)

    @property
    def linked(self) -> bool:
        return self.binding.made == "screen"

    def wrap(self) -> Wrap | None:
        """The cover, if it is a print service's."""
        rules, pages = self.binding, len(self.plan.pages)
        if not rules.cover:
            return None
        return self.cover.wrap(rules.cover, rules.margin, pages, self.cover.book.stock_for(rules))

    def trial_run(self, *, outward: bool) -> list[Mark]:
        """The marks of every page of the user's words, and of the first of each run of like sheets.

        These are the `outward` pages, which name the book, or else all the others.
        """
        marks: list[Mark] = []
        before = BLANK
        for number, (leaf, _) in enumerate(self.plan.pages, 1):
            is_like_last = leaf.sheet and before.sheet and leaf.sheet.part == before.sheet.part
            if (leaf.role in _OUTWARD) == outward and not is_like_last:
                marks += self._marks(leaf, number, "", self.maker)
            before = leaf
        return marks

    def pages(self) -> Pages:
        maker = replace(self.maker, about=self._references)
        titles = {page: chapter.title for chapter, page in self.plan.starts.items() if chapter.title}
        book_title = self.frame.facts["title"]
        # Left-hand pages name the book, if that fits, and right-hand pages the chapter.
        fits = cache(self.frame.fits_head)

        def page(number: int) -> Page:
            leaf, chapter = self.plan.pages[number - 1]
            heads = (chapter, book_title) if number % 2 else (book_title, chapter)
            head = next((text for text in heads if text and fits(text)), "")
            bookmarks = (Bookmark(titles[number]),) if self.linked and number in titles else ()
            return Page(
                self.frame.size,
                self._marks(leaf, number, head, maker),
                bookmarks + self._puzzle_bookmarks(leaf),
            )

        return Pages(len(self.plan.pages), page)

    def _marks(self, leaf: Leaf, number: int, head: str, maker: PageBuilder) -> tuple[Mark, ...]:
        if leaf.role in _COVERS:
            framed = self.frame.text_block(number).grown(self.frame.outer / 3)
            return self.cover.loose(
                leaf.role, self.frame.size.rect if self.linked else framed, framed=not self.linked
            )
        content = {"head": head, **leaf.content}
        if sheet := leaf.sheet:
            content["body"] = lambda area: maker.draw(sheet, area, {})
        if lesson := leaf.lesson:
            content["body"] = lambda area: self.lesson_maker.draw(lesson, area, {})
        content["rows"] = [
            row.content(self.plan.starts[row.chapter], linked=self.linked) for row in content.get("rows", ())
        ]
        return self.frame.page(leaf.role, number, content)

    def _references(self, entry: NumberedPuzzle) -> Content:
        pages = {name: self.plan.places.get((part, entry.ordinal), "") for part, name in _REFERENCES.items()}
        links = {f"{name}_link": page for name, page in pages.items() if self.linked}
        return {**{f"{name}_page": page for name, page in pages.items()}, **links}

    def _puzzle_bookmarks(self, leaf: Leaf) -> tuple[Bookmark, ...]:
        if not (self.linked and leaf.sheet and leaf.sheet.part == "puzzles"):
            return ()
        return tuple(
            Bookmark(self.frame.word("puzzle_name", number=entry.number), 1) for entry in leaf.sheet.entries
        )


def lay_out(book: Book, binding: Binding, puzzles: Contents, design: BookDesign, least: int = 0) -> Interior:
    """A thicker book needs a wider inside margin, which can make it thicker, so repeat until it settles."""
    frame, maker, with_cover = design.inside, design.maker, binding.cover is None
    ending = [BLANK, Leaf("back_cover")] if with_cover else []
    while True:
        chapters = Chapters(book, frame, maker, design.teacher).all(puzzles, with_cover=with_cover)
        plan = assemble(chapters, ending, binding.multiple, least)
        needed = binding.inside_margin(len(plan.pages)) + CLEARANCE
        if needed <= frame.inner:
            return Interior.of(book, binding, design, puzzles, plan, frame.inner)
        frame = replace(frame, inner=needed)

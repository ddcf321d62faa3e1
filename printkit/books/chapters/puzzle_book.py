"""A book's chapters: its front matter, its puzzles with their lessons, and its hints and solutions."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from printkit.books.binding import Binding
from printkit.books.chapters.lessons import LessonPlanner, lesson_planners, pack_of
from printkit.books.chapters.own_pages import own_chapters, prose_pages, with_tailpiece
from printkit.books.chapters.prose import Passage, paragraphs, split_lines, split_prose
from printkit.books.deal_selection import DealSection, by_game
from printkit.books.design import BookDesign, PageFrame
from printkit.books.plan import BLANK, BookPage, Chapter, ContentsRow
from printkit.books.puzzle_selection import BookPuzzles
from printkit.books.spec.book import Book
from printkit.books.spec.sections import Section
from printkit.direction import with_direction_of
from printkit.errors import error_location
from printkit.language import current_language, in_pack, say
from printkit.layouts.content import Content
from printkit.layouts.icons import Icons
from printkit.layouts.layout import Layout
from printkit.layouts.place import fits, paginate
from printkit.notices import Where
from printkit.puzzles.kinds import KINDS, kind_name, kind_of
from printkit.puzzles.model import GRADES
from printkit.puzzles.printed_names import level_name
from printkit.puzzles.solve.grading import Graded
from printkit.sheets.content import NumberedPuzzle, level_content, require_pack
from printkit.sheets.pages import PuzzlePage, puzzle_pages

_MOST_TICKS = 60  # puzzle numbers to cross off, on the page that opens a chapter


class _NumberedSection(NamedTuple):
    section: Section
    entries: Sequence[NumberedPuzzle]

    def continues(self, before: "_NumberedSection") -> bool:
        """Say whether it shares the chapter of the one `before`, as grid sizes under one heading do."""
        if not (self.entries and before.entries) or pack_of(self.section) != pack_of(before.section):
            return False
        return bool(self.section.grid or before.section.grid) and self._heading() == before._heading()

    def _heading(self) -> object:
        return self.section.title or {(entry.kind, entry.graded.level) for entry in self.entries}


def book_chapters(book: Book, puzzles: BookPuzzles, design: BookDesign, binding: Binding) -> list[Chapter]:
    """Return all of a book's chapters in order."""
    frame, numbers, icons = design.frame, count(1), Icons(design.frame.layout)
    found = iter(puzzles.sections)
    sections = [
        _NumberedSection(
            section, [] if section.is_own or section.game else number_section(section, next(found), numbers)
        )
        for section in book.sections
    ]

    def prose(title: str, passages: Sequence[Passage]) -> Iterator[Chapter]:
        if passages:
            yield Chapter(prose_pages(frame, title, passages), title)

    word = partial(frame.layout.word, author=book.author)
    also_by = word("also_by_title" if book.author else "other_books_title")
    titles = [Passage(at, with_direction_of(also_by, title), "rule") for at, title in enumerate(book.also_by)]
    front = [chapter for own in book.front for chapter in own_chapters(own, frame)]
    rest = [
        *prose(word("introduction_title"), split_prose(book.introduction, icons)),
        *_puzzle_chapters(book, sections, puzzles, design, on_right=book.notes and not binding.is_loose),
        *_answer_chapters(
            book, [entry for each in sections for entry in each.entries], puzzles.deals, design
        ),
        *prose(word("about_author_title"), split_prose(book.about_author, icons)),
        *prose(also_by, titles),
        *(chapter for own in book.back for chapter in own_chapters(own, frame)),
    ]
    reverse = [] if binding.is_loose else [BLANK]
    title_pages = [
        *([] if binding.cover else [BookPage("cover"), *reverse]),
        BookPage("title_page"),
        BookPage("imprint"),
    ]
    if dedication := split_lines(book.dedication, icons):
        content = with_tailpiece({"dedication": True, "paragraphs": paragraphs(dedication)}, frame)
        title_pages += [BookPage("prose", content), *(reverse if book.notes else [])]
    listed = [chapter for chapter in (*front, *rest) if chapter.title]
    return [
        Chapter(title_pages),
        *front,
        *([_table_of_contents(listed, frame)] if book.contents else []),
        *rest,
    ]


def number_section(
    section: Section, puzzles: Sequence[Graded], numbers: Iterator[int]
) -> list[NumberedPuzzle]:
    """Give a section's puzzles the next `numbers`, with its pack and its pieces."""
    with error_location(section.where("pack")), in_pack(section.pack):
        for kind in {kind_of(graded.puzzle) for graded in puzzles}:
            require_pack(kind)
        pack = current_language().pack_name
    if section.pieces and section.per_page > 1:
        raise section.error("pieces", "sheets.pieces_need_a_page")
    return [NumberedPuzzle(graded, at := next(numbers), at, None, pack, section.pieces) for graded in puzzles]


def describe_puzzles(entries: Sequence[NumberedPuzzle], layout: Layout, *, with_levels: bool = False) -> str:
    """Name the puzzles' kinds, their size if it is one and unusual, and their level if it is one.

    `with_levels` gives the range of several levels.
    """
    title = current_language().join(dict.fromkeys(kind_name(entry.kind) for entry in entries))
    size, *other_sizes = {entry.size for entry in entries}
    if not other_sizes and any(size != KINDS[entry.kind].default_size for entry in entries):
        title = layout.word("sized_title", kind=title, size=size)
    levels = sorted({entry.graded.level for entry in entries}, key=GRADES.index)
    easiest, hardest = level_name(levels[0]), level_name(levels[-1])
    if not levels[1:]:
        return layout.word("level_title", kind=title, level=easiest)
    span = layout.word("level_range", easiest=easiest, hardest=hardest)
    return layout.word("level_title", kind=title, level=span) if with_levels else title


def _table_of_contents(chapters: Sequence[Chapter], frame: PageFrame) -> Chapter:
    """Share the table's rows out over pages. They get their page numbers when they are drawn."""
    rows = [
        ContentsRow(chapter, offset)
        for chapter in chapters
        for offset, page in enumerate(chapter.pages)
        if page.contents_entry or not offset
    ]

    def heading(run: Sequence[ContentsRow]) -> str:
        return frame.layout.word("contents_title") if run[0] is rows[0] else ""

    def draw(run: Sequence[ContentsRow], flags: Content) -> object:
        content = {"heading": heading(run), "rows": [row.content(1, linked=False) for row in run]}
        return frame.draw_page("contents", 1, {**content, **flags}, shrink=False)

    def page(run: Sequence[ContentsRow]) -> BookPage:
        """Fill what room the rows leave, by spacing them out and then with an ornament."""
        fuller = ({"airy": True, "tailpiece": True}, {"airy": True}, {"tailpiece": True})
        flags = next((each for each in fuller if fits(partial(draw, run, each))), {})
        return BookPage("contents", {"heading": heading(run), "rows": run, **flags})

    return Chapter([page(run) for run in paginate(rows, partial(draw, flags={}))])


def _puzzle_chapters(
    book: Book,
    sections: Sequence[_NumberedSection],
    puzzles: BookPuzzles,
    design: BookDesign,
    *,
    on_right: bool,
) -> Iterator[Chapter]:
    """Yield the chapters of the book's sections, with their lessons among them."""
    planners, frame = lesson_planners(book, puzzles, design), design.frame
    dealt, untaught = list(puzzles.deals), by_game(puzzles.deals)
    groups: list[list[_NumberedSection]] = []
    for each in sections:
        if groups and each.continues(groups[-1][-1]):
            groups[-1].append(each)
        else:
            groups.append([each])
    for group in groups:
        if (first := group[0].section).is_own:
            yield from own_chapters(first, frame)
            continue
        if first.game:
            if not dealt or dealt[0].section != first:  # Other volumes have all the deals that it names.
                continue
            deals = dealt.pop(0)
            if whole := untaught.pop(deals.solitaire, None):
                yield _deal_rules(book, whole, frame)
            yield _deal_chapter(book, deals, frame, on_right=on_right)
            continue
        planner, entries = planners[pack_of(first)], [entry for each in group for entry in each.entries]
        yield from planner.how_to_play([entry.graded for entry in entries], puzzles.examples)
        pages = [page for each in group for page in _section_pages(each, planner)]
        title = first.title or describe_puzzles(entries, frame.layout)
        detail = _number_range(entries, frame.layout)
        if book.openers:
            pages.insert(
                0, _opening_page(_opener_content(first.title, entries, frame.layout), entries, frame)
            )
        yield Chapter(pages, title, detail, starts_on_right=book.openers and on_right)


def _deal_rules(book: Book, dealt: DealSection, frame: PageFrame) -> Chapter:
    """Plan a game's rules, and the guide to its codes, which a book without lessons needs too."""
    has_rules, game = book.lessons != "no", dealt.game_title(frame)
    pages = dealt.pages(frame).guide(frame.body, dealt.deals, rules=has_rules)
    title = frame.layout.word("lesson_heading", kind=game) if has_rules else say("deals.guide_to", game=game)
    return Chapter([BookPage("sheet", deals=page, teaches=True) for page in pages], title)


def _deal_chapter(book: Book, dealt: DealSection, frame: PageFrame, *, on_right: bool) -> Chapter:
    section, _, deals = dealt
    builder, game = dealt.pages(frame), dealt.game_title(frame)
    where = section.where("per_page") or section.where()
    planned = builder.deals(frame.body, deals, section.deals_per_page)
    pages = [BookPage("sheet", deals=page, where=where) for page in planned]
    first, detail = builder.content.caption(deals[0]), say("deals.counted", len(deals))
    level = first if len({deal.level for deal in deals}) == 1 and first["level"] else {}
    if book.openers:
        pages.insert(
            0, _opening_page({**level, "heading": section.title or game, "detail": detail}, (), frame)
        )
    title = frame.layout.word("level_title", kind=game, level=level["level"]) if level else game
    return Chapter(pages, section.title or title, detail, starts_on_right=book.openers and on_right)


def _section_pages(numbered: _NumberedSection, planner: LessonPlanner) -> Iterator[BookPage]:
    """Yield a section's pages, with each lesson just before the first puzzle that needs it."""
    section, waiting = numbered.section, list[NumberedPuzzle]()
    where = section.where("per_page") if section.per_page > 1 else None
    for entry in numbered.entries:
        if lesson := planner.pages_before(entry.graded, section):
            yield from (*_book_pages(puzzle_pages(waiting, section.per_page), where), *lesson)
            waiting = []
        waiting.append(entry)
    yield from _book_pages(puzzle_pages(waiting, section.per_page), where)


def _number_range(entries: Sequence[NumberedPuzzle], layout: Layout) -> str:
    first, last = entries[0].number, entries[-1].number
    if first == last:
        return layout.word("puzzle_name", number=first)
    return layout.word("puzzle_range", first=first, last=last)


def _opener_content(own_title: str | None, entries: Sequence[NumberedPuzzle], layout: Layout) -> Content:
    """Say what a chapter holds: the kinds, numbers, sizes and level of its puzzles."""
    kinds = current_language().join(dict.fromkeys(kind_name(entry.kind) for entry in entries))
    level, *other_levels = {entry.graded.level for entry in entries}
    sizes = sorted({entry.size for entry in entries})
    content = {"heading": own_title or kinds, "detail": _number_range(entries, layout), "grids": ""}
    if any(entry.size != KINDS[entry.kind].default_size for entry in entries):
        content["grids"] = layout.word(
            "grid_range" if sizes[1:] else "one_grid", smallest=sizes[0], largest=sizes[-1]
        )
    return (
        content if other_levels else {**content, **level_content(level), "note": layout.word(f"{level}_note")}
    )


def _opening_page(content: Content, entries: Sequence[NumberedPuzzle], frame: PageFrame) -> BookPage:
    """Add an ornament and numbers to cross off if there is room. Keep only the heading if there is little."""
    ticks = {"ticks": [entry.number for entry in entries] if 1 < len(entries) <= _MOST_TICKS else []}
    fuller = ({**content, **more} for more in ({**ticks, "emblem": True}, ticks, {}))
    fitting = (each for each in fuller if frame.has_room("opener", each))
    return BookPage("opener", next(fitting, {**content, "note": "", "grids": ""}))


def _answer_chapters(
    book: Book, entries: Sequence[NumberedPuzzle], deals: Sequence[DealSection], design: BookDesign
) -> Iterator[Chapter]:
    """Yield the chapters of hints and of solutions."""
    frame, builder = design.frame, design.page_builder
    hinted = [entry for entry in entries if book.has_hints_for(entry.graded.level)]
    parts = {
        "hints": builder.hint_pages(hinted, frame.body),
        "solutions": builder.solution_pages(entries, frame.body),
    }
    for part, pages in parts.items():
        if pages:
            title, note = frame.layout.word(f"{part}_title"), frame.layout.word(f"{part}_note")
            content = {"heading": title, "detail": note, "fillable": False}
            opener = [_opening_page(content, (), frame)] if book.openers else []
            yield Chapter([*opener, *_book_pages(pages)], title)
    for dealt in by_game(deals).values():
        planned = dealt.pages(frame).solutions(frame.body, dealt.deals)
        title = say("sheet_title.solutions_of", title=dealt.game_title(frame))
        yield Chapter([BookPage("sheet", deals=page) for page in planned], title)


def _book_pages(pages: Sequence[PuzzlePage], where: Where | None = None) -> list[BookPage]:
    return [BookPage("sheet", puzzles=page, where=where) for page in pages]

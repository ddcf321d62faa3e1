"""A class pack: a sheet for each day and group, and the teacher's key. Each section is one group."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, product, zip_longest
from math import ceil
from typing import NamedTuple

from printkit.books.chapters.lessons import lesson_chapters
from printkit.books.chapters.own_pages import own_chapters
from printkit.books.chapters.puzzle_book import describe_puzzles, number_section
from printkit.books.design import BookDesign
from printkit.books.plan import BookPage, Chapter, KeyRow
from printkit.books.puzzle_selection import BookPuzzles
from printkit.books.spec.book import Book
from printkit.books.spec.sections import Section
from printkit.errors import InputError
from printkit.language import say
from printkit.layouts.content import Content
from printkit.layouts.place import fits, paginate, split_evenly
from printkit.sheets.content import NumberedPuzzle
from printkit.sheets.pages import PageBuilder, Part, PuzzlePage, puzzle_pages

# None of these suggests a rank among the groups, or is a suit of either pack.
GROUP_SYMBOLS = "▲⬤■✚▼☾⬢✖"
_MOST_KEY_COLUMNS = 4


class _Group(NamedTuple):
    section: Section
    symbol: str
    copies: int
    days: Sequence[Sequence[NumberedPuzzle]]  # each day's puzzles

    @property
    def entries(self) -> list[NumberedPuzzle]:
        return [entry for day in self.days for entry in day]


def class_chapters(book: Book, puzzles: BookPuzzles, design: BookDesign) -> list[Chapter]:
    """Return the pupils' sheets in the order to hand them out, and then the teacher's pages."""
    frame, groups, days = design.frame, _groups(book, puzzles), range(len(book.day_names))
    if book.order == "groups":
        turns = list(product(groups, days))
    else:
        turns = [(group, day) for day, group in product(days, groups)]
    sheets = [
        BookPage("handout", puzzles=page, where=group.section.where("per_page"))
        for group, day in turns
        for page in puzzle_pages(group.days[day], group.section.per_page) * group.copies
    ]
    hinted = [entry for group, day in turns for entry in group.days[day]]
    hinted = [entry for entry in hinted if book.has_hints_for(entry.graded.level)]
    hints = [BookPage("sheet", puzzles=page) for page in design.page_builder.hint_pages(hinted, frame.body)]
    first = (*book.front, *(section for section in book.sections if section.is_own))
    return [
        *(chapter for own in first for chapter in own_chapters(own, frame)),
        Chapter(sheets, book.title),
        Chapter(list(_key_pages(book, groups, design)), frame.layout.word("key_title")),
        *([Chapter(hints, frame.layout.word("hints_title"))] if hints else []),
        *lesson_chapters(book, puzzles, design),
        *(chapter for own in book.back for chapter in own_chapters(own, frame)),
    ]


def class_labels(book: Book, puzzles: BookPuzzles) -> dict[int, Content]:
    """Return, by each puzzle's ordinal, the group's symbol for its number and the day for its kind."""
    return {
        entry.ordinal: {"number": f"{group.symbol} {at}" if entries[1:] else group.symbol, "kind": day}
        for group in _groups(book, puzzles)
        for day, entries in zip(book.day_names, group.days, strict=True)
        for at, entry in enumerate(entries, 1)
    }


def key_content(
    rows: Sequence[KeyRow], builder: PageBuilder, pages: Mapping[tuple[Part, int], int]
) -> Content:
    """Return rows of the key for a layout. `pages` are a plan's `page_numbers`."""
    alone = replace(builder, settings={"bare": True})

    def answer(entry: NumberedPuzzle | None) -> Content:
        if not entry:
            return {"solution": None, "caption": ""}
        caption = say("classes.caption", number=entry.number, page=pages.get(("puzzles", entry.ordinal), 888))
        return {
            "solution": partial(alone.draw, PuzzlePage("solutions", [entry]), extra={}),
            "caption": caption,
        }

    return {"days": [{"day": row.day, "answers": list(map(answer, row.entries))} for row in rows]}


def _groups(book: Book, puzzles: BookPuzzles) -> list[_Group]:
    """Give each section of puzzles its symbol and its copies, and share its puzzles out over the days."""
    sections, days, numbers = book.puzzle_sections, len(book.day_names), count(1)
    chosen = [section.symbol for section in sections]
    spare = (symbol for symbol in GROUP_SYMBOLS if symbol not in chosen)
    groups: list[_Group] = []
    for section, found, copies in zip(sections, puzzles.sections, book.copies_by_group(), strict=True):
        if not (symbol := section.symbol or next(spare, None)):
            raise InputError("books.no_symbol_left", where=section.where(), most=len(GROUP_SYMBOLS))
        if any(symbol == group.symbol for group in groups):
            raise section.error("symbol", "books.symbol_twice", symbol=symbol)
        if len(found) % days:
            raise InputError("books.uneven_days", where=section.where(), total=len(found), days=days)
        entries, each = number_section(section, found, numbers), len(found) // days
        groups.append(_Group(section, symbol, copies, [entries[day * each :][:each] for day in range(days)]))
    return groups


def _key_pages(book: Book, groups: Sequence[_Group], design: BookDesign) -> Iterator[BookPage]:
    """Lay the solutions out as a table, with a row for each day and a column for each group."""
    frame = design.frame

    def rows_of(shown: Sequence[_Group]) -> list[KeyRow]:
        return [
            KeyRow(name, entries)
            for day, name in enumerate(book.day_names)
            for entries in zip_longest(*(group.days[day] for group in shown))
        ]

    def heading(shown: Sequence[_Group]) -> Content:
        return {"groups": [_describe_group(group, design) for group in shown]}

    def draw(shown: Sequence[_Group], rows: Sequence[KeyRow]) -> object:
        content = {**heading(shown), **key_content(rows, design.page_builder, {})}
        return frame.draw_page("key", 1, content, shrink=False)

    def in_tables(columns: int) -> list[Sequence[_Group]]:
        return split_evenly(groups, ceil(len(groups) / columns))

    def has_room(columns: int) -> bool:
        return all(fits(partial(draw, shown, rows_of(shown)[:1])) for shown in in_tables(columns))

    # With few rows, a fourth column would leave small grids with empty space between them.
    most = _MOST_KEY_COLUMNS - (len(rows_of(groups)) < _MOST_KEY_COLUMNS)
    for shown in in_tables(next(filter(has_room, range(most, 1, -1)), 1)):
        rows = rows_of(shown)
        total = len(list(paginate(rows, partial(draw, shown))))
        yield from (BookPage("key", heading(shown), key_rows=run) for run in split_evenly(rows, total))


def _describe_group(group: _Group, design: BookDesign) -> Content:
    return {
        "symbol": group.symbol,
        "group": group.section.title or "",
        "detail": describe_puzzles(group.entries, design.frame.layout, with_levels=True),
        "copies": say("classes.copies", group.copies) if group.copies > 1 else "",
    }

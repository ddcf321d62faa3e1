"""What a book teaches, and where: nothing before the first puzzle that needs it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import reduce

from printkit.books.frame import Frame
from printkit.books.plan import Chapter, Leaf
from printkit.books.prose import Piece, flow
from printkit.geometry.plane import Rect
from printkit.language import say
from printkit.layouts.errors import DoesNotFitError
from printkit.puzzles.explain.lessons import techniques_needed
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import EASY, MEDIUM
from printkit.puzzles.printed_names import kind_name, technique_name
from printkit.puzzles.solve.graded import Graded
from printkit.puzzles.step import Technique
from printkit.run import warn
from printkit.sheets.content import glossary
from printkit.sheets.lessons import LessonBuilder
from printkit.sheets.pages import PageBuilder
from printkit.sheets.panels import PanelPage


class Syllabus:
    """Asked about the book's puzzles in their order. It looks only at their kinds, sizes and levels."""

    def __init__(
        self, frame: Frame, maker: PageBuilder, teacher: LessonBuilder, puzzles: Sequence[Graded]
    ) -> None:
        self.frame, self.maker, self.teacher = frame, maker, teacher
        self.grids = {(graded.puzzle.kind, graded.puzzle.size) for graded in puzzles}
        self.sizes_taught: dict[str, set[int]] = {}
        self.techniques_taught: dict[str, list[Technique]] = {}

    def openings(self, puzzles: Sequence[Graded], examples: Mapping[str, Graded]) -> Iterator[Chapter]:
        """How to play each kind among `puzzles` that is new to the reader."""
        for graded in puzzles:
            if (kind := graded.puzzle.kind) not in self.sizes_taught:
                title = self.frame.word("lesson_heading", kind=kind_name(kind))
                pages, _ = self._teach(kind, graded.puzzle.size, EASY)
                leaves = [Leaf("sheet", lesson=page) for page in pages] or self._in_words(kind, title)
                worked = self.maker.example_page(examples[kind], self.frame.body)
                yield Chapter([*leaves, Leaf("sheet", sheet=worked)], title)

    def before(self, graded: Graded, *, generated: bool) -> list[Leaf]:
        """The pages that this puzzle needs, and no earlier one did."""
        kind, level = graded.puzzle.kind, graded.level
        # Only the generator keeps an easy puzzle with clues from needing the next level's techniques.
        needs = MEDIUM if level == EASY and graded.puzzle.rows and not generated else level
        is_new_size = graded.puzzle.size not in self.sizes_taught.get(kind, ())
        pages, techniques = self._teach(kind, graded.puzzle.size, needs)
        if not pages:
            return []
        subjects = [pages[0].title] if is_new_size else []
        subject = reduce(_joined, [*subjects, *map(technique_name, techniques)])
        entry = self.frame.word("lesson_entry", subject=subject)
        return [Leaf("sheet", lesson=page, entry=entry if page is pages[0] else "") for page in pages]

    def _teach(self, kind: str, size: int, level: str) -> tuple[list[PanelPage], list[Technique]]:
        is_first_kind = not self.sizes_taught
        known, taught = self.sizes_taught.setdefault(kind, set()), self.techniques_taught.setdefault(kind, [])
        techniques = [each for each in techniques_needed(kind, level) if each not in taught]
        if size in known and not techniques:
            return [], []
        # The small grids differ only in their decks, so one lesson serves them all.
        usual = KINDS[kind].size
        sizes = {each for name, each in self.grids if name == kind and (each == usual) == (size == usual)}
        try:
            lesson = kind, frozenset(sizes), tuple(techniques), frozenset(known), is_first_kind
            pages = self.maker.style.memoize(_lesson_pages)(self.teacher, self.frame.body, *lesson)
        except DoesNotFitError:
            warn(f"Some lessons are left out, since their pictures do not fit pages of {self.frame.size}.")
            pages = []
        known |= sizes
        taught += techniques
        return pages, techniques

    def _in_words(self, kind: str, title: str) -> list[Leaf]:
        """The rules alone, for a page that is too small for their pictures."""
        layout = self.maker.layouts[kind]
        forms = {
            "about": "plain",
            "rules": "rule",
            "ring_note": "rule",
            "ace_note": "rule",
            "advice": "plain",
        }
        pieces = [
            Piece((name, at), text, form)
            for name, form in forms.items()
            for at, text in enumerate(layout.lines(name))
        ]
        meanings = glossary(KINDS[kind].clues, layout)
        pieces += [Piece(clue["clue"], clue["meaning"], "defined", clue["clue"]) for clue in meanings]
        return flow(self.frame, title, pieces)


def _lesson_pages(
    teacher: LessonBuilder,
    area: Rect,
    kind: str,
    sizes: Collection[int],
    techniques: Sequence[Technique],
    known: Collection[int],
    cards: bool,
) -> list[PanelPage]:
    """Raises DoesNotFitError unless each of them can be drawn."""
    pages = teacher.pages(kind, area, sizes=sizes, techniques=techniques, known=known, cards=cards)
    for page in pages:
        page.draw(area, {})
    return pages


def _joined(others: str, last: str) -> str:
    return say("book.subjects", others=others, last=last)

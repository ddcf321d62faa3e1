"""The long part of making a book: its puzzles, and the plan of its pages."""

from dataclasses import replace
from typing import NamedTuple

from printkit.books.binding import Binding
from printkit.books.checklist import telling_marks
from printkit.books.choosing import Contents, Sections
from printkit.books.design import BookDesign
from printkit.books.frame import CLEARANCE
from printkit.books.interior import lay_out
from printkit.books.plan import Plan
from printkit.books.spec import Book
from printkit.cache import Cache
from printkit.geometry.marks import Mark
from printkit.progress import Progress

# The built-in layouts show these only on the cover and on pages that are there whatever they hold.
_OUTWARD = {
    *("title", "subtitle", "copyright", "isbn", "made_with", "blurb"),
    *("cover", "cover_colour", "cover_picture", "cover_picture_fills", "cover_text"),
}


class Inside(NamedTuple):
    """`inner` is the margin at the spine. `marks` show every size of type, ink and picture."""

    puzzles: Contents
    plan: Plan
    inner: float
    marks: list[Mark]


def inside_of(
    book: Book,
    rules: Binding,
    look: BookDesign,
    seed: int,
    jobs: int | None,
    progress: Progress | None,
    cache: Cache,
) -> Inside:
    """A book that differs from an earlier one only outwardly has the same."""

    files = look.inside.style.files

    def made() -> Inside:
        """It is first laid out with stand-in puzzles, so that a fault shows before the long work."""
        sections = Sections(book, rules, files, cache)
        # It has at least its puzzles' pages, so a narrower margin need not be tried.
        inner = max(look.inside.inner, rules.inside_margin(sections.pages) + CLEARANCE)
        widened = look._replace(inside=replace(look.inside, inner=inner))
        trial = lay_out(book, rules, sections.stand_ins(), widened)
        rules.require_length(len(trial.plan.pages), trial.frame.size, trial.plan.added_pages)
        trial.trial_run(outward=True)
        tried = telling_marks(trial.trial_run(outward=False))
        trial.wrap()
        puzzles = sections.filled(seed, jobs, progress)
        final = lay_out(book, rules, puzzles, look._replace(inside=trial.frame), least=rules.least_pages)
        return Inside(puzzles, final.plan, final.frame.inner, tried)

    where = book.where()
    return cache.get_or_compute(
        _deciding(book, look, seed) + files.version(ignore_file=where.file if where else None), made
    )


def _deciding(book: Book, look: BookDesign, seed: int) -> str:
    """All that the inside follows from. It is not moved by which colours the theme has."""
    outward = _OUTWARD if book.layout is None else {"cover_colour"}
    ignored, theme = {*outward, "theme", "origin", "description"}, look.inside.style.theme
    settings = [
        *book,
        *((name, value) for name, value in theme if name != "colours"),
    ]
    kept = [(name, value) for name, value in settings if name not in ignored]
    return repr((kept, sorted(theme.colours), theme.one_ink, look.inside.size, seed))

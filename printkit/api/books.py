"""`printkit book`."""

from dataclasses import replace
from pathlib import Path

from printkit.api.binding import HomeBinding
from printkit.api.press import DEFAULT_DPI, Press, tracked
from printkit.api.report import Progress, Report
from printkit.books.binding import Binding
from printkit.books.choosing import Sections
from printkit.books.cover import Wrap, wrap_cover
from printkit.books.design import design
from printkit.books.frame import Frame
from printkit.books.interior import lay_out
from printkit.books.spec import Book, load_book
from printkit.errors import InputError
from printkit.files.spec import located
from printkit.files.templates import find, local_path
from printkit.geometry.marks import Document
from printkit.geometry.paper import PAPERS, paper_name, parse_paper, parse_size
from printkit.geometry.plane import INCH, Size
from printkit.names import choose, counted
from printkit.pdf.reader import parse_pdf
from printkit.puzzles.supply import seed_or_random
from printkit.sheets.attachment import attached


def make_book(
    book: str | Path = "booklet",
    *,
    title: str | None = None,
    binding: str | None = None,
    page: str | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    sheets: int | None = None,
    flip: str | None = None,
    backs: str = "duplex",
    reverse_backs: bool = False,
    output: str | Path | None = None,
    format: str | None = None,
    dpi: int = DEFAULT_DPI,
    paper: str | None = None,
    layout: str | Path | None = None,
    theme: str | Path | None = None,
    font: str | Path | None = None,
    progress: Progress | None = None,
) -> Report:
    """Make the puzzle book that a YAML file or a built-in starter describes. Arguments win over the file.

    For "kdp" and "lulu" the cover is a second file. `jobs` is as for `make_puzzles`, and `sheets`, `flip` and
    `backs` are as for `bind_pdf`.
    """
    with Press(output, format=format, dpi=dpi) as press:
        spec = load_book(book)
        given = {"title": title, "layout": layout, "page": page and parse_size(page, PAPERS, "page size")}
        spec = spec.model_copy(update={key: value for key, value in given.items() if value})
        press.font = font or (spec.font and (local_path(spec.font) if Path(spec.font).suffix else spec.font))
        name = located(lambda text: choose(text, spec.bindings, "binding"), binding or spec.binding)
        rules = spec.bindings[name]
        home = HomeBinding.chosen(
            rules,
            parse_paper(paper) if paper or not spec.paper else spec.paper,
            spec.sheets if sheets is None and rules.in_signatures else sheets,
            flip or spec.flip,
            backs,
            reverse_backs,
        )
        seed = seed_or_random(spec.seed if seed is None else seed)
        size = _page_size(spec, home, press)
        colour_frame, frame, maker = design(spec, rules, size, seed, press.fonts, theme or spec.theme)

        sections = Sections(spec, rules)
        trial = lay_out(spec, rules, sections.stand_ins(), frame, maker)
        rules.require_length(len(trial.plan.pages), size)
        trial.trial_run()
        _cover(spec, rules, colour_frame, len(trial.plan.pages))

        puzzles = sections.filled(seed, jobs, progress)
        # Only the hints can differ in length from the trial's. Pages for notes make up a shortfall.
        interior = lay_out(spec, rules, puzzles, frame, maker, least=rules.least_pages)
        pages = len(interior.plan.pages)
        rules.require_length(pages, size)

        drawn = tracked(interior.pages(), pages, "Pages", progress)
        carried = attached(replace(graded, number=None) for section in puzzles.sections for graded in section)
        notes = [
            f"{counted(sections.total, 'puzzle')} in a book of {paper_name(size)} pages, from seed {seed}."
        ]
        used = 0
        if cover := _cover(spec, rules, colour_frame, pages):
            press.add(Document(drawn))
            press.add(Document([cover.page]), "cover")
            plain = "" if cover.spine_has_text else ", too thin for the title"
            notes += [
                f"{pages:,} pages; the spine is {cover.spine / INCH:.3f} in{plain}.",
                rules.instructions,
            ]
        elif rules.made == "screen":
            press.add(Document(drawn, spec.title, spec.author, attachments=carried))
            notes += [f"{pages:,} pages. {rules.instructions}"]
        else:
            single = parse_pdf(press.render(Document(drawn, spec.title, spec.author)).content, "the book")
            used, printing = home.add(press, single, size, spec.paper_thickness, carried)
            notes += printing
        stem = find("books", book).stem
        return press.report(
            f"{stem}-{seed}" if stem == name else f"{stem}-{name}-{seed}", sheets=used, seed=seed, notes=notes
        )


def _cover(book: Book, rules: Binding, frame: Frame, pages: int) -> Wrap | None:
    return wrap_cover(frame, rules.cover, pages, book.stock) if rules.cover else None


def _page_size(book: Book, home: HomeBinding, press: Press) -> Size:
    """A page too large for the home paper is laid out smaller, so that its type keeps its size."""
    if home.rules.made not in ("folded", "flat"):
        if home.separate_backs:
            raise InputError(f"--backs is for books printed at home, not for {home.rules.title}.")
        return book.page or home.rules.page or home.paper
    wanted = book.page or home.largest_page
    size = Size(*map(min, wanted, home.largest_page))
    if any(asked - got > 2 for asked, got in zip(wanted, size, strict=True)):
        paper = paper_name(home.paper)
        press.warn(f"Pages of {wanted} do not fit {paper} paper in this binding, so they are {size}.")
    return size

"""`printkit bind`, and the binding at home that `printkit book` shares with it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from printkit import limits
from printkit.api.press import ACTUAL_SIZE, DEFAULT_DPI, Press
from printkit.api.report import Report
from printkit.books.binding import Binding
from printkit.books.sheet_marks import marked, spare_paper
from printkit.books.spec import load_bindery
from printkit.errors import InputError
from printkit.geometry.marks import Document, Flip
from printkit.geometry.paper import paper_name, parse_flip, parse_paper
from printkit.geometry.plane import Size
from printkit.imposition.folding import Imposition, Side, largest_leaf
from printkit.names import choose, counted
from printkit.pdf.impose import Source, impose
from printkit.pdf.reader import open_pdf, parse_pdf, reading_pdf

DEFAULT_SHEETS = 4


def bind_pdf(
    source: str | Path,
    *,
    binding: str = "booklet",
    sheets: int | None = None,
    flip: str | None = None,
    backs: str = "duplex",
    reverse_backs: bool = False,
    output: str | Path | None = None,
    format: str | None = None,
    dpi: int = DEFAULT_DPI,
    paper: str | None = None,
) -> Report:
    """Lay the pages of any PDF two to a side, in the order for folding.

    `binding` is "booklet", or "signatures" of `sheets` sheets each. `flip` is the edge on which the printer
    turns the paper, "short" unless given. `backs="separate"` writes the backs as a file for a second run.
    """
    bindery = load_bindery()
    folded = {name: rules for name, rules in bindery.bindings.items() if rules.made == "folded"}
    name = choose(binding, folded, "binding")
    home = HomeBinding.chosen(folded[name], parse_paper(paper), sheets, flip, backs, reverse_backs)
    with Press(output, format=format, dpi=dpi) as press:
        reader = open_pdf(source)
        with reading_pdf(str(source)):
            pages = len(reader.pages)
            limits.require_within(pages, limits.PAGES, "pages")
            used, notes = home.add(press, reader, home.largest_page, bindery.paper_thickness, {})
        if pages > home.rules.most_pages:
            press.warn(f"{pages:,} pages are too many for {home.rules.title}. Try --binding signatures.")
        return press.report(f"{Path(source).stem}-{name}", sheets=used, notes=notes)


@dataclass(frozen=True)
class HomeBinding:
    """A binding, and how the user's printer is to make it."""

    rules: Binding
    paper: Size
    sheets: int | None
    flip: Flip
    separate_backs: bool
    reverse_backs: bool

    @classmethod
    def chosen(
        cls,
        rules: Binding,
        paper: Size,
        sheets: int | None,
        flip: str | None,
        backs: str,
        reverse_backs: bool,
    ) -> "HomeBinding":
        if sheets is not None:
            limits.require_within(sheets, limits.SIGNATURE_SHEETS, "sheets in a signature")
            if not rules.in_signatures:
                raise InputError(
                    "--sheets is the size of a signature. Add --binding signatures, or leave it out."
                )
        separate = choose(backs, ("duplex", "separate"), "way of printing backs") == "separate"
        if reverse_backs and not separate:
            raise InputError("--reverse-backs is for a second run. Add --backs separate, or leave it out.")
        edge = parse_flip(flip or ("short" if rules.made == "folded" else "long"))
        per_signature = (sheets or DEFAULT_SHEETS) if rules.in_signatures else None
        return cls(rules, paper, per_signature, edge, separate, reverse_backs)

    @property
    def largest_page(self) -> Size:
        return largest_leaf(self.paper, self.rules.made == "folded")

    def add(
        self, press: Press, source: Source, leaf: Size, thickness: float, attachments: Mapping[str, bytes]
    ) -> tuple[int, list[str]]:
        """Stage the imposed sheets. Gives their number and how to print and bind them."""
        imposition = Imposition(
            self.paper, leaf, self.flip, self.rules.made == "folded", self.sheets, thickness
        )
        sides = imposition.sides(len(source.pages))
        runs = {"": sides}
        if self.separate_backs:
            runs = {"": sides[::2], "backs": sides[1::2][:: -1 if self.reverse_backs else 1]}
        for part, run in runs.items():
            marks = press.render(Document(marked(imposition, run, press.style())))
            duplex = None if self.separate_backs else self.flip
            imposed = impose(
                source, run, parse_pdf(marks.content, "marks"), duplex=duplex, attachments=attachments
            )
            press.add_rendered(imposed, part)
        return len(sides) // 2, self._notes(imposition, sides, len(source.pages))

    def _notes(self, imposition: Imposition, sides: list[Side], pages: int) -> list[str]:
        extent = (
            f"{counted(pages, 'page')} on {counted(len(sides) // 2, 'sheet')} of {paper_name(self.paper)}"
        )
        if self.sheets:
            signatures = counted(sides[-1].signature + 1, "signature")
            extent += f", in {signatures} of up to {counted(self.sheets, 'sheet')}"
        printing = f"{ACTUAL_SIZE}, double-sided, flipping on the {self.flip} edge."
        if self.separate_backs:
            order = (
                "last sheet first"
                if self.reverse_backs
                else "first sheet first (--reverse-backs turns that round)"
            )
            printing = (
                f"{ACTUAL_SIZE}: the first file, then turn the sheets over on their {self.flip} edge and "
                f"print the backs on them, {order}. Try one sheet first."
            )
        trimming = ["Cut the spare paper off at the corner marks."] if any(spare_paper(imposition)) else []
        return [f"{extent}.", printing, self.rules.instructions, *trimming]

"""Pages of the maker's own, from text and from PDFs."""

from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

from printkit import InputError, check
from tests import paper
from tests.books.folding import halves, leaf_through
from tests.books.helpers import SMALL, built, rendered

INCH = 72
LEAN = "title: T\nlessons: no\nopeners: no\n"
KDP = f"{LEAN}binding: kdp\nbindings: {{kdp: {{least_pages: 2}}}}\n{SMALL}"


def write_pdf(name, *draws):
    """Write a 6 × 9 in page for each word, or for each function of a canvas."""
    canvas = Canvas(name, pagesize=(6 * INCH, 9 * INCH))
    for draw in draws:
        draw(canvas) if callable(draw) else canvas.drawString(2 * INCH, 4 * INCH, draw)
        canvas.showPage()
    canvas.save()


def test_text_and_pdfs_go_at_any_place_and_the_book_keeps_its_links_and_puzzles():
    write_pdf("a.pdf", "Alpha", "Beta", "Gamma")
    write_pdf("z.pdf", "Omega")
    Path("end.txt").write_bytes("Café **bold** a<b\r\n".encode("utf-16"))
    story = " ".join(f"Sentence {number}." for number in range(500))
    text = f"""{LEAN}binding: screen
page: A5
fillable: yes
front: [{{title: Foreword, file: a.pdf, pages: "3,1"}}]
sections:
  - {{kind: cardoku, library: 1}}
  - {{title: Interval, text: {story}}}
  - {{file: z.pdf}}
  - {{kind: cardoku, library: 2}}
"""
    path = rendered(built(text, back=["end.txt", Path("z.pdf")]))
    texts = paper.texts(path)
    assert texts[4:6] == ["Gamma", "Alpha"] and "Foreword 5" in texts[6] and "Interval 9" in texts[6]
    first, last = (at for at, text in enumerate(texts) if text == "Omega")
    assert first > 9 and all(f"Sentence {number}." in " ".join(texts[8:first]) for number in (0, 499))
    assert "Solution on page" in texts[first + 1] and texts[last - 1].endswith("Café bold a<b")
    reader = PdfReader(path)
    assert reader.pages[6].annotations and reader.get_fields() and reader.outline[0].title == "Foreword"
    assert reader.metadata.title == "T" and len(check(path)) == 2


def test_a_pdfs_pages_are_folded_with_the_rest():
    write_pdf("a.pdf", "Alpha", "Beta")
    pages = leaf_through(halves(rendered(built(f"{LEAN}front: a.pdf\n{SMALL}"))))
    assert [str(page).count(word) for page, word in zip(pages[4:6], ("Alpha", "Beta"), strict=True)] == [1, 1]


def test_a_page_keeps_its_size_unless_its_ink_would_lie_in_a_services_margins():
    write_pdf(
        "a.pdf",
        lambda canvas: canvas.rect(INCH, INCH, 4 * INCH, 7 * INCH, stroke=0, fill=1),
        lambda canvas: canvas.rect(0, 0, 6 * INCH, 9 * INCH, stroke=0, fill=1),
    )
    product = built(f"{KDP}front: a.pdf")
    path = rendered(product, pages=[3, 4])
    inset, full = map(paper.margins, paper.pictures(path))
    assert inset == [INCH] * 4 and full[0] == 0.25 * INCH and full[2] == 0.375 * INCH
    assert product.warnings == () and not PdfReader(path).metadata


def test_a_services_rules_are_checked_on_a_pdfs_pages():
    def faulty(canvas):
        canvas.drawInlineImage(Image.new("L", (100, 100)), INCH, INCH, INCH, INCH)
        canvas.setFillGray(0.95)
        canvas.setLineWidth(0.25)
        canvas.setFillAlpha(0.5)
        canvas.rect(3 * INCH, 3 * INCH, INCH, INCH, fill=1)

    write_pdf("a.pdf", faulty, "Helvetica is not embedded")
    product = built(f"{KDP}back: {{file: a.pdf, pages: 1}}")
    faults = ("a line of 0.25 pt", "a picture at 100 dpi", "a grey under 10%", "transparency")
    assert all(fault in str(warning) for fault, warning in zip(faults, product.warnings, strict=True))
    with pytest.raises(InputError, match=r"Page 2 of a\.pdf does not embed Helvetica"):
        built(f"{KDP}back: a.pdf")


@pytest.mark.parametrize(
    ("pages", "message"),
    [
        ("{file: a.pdf, pages: 1-2}", "line 4: '1-2' names no pages of a.pdf, which has 1 page"),
        ("{file: a.docx}", "line 4: a.docx should be a PDF or a text file"),
        ("{file: book.yaml.pdf}", "There is no file book.yaml.pdf"),
        ("{text: Hello, count: 3}", "line 4: 'count' is for puzzles"),
        ("{text: ' '}", "line 4: these pages of your own are empty"),
    ],
)
def test_wrong_pages_are_refused(pages, message):
    write_pdf("a.pdf", "Alpha")
    with pytest.raises(InputError, match=message):
        built(f"{LEAN}sections: [{pages}, {{kind: cardoku, library: 1}}]")


def test_a_text_files_headings_are_set_large_and_listed_in_the_contents():
    Path("p.md").write_bytes(b"\xef\xbb\xbfPreface\r\n\r\nHello.\r\n\r\n## Aims\r\nFun.\r\n\r\n# Thanks\r\n")
    preface, _, contents = paper.pages(rendered(built(f"{KDP}front: p.md"), pages=[3, 4, 5]))
    title, subheading, words = (
        preface.search(text)[-1]["chars"][0]["size"] for text in ("Preface", "Aims", "Fun")
    )
    assert title > subheading > words and "Preface 3\nThanks 4" in contents.extract_text()


def test_the_checklist_names_colour_in_a_black_book():
    def red(canvas):
        canvas.setFillColor("red")
        canvas.rect(INCH, INCH, INCH, INCH, fill=1)

    write_pdf("a.pdf", red)
    (warning,) = built(f"{KDP}back: a.pdf").warnings
    assert "Page 1 of a.pdf is in colour" in str(warning)
    assert not built(f"{KDP}back: a.pdf\nstock: premium colour").warnings


def test_a_repeated_puzzles_section_is_counted_with_those_of_own_pages():
    with pytest.raises(InputError, match="in section 2 already"):
        built(f"{LEAN}sections: [{{text: Hi}}, {{kind: cardoku, library: 1}}, {{kind: cardoku, library: 1}}]")

from pdfminer import pdfinterp

from printkit import make_deck, make_puzzles
from tests import paper
from tests.quick_reading import PDFContentParser


def test_the_short_cut_reads_what_pdfminer_reads(monkeypatch):
    reports = make_deck("freecell", only="KS", backs="none"), make_puzzles("crosscards", library="1")

    def read():
        return [paper.pages(report.files[0])[0].objects for report in reports]

    quickly = read()
    monkeypatch.setattr(pdfinterp, "PDFContentParser", PDFContentParser)
    assert all(page["char"] and page["curve"] for page in quickly)
    assert quickly == read()

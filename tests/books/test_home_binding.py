from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import RectangleObject
from reportlab.pdfgen.canvas import Canvas

from printkit import InputError, bind_pdf
from printkit.api.books import BIND_COMMAND, BindOptions
from tests import paper
from tests.books.folding import halves, leaf_through
from tests.paper import MM

A5 = (148.5 * MM, 210 * MM)


def numbered(count):
    canvas = Canvas("in.pdf", pagesize=A5)
    for number in range(1, count + 1):
        canvas.drawCentredString(A5[0] / 2, A5[1] / 2, f"p{number}")
        canvas.showPage()
    canvas.save()
    return "in.pdf"


def in_order(count):
    return [f"p{number}" for number in range(1, count + 1)] + [""] * (-count % 4)


@pytest.mark.parametrize("flip", ["short", "long"])
def test_the_folded_sheets_read_in_order_and_upright(flip):
    for count in (*range(1, 21), 63, 64, 65, 100):
        path = bind_pdf(numbered(count), binding="booklet", flip=flip, output="out.pdf").files[0]
        # A book's pages turn about the short edge, so a long-edge printer leaves each back the other way up.
        sides = halves(path, upside_down=range(1, 50, 2) if flip == "long" else ())
        assert leaf_through(sides) == in_order(count)


@pytest.mark.parametrize(("count", "binding"), [(64, "booklet"), (65, "signatures")])
def test_a_pdf_that_is_too_thick_to_staple_is_sewn(count, binding):
    report = bind_pdf(numbered(count))
    assert report.files[0].stem.endswith(binding) and not report.warnings
    assert ("signatures of" in report.notes[0]) == (binding == "signatures")


@pytest.mark.parametrize(("count", "sheets"), [(3, 4), (32, 4), (37, 2), (50, 5)])
def test_signatures_read_in_order(count, sheets):
    path = bind_pdf(numbered(count), binding="signatures", sheets=sheets).files[0]
    # The top of each sheet is cut off, since a signature's number stands there.
    sides = [
        [page.crop((left, 20 * MM, left + A5[0] - 1, A5[1] - 1)).extract_text() for left in (0, A5[0])]
        for page in paper.pages(path)
    ]
    assert leaf_through(sides, sheets) == in_order(count)


@pytest.mark.parametrize("reverse", [False, True])
def test_two_runs_for_a_printer_without_duplex(reverse):
    fronts, backs = map(halves, bind_pdf(numbered(12), backs="separate", reverse_backs=reverse).files)
    sheets = zip(fronts, backs[:: -1 if reverse else 1], strict=True)
    assert leaf_through([side for sheet in sheets for side in sheet]) == in_order(12)


def test_inner_sheets_creep_toward_the_fold():
    fronts = paper.pages(bind_pdf(numbered(40)).files[0])[::2]
    for sheet, page in enumerate(fronts):
        left, right = sorted((word["x0"] + word["x1"]) / 2 for word in page.extract_words())
        assert (right - left) / 2 == pytest.approx((148.5 / 2 - 0.1 * sheet) * MM, abs=0.05)


def test_mixed_sizes_rotated_pages_and_crop_boxes():
    canvas = Canvas("raw.pdf")
    for number, (size, rotation) in enumerate(
        [((200, 300), 0), ((900, 600), 90), ((600, 800), 180), ((600, 800), 0)], 1
    ):
        canvas.setPageSize(size)
        canvas.translate(size[0] / 2, size[1] / 2)
        canvas.rotate(rotation)
        canvas.drawCentredString(0, 0, f"p{number}")
        if number == 4:
            canvas.rect(-290, -390, 150, 780, fill=True)
        canvas.showPage()
    canvas.save()
    writer = PdfWriter(clone_from="raw.pdf")
    writer.pages[1].rotate(90)
    writer.pages[2].rotate(180)
    writer.pages[3].cropbox = RectangleObject((200, 200, 400, 600))
    writer.write("in.pdf")
    path = bind_pdf("in.pdf").files[0]
    assert leaf_through(halves(path)) == in_order(4)
    assert paper.margins(paper.pictures(path)[0])[0] > 60 * MM
    assert {tuple(map(round, page.mediabox)) for page in PdfReader(path).pages} == {(0, 0, 842, 595)}


@pytest.mark.parametrize(
    ("fault", "message"),
    [("encrypted", "is encrypted"), ("cut", "damaged or incomplete"), ("text", "is not a PDF")],
)
def test_an_unreadable_file_is_a_clear_error(fault, message):
    path = Path(numbered(4))
    if fault == "encrypted":
        writer = PdfWriter(clone_from=path)
        writer.encrypt("secret", algorithm="RC4-128")
        writer.write(path)
    else:
        path.write_bytes(path.read_bytes()[:1200] if fault == "cut" else b"hello")
    with pytest.raises(InputError, match=message):
        bind_pdf(path)
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("options", "duplex"),
    [
        ({}, "/DuplexFlipShortEdge"),
        ({"flip": "long"}, "/DuplexFlipLongEdge"),
        ({"backs": "separate"}, "/Simplex"),
    ],
)
def test_bound_sheets_tell_the_print_dialog_how_to_turn_the_paper(options, duplex):
    writer = PdfWriter()
    writer.add_blank_page(200, 300)
    writer.write("in.pdf")
    preferences = PdfReader(bind_pdf("in.pdf", **options).files[0]).viewer_preferences
    assert (preferences.duplex, preferences.print_scaling) == (duplex, "/None")


def test_a_pdf_too_long_to_sew_is_not_sent_to_signatures():
    writer = PdfWriter()
    for _ in range(2104):
        writer.add_blank_page(100, 100)
    writer.write("long.pdf")
    (warning,) = BIND_COMMAND.build(BindOptions("long.pdf", binding="booklet")).warnings
    assert str(warning).endswith("Split the file, and sew it as several volumes.")

import pytest
from pypdf import PdfReader, PdfWriter

from printkit import bind_pdf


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

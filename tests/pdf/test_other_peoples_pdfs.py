import io
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter
from pypdf import PdfWriter

from printkit import InputError, bind_pdf, check, make_puzzles
from tests import paper
from tests.books.folding import halves, leaf_through

BOX = "/MediaBox [0 0 420.94 595.28]"
FIELD = "/Subtype /Widget /F 4 /T (a) /Rect [40 200 380 400] /DA (/Helv 18 Tf 0 g)"
MARKUP = "/F 4 /C [1 0 0] /Rect [40 200 380 400] /Subtype"
PAGES = ["p1", "p2", "p3", "p4"]


def stream(content, entries=""):
    return f"<< {entries} /Length {len(content)} >>\nstream\n{content}\nendstream"


def written(second_page=BOX, *, catalog="", extra=()):
    """Four pages. Object 3 is a font, and the `extra` objects are numbered from 12."""
    page = "<< /Type /Page /Parent 2 0 R /Resources << /Font << /Helv 3 0 R >> >> /Contents {} 0 R {} >>"
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
        "<< /Type /Pages /Count 4 /Kids [4 0 R 5 0 R 6 0 R 7 0 R] >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
        *(page.format(8 + at, second_page if at == 1 else BOX) for at in range(4)),
        *(stream(f"BT /Helv 30 Tf 190 500 Td ({text}) Tj ET") for text in PAGES),
        *extra,
    ]
    content, index = "%PDF-1.7\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        index += f"{len(content):010} 00000 n \n"
        content += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    end = (
        f"xref\n0 {size}\n{index}trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{len(content)}\n%%EOF\n"
    )
    Path("in.pdf").write_bytes((content + end).encode())
    return Path("in.pdf")


def annotated(annotation, *extra, form="", catalog=""):
    fields = f"/AcroForm << /Fields [12 0 R] /DR << /Font << /Helv 3 0 R >> >> {form} >>"
    catalog += fields if "/Widget" in annotation else ""
    return written(f"{BOX} /Annots [null 12 0 R]", catalog=catalog, extra=[f"<< {annotation} >>", *extra])


def appearance(content):
    return stream(content, "/Subtype /Form /BBox [0 0 340 200] /Resources << /Font << /Helv 3 0 R >> >>")


def unicode(text):
    return f"<feff{text.encode('utf-16-be').hex()}>"


def ink(picture):
    return picture.crop((30, 150, 400, 450)).split()[2].point(lambda blue: 255 * (blue < 200))


def bound_ink(report):
    return ink(paper.pictures(report.files[0])[1])


@pytest.mark.parametrize(
    "annotation",
    [
        f"{MARKUP} /Square",
        f"{MARKUP} /Circle /IC [0 1 0]",
        f"{MARKUP} /Highlight /QuadPoints [90 330 300 330 90 300 300 300]",
        f"{MARKUP} /StrikeOut /QuadPoints [90 330 300 330 90 300 300 300]",
        f"{MARKUP} /Ink /InkList [[80 250 200 350 300 250]]",
        f"{FIELD} /FT /Tx /V (Ada Lovelace) /Q 1",
        f"{FIELD} /FT /Tx /Ff 4096 /V (One\\rand another line that is long enough to be wrapped)",
        f"{FIELD} /FT /Tx /MK << /BC [0] >>",
        f"{FIELD} /FT /Ch /Ff 131072 /V (Hearts) /Opt [(Spades) (Hearts)]",
        f"{FIELD} /FT /Btn /V /Yes /AS /Yes",
    ],
)
def test_fields_and_markup_without_an_appearance_print_as_a_viewer_shows_them(annotation):
    source = annotated(annotation, form="/NeedAppearances true")
    with pypdfium2.PdfDocument(source) as viewer:
        viewer.init_forms()
        shown = ink(viewer[1].render().to_pil().convert("RGB"))
    report = bind_pdf(source)
    printed = bound_ink(report)
    assert shown.getbbox()
    for one, other in ((shown, printed), (printed, shown)):
        assert not ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(7))).getbbox()
    assert not report.warnings


@pytest.mark.parametrize(
    ("annotation", "extra", "form"),
    [
        (f"{FIELD} /FT /Tx /V {unicode('It’s • café')}", [], ""),
        (f"{FIELD} /Parent 13 0 R", [f"<< /Parent << /FT /Tx /V {unicode('It’s • café')} >> >>"], ""),
        (f"{FIELD} /FT /Tx /V {unicode('It’s • café')} /AP << /N 13 0 R >>", [appearance("/Tx BMC EMC")], ""),
        (
            f"{FIELD} /FT /Tx /V {unicode('It’s • café')} /AP << /N 13 0 R >>",
            [appearance("BT /Helv 9 Tf (old) Tj ET")],
            "/NeedAppearances true",
        ),
        (f"{MARKUP} /FreeText /DA (/Helv 12 Tf) /Contents {unicode('It’s • café')}", [], ""),
    ],
    ids=["no appearance", "inherited", "blank appearance", "stale appearance", "a typed note"],
)
def test_typed_text_reaches_the_paper(annotation, extra, form):
    report = bind_pdf(annotated(annotation, *extra, form=form))
    assert paper.texts(report.files[0])[1] in ("p2 It’s • café p3", "p2 p3 It’s • café")
    assert not report.warnings


def test_a_long_note_is_wrapped_in_its_box():
    note = f"/Subtype /FreeText /F 4 /Rect [40 200 380 400] /DA (/Helv 18 Tf) /Contents ({'word ' * 30})"
    (page,) = paper.pages(bind_pdf(annotated(note)).files[0])[1:]
    assert [word["text"] for word in page.within_bbox((40, 195, 380, 395)).extract_words()] == ["word"] * 30


@pytest.mark.parametrize(
    ("annotation", "error"),
    [
        (f"{MARKUP} /Stamp /Name /Approved", "could not be drawn"),
        (f"{FIELD} /FT /Tx /V {unicode('हिन्दी')}", "letters that its font lacks"),
    ],
)
def test_what_cannot_be_shown_is_refused_by_its_page(annotation, error):
    with pytest.raises(InputError, match=f"On page 2 of in.pdf.*{error}"):
        bind_pdf(annotated(annotation))


@pytest.mark.parametrize(
    "annotation",
    [f"{MARKUP} /Square".replace("/F 4", ""), f"{FIELD} /FT /Tx /V (Ada)".replace("/F 4", "/F 0")],
)
def test_what_is_set_not_to_print_is_named_by_its_page(annotation):
    (said,) = bind_pdf(annotated(annotation)).warnings
    assert said.startswith("On page 2 of in.pdf") and "set not to print" in said


@pytest.mark.parametrize(
    "annotation",
    [
        "/Subtype /Link /Rect [40 200 380 400]",
        f"{MARKUP} /Square".replace("/F 4", "/F 6"),
        f"{MARKUP} /Square /OC 13 0 R",
        f"{FIELD} /FT /Tx",
        f"{FIELD} /FT /Btn /AS /Off /V /Other /AP << /N << /Yes 14 0 R >> >>",
    ],
)
def test_what_a_viewer_does_not_print_is_left_out_in_silence(annotation):
    layers = "/OCProperties << /OCGs [13 0 R] /D << /OFF [13 0 R] >> >>"
    extra = "<< /Type /OCG /Name (x) >>", appearance("0 0 340 200 re f")
    report = bind_pdf(annotated(annotation, *extra, catalog=layers))
    assert not bound_ink(report).getbbox()
    assert not report.warnings


def test_indirect_values_in_an_annotation():
    annotation = (
        "/Subtype /Stamp /F 13 0 R /Rect [14 0 R 200 380 400] /AS 15 0 R /AP << /N << /On 16 0 R >> >>"
    )
    report = bind_pdf(annotated(annotation, "4", "40", "/On", appearance("0 0 340 200 re f")))
    assert bound_ink(report).getbbox() == pytest.approx((10, 45, 350, 245), abs=2)


@pytest.mark.parametrize(
    "page",
    [
        "",
        "/MediaBox [0 0 0 0]",
        "/MediaBox null",
        "/MediaBox [0 0 12 0 R 595] /Rotate 13 0 R",
        f"{BOX} /CropBox [0 0] /Annots 99 0 R /Rotate 45",
    ],
)
def test_odd_pages_are_bound(page):
    report = bind_pdf(written(page, extra=["420", "360"]))
    assert leaf_through(halves(report.files[0])) == PAGES
    assert not report.warnings


def encrypted(path, algorithm, password=""):
    writer = PdfWriter(clone_from=io.BytesIO(path.read_bytes()))
    writer.encrypt(password, "owner", algorithm=algorithm)
    writer.write(path)
    return path


@pytest.mark.parametrize("algorithm", ["RC4-40", "RC4-128", "AES-128", "AES-256"])
def test_encryption_matters_only_if_there_is_a_password(algorithm):
    report = bind_pdf(encrypted(written(), algorithm))
    assert leaf_through(halves(report.files[0])) == PAGES
    assert not report.warnings
    with pytest.raises(InputError, match="needs a password") as raised:
        bind_pdf(encrypted(written(), algorithm, "secret"))
    assert raised.value.file == Path("in.pdf")


def test_a_locked_puzzle_sheet_can_be_checked():
    sheet = make_puzzles("cardoku", library="1").files[0]
    assert len(list(check(encrypted(sheet, "AES-256")))) == 1


def test_a_file_that_viewers_repair_is_bound_with_a_warning():
    source = written()
    source.write_bytes(source.read_bytes().partition(b"startxref")[0])
    report = bind_pdf(source)
    assert leaf_through(halves(report.files[0])) == PAGES
    assert "in.pdf is damaged or incomplete" in report.warnings[0]


@pytest.mark.parametrize(
    ("direction", "side", "front"),
    [("R2L", None, "p1 p4"), ("L2R", "right", "p1 p4"), ("R2L", "left", "p4 p1"), ("L2R", None, "p4 p1")],
)
def test_the_file_or_the_user_puts_the_spine_on_the_right(direction, side, front):
    report = bind_pdf(written(catalog=f"/ViewerPreferences << /Direction /{direction} >>"), side=side)
    on_the_right = front == "p1 p4"
    assert halves(report.files[0]) == [front.split(), ["p3", "p2"] if on_the_right else ["p2", "p3"]]
    assert ("bound on the right" in report.notes[0]) == on_the_right


def test_a_file_that_has_lost_pages_is_refused():
    source = written()
    source.write_bytes(source.read_bytes().replace(b"/Count 4", b"/Count 9"))
    with pytest.raises(InputError, match="damaged or incomplete"):
        bind_pdf(source)


def test_an_xfa_form_is_refused():
    with pytest.raises(InputError, match="XFA form"):
        bind_pdf(written(catalog="/NeedsRendering true"))

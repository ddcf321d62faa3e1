"""The rules of the print services, measured from the files that would be uploaded."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from printkit import InputError
from tests import paper
from tests.books.helpers import book, built, rendered

INCH = 72


def service_book(binding, more="", count=24):
    return built(f"title: T\nbinding: {binding}\n{more}\nsections: [{{kind: cardoku, library: 1-{count}}}]")


def both_kinds(binding, count, more):
    return (
        f"title: Spine Words\nbinding: {binding}\n{more}\nsections:\n"
        f"- {{kind: cardoku, library: 1-{count}}}\n- {{kind: crosscards, library: 1-2}}\n"
    )


@pytest.mark.parametrize(
    ("binding", "count", "outer", "inside"),
    [("kdp", 8, 0.25, 0.375), ("kdp", 130, 0.25, 0.5), ("lulu", 14, 0.5, 0.625)],
)
def test_margins_and_black_ink(binding, count, outer, inside):
    product = built(both_kinds(binding, count, "margin: 0"))
    pages = product.job.documents[""].pages.count
    assert pages % 2 == 0
    assert (pages > 150) == (count == 130)
    numbers = [n for n in range(1, pages + 1) if count == 8 or 8 < n < 13 or n > pages - 6]
    for number, picture in zip(numbers, paper.pictures(rendered(product, pages=numbers)), strict=True):
        left, top, right, bottom = paper.margins(picture)
        assert picture.size == (6 * INCH, 9 * INCH)
        assert min(left, top, right, bottom) >= outer * INCH
        assert (left if number % 2 else right) >= inside * INCH
        assert paper.is_grey(picture)


def test_kdp_gets_embedded_fonts_sturdy_lines_and_nothing_extra():
    interior, cover = book(both_kinds("kdp", 2, "hints: yes"), output="b.pdf").files
    assert cover.name == "b-cover.pdf"
    for path in (interior, cover):
        reader, pages = PdfReader(path), paper.pages(path)
        assert all(paper.fonts(path).values())
        assert not (reader.metadata or reader.outline or list(reader.attachment_list))
        assert "/Lang" not in reader.root_object
        assert not any(page.annots for page in pages)
        assert not any(word in path.read_bytes() for word in (b"/SMask", b"/ca ", b"/CA "))
        assert min(char["size"] for page in pages for char in page.chars if char["upright"]) > 6.99
        shapes = [shape for page in pages for shape in page.rects + page.lines + page.curves]
        assert min(round(shape["linewidth"], 4) for shape in shapes if shape["stroke"]) >= 0.75


@pytest.mark.parametrize(
    ("binding", "count", "stock", "spine"),
    [
        ("kdp", 8, "white", lambda pages: pages * 0.002252),
        ("kdp", 70, "cream", lambda pages: pages * 0.0025),
        ("lulu", 14, "white", lambda pages: pages / 444 + 0.06),
    ],
)
def test_the_cover_wraps_round_the_spine_and_leaves_the_barcode_clear(binding, count, stock, spine):
    product = built(both_kinds(binding, count, f"stock: {stock}\nblurb: {'Many words. ' * 30}"))
    path = rendered(product, "cover")
    pages, (cover,) = product.job.documents[""].pages.count, paper.pages(path)
    assert (cover.width / INCH, cover.height / INCH) == pytest.approx((12.25 + spine(pages), 9.25), abs=0.001)
    on_spine = [char for char in cover.chars if abs(char["x0"] - cover.width / 2) < 0.2 * INCH]
    assert "".join(char["text"] for char in on_spine) == ("Spine Words" if pages >= 80 else "")
    (picture,) = paper.pictures(path)
    assert picture.getpixel((0, 0)) != (255, 255, 255)
    margin = 0.25 if binding == "kdp" else 0.5
    right, bottom = (6.125 - margin) * INCH, (9.125 - margin) * INCH
    barcode = picture.crop((right - 2 * INCH, bottom - 1.2 * INCH, right, bottom))
    assert [colour for _, colour in barcode.getcolors()] == [picture.getpixel((0, 0))]


@pytest.mark.parametrize(("binding", "least"), [("kdp", 0.1), ("lulu", 0.2)])
def test_no_grey_is_too_light(binding, least):
    product = service_book(binding)
    pages = paper.pages(rendered(product, pages=[20]))
    shapes = [shape for page in pages for shape in page.rects + page.curves if shape["fill"]]
    greys = {shape["non_stroking_color"] for shape in shapes} - {0, 1}
    assert least <= round(1 - max(greys), 3) < least + 0.01
    assert tuple(map(str, product.warnings)) == ()


def test_premium_colour_has_coloured_pages_and_a_spine_of_its_own():
    product = service_book("kdp", "stock: premium color")
    pages, (cover,) = product.job.documents[""].pages.count, paper.pages(rendered(product, "cover"))
    assert cover.width / INCH == pytest.approx(12.25 + pages * 0.002347, abs=0.0001)
    assert not paper.is_grey(paper.pictures(rendered(product, pages=[20]))[0])
    assert "On its form, choose: 6 × 9 in, premium colour on white paper, no bleed, paperback." in map(
        str, product.job.notes
    )
    checklist = {str(fact): is_met for fact, is_met in product.job.checklist}
    assert checklist[f"{pages} pages, where it takes 24 to 828"]


def test_the_report_lists_the_checklist_which_the_jobs_notes_leave_out():
    text = both_kinds("kdp", 8, "ink: colour\nstock: premium colour")
    summary, heading, size, length, *_, form, _, _ = book(text).notes
    assert summary.startswith("10 puzzles in a book") and form.startswith("On its form")
    assert (heading, size) == ("The rules of Amazon KDP:", "  met: pages of 6 × 9 in")
    assert length.startswith("  met: ") and length.endswith("takes 24 to 828")
    assert [note.code for note in built(text).job.notes] == [
        "books.summary",
        "books.parts",
        "checklist.form",
        "binding.instructions",
    ]


def test_lulus_back_has_no_text_where_its_barcode_goes():
    (page,) = paper.pages(rendered(service_book("lulu"), "cover"))
    right, bottom = (0.125 + 6 - 0.5) * INCH, page.height - (0.125 + 0.5) * INCH
    assert not page.crop((right - 3.625 * INCH, bottom - 1.25 * INCH, right, bottom)).chars


def test_lulus_spine_text_keeps_clear_of_the_folds():
    product = built(
        "title: Jiggly Quips\nvolume: 1\nbinding: lulu\nsections: [{kind: cardoku, library: 1-140}]"
    )
    (picture,) = paper.pictures(rendered(product, "cover"), dpi=200)
    spine = picture.crop((1226, 0, picture.width - 1226, picture.height))
    ink = ImageChops.difference(spine, Image.new("RGB", spine.size, spine.getpixel((0, 0)))).getbbox()
    assert min(ink[0], spine.width - ink[2]) + 1 >= 0.125 * 200 - 1


@pytest.mark.parametrize(
    ("binding", "more", "figure"),
    [
        ("kdp", "page: 9x12in", "takes 4 × 6 in to 8.5 × 11.69 in"),
        ("lulu", "page: 6x9.5in", "nearest sizes are 6.14 × 9.21 in and 6 × 9 in"),
        ("kdp", "ink: colour", "takes 72 to 600 of 6 × 9 in with standard colour"),
        ("kdp", "ink: colour\nstock: cream", "colour only on white paper"),
    ],
)
def test_a_book_that_the_service_cannot_print_is_refused(binding, more, figure):
    with pytest.raises(InputError, match=figure):
        service_book(binding, more)


@pytest.mark.parametrize(
    ("binding", "more", "figure"),
    [
        (
            "kdp",
            "cover_picture: small.png\ncover_picture_fills: front\ncover_fit: fill",
            "at 200 dpi, and Amazon KDP asks for 300",
        ),
        ("kdp", "cover_picture: small.png\ncover_focus: 50% 50% 4x", "Zoom out"),
        ("kdp", "theme: tiny.yaml", "asks for at least 7 pt"),
        ("lulu", "layout: pale.yaml", "the grey #f0f0f0, and Lulu asks for greys of 20% or more"),
    ],
)
def test_a_breach_is_a_warning_that_names_the_figure(binding, more, figure):
    Image.new("L", (1225, 1850)).save("small.png")
    Path("tiny.yaml").write_text("{smallest_text: 5pt, text_size: 6pt}")
    Path("pale.yaml").write_text("{extends: book, boxes: {imprint: {fill: '#f0f0f0'}}}")
    product = service_book(binding, more)
    (warning,) = tuple(map(str, product.warnings))
    assert figure in warning
    assert sum(not is_met for _, is_met in product.job.checklist) == 1


def test_the_most_pages_depend_on_the_size_and_the_paper():
    text = "title: T\nbinding: kdp\npage: 8.5x11in\nsections: [{kind: cardoku, library: 1-535}]\n"
    with pytest.raises(InputError, match=r"takes 24 to 550 of 8\.5 × 11 in with black ink on cream paper"):
        built(f"{text}stock: cream")


def test_an_isbn_starts_with_978_or_979():
    (warning,) = service_book("kdp", "isbn: 4006381333931").warnings
    assert "line 3: '4006381333931' cannot be an ISBN: one of 13 digits starts with 978 or 979" in str(
        warning
    )

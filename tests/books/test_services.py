"""The rules of the print services, measured from the files that would be uploaded."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from printkit import make_book
from tests import paper

INCH = 72


def uploaded(binding, count, more=""):
    Path("b.yaml").write_text(
        f"title: Spine Words\nbinding: {binding}\n{more}\nsections:\n"
        f"- {{kind: cardoku, library: 1-{count}}}\n- {{kind: crosscards, library: 15001-15008}}\n"
    )
    interior, cover = make_book("b.yaml", output="b.pdf").files
    assert cover.name == "b-cover.pdf"
    return interior, cover


@pytest.mark.parametrize(
    ("binding", "count", "outer", "inside"),
    [("kdp", 8, 0.25, 0.375), ("kdp", 130, 0.25, 0.5), ("lulu", 14, 0.5, 0.625)],
)
def test_margins_and_black_ink(binding, count, outer, inside):
    pictures = paper.pictures(uploaded(binding, count, "margin: 0")[0])
    assert len(pictures) % 2 == 0
    assert (len(pictures) > 150) == (count == 130)
    for number, picture in enumerate(pictures, 1):
        left, top, right, bottom = paper.margins(picture)
        assert picture.size == (6 * INCH, 9 * INCH)
        assert min(left, top, right, bottom) >= outer * INCH
        assert (left if number % 2 else right) >= inside * INCH
        assert paper.is_grey(picture)


def test_kdp_gets_embedded_fonts_sturdy_lines_and_nothing_extra():
    for path in uploaded("kdp", 6, "hints: yes"):
        reader, pages = PdfReader(path), paper.pages(path)
        assert all(paper.fonts(path).values())
        assert not (reader.metadata or reader.outline or list(reader.attachment_list))
        assert not any(page.annots for page in pages)
        assert not any(word in path.read_bytes() for word in (b"/SMask", b"/ca ", b"/CA "))
        assert min(char["size"] for page in pages for char in page.chars if char["upright"]) > 6.99
        shapes = [shape for page in pages for shape in page.rects + page.lines + page.curves]
        assert min(shape["linewidth"] for shape in shapes if shape["stroke"]) >= 0.75


@pytest.mark.parametrize(
    ("binding", "count", "stock", "spine"),
    [
        ("kdp", 8, "white", lambda pages: pages * 0.002252),
        ("kdp", 70, "cream", lambda pages: pages * 0.0025),
        ("lulu", 14, "white", lambda pages: pages / 444 + 0.06),
    ],
)
def test_the_cover_wraps_round_the_spine_and_leaves_the_barcode_clear(binding, count, stock, spine):
    interior, path = uploaded(binding, count, f"stock: {stock}\nblurb: {'Many words. ' * 30}")
    pages, (cover,) = len(PdfReader(interior).pages), paper.pages(path)
    assert (cover.width / INCH, cover.height / INCH) == pytest.approx((12.25 + spine(pages), 9.25), abs=0.001)
    on_spine = [char for char in cover.chars if abs(char["x0"] - cover.width / 2) < 0.2 * INCH]
    assert "".join(char["text"] for char in on_spine) == ("Spine Words" if pages >= 80 else "")
    (picture,) = paper.pictures(path)
    assert picture.getpixel((0, 0)) != (255, 255, 255)
    margin = 0.25 if binding == "kdp" else 0.5
    right, bottom = (6.125 - margin) * INCH, (9.125 - margin) * INCH
    barcode = picture.crop((right - 2 * INCH, bottom - 1.2 * INCH, right, bottom))
    assert [colour for _, colour in barcode.getcolors()] == [picture.getpixel((0, 0))]

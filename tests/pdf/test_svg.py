import base64
import gzip
import io
from pathlib import Path

import pytest
from PIL import Image

from printkit import InputError, limits, make_deck
from printkit.geometry.plane import Size
from printkit.run import Run
from tests import paper
from tests.from_disk import PICTURES

SQUARE = 'viewBox="0 0 10 10"'
RED = '<rect width="10" height="10" fill="red"/>'


def svg(body, size=SQUARE):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>"


def drawn(content, cover=False):
    Path("a.svg").write_bytes(content if isinstance(content, bytes) else content.encode())
    picture = PICTURES.prepare(Path("a.svg"), Size(72, 72), cover=cover, grey=False, opaque=False)
    assert picture.dpi == pytest.approx(300, abs=1)
    return Image.open(io.BytesIO(picture.content)).convert("RGBA")


def embedded(content, kind):
    encoded = base64.b64encode(content).decode()
    return f'<image width="10" height="10" x:href="data:image/{kind};base64,{encoded}"/>'


@pytest.fixture
def blue():
    Image.new("RGB", (10, 10), "blue").save("blue.png")
    return Path("blue.png").resolve()


def test_a_folder_of_drawings_prints_without_a_warning():
    Path("art").mkdir()
    Path("art/default.svg").write_text(svg(RED))
    report = make_deck("freecell", only="AS", paper="90x115mm", face_image="art", backs="none")
    (page,) = paper.pictures(report.files[0])
    assert page.getpixel((page.width // 2, page.height // 2)) == (255, 0, 0)
    assert not report.warnings


@pytest.mark.parametrize(
    "size",
    [
        'viewBox="0 0 3.6 1.2"',
        'width="100%" height="100%" viewBox="0,0,36,12"',
        'width="3in" height="25.4mm" viewBox="0 0 36 12"',
        'width="36" height="12px"',
        "",
    ],
)
def test_a_drawing_keeps_its_shape_however_its_size_is_given(size):
    content = svg('<rect width="36" height="12" fill="red"/>', size)
    fitted = drawn(content)
    assert fitted.size == pytest.approx((300, 100), abs=1)
    assert fitted.getpixel((296, 96)) == (255, 0, 0, 255)
    assert drawn(content, cover=True).size == (300, 300)


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(svg(RED).encode()),
        svg(RED).encode("utf-16"),
        svg(RED).encode("utf-8-sig"),
        f'\n<?xml version="1.0" encoding="ISO-8859-1"?>{svg(RED + "<title>é</title>")}'.encode("latin-1"),
        '<!DOCTYPE svg [<!ENTITY ink "red">]>' + svg(RED.replace("red", "&ink;")),
        svg(
            '<style>rect{fill:red}</style><defs><rect id="r" width="9" height="9"/></defs><use x:href="#r"/>'
        ),
        svg(f'<a href="elsewhere.html">{RED}</a>'),
        f"<svg {SQUARE}>{RED}</svg>",
    ],
    ids=["svgz", "utf-16", "marked", "latin-1", "entity", "css", "link", "no namespace"],
)
def test_drawings_as_editors_save_them(content):
    assert drawn(content).getpixel((150, 150)) == (255, 0, 0, 255)


def test_text_prints_in_a_font_that_is_not_installed():
    assert drawn(svg('<text y="9" font-size="9" font-family="No Such Font">H</text>')).getbbox()


def test_text_that_cannot_be_drawn_gets_a_warning():
    with Run().active() as run:
        drawn(svg(RED + "<flowRoot><flowPara>Hello</flowPara></flowRoot>"))
    assert "a.svg: Its flowed or HTML text is not printed" in next(map(str, run.warnings))


def test_an_embedded_picture_prints(blue):
    assert drawn(svg(embedded(blue.read_bytes(), "png"))).getpixel((150, 150)) == (0, 0, 255, 255)


def test_an_embedded_picture_has_the_limit_of_any_other(monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 100_000)
    Image.new("1", (400, 400)).save("large.png")
    with pytest.raises(InputError, match="limit of 100,000 pixels"):
        drawn(svg(embedded(Path("large.png").read_bytes(), "png")))


@pytest.mark.parametrize(
    "element",
    [
        '<image href="blue.png"/>',
        '<image x:href="{path}"/>',
        '<image href="{address}"/>',
        '<filter><feImage href="{path}"/></filter>',
        '<use href="other.svg#a"/>',
    ],
)
def test_a_link_to_another_file_is_refused(element, blue):
    with pytest.raises(InputError, match=r"a\.svg links to .* Embed that"):
        drawn(svg(element.format(path=blue, address=blue.as_uri())))


def test_other_files_are_not_reached_through_an_inner_drawing_or_an_entity(blue):
    inner = svg(f'<image width="10" height="10" href="{blue}"/>')
    assert not drawn(svg(embedded(inner.encode(), "svg+xml"))).getbbox()
    Path("part.xml").write_text(RED)
    with pytest.raises(InputError, match="is damaged"):
        drawn('<!DOCTYPE svg [<!ENTITY part SYSTEM "part.xml">]>' + svg("&part;"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (gzip.compress(svg(" " * limits.SVG_BYTES).encode(), 1), "limit of 30 MB"),
        (svg("<g/>" * limits.SVG_ELEMENTS), "limit of 200,000 elements"),
        (svg("<g>" * 5000 + "</g>" * 5000), "limit of 100 groups"),
        (svg(RED, 'viewBox="0 0 100000 1"'), "limit of 120,000,000 pixels"),
        (svg(RED)[:-3], r"damaged \(unclosed token: line 1"),
        (svg(RED, 'width="0" height="0"'), "invalid size"),
        ("<html><body>Not found</body></html>", "not a picture"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_drawings_that_are_refused(content, message):
    with pytest.raises(InputError, match=message) as raised:
        drawn(content, cover=True)
    assert raised.value.file == Path("a.svg")

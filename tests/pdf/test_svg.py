import base64
import gzip
import io
import re
from pathlib import Path

import pytest
from PIL import Image

from printkit import InputError, limits, make_deck
from printkit.geometry.marks import Picture
from printkit.geometry.plane import Size
from tests import paper
from tests.from_disk import PICTURES

SQUARE = 'viewBox="0 0 10 10"'
RED = '<rect width="10" height="10" fill="red"/>'


def svg(body, size=SQUARE):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>"


def drawn(content, cover=False):
    Path("a.svg").write_bytes(content if isinstance(content, bytes) else content.encode())
    picture = PICTURES.prepare(Picture(Path("a.svg"), Size(72, 72).rect, "cover" if cover else "contain"))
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


def test_text_in_another_script_prints_its_own_letters():
    first, second = (drawn(svg(f'<text y="9" font-size="9">{letter}</text>')) for letter in "கழ")
    assert first.getbbox()
    assert first != second


def square(attributes):
    return f'<rect width="10" height="10" {attributes}/>'


@pytest.mark.parametrize(
    ("body", "colour"),
    [
        (
            square('fill="blue" style="fill: light-dark(rgb(218, 232, 252), rgb(29, 41, 59))"'),
            (218, 232, 252),
        ),
        (square('fill="oklch(0.628 0.2577 29.23)"'), (255, 0, 0)),
        (square('fill="lab(54.29 80.8 69.89)"'), (255, 0, 0)),
        (square('fill="color(display-p3 0 1 0)"'), (0, 255, 0)),
        (square('fill="hwb(120deg 0% 50%)"'), (0, 128, 0)),
        (square('fill="hsl(0.5turn 100% 50%)"'), (0, 255, 255)),
        (square('fill="RebeccaPurple"'), (102, 51, 153)),
        (square('fill="Canvas"'), (255, 255, 255)),
        (square('fill="#00f icc-color(print, 1, 1, 0, 0)"'), (0, 0, 255)),
        (square('fill="var(--missing, oklab(1 0 0))"'), (255, 255, 255)),
        (square('fill="red" style="fill: color-mix(in srgb, red, blue)"'), (255, 0, 0)),
        (square('style="fill: blue; fill: device-cmyk(1 1 0 0)"'), (0, 0, 255)),
        (square('fill="currentColor" color="lch(100 0 0)"'), (255, 255, 255)),
        ('<g fill="red">' + square('fill="undefined"') + "</g>", (255, 0, 0)),
        ("<style>rect{fill:red!important} #a{fill:blue}</style>" + square('id="a"'), (255, 0, 0)),
        (
            "<style>:root{--a:red;--b:255} .x{--a:rgb(0 0 var(--b))} rect{fill:var(--a)}"
            "@media (prefers-color-scheme: dark){rect{fill:white}}</style>" + square('class="x"'),
            (0, 0, 255),
        ),
        (
            "<defs>" + square('id="a" fill="var(--c, red)"') + '</defs><use href="#a" style="--c:lime"/>',
            (0, 255, 0),
        ),
        (
            "<defs>" + square('id="a" fill="var(--c)"') + '</defs><use href="#a" style="--c:lime"/>',
            (0, 255, 0),
        ),
        (
            '<linearGradient id="g"><stop stop-color="oklch(1 0 0)"/></linearGradient>'
            + square('fill="url(#g)"'),
            (255, 255, 255),
        ),
        (embedded(svg(square('fill="hwb(240 0% 0%)"')).encode(), "svg+xml"), (0, 0, 255)),
    ],
)
def test_a_colour_is_what_a_browser_shows_or_its_stated_fallback(body, colour):
    assert drawn(svg(body)).getpixel((150, 150)) == pytest.approx((*colour, 255), abs=1)


@pytest.mark.parametrize("colour", ["var(--missing)", "color-mix(in srgb, red, blue)", "color(--mine 1 0 0)"])
def test_a_colour_that_cannot_be_known_is_refused_by_name(colour):
    with pytest.raises(InputError, match=re.escape(f"a.svg: Its colour '{colour}'")):
        drawn(svg(square(f'fill="{colour}"')))


HTML = '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml">Hello there</div></foreignObject>'


@pytest.mark.parametrize(
    "body",
    [
        "<flowRoot><flowPara>Hello</flowPara><flowPara>there</flowPara></flowRoot>",
        HTML,
        f"<switch>{HTML}<text>Hello...</text></switch>",
    ],
)
def test_text_that_would_vanish_is_refused(body):
    with pytest.raises(InputError, match="Its text 'Hello there' is flowed or HTML"):
        drawn(svg(RED + body))


def test_html_text_prints_as_its_alternative_without_the_note_that_draw_io_adds():
    text = '<text y="4" font-size="2">Hello there</text>'
    link = "https://www.drawio.com/doc/faq/svg-export-text-problems"
    note = f'<switch><a x:href="{link}"><text y="9" font-size="2">Text is not SVG</text></a></switch>'
    assert drawn(svg(f"<switch>{HTML}{text}</switch>{note}<flowRoot/>")) == drawn(svg(text))


def test_an_embedded_picture_prints(blue):
    assert drawn(svg(embedded(blue.read_bytes(), "png"))).getpixel((150, 150)) == (0, 0, 255, 255)


def test_a_damaged_picture_inside_is_refused():
    with pytest.raises(InputError, match="A picture inside it is damaged"):
        drawn(svg(embedded(b"nothing", "png")))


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
    with pytest.raises(InputError, match=r"a\.svg: It links to .* Embed that"):
        drawn(svg(element.format(path=blue, address=blue.as_uri())))


def test_other_files_are_not_reached_through_an_inner_drawing_or_an_entity(blue):
    inner = svg(f'<image width="10" height="10" href="{blue}"/>')
    with pytest.raises(InputError, match="links to"):
        drawn(svg(embedded(inner.encode(), "svg+xml")))
    Path("part.xml").write_text(RED)
    with pytest.raises(InputError, match="is damaged"):
        drawn('<!DOCTYPE svg [<!ENTITY part SYSTEM "part.xml">]>' + svg("&part;"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (gzip.compress(svg(" " * limits.SVG_BYTES).encode(), 1), "limit of 30 MB"),
        (svg("<g>" * 5000 + "</g>" * 5000), "limit of 100 groups"),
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

"""Covers, read back from their PDFs."""

import random
import re
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

import printkit
from printkit import InputError
from printkit.books.design import cover_colours
from printkit.puzzles.library import stored
from tests import paper
from tests.books.helpers import SMALL, built, rendered
from tests.from_disk import load_theme

INCH = 72
DESIGNS = ["bold", "classic", "tiles", "playful"]
SERIES = "title: Rainy Days\nauthor: Our Club\nvolume: 12\nfirst_volume: 12\nblurb: Buy me.\n"
SECTIONS = "sections: [{kind: cardoku, library: '1-22,10001'}]\n"
RED, BLUE = (255, 0, 0), (0, 0, 255)


def contrast(one, other):
    def luminance(colour):
        parts = [(part / 255 + 0.055) / 1.055 for part in colour]
        linear = [
            part**2.4 if byte > 10 else byte / 255 / 12.92 for part, byte in zip(parts, colour, strict=True)
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


def squeezed(text):
    return "".join(text.split())


def sides(page):
    """The text of a wrap's back, spine and front, for pages of 6 x 9 in."""
    edges = (0, 6.125 * INCH, page.width - 6.125 * INCH, page.width)
    return [
        squeezed("".join(char["text"] for char in page.chars if left < char["x0"] < right))
        for left, right in pairwise(edges)
    ]


def shows(text, number):
    """Whether the givens of a library Cardoku are there, in their order."""
    rest = iter(text)
    return all(
        char in rest for card in filter(None, stored("cardoku", number)[0].grid) for char in card.label
    )


@pytest.mark.parametrize("design", DESIGNS)
def test_a_design_shows_the_books_facts_and_puzzles_inside_the_safe_area(design):
    path = rendered(built(f"{SERIES}cover: {design}\nbinding: lulu\n{SECTIONS}"), "cover")
    (page,) = paper.pages(path)
    back, _, front = sides(page)
    assert all(words in front for words in ("RainyDays", "OurClub", "Volume12", "23puzzles", "EasytoHard"))
    assert all(
        words in back
        for words in ("Buyme.", "HowCardokuworks", "fitstheringedcell", "Cardstoplace", "Norankappears")
    )
    assert shows(front, 1)
    assert "LARGEPRINT" not in front
    for char in page.chars:
        from_fold = min(abs(char[edge] - page.width / 2) for edge in ("x0", "x1"))
        from_edge = min(char["x0"], char["top"], page.width - char["x1"], page.height - char["bottom"])
        assert from_edge > 0.6 * INCH and from_fold > 0.5 * INCH, char["text"]
    # In a thumbnail 200 pixels high, type of 20 pt is 6 pixels high.
    on_front = [char for char in page.chars if char["x0"] > page.width / 2 and not char["text"].isspace()]
    for words in ("Rainy", "Volume", "Easy"):
        assert on_front[front.index(words)]["size"] > 20


@pytest.mark.parametrize("design", DESIGNS)
def test_large_print_has_a_badge_and_keeps_its_puzzle_on_a_half_page(design):
    text = f"{SERIES}cover: {design}\ntheme: large-print\nbinding: screen\npage: 5.5x8.5in\n{SMALL}"
    (front,) = paper.texts(rendered(built(text), pages=[1]))
    assert "LARGE PRINT" in front and shows(front, 1)


@pytest.mark.parametrize("kind", ["cardoku", "crosscards"])
def test_neither_side_gives_away_a_cell(kind):
    product = built(f"title: T\nbinding: screen\ncover: classic\nsections: [{{kind: {kind}, library: 1}}]")
    front, back = paper.texts(rendered(product, pages=[1, product.job.documents[""].pages.count]))
    givens = [card.label for card in stored(kind, 1)[0].grid if card]
    on_front, on_back = (re.findall(r"(?:10|\w)[♠♥♦♣]", text) for text in (front, back))
    assert on_front == givens
    assert "fits the ringed cell" in back
    rest = iter(on_back)
    assert not all(card in rest for card in givens)


def test_a_crosscards_cover_gives_plain_meanings_and_says_which_puzzle_it_explains():
    product = built("title: T\nbinding: screen\npage: A5\nsections: [{kind: crosscards, library: 1-3}]")
    front, back = paper.texts(rendered(product, pages=[1, product.job.documents[""].pages.count]))
    assert "of a suit" in front and not any(clue in front for clue in paper.CLUES)
    assert "How CrossCards works" in back


def test_a_cover_with_no_room_for_a_puzzle_still_has_its_words():
    author = "The Tuesday and Thursday Evening Card Club of the Village Hall"
    text = f"title: T\nauthor: {author}\ntheme: large-print\nbinding: screen\npage: 5x7.5in\n{SMALL}"
    assert paper.texts(rendered(built(text), pages=[1])) == [
        f"LARGE PRINT T 2 puzzles · Level: Easy {author}"
    ]


def test_the_volume_is_on_the_spine_and_the_title_page():
    product = built(f"{SERIES}binding: kdp\nsections: [{{kind: cardoku, library: 1-120}}]")
    assert sides(paper.pages(rendered(product, "cover"))[0])[1] == "RainyDaysOurClub12"
    assert "Volume 12" in paper.texts(rendered(product, pages=[1]))[0]


@pytest.mark.parametrize("theme", ["classic", "low-ink"])
def test_text_can_be_read_on_every_colour(theme):
    chance, theme = random.Random(1), load_theme(theme)
    for ground in [
        (0, 0, 0),
        (255, 255, 255),
        (119, 119, 119),
        *(tuple(chance.randbytes(3)) for _ in range(300)),
    ]:
        colours = cover_colours(ground, (255, 208, 47), theme)
        pairs = [(name, f"on_{name}") for name in ("cover", "cover_dark", "cover_pale", "badge")]
        pairs += [("cover_pattern", "on_cover"), ("cover", "cover_bright"), ("cover_pale", "cover_ink")]
        assert min(contrast(colours[area], colours[text]) for area, text in pairs) >= 4.5, ground


def test_cover_colour_recolours_the_cover_and_its_title():
    path = rendered(
        built(f"title: T\nbinding: screen\ncover: tiles\ncover_colour: '#ffe0f0'\n{SMALL}"), pages=[1]
    )
    assert paper.pictures(path)[0].getpixel((3, 3)) == (255, 224, 240)
    ink = [round(255 * part) for part in paper.pages(path)[0].chars[0]["non_stroking_color"]]
    assert contrast(ink, (255, 224, 240)) > 7


@pytest.fixture
def art():
    picture = Image.new("RGB", (600, 400), RED)
    picture.paste(BLUE, (300, 0, 600, 400))
    picture.save("art.png")
    return f"{SERIES}cover_picture: art.png\n"


@pytest.mark.parametrize(("fills", "with_text"), [("front", False), ("wrap", True), ("wrap", False)])
def test_the_users_art_fills_the_front_or_the_wrap(art, fills, with_text):
    text = f"{art}cover_picture_fills: {fills}\ncover_text: {with_text}\nbinding: kdp\n{SECTIONS}"
    path = rendered(built(f"cover_fit: fill\n{text}" if with_text else text), "cover")
    (page,), (picture,) = paper.pages(path), paper.pictures(path)
    (image,) = page.images
    left = 0 if fills == "wrap" else page.width - 6.125 * INCH
    assert (image["x0"], image["top"], image["x1"], image["bottom"]) == pytest.approx(
        (left, 0, page.width, page.height), abs=0.1
    )
    assert picture.getpixel((picture.width - 100, 380)) == BLUE
    back, _, front = sides(page)
    assert ("RainyDays" in front and "23puzzles" in front) if with_text else front == ""
    assert bool(back) == (with_text or fills == "front")


def test_at_home_a_wrap_is_shared_between_the_back_and_the_front(art):
    product = built(f"{art}cover_picture_fills: wrap\ncover_text: no\nbinding: screen\npage: A5\n{SMALL}")
    path = rendered(product, pages=[1, product.job.documents[""].pages.count])
    assert [picture.getpixel((200, 300)) for picture in paper.pictures(path)] == [BLUE, RED]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cover: clasic", "Did you mean 'classic'"),
        ("cover_colour: bleu", "Unknown colour 'bleu'"),
        ("cover_picture_fills: front", "name the picture too"),
        ("cover_text: no", "a cover without text needs a picture"),
    ],
)
def test_a_wrong_cover_is_refused_with_its_line(line, message):
    with pytest.raises(InputError, match=f"line 2: .*{message}"):
        built(f"title: T\n{line}\n{SMALL}")


def test_a_layout_changes_the_chosen_design():
    Path("mine.yaml").write_text(
        "extends: book\nwords: {one_level: 'All {easiest}'}\nboxes: {tile_pip: null}"
    )
    product = built(f"title: T\nbinding: screen\ncover: tiles\nlayout: mine.yaml\n{SMALL}")
    (front,) = paper.texts(rendered(product, pages=[1]))
    assert "All Easy" in front and "♠" not in front
    assert product.warnings == ()


def test_text_suits_the_fills_that_a_layout_sets():
    Path("mine.yaml").write_text("{extends: book, boxes: {ground: {fill: '#800000'}, plaque: {fill: white}}}")
    path = rendered(built(f"title: T\nbinding: screen\nlayout: mine.yaml\n{SMALL}"), pages=[1])
    (picture,) = paper.pictures(path)
    red, green, blue = picture.getpixel((3, picture.height - 3))
    assert red > green == blue == 0
    ink = [round(255 * part) for part in paper.pages(path)[0].chars[0]["non_stroking_color"]]
    assert contrast(ink, (255, 255, 255)) > 7


def test_a_copy_of_the_covers_layout_prints_the_same_book():
    copy, text = printkit.copy_template("book-cover").files[0], f"title: T\nseed: 1\nbinding: screen\n{SMALL}"
    usual, own = (built(text, layout=layout).pdf(pages=[1, 3]) for layout in (None, copy))
    assert paper.texts(own) == paper.texts(usual)

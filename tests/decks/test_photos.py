"""How much of a photo is shown, wherever it goes, and what fills the rest."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageOps

from printkit import InputError, make_book, make_deck, make_kit
from printkit.geometry.marks import Picture
from printkit.geometry.plane import Size
from tests import paper
from tests.decks.scissors import cut_out
from tests.from_disk import PICTURES
from tests.paper import MM

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
SHAPES = {"9:16": (630, 1120), "3:4": (840, 1120), "1:1": (900, 900), "16:9": (1120, 630), "3:1": (1500, 500)}
ONE_CARD = {"paper": "90x115mm", "guides": "none"}


def photo(size=SHAPES["9:16"], name="photo.png"):
    """Save a picture that is green, but for a red and a blue tenth at the ends of its longer side."""
    picture, (width, height) = Image.new("RGB", size, GREEN), size
    picture.paste(RED, (0, 0, width // 10, height) if width > height else (0, 0, width, height // 10))
    picture.paste(
        BLUE, (width - width // 10, 0, *size) if width > height else (0, height - height // 10, *size)
    )
    picture.save(name)
    return name


def area_of(colour, page):
    bands = ImageChops.difference(page.convert("RGB"), Image.new("RGB", page.size, colour)).split()
    return ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2]).point(lambda far: 255 * (far < 50))


def ends(page):
    """Return how much of the photo's red end and of its blue end is shown, where 1 is all of it."""
    red, green, blue = (area_of(colour, page).histogram()[255] for colour in (RED, GREEN, BLUE))
    return (8 * red / green, 8 * blue / green) if green else (red, blue)


def page_of(report, number=0):
    return paper.pictures(report.files[0])[number]


def table(**cells):
    Path("cards.csv").write_text(f"title,{','.join(cells)}\nOwl,{','.join(cells.values())}\n")
    return "cards.csv"


def on_face(name, **options):
    return page_of(make_deck("standard", only="2S", face_image=name, backs="none", **ONE_CARD, **options))


def on_back(name, **options):
    return page_of(make_deck("standard", only="2S", back_image=name, **ONE_CARD, **options), 1)


def on_table_card(name, **options):
    return page_of(make_deck(table(text="Hoot", picture=name), backs="none", **ONE_CARD, **options))


def on_table_back(name, **options):
    return page_of(make_deck(table(back=name), **ONE_CARD, **options), 1)


def on_own_layout(name, keys="", **options):
    Path("face.yaml").write_text(f'boxes: {{art: {{height: 50%, picture: "art/../{{card.art}}", {keys}}}}}')
    Path("art").mkdir(exist_ok=True)
    return page_of(make_deck(table(art=name), layout="face.yaml", backs="none", **ONE_CARD, **options))


def on_box(name, **options):
    return page_of(make_kit("nsolitaire", parts="box", back_image=name, colours="black", **options))


def on_cover(name, **keys):
    lines = "".join(f"{key}: {value}\n" for key, value in keys.items())
    sections = "sections: [{kind: cardoku, grid: 4, count: 1}]"
    Path("book.yaml").write_text(
        f"title: T\nseed: 1\nbinding: screen\ncover_picture: {name}\n{lines}{sections}"
    )
    return page_of(make_book("book.yaml"))


CARD_PLACES = [on_face, on_back, on_table_card, on_table_back, on_own_layout, on_box]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("place", [on_face, on_back, on_table_card])
def test_a_photo_of_any_shape_loses_at_most_a_sliver(place, shape):
    assert min(ends(place(photo(SHAPES[shape])))) > 0.6


@pytest.mark.parametrize("place", CARD_PLACES)
def test_a_portrait_is_whole_until_the_user_crops_it(place):
    name = photo((500, 1500))
    assert ends(place(name)) == pytest.approx((1, 1), abs=0.2)
    red, blue = ends(place(name, focus="top"))
    assert red > 1 and blue == 0
    assert ends(place(name, fit="fill"))[1] == 0
    assert min(ends(place(name, fit="whole", focus="top"))) > 0.8


@pytest.mark.parametrize("fills", ["frame", "front", "wrap"])
def test_a_cover_has_the_same_choices_and_its_title_hides_none_of_a_whole_picture(fills):
    name = photo((600, 1800))
    assert ends(on_cover(name, cover_picture_fills=fills)) == pytest.approx((1, 1), abs=0.15)
    red, blue = ends(on_cover(name, cover_picture_fills=fills, cover_focus="bottom"))
    assert red == 0 and blue > 0


@pytest.mark.parametrize(("fills", "size"), [("front", (840, 1188)), ("wrap", (1680, 1188))])
def test_a_title_hides_none_of_a_picture_with_the_shape_of_the_cover(fills, size):
    cover = on_cover(photo(size), page="A5", cover_picture_fills=fills)
    assert ends(cover) == pytest.approx((1, 1), abs=0.15)


@pytest.mark.parametrize("design", ["bold", "classic", "tiles", "playful"])
def test_nothing_lies_over_a_covers_picture_and_the_count_is_given_once(design):
    Image.new("RGB", (1200, 900), GREEN).save("photo.png")
    shown = area_of(GREEN, on_cover("photo.png", cover=design, cover_fit="fill"))
    inside = shown.crop(shown.getbbox())
    assert ImageOps.crop(inside, inside.width // 50).getextrema() == (255, 255)
    (book,) = Path("output").glob("*.pdf")
    assert paper.pages(book)[0].extract_text().count("puzzle") == 1


@pytest.mark.parametrize("shape", SHAPES)
def test_a_caption_of_two_lines_keeps_clear_of_its_photo_the_indexes_and_the_cut(shape):
    name = photo(SHAPES[shape], "WhatsApp Image 2026-07-01 at 10.15.32.png")
    report = make_deck("standard", only="5S", face_image=name, captions=True, backs="none")
    (page,) = paper.pages(report.files[0])
    (card,), (image,) = cut_out(page), page.images
    left, _, right, bottom = card.box
    letters = [char for char in page.crop(card.box).chars if char["size"] < 15]
    assert len(letters) > 30 and min(char["top"] for char in letters) > image["bottom"] + 1.5 * MM
    assert max(char["bottom"] for char in letters) < bottom - 4 * MM
    assert max(char["x1"] for char in letters) < right - 0.22 * (right - left)


def test_a_layout_that_says_cover_keeps_cropping():
    assert ends(on_own_layout(photo(), "fit: cover")) == (0, 0)


@pytest.mark.parametrize("shape", ["9:16", "1:1", "16:9"])
def test_a_whole_back_survives_the_cut_and_drift(shape):
    report = make_deck("standard", only="2S", back_image=photo(SHAPES[shape]), bleed="3mm", paper="90x115mm")
    (card,), back = cut_out(paper.pages(report.files[0])[0]), page_of(report, 1)
    left, top, right, bottom = card.box
    safe = back.width - right + 2 * MM, top + 2 * MM, back.width - left - 2 * MM, bottom - 2 * MM
    assert ends(back.crop(safe)) == pytest.approx((1, 1), abs=0.15)
    assert back.getpixel((back.width - right - 2 * MM, top - 2 * MM)) != WHITE


@pytest.mark.parametrize("size", [(750, 1050), (821, 1121)], ids=["the card", "the card and its bleed"])
def test_a_back_that_was_made_to_measure_fills_the_bleed(size):
    report = make_deck("standard", only="2S", back_image=photo(size), bleed="3mm", paper="90x115mm")
    (card,), back = cut_out(paper.pages(report.files[0])[0]), page_of(report, 1)
    corner = back.getpixel((back.width - card.box[2] - 2 * MM, card.box[1] - 2 * MM))
    assert corner == pytest.approx(RED, abs=10)


def test_each_picture_can_have_a_crop_of_its_own():
    name = photo((700, 1000))
    Path("pictures.csv").write_text("picture,focus\nPHOTO,50% 100% 10x\n")
    red, blue = ends(on_face(".", fit="whole"))
    assert red == 0 and blue > 5000
    report = make_deck(table(picture=name, focus="top 10x", back=name, back_focus="bottom 10x"), **ONE_CARD)
    (red, blue), (back_red, back_blue) = ends(page_of(report)), ends(page_of(report, 1))
    assert min(red, back_blue) > 5000 and blue == back_red == 0
    assert not any("column" in warning for warning in report.warnings)
    report = make_deck(
        "standard", only="2S", face_image=name, back_image=name, back_focus="top 3x", **ONE_CARD
    )
    assert ends(page_of(report))[1] > 0.6 and ends(page_of(report, 1))[1] == 0


@pytest.mark.parametrize("focus", ["top 0.5x", "top 11x", "2x top", "50% 30% 2"])
def test_a_wrong_crop_names_its_cell(focus):
    with pytest.raises(InputError, match=r"row 2, column 'focus'.*is no focus"):
        make_deck(table(picture=photo(), focus=focus))


def test_a_column_that_the_layout_prints_frames_nothing():
    Path("face.yaml").write_text('boxes: {art: {picture: "{picture}"}, stat: {text: "Focus {card.focus}"}}')
    report = make_deck(table(picture=photo(), focus="3"), layout="face.yaml", backs="none")
    assert "Focus 3" in paper.texts(report.files[0])[0]


def test_captions_print_on_a_tables_cards_and_on_backs():
    front, back = photo(name="Barn_owl.png"), photo(name="At night.png")
    texts = paper.texts(make_deck(table(picture=front, back=back), captions=True).files[0])
    assert "Barn owl" in texts[0] and "At night" in texts[1]
    assert "Tyto alba" in paper.texts(make_deck(table(picture=front, caption="Tyto alba")).files[0])[0]
    assert (
        "At night"
        in paper.texts(make_deck("standard", only="2S", back_image=back, captions=True).files[0])[1]
    )


def beside(picture, opaque=False, **how):
    """Return the colour beside a tall picture in a square window, or None if nothing is painted there."""

    picture.save("a.png")
    prepared = PICTURES.prepare(Picture(Path("a.png"), Size(72, 72).rect, **how), opaque=opaque)
    shown = Image.open(io.BytesIO(prepared.content)).convert("RGBA")
    return None if prepared.area.x else shown.getpixel((10, 150))


def test_what_fills_the_rest_suits_the_picture():
    photograph = Image.open(photo((150, 300))).copy()
    red, green, blue, _ = beside(photograph)
    assert green > 200 and 80 < red < 160 and 80 < blue < 160
    assert len(set(beside(photograph, grey=True)[:3])) == 1
    assert beside(photograph, low_ink=True) is None
    for ground, expected in [((*WHITE, 255),) * 2, ((0, 0, 80, 255),) * 2, ((0, 0, 0, 0), (*WHITE, 0))]:
        drawing = Image.new("RGBA", (150, 300), ground)
        drawing.paste(RED, (0, 140, 120, 160))
        assert beside(drawing) == expected
    assert beside(drawing, opaque=True) == (*WHITE, 255)

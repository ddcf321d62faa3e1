from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader

from printkit import InputError, make_deck
from tests import paper
from tests.decks.scissors import cut_out

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def quartered():
    picture = Image.new("RGB", (600, 840), WHITE)
    for colour, box in ((RED, (0, 0, 300, 420)), (GREEN, (300, 0, 600, 420)), (BLUE, (0, 420, 300, 840))):
        picture.paste(colour, box)
    return picture


def quarters_of_the_back(picture):
    path = make_deck("freecell", only="AS", paper="90x115mm", back_image=picture).files[0]
    back = paper.pictures(path)[1]
    return [back.getpixel((back.width * x // 3, back.height * y // 3)) for y in (1, 2) for x in (1, 2)]


def near(colours):
    return [pytest.approx(colour, abs=25) for colour in colours]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_exif_orientation_prints_upright(orientation):
    turns = Image.Transpose
    stored_as = [
        None,
        turns.FLIP_LEFT_RIGHT,
        turns.ROTATE_180,
        turns.FLIP_TOP_BOTTOM,
        turns.TRANSPOSE,
        turns.ROTATE_90,
        turns.TRANSVERSE,
        turns.ROTATE_270,
    ][orientation - 1]
    exif = Image.Exif()
    exif[0x0112] = orientation
    (quartered() if stored_as is None else quartered().transpose(stored_as)).save("photo.jpg", exif=exif)
    assert ImageOps.exif_transpose(Image.open("photo.jpg")).size == (600, 840)
    assert quarters_of_the_back("photo.jpg") == near([RED, GREEN, BLUE, WHITE])


@pytest.mark.parametrize(
    ("mode", "name"), [("CMYK", "a.jpg"), ("P", "a.png"), ("P", "a.gif"), ("RGB", "a.webp")]
)
def test_colour_modes(mode, name):
    quartered().convert(mode).save(name)
    assert quarters_of_the_back(name) == near([RED, GREEN, BLUE, WHITE])


def test_sixteen_bit_grey_and_transparency():
    Image.new("I;16", (600, 840), 0x4000).save("deep.png")
    assert quarters_of_the_back("deep.png") == near([(64, 64, 64)] * 4)
    Image.new("RGBA", (600, 840), (0, 0, 0, 0)).save("clear.png")
    assert quarters_of_the_back("clear.png") == [WHITE] * 4


def test_a_twelve_megapixel_back_is_reduced_unstretched_and_embedded_once():
    Image.frombytes("RGB", (1000, 750), Random(1).randbytes(2_250_000)).resize((4000, 3000)).save("big.jpg")
    path = make_deck("freecell", back_image="big.jpg").files[0]
    assert path.stat().st_size < 1_500_000
    assert path.read_bytes().count(b"/Subtype /Image") == 1
    drawn = paper.pages(path)[1].images[0]
    assert [
        pixels / points * 72
        for pixels, points in zip(drawn["srcsize"], (drawn["width"], drawn["height"]), strict=True)
    ] == pytest.approx([300, 300], abs=1)


def test_a_photograph_in_grey_takes_no_more_room_than_one_in_colour():
    Image.frombytes("L", (70, 100), Random(1).randbytes(7000)).resize((1400, 2000)).save("old.jpg")
    assert make_deck("freecell", only="AS", back_image="old.jpg").files[0].stat().st_size < 300_000


def test_a_folder_is_matched_by_card_then_suit():
    Path("photos").mkdir()
    for name, colour in (
        ("Queen of Hearts.png", RED),
        ("hearts.PNG", GREEN),
        ("KS.jpg", BLUE),
        ("gran.png", RED),
    ):
        Image.new("RGB", (700, 700), colour).save(f"photos/{name}")
    report = make_deck("freecell", only="QH,2H,KS,2S", face_image="photos", backs="none")
    (picture,), cards = paper.pictures(report.files[0]), cut_out(paper.pages(report.files[0])[0])
    middles = [
        picture.getpixel(((left + right) / 2, (top + bottom) / 2))
        for left, top, right, bottom in (card.box for card in cards)
    ]
    assert middles == near([RED, GREEN, BLUE, WHITE])
    assert [card.rank for card in cards] == ["Q", "2", "K", "2"]
    assert "No card uses gran.png" in report.warnings[0]


@pytest.mark.parametrize(("fit", "advice"), [("fill", "Zoom out"), ("whole", "is small")])
def test_a_blurred_picture_is_blamed_on_its_zoom_if_that_applies(fit, advice):
    Image.new("RGB", (80, 100), RED).save("small.png")
    report = make_deck("standard", only="AS", face_image="small.png", fit=fit, focus="50% 50% 3x")
    assert any(advice in warning for warning in report.warnings)


def test_a_small_picture_gets_a_warning():
    Image.new("RGB", (80, 100), RED).save("small.png")
    report = make_deck("mazeking", face_image="small.png")
    assert "small.png is small" in report.warnings[0]
    assert len(PdfReader(report.files[0]).pages) == 14


@pytest.mark.parametrize(
    ("option", "name", "message"),
    [
        ("back_image", "none.jpg", "There is no file none.jpg"),
        ("face_image", "words.jpg", "words.jpg is not a picture"),
        ("back_image", "cut.png", "cut.png is damaged"),
        ("font", "none.ttf", "There is no file none.ttf"),
        ("font", "words.jpg", "damaged or not a font"),
    ],
)
def test_a_missing_or_broken_file_is_a_clear_error(option, name, message):
    Path("words.jpg").write_text("not a picture")
    quartered().save("cut.png")
    Path("cut.png").write_bytes(Path("cut.png").read_bytes()[:900])
    with pytest.raises(InputError, match=message):
        make_deck("freecell", **{option: name})
    assert not Path("output").exists()

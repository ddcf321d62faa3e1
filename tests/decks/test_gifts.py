"""Decks of the user's own photographs, with their own title; and the guides for cutting any deck."""

from pathlib import Path

import pytest
from PIL import Image

from printkit import InputError, make_deck, make_kit
from tests import paper
from tests.decks.scissors import cut_out, cuts
from tests.paper import MM

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def photo(name, size=(600, 800), colour=RED, **options):
    Path(name).parent.mkdir(exist_ok=True)
    Image.new("RGB", size, colour).save(name, **options)
    return name


def deck(source, only="2S", **options):
    return make_deck("standard", face_image=source, only=only, backs="none", **options)


def printed_shape(report):
    (image,) = paper.pages(report.files[0])[0].images
    return image["width"] / image["height"]


def test_photos_of_any_name_are_dealt_out_in_order():
    for name, colour in (("IMG_10", BLUE), ("IMG_2", GREEN), ("IMG_1", RED)):
        photo(f"photos/{name}.png", colour=colour)
    report = deck("photos", "AS,2S,3S,4S")
    (picture,), cards = paper.pictures(report.files[0]), cut_out(paper.pages(report.files[0])[0])
    middles = [picture.getpixel(((a + c) / 2, (b + d) / 2)) for a, b, c, d in (card.box for card in cards)]
    assert (middles, report.warnings) == ([RED, GREEN, BLUE, RED], ())


def test_more_photos_than_cards_is_said():
    for number in range(5):
        photo(f"photos/IMG_{number}.png")
    report = make_deck("numbers", ranks="1-3", face_image="photos", backs="none")
    assert "the last 2, from IMG_3.png, are left out" in report.warnings[0]


def test_a_photo_that_lies_on_its_side_gets_the_window_for_its_upright_shape():
    exif = Image.Exif()
    exif[274] = 6
    assert printed_shape(deck(photo("one.jpg", (800, 600), exif=exif))) < 0.8


def test_captions_come_from_a_table_or_from_names():
    photo("photos/At_the_lake.png"), photo("photos/b.png")
    Path("photos/pictures.csv").write_text('picture,caption,fit\nb.png,"Gran, at 80",whole\n')
    plain, named = (paper.texts(deck("photos", "AS,2S", captions=each).files[0])[0] for each in (False, True))
    assert "Gran, at 80" in plain and "lake" not in plain
    assert "Gran, at 80" in named and "At the lake" in named


@pytest.mark.parametrize(
    ("row", "message"),
    [("gram.png,,", "Did you mean 'gran.png'"), ("gran,up,", "no focus"), ("gran,,all", "fit")],
)
def test_a_wrong_row_of_the_table_is_named(row, message):
    photo("photos/gran.png")
    Path("photos/pictures.csv").write_text(f"picture,focus,fit\n{row}\n")
    with pytest.raises(InputError, match=f"row 2.*{message}"):
        deck("photos")


@pytest.mark.parametrize("on_backs", [False, True])
def test_a_title_names_the_rules_the_box_and_if_wanted_the_backs(on_backs):
    report = make_kit(
        "nsolitaire", only="red 5", parts="rules,cards,box", title="For Gran", title_on_backs=on_backs
    )
    rules, _, _, backs, box = paper.texts(report.files[0])
    assert "For Gran" in rules and "For Gran" in box and "nSolitaire" not in rules + box
    assert ("For Gran" in backs) == on_backs


@pytest.mark.parametrize(("guides", "lines", "crosses"), [("lines", 7, 5), ("crosses", 0, 5), ("none", 0, 0)])
def test_guides(guides, lines, crosses):
    (page,) = paper.pages(make_deck("nsolitaire", only="red 5,red 6", backs="none", guides=guides).files[0])
    along = [
        each for each in page.lines if each["linewidth"] == 0.25 and each["width"] + each["height"] > 60 * MM
    ]
    xs, ys = cuts(page)
    assert (len(along), len(xs) + len(ys)) == (lines, crosses)
    assert all(round(each["x0"], 1) in xs and round(each["top"], 1) in ys for each in along)

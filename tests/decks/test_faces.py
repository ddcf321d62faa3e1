"""The built-in faces and backs, judged by where their ink falls."""

from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageChops, ImageFilter, ImageOps, ImageStat

from printkit import make_deck
from tests import paper
from tests.decks.test_cards import printed

DPI = 127  # five pixels to a millimetre
SAFE = DPI / 8
WIDE_FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
FONTS = [
    None,
    pytest.param(WIDE_FONT, marks=pytest.mark.skipif(not WIDE_FONT.exists(), reason="needs DejaVu Sans")),
]


def pictures(game, only, **options):
    """A picture of each card, cut from a single sheet."""
    (sheet,) = paper.pictures(make_deck(game, only=only, backs="none", **options).files[0], DPI)
    # Art is slow to read back, so plain cards show where to cut.
    cards = printed(game, only=only, layout=layout("boxes: {mark: {text: x}}", "plain.yaml"))
    return [sheet.crop([round(edge * DPI / 72) for edge in card.box]) for card in cards]


def inked(picture, darker_than=40):
    return ImageOps.invert(picture.convert("L")).point(lambda dark: 255 * (dark > darker_than))


def coverage(picture):
    return ImageStat.Stat(inked(picture)).mean[0] / 255


def layout(text, name="mine.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return name


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize(
    ("game", "face", "only"),
    [
        ("standard", "face-standard", "AS,8S,10S,10H,JS,JC,QD,QH,KS"),
        ("nsolitaire", "face-numeral", "red 0,red X"),
        ("nsolitaire", "face-pips", "red 8,red X"),
        ("standard", "face-picture", "10S,QS"),
    ],
)
def test_an_index_keeps_clear_of_the_art_and_the_cut(game, face, only, font):
    cards = pictures(game, only, layout=face, font=font)
    unseen = layout(f"extends: {face}\nboxes: {{rank: {{colour: paper}}}}")
    for card, bare in zip(cards, pictures(game, only, layout=unseen, font=font), strict=True):
        index = inked(ImageOps.invert(ImageChops.difference(card, bare)))
        left, top, right, bottom = index.getbbox()
        assert min(left, top, card.width - right, card.height - bottom) >= SAFE
        within_half_a_millimetre = index.filter(ImageFilter.MaxFilter(5))
        assert not ImageChops.multiply(within_half_a_millimetre, inked(bare)).getbbox()


@pytest.mark.parametrize("font", FONTS)
def test_mendicots_names_keep_clear_of_its_corners(font):
    for card in printed("mendicot", only="draw two bells,reverse moons", font=font):
        left, top, right, _ = card.box
        name = [char for char in card.chars if char["top"] < top + 50 and char["text"] not in "+2"]
        assert left + 0.27 * (right - left) < name[0]["x0"] < name[-1]["x1"] < right - 0.27 * (right - left)


@pytest.mark.parametrize("font", FONTS)
def test_the_ten_is_as_tall_as_the_other_indices(font):
    cards = printed("standard", only="2H,10H,QH", font=font)
    assert len({round(char["height"], 1) for card in cards for char in card.chars}) == 1


@pytest.mark.parametrize("font", FONTS)
def test_mendicots_text_is_inside_the_safe_zone(font):
    for card in printed(
        "mendicot", only="9 bells,reverse moons,draw two stars,wild,wild draw four", font=font
    ):
        left, _, right, _ = card.box
        assert min(min(char["x0"] - left, right - char["x1"]) for char in card.chars) >= 9


def test_the_twelve_courts_differ_and_are_double_headed():
    cards = [
        *pictures("standard", "jacks,queens", colours="black"),
        *pictures("standard", "kings", colours="black"),
    ]
    small = [card.convert("L").resize((25, 35)) for card in cards]

    def difference(first, second, area=(0, 0, 25, 35)):
        return ImageStat.Stat(ImageChops.difference(first, second).crop(area)).mean[0]

    assert len(small) == 12
    assert max(difference(card, card.rotate(180)) for card in small) < 8
    head, robe = (8, 2, 17, 12), (4, 13, 21, 22)
    assert min(difference(*pair, area) for pair in combinations(small, 2) for area in (head, robe)) > 15


def test_courts_in_other_suits_and_ranks_still_print():
    Path("game.yaml").write_text(
        "extends: pack-standard\nsuits: [{name: Stars, symbol: star, colour: blue}]\n"
        "cards: {knights: {ranks: C, look: court}}"
    )
    parts = ("hair", "sleeves", "gold", "skin", "hat", "jewels", "features")
    mine = layout(
        "extends: face-standard\nshapes:\n" + "".join(f"  C_{part}: M 9 9 H 50 V 50 Z\n" for part in parts)
    )
    king, knight = printed("game.yaml", only="K stars,C stars", layout=mine)
    assert (king.rank, knight.rank) == ("K", "C")
    assert len(king.shapes) > 100


@pytest.mark.parametrize(
    ("game", "only"),
    [
        ("standard", "KC,QS,AS"),
        ("mendicot", "1 x 8 bells,1 x wild,1 x wild draw four"),
        ("globalcafe", "lady globe"),
    ],
)
def test_low_ink_is_frugal(game, only):
    assert (
        max(
            1 - ImageStat.Stat(card.convert("L")).mean[0] / 255 for card in pictures(game, only, low_ink=True)
        )
        < 0.24
    )


@pytest.mark.parametrize(("game", "only"), [("standard", "QH"), ("mendicot", "1 x wild")])
def test_art_takes_only_the_ink_that_was_named(game, only):
    (card,) = pictures(game, only, colours="#0000ff")
    red, green, _ = card.split()
    assert not ImageChops.difference(red, green).point(lambda gap: gap > 20).getbbox()


@pytest.mark.parametrize(
    ("game", "only"),
    [("mendicot", "1 x 5 moons"), ("mendicot", "1 x wild draw four"), ("globalcafe", "1 x lady france")],
)
def test_coloured_faces_and_backs_fill_the_bleed(game, only):
    width, height = (28, 28) if game == "globalcafe" else (63.5, 88.9)
    path = make_deck(game, only=only, bleed="2mm").files[0]
    front, back = paper.pictures(path, DPI)
    left, top, right, bottom = inked(back).getbbox()
    assert sorted(((right - left) / 5, (bottom - top) / 5)) == pytest.approx([width + 6, height + 6], abs=1.1)
    # Backs always run 3 mm past the cut, which is 1 mm further than these faces.
    behind = ImageOps.mirror(front).crop((left + 7, top + 7, right - 7, bottom - 7))
    assert all(
        coverage(behind.rotate(turn, expand=True).crop((0, 0, 15, 15))) == 1 for turn in (0, 90, 180, 270)
    )


@pytest.mark.parametrize("face", ["face-mendicot", "face-picture"])
def test_the_corners_say_how_many_to_draw(face):
    cards = printed("mendicot", only="1 x draw two moons,1 x wild draw four", layout=face)
    assert [card.text((0, 0, 0.26, 0.2)) for card in cards] == ["+2", "+4"]


def test_the_two_wilds_differ_at_a_glance():
    wild, draw_four = (
        card.crop((0, 0, 70, 110)) for card in pictures("mendicot", "1 x wild,1 x wild draw four")
    )
    assert coverage(wild) < 0.3 < 0.7 < coverage(draw_four)


def test_the_wilds_differ_in_a_game_that_has_no_short_names():
    Path("game.yaml").write_text("extends: mendicot\ncards: {wild_draw_fours: {short: null}}")
    wild, draw_four = (
        card.crop((0, 0, 90, 80)) for card in pictures("game.yaml", "1 x wild,1 x wild draw four")
    )
    assert coverage(ImageOps.invert(ImageChops.difference(wild, draw_four))) > 0.1


def test_each_nation_has_its_own_colour_and_guests():
    for sex in ("lady", "gentleman"):
        tiles = {tile.getpixel((90, 4)): tile for tile in pictures("globalcafe", sex)}
        faces = [tile.crop((25, 12, 70, 70)).convert("L") for tile in tiles.values()]
        assert len(tiles) == 13
        assert (
            min(ImageStat.Stat(ImageChops.difference(*pair)).mean[0] for pair in combinations(faces, 2)) > 10
        )

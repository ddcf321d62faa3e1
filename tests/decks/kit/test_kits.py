import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageStat
from pypdf import PdfReader

from printkit import InputError, make_kit
from printkit.api.decks import KIT_COMMAND, KitOptions
from printkit.decks.kit import mat
from printkit.decks.kit.box import BoxOutline
from printkit.games.spots import spots_of
from printkit.geometry.paper import parse_paper
from printkit.geometry.plane import Rect, Size
from printkit.imposition.tiles import divide_into_tiles
from tests import paper
from tests.from_disk import load_game
from tests.paper import MM

# What each rule sheet must say of the deal, and how many places its mat has.
KITS = {
    "nfreecell": (["10 working stacks: 5 cards each, face up", "5 cells", "Only a 9"], 20),
    "freecelllight": (["10 working stacks: 5 cards each, face up", "5 cells", "Only a 9"], 20),
    "freenumcell": (["10 working stacks: 5 cards each, face up", "5 cells", "Any free card"], 20),
    "nfreecell2": (["5, 5, 6, 6, 6, 6, 5 and 5 cards, face up", "4 cells"], 16),
    "nklondike": (["0, 1, 2, 3, 4, 5, 6 and 7 cards, all face down", "Common stack: 21 cards"], 15),
    "nsolitaire": (
        ["1, 2, 3, 4, 5 and 6 cards, all face down", "Common stack: 22 cards", "Open pile: 1"],
        12,
    ),
    "freecell": (["7, 7, 7, 7, 6, 6, 6 and 6 cards", "4 cells", "red on black"], 16),
    "8off": (["8 columns: 6 cards each", "8 cells: 4 of them get 1 card each", "Only a king"], 20),
    "broken": (["Stock: 48 cards", "4 discard piles", "4, 8, Q, 3, 7, J, 2, 6, 10, A, 5, 9, K"], 9),
    "fours": (["5 cross piles", "4 corners: one of them gets 1 card", "Stock: 46 cards"], 11),
    "friday13": (["13 foundations: 4 of them get 1 card", "Stock: 48 cards"], 15),
    "mazeking": (["63 places", "11 blanks", "you have lost"], 63),
    "mendicot": (["108 cards", "Hands: 7 cards each", "more than 500", "No stacking"], 2),
    "globalcafe": (["24 tables", "60 chairs", "20 bar stools", "Hands: 5 guests each", "Rudi Hoffmann"], 104),
}


@pytest.mark.parametrize("game", KITS)
def test_the_rule_sheet_states_the_deal_and_shows_a_legal_and_an_illegal_move(game):
    pages = paper.texts(make_kit(game, parts="rules", paper="Letter").files[0])
    assert len(pages) == (2 if game == "globalcafe" else 1)
    text = " ".join(pages)
    for phrase in ("Aim", "Set up", "Winning", "Yes.", "No.", *KITS[game][0]):
        assert phrase in text
    assert "{" not in text


@pytest.mark.parametrize("game", KITS)
def test_every_place_fits_its_cards_and_no_seam_crosses_one(game, monkeypatch):
    on_paper, plans = mat.draw_tiled, []

    def watched(design, _, name, size, marks_in, places):
        for sheet in ("A4", "Letter"):
            windows = []
            on_paper(design, parse_paper(sheet), name, size, lambda each: windows.append(each) or (), places)  # noqa: B023
            plans.append((design.card, windows, places))
        return on_paper(design, parse_paper("A4"), name, size, lambda _: (), places)

    monkeypatch.setattr(mat, "draw_tiled", watched)
    KIT_COMMAND.build(KitOptions(game, parts="mat"))
    assert len(plans) == 2
    for card, windows, places in plans:
        assert len(places) == KITS[game][1]
        assert len(windows) <= {"mazeking": 6}.get(game, 4)
        for place in places:
            assert place.width == pytest.approx(card.width + 2 * MM)
            assert sum(overlap(place, window) for window in windows) == 1
        assert not any(overlap(*pair) for pair in combinations(places, 2))


def overlap(one, other):
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def test_a_printed_place_is_a_little_larger_than_its_cards():
    path = make_kit("fours", parts="mat", size="40x55mm", paper="300x300mm", low_ink=True).files[0]
    sizes = [
        (round(each["width"] / MM), round(each["height"] / MM))
        for each in paper.pages(path)[0].curves
        if each["fill"]
    ]
    assert sizes.count((42, 57)) == 11


@pytest.mark.parametrize("game", ["freecell", "globalcafe"])
def test_a_mat_in_grey_or_low_ink_is_frugal(game):
    def darkness(**options):
        picture = paper.pictures(make_kit(game, parts="mat", **options).files[0], 30)[0]
        return 1 - ImageStat.Stat(picture.convert("L")).mean[0] / 255

    assert darkness(low_ink=True) < 0.1
    assert darkness(theme="mono") < 0.12


@pytest.mark.parametrize(
    ("game", "options"),
    [("globalcafe", {}), ("friday13", {"paper": "Letter"}), ("broken", {"theme": "large-print"})],
)
def test_a_kit_keeps_off_the_edge_and_nothing_lies_behind_another_part(game, options):
    report = make_kit(game, **options)
    reader, pictures = PdfReader(report.files[0]), paper.pictures(report.files[0], 50)
    starts = {mark.title: reader.get_destination_page_number(mark) for mark in reader.outline}
    assert all(start % 2 == 0 for start in starts.values())
    assert all(
        paper.margins(back) is None for back in pictures[starts["Mat"] + 1 : starts.get("Starter deals") : 2]
    )
    assert all(min(paper.margins(picture, 50) or [99]) >= 4 * MM - 1.5 for picture in pictures)
    assert report.sheets == (len(pictures) + 1) // 2


@pytest.mark.parametrize("backs", ["none", "fold", "separate"])
def test_only_duplex_adds_a_blank_page(backs):
    for path in make_kit("fours", backs=backs).files:
        assert all(map(paper.margins, paper.pictures(path, 20)))


def test_rules_speak_of_suits_once_inks_are_shared_and_one_ink_is_all_that_a_kit_takes():
    assert "same colour" in paper.texts(make_kit("nsolitaire", parts="rules").files[0])[0]
    path = make_kit("nsolitaire", colours="#000").files[0]
    assert "same suit" in paper.texts(path)[0]
    assert all(map(paper.is_grey, paper.pictures(path, 30)))


def test_mats_show_the_sequences():
    def words(game):
        path = make_kit(game, parts="mat", paper="600x600mm", low_ink=True).files[0]
        return paper.texts(path)[0]

    assert "10 J Q K Foundation" in words("friday13")
    assert "2 4 6 8 10 Q A 3 5 7 9 J K Foundation" in words("broken")
    text = words("globalcafe")
    bar = [int(value.replace("−", "-")) for value in re.findall(r"[+−]\d+", text)][
        ::2
    ]  # Each is on the bar and on its stool.
    assert bar == [1, 2, 3, 4, 5, *range(-2, -11, -2), *range(-4, -13, -2), *range(-6, -15, -2)]


def test_a_nations_two_tables_lie_apart_with_different_neighbours():
    tables = {(spot.column, spot.row): spot.suit for spot in spots_of(load_game("globalcafe")) if spot.suit}
    pairs = [
        frozenset((nation, tables[near]))
        for (x, y), nation in tables.items()
        for near in ((x + 2, y), (x, y + 2))
        if near in tables
    ]
    assert set(Counter(tables.values()).values()) == {2}
    assert len(set(pairs)) == len(pairs) == 36
    assert all(len(pair) == 2 for pair in pairs)


@pytest.mark.parametrize("width", [50, 100, 101, 195, 196, 700])
def test_tiles_cover_the_whole_and_each_fits_with_its_flap(width):
    found = divide_into_tiles(Size(width, 60), Size(100, 100), 5)
    assert [tile.window.x for tile in found] == pytest.approx(
        [0, *(tile.window.right for tile in found[:-1])]
    )
    assert found[-1].window.right == width
    assert all(tile.window.width + 5 * (tile is not found[-1]) <= 100.001 for tile in found)
    assert len(found) == {50: 1, 100: 1, 101: 2, 195: 2, 196: 3, 700: 8}[width]


def test_a_seam_runs_between_places():
    places = [Rect(x, 0, 28, 28) for x in range(0, 150, 30)]
    assert divide_into_tiles(Size(148, 28), Size(100, 100), 5, places)[1].window.x in (59, 89)


@pytest.mark.parametrize(("cards", "thickness"), [(44, 0.3), (108, 0.3), (52, 0.1), (100, 1)])
def test_the_boxs_panels_meet(cards, thickness):
    card = Size(63.5 * MM, 88.9 * MM)
    panels = BoxOutline.around(card, cards, thickness * MM).panels
    row = [panels[name] for name in ("back", "left", "front", "right", "glue")]
    back, left, front, right, glue = row
    assert [panel.x for panel in row[1:]] == pytest.approx([panel.right for panel in row[:-1]])
    assert (front.size, left.size) == (back.size, right.size)
    assert panels["top"].size == panels["bottom"].size == (back.width, left.width)
    assert (panels["top"].bottom, panels["bottom"].y) == pytest.approx((back.y, back.bottom))
    assert glue.width < back.width
    flap = panels["bottom_glue"]
    assert (flap.x, flap.y, flap.width) == pytest.approx((front.x, front.bottom, front.width))
    assert 0 < left.width - flap.height < 1 * MM
    for inside, contents in (
        (back.width, card.width),
        (back.height, card.height),
        (left.width, cards * thickness * MM),
    ):
        assert 1 * MM < inside - contents < 2 * MM


def test_four_stacks_lie_in_a_square():
    net = BoxOutline.around(Size(28 * MM, 28 * MM), 100, 0.3 * MM, stacks=4)
    assert (net.width, net.height, net.depth) == pytest.approx((57.5 * MM, 57.5 * MM, 9 * MM))
    assert "4 equal stacks" in paper.texts(make_kit("globalcafe", parts="box").files[0])[0]


def test_the_printed_box_grows_with_the_papers_thickness():
    def width(thickness):
        (page,) = paper.pages(
            make_kit("freecell", parts="box", thickness=thickness, layout="back-tartan", low_ink=True).files[
                0
            ]
        )
        return max(shape["width"] for shape in page.curves if shape["stroke"] and not shape["fill"])

    assert width("0,4 mm") - width("0.2mm") == pytest.approx(2 * (52 + 1) * 0.2 * MM, abs=0.1)


@pytest.mark.parametrize("game", ["mendicot", "globalcafe", "mazeking"])
def test_games_with_a_score_have_a_sheet_for_it(game):
    assert "Score sheet" in paper.texts(make_kit(game, parts="score").files[0])[0]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("places:\n  columns: {deal: 7}", "line 2: the deal uses 56 cards, but the deck has 52"),
        ("places:\n  columns: {deal: [7, 7]}", "line 3: 'deal' has 2 values, but the table has 8"),
        ("table: T T Q", "line 2: exactly one of 'places' must have the letter 'Q'"),
        ("tilte: Mine", "line 2: unknown key 'tilte'. Did you mean 'title'"),
        ("cards:\n  aces: {copies: 9000}", "from 1 to 10,000 cards"),
    ],
)
def test_a_wrong_game_is_refused_with_its_line(lines, message):
    Path("mine.yaml").write_text(f"extends: freecell\n{lines}\n")
    with pytest.raises(InputError, match=message):
        make_kit("mine.yaml")


def test_a_part_that_a_game_lacks_is_named():
    with pytest.raises(
        InputError, match=r"no score sheet\. .* rules, cards, rules-card, mat, deals, record and box"
    ):
        make_kit("freecell", parts="score")

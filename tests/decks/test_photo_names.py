"""Which card gets which photo, on disk and in the app."""

import json
from pathlib import Path

import pytest
from PIL import Image

from printkit import InputError, make_deck
from printkit.decks.cards import PrintedNames, all_cards
from printkit.decks.inks import choose_inks
from printkit.decks.photo_names import assign_photos
from printkit.files.reading import DiskFiles, MemoryFiles
from printkit.run import Run
from tests import paper
from tests.decks.scissors import cut_out
from tests.from_disk import load_game, load_theme

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.fixture(params=["disk", "app"])
def files_of(request):
    def build(*names):
        if request.param == "app":
            return MemoryFiles(dict.fromkeys(names, b""))
        for name in map(Path, names):
            name.parent.mkdir(parents=True, exist_ok=True)
            name.touch()
        return DiskFiles()

    return build


def given(files, game="standard"):
    """Return each card's label with its photo's name, and the warnings. A list is a table's rows."""
    if isinstance(game, list):
        Path("game.yaml").write_text(f"title: T\ncards: {{all: {{rows: {json.dumps(game)}}}}}")
        game = "game.yaml"
    with Run().active() as run:
        game = load_game(game)
        cards = all_cards(game, choose_inks(game, (), load_theme()))
        cards, _ = assign_photos(cards, Path("art"), files, PrintedNames(game), ())
    photos = [(card.label, card.picture and card.picture.relative_to("art").as_posix()) for card in cards]
    return photos, " ".join(map(str, run.warnings))


def in_art(*names):
    return [f"art/{name}" for name in names]


def test_names_match_whatever_their_case_accents_or_punctuation(files_of):
    photos = {
        "Who's There?": "Whos There.png",
        "Act 2: Storm": "act_2_storm.JPG",
        "Café": "Cafe\u0301.png",
        "Søren Núñez": "more/soren nunez.png",
        "1/2": "1-2.png",
        "12": "12.png",
        "C": "C.png",
        "C#": None,
        "Dragon": "07 Dragon.png",
    }
    assert given(files_of(*in_art(*filter(None, photos.values()))), list(photos)) == (
        list(photos.items()),
        "",
    )


def test_a_typed_name_finds_its_file(files_of):
    files = files_of("Art/Cafe\u0301 noir.PNG", "Art/1-2.png", "Art/a b.png", "Art/a-b.png")
    assert files.is_file(files.find(Path("art/café-noir.png")))
    assert not files.is_file(files.find(Path("Art/12.png")))
    assert files.find(Path("ART/a b.png")).name == "a b.png"
    with pytest.raises(InputError, match=r"could mean .*a b\.png or .*a-b\.png"):
        files.find(Path("Art/a_b.png"))


def test_two_photos_that_match_alike_are_refused_unless_one_is_exact(files_of):
    files = files_of(*in_art("Halt.png", "halt!.jpg"))
    with pytest.raises(InputError, match=r"'HALT' could mean .*Halt\.png or .*halt!\.jpg"):
        given(files, ["HALT"])
    photos, warnings = given(files, ["Halt"])
    assert photos == [("Halt", "Halt.png")] and "No card uses halt!.jpg" in warnings


@pytest.mark.parametrize(
    ("game", "names"),
    [
        (["Dog", "Cat"], ["Hund.png", "Katze.png"]),
        (["Dragon", "Wizard"], ["wizard v2.png", "dragon v3.png"]),
        (["Act 1: Dawn", "Act 2: Storm"], ["Act 1.png", "Act 2.png"]),
        ("standard", ["card_hearts_2.png", "card_spades_3.png"]),
    ],
)
def test_names_that_were_meant_to_match_are_never_dealt(files_of, game, names):
    with pytest.raises(InputError, match="No picture in art matches a card"):
        given(files_of(*in_art(*names)), game)


@pytest.mark.parametrize("count", [10, 13, 52])
def test_numbered_photos_are_dealt_in_order(files_of, count):
    photos, warnings = given(files_of(*(f"art/{number}.jpg" for number in range(1, count + 1))))
    assert ([name for _, name in photos], warnings) == ([f"{at % count + 1}.jpg" for at in range(52)], "")


def test_each_subfolder_may_be_numbered_afresh(files_of):
    names = [f"{year}/{number}.jpg" for year in (2019, 2020) for number in range(1, 27)]
    assert [name for _, name in given(files_of(*in_art(*names)))[0]] == names


def test_numbers_among_other_ranks_are_ranks(files_of):
    photos, warnings = given(files_of(*in_art("1.jpg", "2.jpg", "3.jpg", "K.jpg")))
    assert (dict(photos)["2 Hearts"], dict(photos)["4 Hearts"]) == ("2.jpg", None)
    assert "No card uses 1.jpg" in warnings


@pytest.mark.parametrize(
    ("names", "cards"),
    [
        (["Club.jpg", "Jack.jpg"], 1),
        (["Jack (1).jpg"], 1),
        (["clubs.jpg"], 13),
        (["clubs (1).jpg"], 13),
        (["clubs 14.jpg"], 1),
        (["K.jpg"], 4),
        (["jacks.jpg"], 4),
        (["Jack.jpg", "Queen.jpg", "King.jpg"], 4),
        (["club.jpg", "hearts.jpg"], 13),
    ],
)
def test_among_other_photos_a_lone_singular_word_takes_no_suit_or_rank(files_of, names, cards):
    others = [f"IMG_{number}.jpg" for number in range(52 - len(names))]
    photos, _ = given(files_of(*in_art(*names, *others)))
    assert [name for _, name in photos].count(names[0]) == cards


def test_a_singular_word_counts_where_names_are_the_rule(files_of):
    photos, _ = given(files_of(*in_art("Club.jpg", "Jack.jpg", "others.jpg")))
    assert (dict(photos)["2 Clubs"], dict(photos)["Jack Hearts"]) == ("Club.jpg", "Jack.jpg")


def test_the_run_says_what_went_by_name_by_chance_and_on_the_backs():
    Path("art").mkdir()
    for name in ("K", "Club", "Oma", "IMG_1", "IMG_2", "IMG_3"):
        Image.new("RGB", (600, 600), RED).save(f"art/{name}.png")
    report = make_deck("standard", only="AS", face_image="art", back_image="art/Oma.png")
    notes = " ".join(report.notes)
    assert "matched by name: K.png (4 cards)." in notes
    assert "Club.png is dealt in order" in notes and "call it clubs.png" in notes
    assert "Oma.png is on the backs, so it is left off the faces" in notes


def test_a_copys_mark_or_a_last_number_is_ignored_where_no_file_is_better(files_of):
    photos = {
        "Ben": "Ben (1).jpg",
        "Oma": "Oma 2019.jpg",
        "Anna": "anna 2019-07 - Copy (2).jpg",
        "Max": "Max2.jpg",
        "Eva": "eva.jpg",
        "Tom": "Tom 9.jpg",
        "Room": None,
        "Room 1": "room 1 copy.jpg",
        "Room 2": "room_2.jpg",
        "1": None,
    }
    names = in_art(*filter(None, photos.values()), "Eva (1).jpg", "Tom 10.jpg", "1-2.jpg")
    found, warnings = given(files_of(*names), list(photos))
    assert dict(found) == photos and "No card uses 1-2.jpg, Eva (1).jpg and Tom 10.jpg" in warnings


def test_a_series_that_is_named_like_a_rank_is_dealt_in_order(files_of):
    names = [f"a ({number}).jpg" for number in range(1, 53)]
    assert [name for _, name in given(files_of(*in_art(*names)))[0]] == names


def test_a_subfolder_may_name_the_suit(files_of):
    photos, warnings = given(files_of(*in_art("hearts/K.jpg", "Spades/king.jpg", "clubs/02.jpg")))
    expected = {"King Hearts": "hearts/K.jpg", "King Spades": "Spades/king.jpg", "2 Clubs": "clubs/02.jpg"}
    assert ({label: name for label, name in photos if name}, warnings) == (expected, "")


def test_photos_in_subfolders_are_dealt_and_unreadable_ones_are_named(files_of):
    files = files_of(*in_art("2019/IMG_1.jpg", "2020/IMG_1.jpg", "2020/IMG_2.dng", ".hidden/IMG_3.jpg"))
    photos, warnings = given(files, ["A", "B"])
    assert photos == [("A", "2019/IMG_1.jpg"), ("B", "2020/IMG_1.jpg")]
    assert "cannot read 2020/IMG_2.dng" in warnings


def test_copies_of_a_card_get_different_photos_if_there_are_enough():
    Path("art").mkdir()
    for number, colour in enumerate((RED, GREEN, BLUE)):
        Image.new("RGB", (600, 600), colour).save(f"art/IMG_{number}.png")
    report = make_deck("numbers", ranks="7", copies=3, face_image="ART", backs="none")
    (page,), cards = paper.pictures(report.files[0]), cut_out(paper.pages(report.files[0])[0])
    middles = [page.getpixel(((a + c) / 2, (b + d) / 2)) for a, b, c, d in (card.box for card in cards)]
    assert (middles, report.warnings) == ([RED, GREEN, BLUE], ())


def test_a_cell_finds_its_picture_and_one_that_no_card_shows_is_named():
    for name in ("Cafe\u0301.png", "other.png"):
        Image.new("RGB", (900, 900), RED).save(name)
    Path("cards.csv").write_text("title,picture,back\nA,café.PNG,Answer\n", "utf-8")
    report = make_deck("cards.csv", face_image="other.png", back_image="other.png")
    assert len(paper.pages(report.files[0])[0].images) == 1
    assert "left off some faces" in report.warnings[0] and "on no card's back" in report.warnings[1]


@pytest.mark.parametrize("theme", ["classic", "mono"])
def test_photo_jokers_are_a_red_and_a_black_one(theme):
    Image.new("RGB", (1200, 900), GREEN).save("a.png")
    report = make_deck("standard", jokers=2, only="jokers", face_image="a.png", backs="none", theme=theme)
    (page,) = paper.pages(report.files[0])
    assert [card.text() for card in cut_out(page)] == ["JOKERJOKER"] * 2
    stars = [curve["non_stroking_color"] for curve in page.curves if curve["fill"]]
    assert len(stars) == 4 and len(set(map(str, stars))) == 2

"""Number cards for any range."""

from pathlib import Path

import pdfplumber
import pytest

from printkit import InputError, make_deck, make_kit
from printkit.games.ranks import parse_ranks
from tests import paper
from tests.decks.scissors import centre, cut_out
from tests.from_disk import load_game
from tests.paper import MM

MIDDLE, INDEX = (0, 0.2, 1, 0.8), (0, 0, 0.75, 0.16)


def printed(game="numbers", **options):
    report = make_deck(game, backs="none", **options)
    return [card for page in paper.pages(report.files[0]) for card in cut_out(page)], report.warnings


@pytest.mark.parametrize(
    ("typed", "ranks"),
    [
        ("1-3", "1 2 3"),
        ("3..1", "3 2 1"),
        ("0 – 12 by 5", "0 5 10"),
        ("10-0 step -5", "10 5 0"),
        ("-2-1", "−2 −1 0 1"),
        ("-3--2", "−3 −2"),
        ("-1 to 1 by 0.5", "−1.0 −0.5 0.0 0.5 1.0"),
        ("08-10", "08 09 10"),
        ("-4", "−4"),
        ("1/2", "1/2"),
        ("twenty-one", "twenty-one"),
    ],
)
def test_ranges(typed, ranks):
    assert parse_ranks([typed]) == ranks.split()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1-", "no range"),
        ("a-9", "no range"),
        ("1-9 by x", "no range"),
        ("1-9 by 0", "never ends"),
        ("1-99999999999", "limit"),
    ],
)
def test_wrong_ranges_are_refused(typed, message):
    with pytest.raises(InputError, match=message) as caught:
        make_deck("numbers", ranks=typed)
    assert caught.value.option == "ranks"


@pytest.mark.parametrize(
    ("written", "ranks"),
    [
        ("1-100", list(map(str, range(1, 101)))),
        ("1-2, J", ["1", "2", "J"]),
        ("[1-2, J, 10-20 by 10]", ["1", "2", "J", "10", "20"]),
        ('["1-2", "3-4"]', ["1-2", "3-4"]),
        ("[0-1, 0-2, 1-2]", ["0-1", "0-2", "1-2"]),
        ("1,000", ["1,000"]),
    ],
)
def test_ranges_in_a_game_file(written, ranks):
    Path("game.yaml").write_text(f"cards:\n  all:\n    suited: no\n    ranks: {written}\n")
    assert [card.rank for card in load_game("game.yaml").card_types] == ranks


def test_one_suit_unless_there_are_more_colours():
    cards, _ = printed(ranks="-1-1", copies=2)
    assert [card.text(INDEX) for card in cards] == ["−1", "−1", "0", "0", "1", "1"]
    assert len({card.suit for card in cards if card.text(INDEX) != "0"}) == 1  # The 0 has no symbol.
    cards, _ = printed(ranks="1-2", colours="red,green,blue")
    assert len({(card.suit, card.rank) for card in cards}) == len(cards) == 6


def test_numerals_of_any_length_are_centred_and_of_one_size():
    ranks = ["7", "42", "100", "−12", "1000000"]
    cards, _ = printed(ranks=ranks)
    assert [card.text(MIDDLE) for card in cards] == [card.text(INDEX) for card in cards] == ranks
    sizes = set()
    for card in cards:
        left, top, right, bottom = card.box
        chars = [char for char in card.chars if abs(centre(char)[1] - (top + bottom) / 2) < 10 * MM]
        assert chars[0]["x0"] - left == pytest.approx(right - chars[-1]["x1"], abs=0.3)
        sizes |= {round(char["size"], 1) for char in chars}
    assert len(sizes) == 1


def test_a_very_long_number_shrinks_in_its_index():
    (card,), _ = printed(ranks="123456789012345")
    assert card.text(MIDDLE) == card.text((0, 0, 0.8, 0.16)) == "123456789012345"


def test_only_tells_a_number_from_its_negative_and_takes_ranges():
    cards, _ = printed(ranks="-5-5", only="-5,5,1-2", copies=2)
    assert [card.text(MIDDLE) for card in cards] == ["−5", "−5", "5", "5", "1", "1", "2", "2"]


def test_numbers_that_turn_into_others_are_underlined():
    def bars(card):
        return sum(shape["fill"] and shape["width"] > 5 * shape["height"] for shape in card.shapes)

    assert [bars(card) for card in printed(ranks="6,11,16,18,81")[0]] == [1, 0, 0, 1, 1]


def counters(card, least):
    _, top, _, bottom = card.box
    inside = (shape for shape in card.shapes if abs(centre(shape)[1] - (top + bottom) / 2) < 27 * MM)
    return sum(shape["fill"] and least < shape["width"] < 10 * MM for shape in inside)


def test_the_ten_frame_has_a_counter_for_each():
    numbers = [0, 3, 10, 11, 20, 37, 100]
    cards, warnings = printed(ranks=list(map(str, numbers)), layout="face-ten-frame")
    assert [counters(card, 2 * MM) for card in cards] == numbers
    assert not warnings


def test_pips_are_counted_without_suits_and_too_many_is_said():
    Path("game.yaml").write_text("cards: {all: {ranks: 0-22, suited: no}}\nlayouts: {face: face-pips}")
    cards, (warning,) = printed("game.yaml")
    assert [counters(card, 5 * MM) for card in cards] == [*range(21), 0, 0]
    assert [card.text(MIDDLE) for card in cards[-3:]] == ["", "21", "22"]
    assert "21 and 22 are too big to count" in warning


def test_ranks_keep_their_looks_but_a_deal_keeps_its_cards():
    cards, _ = printed("freecell", ranks="7,j", only="hearts")
    assert [card.rank for card in cards] == ["7", "J"]
    assert len(cards[1].shapes) > 3 * len(cards[0].shapes)
    with pytest.raises(InputError, match="needs its own cards"):
        make_kit("freecell", ranks="1-5")
    assert "6 cards" in " ".join(
        paper.texts(make_kit("numbers", ranks="1-3", copies=2, parts="box").files[0])
    )


@pytest.mark.parametrize(
    ("typed", "ranks"),
    [
        ("A-E", "A B C D E"),
        ("c to a", "c b a"),
        ("α–γ", "α β γ"),
        ("-", "−"),
        ("Aa-Cc", "Aa Bb Cc"),
        ("0/2-2/2", "0/2 1/2 2/2"),
    ],
)
def test_letters_have_ranges_and_a_hyphen_alone_is_a_minus(typed, ranks):
    assert parse_ranks([typed]) == ranks.split()


@pytest.mark.parametrize("typed", ["A-z", "A-Ö", "a-я"])
def test_a_range_stays_in_one_alphabet(typed):
    with pytest.raises(InputError, match="no range"):
        parse_ranks([typed])


def face_of(rank, game="numbers", **options):
    """Return the page that holds one card's face."""
    return make_deck(game, only=[rank], backs="none", guides="none", **options).files[0]


def test_between_a_packs_own_ranks_a_range_has_the_packs():
    report = make_deck("standard", ranks="A-K", only="spades", backs="none")
    assert "13 cards" in report.notes[0]


def test_an_alphabets_x_is_no_ten():
    assert "".join(paper.texts(face_of("X", ranks="A-Z", layout="face-pips"))).count("X") == 2


@pytest.mark.parametrize("layout", ["face-numeral", "face-pips", "face-ten-frame"])
@pytest.mark.parametrize("typed", ["3/7", "-2 3/7"])
def test_a_fraction_is_stacked(layout, typed):
    with pdfplumber.open(face_of(typed, ranks=[typed], layout=layout)) as pdf:
        over, under = (
            max((c for c in pdf.pages[0].chars if c["text"] == n), key=lambda c: c["size"]) for n in "37"
        )
    assert over["x0"] == pytest.approx(under["x0"], abs=1)
    assert under["top"] - over["top"] > 0.8 * over["size"] > 30


@pytest.mark.parametrize("layout", ["face-numeral", "face-pips", "face-ten-frame"])
def test_the_zero_has_no_symbol_to_count(layout):
    def small_shapes(rank):
        with pdfplumber.open(face_of(rank, layout=layout)) as pdf:
            return sum(
                bool(each["fill"]) and 8 < each["width"] < 140 and each["top"] < 700
                for each in pdf.pages[0].curves
                if abs(each["width"] - each["height"]) < 0.3 * each["width"]
            )

    assert small_shapes("0") == 0
    assert small_shapes("3") >= 3


def test_with_several_suits_a_counting_zero_names_its_own():
    assert "Flowers" in paper.texts(face_of("blue 0", colours="red,blue", layout="face-pips"))[0]


def test_a_paper_is_a_size_of_card():
    assert "148 × 210 mm" in make_deck("numbers", ranks="1", size="a5").notes[0]

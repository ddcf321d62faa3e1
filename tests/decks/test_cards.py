"""Every card of every deck, counted from the paper."""

from collections import Counter

import pytest

from printkit import InputError, list_games, make_deck
from tests import paper
from tests.decks.scissors import cut_out
from tests.running import run

DIGITS = list("0123456789")
STANDARD = ["A", *DIGITS[2:], "10", "J", "Q", "K"]
DECKS = {
    **dict.fromkeys(("nfreecell", "freecelllight", "freenumcell", "nklondike"), (5, DIGITS)),
    **dict.fromkeys(("nfreecell2", "nsolitaire"), (4, [*DIGITS, "X"])),
    **dict.fromkeys(("freecell", "8off", "broken", "fours", "friday13", "mazeking"), (4, STANDARD)),
}
WHITE = 1


def printed(game, **options):
    path = make_deck(game, **{"backs": "none", **options}).files[0]
    return [card for page in paper.pages(path) for card in cut_out(page)]


def test_games_lists_all_sixteen():
    assert {game.name for game in list_games()} == {*DECKS, "mendicot", "globalcafe", "cardoku", "crosscards"}
    assert "printkit kit nsolitaire" in run("games").stdout


@pytest.mark.parametrize("game", DECKS)
def test_a_deck_has_each_rank_once_in_each_suit(game):
    suits, ranks = DECKS[game]
    # The courts take seconds to read back, so one game prints them for all that share the pack.
    cards = printed(game, layout="face-pips" if ranks == STANDARD and game != "mazeking" else None)
    blanks = [card for card in cards if card.text() == "Blank"]
    assert len(blanks) == (11 if game == "mazeking" else 0)
    seen = Counter((card.suit, card.rank) for card in cards if card not in blanks)
    symbols = {suit for suit, _ in seen}
    assert len(symbols) == suits
    assert seen == {(suit, rank): 1 for suit in symbols for rank in ranks}


def test_mendicot():
    cards = printed("mendicot")
    seen = Counter(
        (card.suit, card.text((0, 0, 0.26, 0.2)) or card.text((0.2, 0, 0.8, 0.25))) for card in cards
    )
    suits = {suit for suit, _ in seen} - {None}
    twice = [*DIGITS[1:], "Skip", "Reverse", "+2"]
    assert len(suits) == 4
    assert seen == {
        **{(suit, "0"): 1 for suit in suits},
        **{(suit, rank): 2 for suit in suits for rank in twice},
        (None, "Wild"): 4,
        (None, "+4"): 4,
    }


def test_globalcafe():
    seen = Counter((tile.text((0, 0.7, 1, 1)), tile.text((0, 0, 1, 0.3))) for tile in printed("globalcafe"))
    nations = {nation for nation, _ in seen} - {"United Nations"}
    assert len(nations) == 12
    assert seen == {
        (nation, sex): 2 if nation == "United Nations" else 4
        for nation in (*nations, "United Nations")
        for sex in ("Lady", "Gentleman")
    }


def test_two_inks_give_all_44_cards_solid_and_outlined():
    cards = printed("nsolitaire", colours="Red, Blue")
    suits = list(dict.fromkeys(card.suit for card in cards))
    (_, red, _), (_, blue, _), *_ = suits
    assert len({(card.suit, card.rank) for card in cards}) == 44
    assert [suit[1:] for suit in suits] == [(red, red), (blue, blue), (red, WHITE), (blue, WHITE)]
    assert red[0] > 3 * red[2] and blue[2] > 3 * blue[0]
    assert len({outline for outline, *_ in suits}) == 4


def test_the_command_says_how_the_inks_are_shared():
    assert (
        "solid red flowers, solid blue drops, outlined red trees and outlined blue stars"
        in run("deck", "nSolitaire", "--colors", "red,blue").stdout
    )


@pytest.mark.parametrize("options", [{"colours": "black"}, {"theme": "mono"}, {"theme": "four-colour"}])
def test_freecells_two_pairs_of_suits_stay_plain(options):
    cards = printed("freecell", only="AS,AH,AD,AC", **options)
    assert [card.suit[2] == WHITE for card in cards] == [False, True, True, False]


@pytest.mark.parametrize(
    ("game", "colours", "message"),
    [
        ("nsolitaire", "red,blue,green,black,teal", "takes at most 4 colours, not 5"),
        ("freecell", "red,blue,green", "takes 1, 2 or 4 colours"),
        ("globalcafe", "red", "theme alone"),
        ("nsolitaire", "rde", "Did you mean 'red'"),
        ("nsolitaire", "white", "too pale"),
        ("nsolitare", "red", "Did you mean 'nsolitaire'"),
    ],
)
def test_wrong_names_and_inks_are_refused(game, colours, message):
    with pytest.raises(InputError, match=message):
        make_deck(game, colours=colours)


def test_lost_cards_can_be_printed_again():
    assert [card.rank for card in printed("freecell", only="7H, king of spades,10♣")] == ["7", "K", "10"]
    assert len(printed("nsolitaire", only="blue")) == 11
    with pytest.raises(InputError, match="no card, suit or rank called '11H'"):
        make_deck("freecell", only="11H")


def test_the_pips_face_has_as_many_pips_as_its_number():
    for number, card in enumerate(printed("nsolitaire", layout="face-pips", only="drops")):
        assert sum(shape["fill"] and shape["height"] > 9 * paper.MM for shape in card.shapes) == number


def test_the_index_is_repeated_upside_down():
    (card,) = printed("freecell", only="7H")
    assert [round(char["matrix"][0]) for char in card.chars] == [1, -1]

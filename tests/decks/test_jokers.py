"""The standard pack under its own name, and jokers added to it."""

import re

import pytest
from PIL import Image

from printkit import InputError, make_deck, make_kit
from tests import paper
from tests.decks.test_cards import printed
from tests.running import run

JOKER = "JOKERJOKER"


def test_the_standard_pack_prints_under_its_own_name():
    report = make_deck("standard", backs="none")
    assert report.files[0].name == "standard-deck.pdf"
    assert "Playing cards: 52 cards of 63.5 × 88.9 mm" in " ".join(report.notes)
    assert "Playing cards · sheet 1 of 6" in paper.texts(report.files[0])[0]


def test_the_command_adds_jokers_to_the_pack():
    assert "54 cards" in run("deck", "standard", "--jokers", "2", "--backs", "none").stdout


def test_two_designs_take_turns():
    cards = printed("mazeking", jokers=3, only="jokers")
    first, second, third = (len(card.shapes) for card in cards)
    assert [card.text() for card in cards] == [JOKER] * 3
    assert first == third != second
    assert min(first, second) > 50


def test_jokers_go_in_the_box_and_leave_the_deal_alone():
    def kit(**options):
        path = make_kit("friday13", parts="rules,box", **options).files[0]
        return " ".join(paper.texts(path)), paper.margins(paper.pictures(path)[-1])

    (plain, thin), (text, thick) = kit(), kit(jokers=20)
    stock = re.compile(r"Stock\W+(\d+) cards")
    assert stock.findall(text) == stock.findall(plain) == ["48"]
    assert "Take them out" in text and "jokers" not in plain
    assert "52 cards in four suits" in text and "72 cards" in text
    assert sum(thick) < sum(thin) - 5 * paper.MM  # Twenty cards are 6 mm thick.


def test_a_joker_takes_a_picture_by_name(tmp_path):
    Image.new("RGB", (900, 900), "green").save(tmp_path / "red joker.png")
    cards = printed("standard", jokers=2, only="jokers", face_image=tmp_path)
    assert [card.text() for card in cards][-1] == JOKER
    assert len(paper.pages("output/standard-deck.pdf")[0].images) == 1


@pytest.mark.parametrize(
    ("game", "jokers", "message"), [("nsolitaire", 2, "takes no"), ("freecell", -1, "from 0 to 10,000")]
)
def test_jokers_that_cannot_be_are_refused(game, jokers, message):
    with pytest.raises(InputError, match=message) as error:
        make_deck(game, jokers=jokers)
    assert error.value.option == "jokers"

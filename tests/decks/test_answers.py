"""The words on the backs of a table's cards are never left out."""

from pathlib import Path

import pytest

from printkit import InputError, make_deck, make_kit
from tests import paper


@pytest.fixture
def table():
    Path("words.csv").write_text("front,back\nperro,dog\n")
    return "words.csv"


@pytest.mark.parametrize(
    ("make", "options"), [(make_deck, {}), (make_kit, {}), (make_deck, {"export": "cards"})]
)
def test_no_backs_is_refused(table, make, options):
    with pytest.raises(InputError, match="words on their backs"):
        make(table, backs="none", **options)


def test_a_face_that_shows_the_answer_needs_no_back(table):
    Path("face.yaml").write_text("part: face\nboxes:\n  both: {text: '{name} {card.back}'}\n")
    assert "dog" in paper.texts(make_deck(table, backs="none", layout="face.yaml").files[0])[0]

"""Reaching a layout's words from Python."""

from pathlib import Path

import pytest

from printkit import InputError
from printkit.notices import Where
from tests.from_disk import load_layout


@pytest.fixture
def layout():
    Path("mine.yaml").write_text(
        'words: {game: Fours, hello: "{game} for {name}", rules: [Deal., "Go, {name}."]}'
    )
    return load_layout("mine.yaml")


def test_blanks_are_filled_from_the_arguments_and_the_other_words(layout):
    assert layout.word("hello", name="{game}") == "Fours for {game}"
    assert layout.word_list("rules", name="Ann") == ["Deal.", "Go, Ann."]


def test_without_blanks_a_word_is_as_written(layout):
    assert layout.word("rules") == "Deal. Go, {name}."
    assert layout.word_list("game") == ["Fours"]


def test_a_missing_word_is_empty(layout):
    assert (layout.word("motto"), layout.word_list("motto")) == ("", [])


def test_words_may_be_laid_over_or_under(layout):
    words = {"game": "Fives", "cards": {"one": "a card", "other": "{count} cards"}}
    over, under = layout.with_words(words), layout.with_default_words(words)
    assert [each.word("game") for each in (layout, over, under)] == ["Fours", "Fives", "Fours"]
    assert [under.word("cards", count=count) for count in (1, 3)] == ["a card", "3 cards"]


def test_an_unknown_blank_is_an_error_where_the_word_was_written(layout):
    with pytest.raises(InputError, match="yaml, line 1: in the word 'hello', nothing here is called 'name'"):
        layout.word("hello", other=1)
    with pytest.raises(InputError, match=r"game\.yaml, line 4: in the word 'hello'"):
        layout.with_words({"hello": "{nmae}"}, Where(Path("game.yaml"), 4)).word("hello", name="Ann")

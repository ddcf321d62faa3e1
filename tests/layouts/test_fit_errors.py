"""An error is explained by the user's options or the user's own line, and never by a built-in file."""

import re
from pathlib import Path

import pytest

import printkit
from printkit import InputError
from printkit.files.reading import data_folder
from printkit.layouts.errors import without_box


def refusal(make, *args, **options):
    with pytest.raises(InputError) as raised:
        make(*args, **options)
    assert str(data_folder("templates", "templates")) not in str(raised.value)
    return raised.value


def sheet(layout=None, **options):
    if layout:
        Path("mine.yaml").write_text(f"extends: cardoku\n{layout}")
    return refusal(printkit.make_puzzles, "cardoku", library="1", layout=layout and "mine.yaml", **options)


def test_small_paper_and_large_type():
    error = sheet(paper="90x120mm", theme="large-print")
    assert (error.file, error.option) == (None, "paper")
    assert re.search(
        r"Try `paper=[\w-]+` \(the least that would do\) or a `theme` with smaller type", str(error)
    )


def test_a_long_title():
    error = sheet(title="Much ado " * 80)
    assert (error.file, error.option, error.blanks) == (None, "title", ("title",))
    assert "'Much ado Much" in str(error.problem) and "a shorter `title`" in str(error)


def test_a_small_card():
    error = refusal(printkit.make_deck, "nsolitaire", size="20x25mm", theme="large-print")
    assert (error.file, error.option) == (None, "size")
    assert "the face of a card (20 × 25 mm)" in str(error)


def test_the_line_of_a_layout_that_takes_the_room():
    error = sheet("boxes:\n  kind: {colour: red}\n  footer: {height: 40cm}")
    assert (error.file, error.line, error.option) == (Path("mine.yaml"), 4, "layout")


def test_a_layout_that_only_paints_is_not_blamed():
    error = sheet("boxes: {kind: {colour: red}}", paper="90x120mm", theme="large-print")
    assert (error.file, error.option) == (None, "paper")


def test_a_built_in_box_that_fails_on_a_users_word_names_the_users_file():
    error = sheet('words: {rules: ["{nothing}"]}')
    assert error.file == Path("mine.yaml")
    assert "nothing here is called 'nothing'" in str(error)


def test_the_problem_and_the_suggestions_are_notices():
    error = refusal(printkit.make_deck, "nsolitaire", size="20x25mm", theme="large-print")
    assert error.problem.values["points"] == 16
    assert [each.values["change"].name for each in error.suggestions] == ["size", "theme"]


def test_an_error_in_a_box_can_be_told_without_the_box():
    notice = sheet("boxes: {kind: {colour: acent}}").notice
    assert notice.values["box"] == "kind"
    assert without_box(notice).code == "colours.unknown"

"""A name that a user's theme adds draws a warning, unless something of theirs uses it."""

import pytest

import printkit
from tests.layouts.lint.test_layout import card, saved

BOOK = "title: Tiny\nseed: 1\nbinding: screen\nsections: [{kind: cardoku, library: 1}]\ntheme: theme.yaml\n"


def theme(*colours):
    return saved("colours:\n" + "".join(f"  {name}: navy\n" for name in colours), "theme.yaml")


def assert_only_the_typo(report):
    (found,) = report.warnings
    assert found.endswith("has the colour 'acent'. Did you mean 'accent'?")


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("colours: {acent: red}", "has the colour 'acent'. Did you mean 'accent'?"),
        ("colours: {background: red}", "has the colour 'background'. Choose from: paper, ink"),
        ("lengths: {title_szie: 1em}", "has the length 'title_szie'. Did you mean 'title_size'?"),
        ("text_size: 5pt", "'text_size' is under 'smallest_text', so type is 7 pt"),
    ],
)
def test_a_theme(line, warning):
    (found,) = card(theme=saved(line)).warnings
    assert found.startswith("mine.yaml, line 1: ")
    assert warning in found


def test_a_theme_may_add_what_a_layout_uses():
    theme = saved("colours: {accent2: red}\nlengths: {rim: 2pt}", "theme.yaml")
    layout = saved("extends: face-numeral\nlengths: {rim: 1pt}\nboxes: {disc: {fill: accent2, line: rim}}")
    assert card(theme=theme, layout=layout).warnings == ()


def test_an_ink_may_name_a_colour():
    report = printkit.make_deck("nsolitaire", colours="sea,red", only="5", theme=theme("sea", "acent"))
    assert_only_the_typo(report)


def test_a_game_may_name_a_colour():
    game = saved("suits: [{name: Waves, symbol: heart, colour: sea}]\ncards: {all: {ranks: [5]}}")
    assert_only_the_typo(printkit.make_deck(game, theme=theme("sea", "acent")))


def test_a_table_may_name_a_colour():
    table = saved("front,colour\nWave,sea\n", "cards.csv")
    assert_only_the_typo(printkit.make_deck(table, theme=theme("sea", "acent")))


def test_a_blank_may_make_up_the_name_of_a_colour():
    layout = saved('extends: face-numeral\nboxes: {disc: {fill: "tone_{rank}"}}')
    assert_only_the_typo(card(layout=layout, theme=theme("tone_5", "tone_6", "acent")))


def test_a_layout_of_puzzles_may_name_a_colour():
    layout = saved("extends: cardoku\nboxes: {kind: {colour: sea}}")
    options = {"library": "1", "solutions": "none", "theme": theme("sea", "acent")}
    assert_only_the_typo(printkit.make_puzzles("cardoku", layout=layout, **options))


def test_a_book_and_its_cover_may_name_colours():
    theme("sea", "on_cover", "acent")
    assert_only_the_typo(printkit.make_book(saved(f"{BOOK}cover_colour: sea")))


def test_a_web_page_is_checked_too():
    assert_only_the_typo(printkit.make_puzzles("cardoku", library="1", format="html", theme=theme("acent")))

"""`play` and `win` in a user's file."""

import pytest

import printkit
from printkit.errors import InputError
from printkit.games.game import load_game
from printkit.games.solitaire.loading import built_in_solitaires, is_playable, rules_of
from printkit.games.solitaire.measurements import printable_odds, starter_deals
from printkit.games.variations import vary_game
from tests.games.solitaires import BUILT_IN, own_game, rules


def test_the_twelve_solitaires_have_rules():
    assert built_in_solitaires() == sorted(BUILT_IN)


@pytest.mark.parametrize(
    ("game", "line", "message"),
    [
        ("freecell", "columns: {play: {biuld: any}}", "Did you mean 'build'"),
        ("freecell", "columns: {play: {build: down}}", "'build' is 'any', or such as"),
        ("freecell", "columns: {play: {build: {suit: altrenate}}}", "Did you mean 'alternate'"),
        (
            "freecell",
            "columns: {play: {build: {step: null, wrap: yes}}}",
            "'wrap' means nothing without 'step'",
        ),
        ("freecell", "columns: {play: {empty: Z}}", "ranks have no 'Z'"),
        ("freecell", "columns: {play: {take: never}}", "'take' contradicts this place's 'runs'"),
        ("freecell", "columns: {play: {capacity: 1}}", "'capacity' contradicts this place's 'build'"),
        ("freecell", "columns: {play: {capacity: 5}}", "dealt 7 cards, which is more than"),
        ("freecell", "columns: {play: {from: cels}}", "Did you mean 'cells'"),
        ("freecell", "columns: {play: {redeals: 2}}", "'redeals' means nothing without 'turn'"),
        ("freecell", "cells: {play: {runs: any}}", "'runs' means nothing without 'build'"),
        ("freecell", "foundations: {play: {empty: dealt}}", "and none is"),
        ("freecell", "foundations: {play: {capacity: 12}}", "room there for 48 cards of 52"),
        ("nsolitaire", "stacks: {play: {build: {suit: alternate}}}", "only if each has a 'pair'"),
        ("nsolitaire", "common: {play: {redeals: often}}", "or 'unlimited'"),
        ("nsolitaire", "common: {play: {turn: stacks}}", "onto one other pile"),
        ("nsolitaire", "common: {play: {build: any}}", "'build' contradicts this place's 'turn'"),
        ("nsolitaire", "turned: {play: {from: stacks}}", "'from' means nothing without 'build'"),
        ("nsolitaire", "turned: {play: null}", "'turned' has no 'play'"),
        ("broken", "foundations: {play: {build: {step: [1, 2]}}}", "'step' has 2 values"),
        ("friday13", "foundations: {play: {empty: A}}", "'empty' contradicts this place's 'ranks'"),
        ("mazeking", "grid: {play: {gaps: at_end}}", "Did you mean 'at_ends'"),
        ("mazeking", "grid: {play: {remove: Blnk}}", "Did you mean 'Blank'"),
    ],
)
def test_an_unknown_or_contradictory_rule_is_an_error_at_its_line(game, line, message):
    with pytest.raises(InputError, match=message) as caught:
        rules_of(own_game(f"extends: {game}\ntitle: Mine\nplaces:\n  {line}\n"))
    assert (caught.value.file.name, caught.value.line) == ("mine.yaml", 4)


@pytest.mark.parametrize(
    ("win", "message"),
    [
        ("{clear: columns}", "exactly one of"),
        ("{all_on: fundations}", "Did you mean 'foundations'"),
        ("{all_on: cells}", "room there for 4 cards"),
        ("{all_on: null, clear: foundations}", "cannot be cleared"),
        ("{all_on: null, in_runs: columns}", "go together"),
    ],
)
def test_a_wrong_goal_is_an_error_at_its_line_even_for_a_deck(win, message, tmp_path):
    (tmp_path / "mine.yaml").write_text(f"extends: freecell\nwin: {win}\n")
    with pytest.raises(InputError, match=message) as caught:
        printkit.make_deck("mine.yaml")
    assert caught.value.line == 2


@pytest.mark.parametrize(
    "change",
    [
        "places: {foundations: null}\ntable: C T T T T T T T T",
        "places: {spare: {letter: X, label: Spare}}\ntable: X C F F F F T T T T T T T T",
        "cards: {aces: {ranks: 1}}",
    ],
)
def test_a_game_that_inherits_rules_which_do_not_suit_it_still_prints(change, tmp_path):
    (tmp_path / "mine.yaml").write_text(text := f"extends: freecell\n{change}\n")
    assert not is_playable(own_game(text))
    assert printkit.make_deck("mine.yaml", only="KS").files
    with pytest.raises(InputError) as caught:
        printkit.odds("mine.yaml")
    assert caught.value.file.name == "mine.yaml"


def test_a_game_with_no_play_says_that_it_cannot_be_dealt():
    with pytest.raises(InputError, match="Mendicot cannot be dealt and played"):
        rules_of(load_game("mendicot"))


def test_a_copy_and_a_new_title_keep_the_rules_and_their_records():
    copy = printkit.copy_template("fours", output="mine.yaml").files[0].read_text("utf-8")
    for game in (own_game(copy), vary_game(load_game("fours"), title="Mine", jokers=2)):
        assert rules_of(game) == rules("fours")
        assert printable_odds(game).title == game.title
        assert starter_deals(game)


@pytest.mark.parametrize(
    "change",
    [
        "places: {columns: {play: {empty: K}}}",
        "places: {columns: {face_up: top}}",
        "places: {columns: {deal: [6, 6, 6, 6, 7, 7, 7, 7]}}",
        "table: C C C F F F F T T T T T T T T",
        "cards: {kings: null}\nplaces: {columns: {deal: 6}}",
        "win: {score: 100}",
        "rules: {moves: {text: Only kings fill empty columns.}}",
    ],
)
def test_a_game_with_other_rules_or_cards_inherits_no_records(change):
    game = own_game(f"extends: freecell\n{change}\n")
    assert is_playable(game)
    assert (printable_odds(game), starter_deals(game)) == (None, [])


def test_a_varied_deck_has_no_records():
    assert printable_odds(vary_game(load_game("freecell"), copies=2)) is None

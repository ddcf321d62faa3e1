"""The words of a game that changes the rules which it inherits."""

from pathlib import Path

import pytest

from printkit import InputError, make_kit
from printkit.files.templates import built_in
from printkit.language.loading import load_language
from printkit.language.templates import copy_text
from tests import paper
from tests.games.solitaires import STEPS


def write(text, name="mine.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return name


def kit_text(game, parts="rules,mat"):
    return " ".join(paper.texts(make_kit(game, parts=parts, paper="600x600mm").files[0]))


@pytest.mark.parametrize(
    ("game", "change", "true", "false"),
    [
        (
            "freecell",
            "columns: {play: {empty: K}}",
            "takes only K",
            ["any free card", "any card", "nearly every"],
        ),
        ("freecell", "columns: {play: {build: {suit: same}}}", "Keep to one suit", ["lternat", "on black"]),
        (
            "nsolitaire",
            "common: {play: {redeals: 0}}",
            "Go through it once",
            ["as often as", "right through"],
        ),
        ("friday13", "stock: {play: {redeals: 2}}", "3 passes", ["twice", "once more"]),
        ("mazeking", "grid: {play: {gaps: after_lower}}", "follows the card", ["Any card may", "very first"]),
    ],
)
def test_inherited_words_give_way_to_a_changed_rule(game, change, true, false):
    text = kit_text(write(f"extends: {game}\nplaces:\n  {change}\n"))
    assert true in text and [phrase for phrase in false if phrase in text] == []


def test_a_users_words_print_unless_a_later_file_changes_the_rules():
    write(
        "extends: freecell\nplaces: {columns: {play: {empty: K}}}\nrules: {moves: {text: Kings first.}}",
        "a.yaml",
    )
    assert "Kings first." in kit_text(write("extends: a.yaml\ntitle: Same"), "rules")
    text = kit_text(write("extends: a.yaml\nplaces: {columns: {play: {empty: Q}}}"), "rules")
    assert "Kings first." not in text and "takes only Q" in text


def test_rules_that_are_only_restated_or_copied_keep_their_words():
    restated = write("extends: freecell\nplaces: {columns: {play: {empty: any}}}")
    assert kit_text(restated, "rules") == kit_text("freecell", "rules")
    copy = write(copy_text(built_in("games")["8off"], load_language()))
    assert kit_text(copy, "rules") == kit_text("8off", "rules")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: freecell\nplaces:\n  colums: {play: {empty: K}}", "Did you mean 'columns'"),
        ("extends: nsolitaire\nplaces:\n  pack: {play: {redeals: 0}}", "common"),
        ("extends: freecell\nrules:\n  move: {text: Anything.}", "Did you mean 'moves'"),
    ],
)
def test_a_misspelt_place_or_rule_is_named_at_its_line(text, message):
    with pytest.raises(InputError, match=f"line 3: .*{message}"):
        make_kit(write(text))


def test_a_stock_lies_face_down_unless_it_says():
    assert "face_up: none, " in STEPS
    assert "Stock: 7 cards, face down" in kit_text(write(STEPS.replace("face_up: none, ", "")), "rules")

"""Examples, pictures of rules and the opening panel, in built-in games and in users' own."""

import re
from pathlib import Path

import pytest

from printkit import InputError, make_kit
from tests import paper


def text_of(game, parts="rules", **options):
    report = make_kit(game, parts=parts, **options)
    assert report.warnings == ()
    return paper.texts(report.files[0])[0]


def mine(text):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    return "mine.yaml"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"theme": "mono"}, "outlined on solid"),
        ({"theme": "four-colour"}, "outlined on solid"),
        ({"colours": "#00f,green"}, "blue on green"),
        ({"colours": "blue,navy"}, "one colour on the other colour"),
    ],
)
def test_freecell_names_what_tells_its_pairs_apart(options, words):
    assert words in text_of("freecell", **options)


def test_a_game_has_examples_and_pictures_of_its_own():
    game = mine(
        """
        extends: nfreecell
        mat: {emblem: bell, pattern: maze}
        places: {stacks: {rule: {sign: down, cards: [3 tree, 2], text: "Mind the {suit}."}}}
        rules: {runs: {examples: [{move: [3 tree, 2 tree], to: 4 tree, legal: no, text: One at a time.}]}}
        """
    )
    assert "No. One at a time." in text_of(game)
    assert "Mind the colour." in text_of(game, "mat")


def test_rewritten_rules_lose_the_pictures_that_might_contradict_them():
    game = mine("extends: freecell\nrules: {moves: {text: Build down in suit.}}")
    assert "Yes." not in text_of(game)
    assert "alternating" not in text_of(game, "mat")
    assert "alternating" in text_of("freecell", "mat")


def test_examples_of_cards_that_a_game_no_longer_has_are_left_out():
    game = mine("extends: nsolitaire\ncards: {numbers: {ranks: [A, B, C, D, E, F, G, H, I, J]}}")
    assert "Yes." not in text_of(game)
    assert "Working stack" in text_of(game, "mat")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("rules: {aim: {examples: [{move: 14H, to: 2H, text: x}]}}", "no card, suit or rank called '14H'"),
        ("rules: {aim: {examples: [{move: hearts, to: 2H, text: x}]}}", "'hearts' names several cards"),
        ("rules: {aim: {examples: [{move: AH, to: 'here, here', text: x}]}}", "only one place"),
        ("rules: {aim: {examples: [{move: AH, to: cells Hearts, text: x}]}}", "has the suit 'Hearts'"),
        ("places: {cells: {rule: {cards: [14H]}}}", "called '14H'"),
        ("places: {cells: {rule: {sign: dwon}}}", "no sign 'dwon'. Did you mean 'down'"),
        ("mat: {emblem: corwn}", "no emblem 'corwn'. Did you mean 'crown'"),
        ("mat: {colour: gren}", "Unknown colour 'gren'"),
    ],
)
def test_a_wrong_picture_is_refused_with_its_line(lines, message):
    with pytest.raises(InputError, match=f"line 2: .*{message}"):
        make_kit(mine(f"extends: freecell\n{lines}"), parts="rules" if "rules" in lines else "mat")


def test_a_kit_opens_with_what_to_print_on_what():
    text = text_of("nsolitaire", None, paper="A4", backs="fold").replace("\xa0", " ")
    assert re.search(
        r"rules \(page 1\), mat \(pages 7–8\), starter deals \(pages 9–1\d\) and record sheet", text
    )
    assert "cards (pages 2–6), rules card (page 6) and box (page 1" in text
    assert "Fold each sheet" in text
    assert "Make your kit" not in text_of("nsolitaire")


def test_a_split_kit_has_a_file_for_each_stock():
    report = make_kit("nsolitaire", paper="A4", split=True, parts="rules,cards,mat,box")
    (rules, *mat), (*cards, box) = map(paper.texts, report.files)
    assert report.files[1].name == "nsolitaire-kit-card.pdf"
    assert "The other file on card" in rules and "cards (pages 1–6) and box (page 7)" in rules.replace(
        "\xa0", " "
    )
    assert (len(mat), len(cards), report.sheets) == (2, 6, 7)
    assert "Glue" in box


def test_large_print_keeps_every_example():
    text = " ".join(
        paper.texts(make_kit("globalcafe", parts="rules", theme="large-print", paper="Letter").files[0])
    )
    assert (text.count("Yes."), text.count("No."), text.count(" points: ")) == (3, 3, 3)


def test_rules_join_wrapped_lines_and_need_no_quotes_round_a_colon():
    game = mine(
        """
extends: nsolitaire
rules:
  aim:
    heading: Aim
    text: |
      Wrapped by
      an editor.<br>
      Next line.
  extra:
    heading: Extra
    text:
      - Then do this:
      - Pay :coin::coin: to *play* it.
      - Say: "Snap"
"""
    )
    text = "\n".join(page.extract_text() for page in paper.pages(make_kit(game, parts="rules").files[0]))
    for printed in ("Wrapped by an editor.\nNext line.", "Then do this:", "to play it.", 'Say: "Snap"'):
        assert printed in text


def test_a_games_prose_takes_markup_and_the_icons_of_its_cards():
    game = mine(
        """
extends: nsolitaire
title: A *B*
description: A *quick* one
rules:
  aim: {heading: Aim, text: ["Put 3 :coin: on the *board*.", "Pay: spend 2 :coin:"]}
  extra:
    heading: Extra
    text: >
      Do one of
      these:
      1. Take a **card**.
      2. Pass.
score: {row: Turn, note: "Count <u>every</u> :coin:"}
"""
    )
    report = make_kit(game, parts="rules,score")
    assert report.warnings == ()
    text = "\n".join(page.extract_text() for page in paper.pages(report.files[0]))
    for printed in ("A *B*", "A quick one", "on the board.", "• Pay: spend 2", "Count every"):
        assert printed in text
    assert "Do one of these:\n1. Take a card.\n2. Pass." in text
    assert ":coin:" not in text

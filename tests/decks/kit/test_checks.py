"""A kit's examples and pictures of rules, checked against the game's `play`."""

import re
from pathlib import Path

import pytest

from printkit import InputError
from printkit.api.decks import KIT_COMMAND, KitOptions
from printkit.files.templates import built_in
from tests import paper


def build(text, parts="rules"):
    Path("mine.yaml").write_text(text, encoding="utf-8")
    return KIT_COMMAND.build(KitOptions("mine.yaml", parts=parts))


def with_example(game, example):
    return f"extends: {game}\nrules:\n  moves:\n    examples:\n      - {{{example}, text: Why.}}\n"


def built_in_examples():
    names = {"base-cells": "nfreecell", "base-klondike": "nklondike"}
    for name in ("freecell", "8off", "broken", "fours", "friday13", "mazeking", *names):
        for example in re.findall(r"- \{(move: .*?), text", built_in("games")[name].read_text("utf-8")):
            yield names.get(name, name), example


@pytest.mark.parametrize(("game", "example"), list(built_in_examples()))
def test_each_built_in_example_is_refused_with_the_other_verdict(game, example):
    was_illegal = ", legal: no" in example
    other = example.replace(", legal: no", "") if was_illegal else f"{example}, legal: no"
    with pytest.raises(InputError, match=f"line 5: .*'play' {'forbids' if was_illegal else 'allows'} it"):
        build(with_example(game, other))


@pytest.mark.parametrize(
    ("game", "example", "message"),
    [
        ("freecell", "move: KS, to: 2H", "must have the rank A"),
        ("freecell", "move: [6H, 5D], to: 7S", "not a run"),
        ("freecell", "move: AH, to: foundations Spades", "one of the Spades"),
        ("freecell", "move: [6H, 5S], to: cells", "only one card"),
        ("freecell", "move: 5H, to: cells, legal: no", "'play' allows it"),
        ("freecell", "move: 6H, to: 7S, place: colums", "Did you mean 'columns'"),
        ("nfreecell", "move: [3 tree, 2 tree], to: 4 tree", "one card at a time"),
        ("friday13", "move: 4S, to: '2C, foundations, here'", "forbids it"),
        ("mazeking", "move: 7H, to: 6H", "forbids it"),
    ],
)
def test_an_example_that_contradicts_play_is_refused_at_its_line(game, example, message):
    with pytest.raises(InputError, match=f"line 5: .*{message}"):
        build(with_example(game, example))


@pytest.mark.parametrize(
    ("game", "example"),
    [
        ("freecell", "move: 2H, to: AH"),
        ("freecell", "move: 8H, to: 7H, legal: no"),
        ("freecell", "move: [6H, 5S], to: 7S"),
        ("freecell", "move: [6H, 5S], to: 7S, legal: no"),  # There may be no free cell.
        ("broken", "move: 7S, to: 6S, legal: no"),
        ("broken", "move: 9C, to: discards, legal: no"),  # It may come from another discard pile.
        ("fours", "move: 9C, to: corners"),
        ("fours", "move: 9C, to: corners, legal: no"),
        ("fours", "move: 9C, to: waste"),
        ("mazeking", "move: 9C, to: '2H, here, grid'"),
        ("mazeking", "move: 9C, to: 'here, 2H'"),
        ("mazeking", "move: 9C, to: 'Blank, here, 2H'"),
    ],
)
def test_an_example_that_can_be_true_prints(game, example):
    Path("out.pdf").write_bytes(build(with_example(game, example)).pdf())
    assert "Why." in paper.texts(Path("out.pdf"))[0]


@pytest.mark.parametrize(
    ("game", "place", "message"),
    [
        ("freecell", "columns: {rule: {cards: [8S, 7C]}}", "other colour"),
        ("freecell", "columns: {rule: {cards: [2, K]}}", "rank A"),
        ("freecell", "columns: {rule: {sign: up}}", "the sign 'up'"),
        ("freecell", "cells: {rule: {cards: [8S, 7H]}}", "No card may go on another"),
        ("fours", "cross: {play: {build: {step: [-1, -1, -2, -1, -1]}}, rule: {cards: [3, 2]}}", "rank A"),
        ("fours", "corners: {rule: {cards: ['?', '+2']}}", "in this order"),
        ("broken", "foundations: {notes: ['A, 2', '2, 4', '3, 6', '4, 9']}", "rank 8"),
    ],
)
def test_a_mats_picture_that_contradicts_play_is_refused_at_its_line(game, place, message):
    with pytest.raises(InputError, match=f"line 3: .*{message}"):
        build(f"extends: {game}\nplaces:\n  {place}\n", "mat")


def test_play_that_contradicts_an_inherited_note_is_refused_at_its_own_line():
    with pytest.raises(InputError, match=r"mine.yaml, line 3: .*'places.foundations.notes'"):
        build("extends: broken\nplaces:\n  foundations: {play: {build: {step: [4, 3, 2, 1]}}}\n", "mat")


@pytest.mark.parametrize(
    "start",
    [
        "extends: freecell\nrules:\n  moves:\n    text: Kings go on twos.\n",
        "extends: pack-standard\ntable: T\nplaces: {all: {letter: T, label: Pile, deal: 52}}\n"
        "rules:\n  moves:\n    heading: Moves\n    text: Kings go on twos.\n",
    ],
)
def test_rules_in_words_alone_print_unchecked_and_gain_no_parts(start):
    product = build(f"{start}    examples: [{{move: KS, to: 2H, text: Why.}}]\n", None)
    assert list(product.job.contents[""]) == ["Rules", "Cards", "Mat", "Box"]
    with pytest.raises(InputError, match="no 'deals', which takes a solitaire whose 'play'"):
        build(start, "deals")

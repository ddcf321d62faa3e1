"""The engine, beside a replayer that shares nothing with it, and deal numbers."""

import hashlib
import json
import pickle
from collections import Counter
from random import Random

import pytest

from printkit.errors import InputError, PuzzleError
from printkit.games.solitaire.deal import Winnable, opening_of, replay
from printkit.games.solitaire.engine import (
    Move,
    is_won,
    legal_moves,
    make_move,
    play_through,
    score,
    why_illegal,
)
from printkit.games.solitaire.safe_moves import safe_moves
from printkit.games.solitaire.solving.solver import solve
from tests.games.replayer import TABLES
from tests.games.solitaires import piles, rules

# People keep deal numbers, so these must never change: the start of deal 1, and a digest of all of it.
FIRST_DEALS = {
    "freecell": (["JD", "KD", "2S"], "387869b36856"),
    "8off": (["JD", "KD", "2S"], "138402c80b38"),
    "nfreecell": (["8 flower", "5 drop", "4 flower"], "c778d3692735"),
    "freecelllight": (["8 flower", "5 drop", "4 flower"], "c778d3692735"),
    "freenumcell": (["8 flower", "5 drop", "4 flower"], "c778d3692735"),
    "nfreecell2": (["8 star", "6 tree", "7 tree"], "4fe28ea8f8ad"),
    "nklondike": (["3 flower", "4 drop", "6 flower"], "990d76644973"),
    "nsolitaire": (["X drop", "9 flower", "7 star"], "f5cad28eb695"),
    "broken": (["6C", "3D", "4H"], "f45937c596f1"),
    "fours": (["6H", "2H", "9C"], "d2cf67bb92f5"),
    "friday13": (["5D", "2S", "3S"], "29cd40e83c75"),
    "mazeking": (["JD"], "7ddb53481746"),
    "steps": (["2 moon", "6 leaf", "3 leaf"], "3f637de5be30"),
}


def move(name, source, target, cards=1):
    names = [pile.name for pile in rules(name).piles]
    return Move(names.index(source), names.index(target), cards)


def position_with(name, lying):
    """Return a position that has only these cards, by the names of their piles."""
    cards = {card.code: card for card in rules(name).cards}
    held = (lying.get(pile.name, "").split(",") for pile in rules(name).piles)
    made = tuple(tuple(cards[code] for code in codes if code) for codes in held)
    return opening_of(rules(name), 1)._replace(piles=made, hidden=(0,) * len(made))


@pytest.mark.parametrize("name", TABLES)
def test_deal_1_never_changes(name):
    dealt = piles(name, 1)
    fullest = max((pile for each in dealt.values() for pile in each), key=len)
    digest = hashlib.sha256(json.dumps(dealt, sort_keys=True).encode()).hexdigest()[:12]
    assert (fullest[:3], digest) == FIRST_DEALS[name]


def test_freecells_numbers_are_microsofts():
    assert [pile[0] for pile in piles("freecell", 1)["columns"]] == [
        "JD",
        "2D",
        "9H",
        "JC",
        "5D",
        "7H",
        "7C",
        "5H",
    ]
    assert piles("freecell", 1)["columns"][0] == ["JD", "KD", "2S", "4C", "3S", "6D", "6S"]
    assert [pile[0] for pile in piles("freecell", 11982)["columns"]] == [
        "AH",
        "AS",
        "4H",
        "AC",
        "2D",
        "6S",
        "10S",
        "JS",
    ]


@pytest.mark.parametrize("number", [0, -1, 2**31])
def test_a_number_out_of_range_is_refused(number):
    with pytest.raises(InputError, match="Deals are numbered from 1 to 2,147,483,647"):
        opening_of(rules("freecell"), number)


def test_starting_cards_are_taken_out_and_blanks_removed():
    assert piles("broken", 7)["foundations"] == [["AC"], ["2C"], ["3C"], ["4C"]]
    assert piles("friday13", 7)["foundations"][:5] == [["JC"], ["QC"], ["KC"], ["AC"], []]
    assert Counter(map(len, piles("mazeking", 7)["grid"])) == {1: 52, 0: 11}


def test_only_the_top_cards_of_a_klondike_are_face_up():
    opening = opening_of(rules("nsolitaire"), 1)
    assert opening.hidden == (22, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5)


@pytest.mark.parametrize("name", [name for name in TABLES if name != "freecelllight"])
def test_the_engine_allows_what_the_replayer_does_and_no_move_loses_or_doubles_a_card(name):
    """Follow part of a solution, to reach late positions, and then wander."""
    game, random = rules(name), Random(name)
    names = [pile.name for pile in game.piles]
    for number in (1, 2, 3):
        position, table = opening_of(game, number), TABLES[name](piles(name, number))
        planned = list(solve(game, position, 1000).moves)
        del planned[len(planned) * number // 3 :]
        for at in range(len(planned) + 25):
            if at >= len(planned) or at % 8 == 0:
                legal = legal_moves(game, position)
                assert {(names[a], names[b], n) for a, b, n in legal} == table.legal_moves()
            if at >= len(planned) and not legal:
                break
            chosen = planned[at] if at < len(planned) else random.choice(legal)
            position = make_move(game, position, chosen)
            table.play(names[chosen.source], names[chosen.target], chosen.cards)
            assert Counter(card for pile in position.piles for card in pile) == Counter(game.cards)
            assert [[card.code for card in pile] for pile in position.piles] == list(map(table.pile, names))
            assert is_won(game, position) == table.is_won()


FULL_CELLS = {f"cells {at}": f"{at + 1}C" for at in range(1, 5)}
FULL_COLUMNS = {f"columns {at}": f"{at}D" for at in range(3, 9)}


@pytest.mark.parametrize(
    ("name", "lying", "attempt", "code"),
    [
        ("freecell", {"columns 1": "KS", "columns 2": "2H"}, ("columns 1", "columns 2"), "wrong_rank"),
        ("freecell", {"columns 1": "KS", "columns 2": "AH"}, ("columns 1", "columns 2"), "nothing_follows"),
        ("freecell", {"columns 1": "6H", "columns 2": "7D"}, ("columns 1", "columns 2"), "alternate"),
        ("freecell", {"columns 1": "6H", "cells 1": "7D"}, ("columns 1", "cells 1"), "full"),
        ("freecell", {"foundations 1": "AS"}, ("foundations 1", "cells 1"), "stays"),
        ("freecell", {"columns 1": "AH"}, ("columns 1", "foundations 1"), "wrong_first_suit"),
        ("freecell", {"columns 1": "7S,5H"}, ("columns 1", "columns 2", 2), "not_a_run"),
        (
            "freecell",
            {"columns 1": "7S,6H", **FULL_CELLS, **FULL_COLUMNS},
            ("columns 1", "columns 2", 2),
            "run_too_long",
        ),
        ("freecell", {}, ("columns 1", "columns 2"), "no_card"),
        ("freecell", {"columns 1": "7S"}, ("columns 1", "columns 1"), "nowhere"),
        ("8off", {"columns 1": "9C"}, ("columns 1", "columns 2"), "wrong_first_rank"),
        ("8off", {"columns 1": "6H", "columns 2": "7D"}, ("columns 1", "columns 2"), "same_suit"),
        ("freenumcell", {"stacks 1": "5 drop,4 drop"}, ("stacks 1", "stacks 2", 2), "one_at_a_time"),
        ("broken", {"discards 1": "9C"}, ("discards 1", "discards 2"), "wrong_source"),
        ("fours", {"stock 1": "9C"}, ("stock 1", "cross 1"), "only_turned"),
        ("fours", {"cross 1": "9C"}, ("cross 1", "waste 1"), "takes_nothing"),
        ("fours", {"waste 1": "9C"}, ("waste 1", "stock 1"), "no_redeal"),
        ("friday13", {"discards 1": "9C", "stock 1": "2C"}, ("discards 1", "stock 1"), "early_redeal"),
        ("friday13", {"discards 1": "3C"}, ("discards 1", "foundations 6"), "out_of_order"),
        ("mazeking", {"grid 2": "6H", "grid 4": "2S", "grid 9": "7S"}, ("grid 9", "grid 3"), "wrong_gap"),
    ],
)
def test_an_illegal_move_is_refused_with_its_rule(name, lying, attempt, code):
    position, attempt = position_with(name, lying), move(name, *attempt)
    assert why_illegal(rules(name), position, attempt).code == f"moves.{code}"
    with pytest.raises(PuzzleError, match=r"\w\.$"):
        make_move(rules(name), position, attempt)


def test_a_face_down_card_is_no_part_of_a_run():
    game = rules("nsolitaire")
    position = position_with("nsolitaire", {"stacks 1": "5 drop,4 drop"})
    position = position._replace(hidden=tuple(int(bool(pile)) for pile in position.piles))
    assert (
        why_illegal(game, position, move("nsolitaire", "stacks 1", "stacks 2", 2)).code == "moves.face_down"
    )
    assert not any(make_move(game, position, move("nsolitaire", "stacks 1", "stacks 2")).hidden)


def test_a_card_is_safe_once_nothing_could_be_built_on_it():
    lying = {"foundations 2": "AH,2H", "foundations 1": "AS,2S", "foundations 4": "AC", "columns 1": "3H"}
    assert not safe_moves(rules("freecell"), position_with("freecell", lying))
    safe = safe_moves(rules("freecell"), position_with("freecell", {**lying, "foundations 4": "AC,2C"}))
    assert safe == [move("freecell", "columns 1", "foundations 2")]


def test_mazeking_is_lost_when_its_score_reaches_0():
    game = rules("mazeking")
    opening = opening_of(game, 1)
    moves = solve(game, opening).moves
    end = play_through(game, opening._replace(moves=99 - len(moves)), moves)[-1]
    assert is_won(game, end)
    assert score(game, end) == 1
    end = play_through(game, opening._replace(moves=100 - len(moves)), moves)[-1]
    assert not is_won(game, end)
    assert not legal_moves(game, end)
    assert solve(game, end).verdict == "unwinnable"


def test_only_a_replay_makes_a_winnable_deal():
    game = rules("freecell")
    moves = solve(game, opening_of(game, 1)).moves
    deal = replay(game, 1, moves, "easy")
    copy = pickle.loads(pickle.dumps(deal))
    assert (copy.number, copy.moves, copy.level, copy.opening) == (1, moves, "easy", deal.opening)
    for number, tried in ((1, moves[:-1]), (2, moves)):
        with pytest.raises(PuzzleError):
            replay(game, number, tried)
    with pytest.raises(TypeError):
        Winnable()
    with pytest.raises(AttributeError):
        deal.number = 2

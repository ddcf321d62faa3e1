"""What the app tells the page of a match, and what it keeps to itself."""

import pytest

from printkit.games.game import load_game
from printkit.games.multiplayer.match import Settings
from printkit.games.multiplayer.players import choose_move
from printkit.games.multiplayer.replay import replay
from tests.web.server import attached


@pytest.fixture(scope="module")
def tables(app):
    return {
        name: app.result("table", command="kit", options={"game": name})
        for name in ("mendicot", "globalcafe")
    }


def in_hand(kinds, moves=(), seed=4):
    players = [{"name": "", "computer": kind == "c"} for kind in kinds]
    return {"began": 1, "seed": seed, "players": players, "one_round": False, "steps": [list(moves)]}


def position(app, table, match, **more):
    return app.result("match/position", rules=table["rulesId"], match=match, **more)


def seen_hands(shown):
    piles = zip(shown["places"], shown["piles"], strict=True)
    return [
        at for (place, at), cards in piles if place == "hands" and any(c["face"] is not None for c in cards)
    ]


def played(name, players, until):
    match = replay(load_game(name), Settings(4, players))
    while not until(match):
        match.make(choose_move(match.view(match.turn)))
    return match, [move._asdict() for move in match.moves]


def test_a_hand_is_sent_only_to_the_person_who_has_taken_the_device(app, tables):
    _, moves = played("mendicot", 3, lambda match: match.turn == 1 and len(match.moves) > 25)
    match = in_hand("ppc", moves)
    for holder in (None, 0, 2):
        shown = position(app, tables["mendicot"], match, holder=holder, hint=True)
        assert (seen_hands(shown), shown["awaited"], shown["moves"], shown["hint"]) == ([], 1, [], None)
        assert {tuple(event["cards"]) for event in shown["events"] if event["kind"] == "draws"} == {()}
    shown = position(app, tables["mendicot"], match, holder=1)
    assert (seen_hands(shown), shown["awaited"]) == ([1], None)
    assert {card["face"] for card in shown["piles"][0]} == {None}


def test_a_computer_catches_a_missing_call_out_of_turn(app, tables):
    match, moves = played(
        "mendicot", 3, lambda match: any(m.action == "call" for m in match.legal_moves(match.turn))
    )
    forgetful = next(move for move in match.legal_moves(match.turn) if move.action == "play")
    kinds = ["p" if seat == match.turn else "c" for seat in range(3)]
    shown = position(app, tables["mendicot"], in_hand(kinds, [*moves, forgetful._asdict()]))
    assert shown["next"]["action"] == "catch"
    assert {"seat": match.turn, "action": "call"} in shown["buttons"]


def test_computers_wait_for_a_person_to_deal_the_next_round(app, tables):
    match, moves = played("mendicot", 3, lambda match: match.is_between_rounds)
    for kinds in ("pcc", "cpp"):
        shown = position(app, tables["mendicot"], in_hand(kinds, moves))
        assert (shown["next"], [move["action"] for move in shown["buttons"]]) == (None, ["deal"])
        assert sum(event["points"] for event in shown["scoring"]) == sum(match.scores) > 0


@pytest.mark.parametrize("name", ["mendicot", "globalcafe"])
def test_every_attempt_that_is_no_legal_move_is_told_its_rule(app, tables, name):
    _, moves = played(name, 2, lambda match: match.turn == 0 and len(match.moves) > 12)
    match = in_hand("pc", moves)
    shown = position(app, tables[name], match)
    hand = shown["places"].index(["hands", 0])
    legal = {(move["at"], move["target"]) for move in shown["moves"] if move["source"] == hand}
    for at in (0, 99):
        for target in {*range(0, len(shown["piles"]), 17), 1, *(target for _, target in legal)} - {hand}:
            answer = position(app, tables[name], match, attempt={"source": hand, "at": at, "target": target})
            assert (answer["illegal"] is None) == ((at, target) in legal)


def test_a_match_that_the_game_has_outgrown_stops_at_its_last_legal_move(app, tables):
    _, moves = played("globalcafe", 2, lambda match: len(match.moves) == 6)
    moves[4]["card"] = "Lady Atlantis"
    assert position(app, tables["globalcafe"], in_hand("pc", moves))["done"] == 4


@pytest.mark.parametrize(
    ("match", "code"),
    [
        (in_hand("cc"), "records.bad_content"),
        (in_hand("p" * 5), "matches.wrong_players"),
        (7, "records.bad_content"),
    ],
)
def test_a_wrong_match_is_refused(app, tables, match, code):
    outcome = app.outcome("match/position", rules=tables["globalcafe"]["rulesId"], match=match)
    assert outcome["error"]["code"] == code


def test_suits_are_named_in_the_language_of_the_cards(app):
    table = app.result("table", command="kit", options={"game": "mendicot", "language": "de"})
    assert table["suits"]["Bells"]["name"] == "Glocken"


def test_a_users_title_colours_and_hands_carry_over(app):
    files = {"mine.yaml": attached(b"extends: mendicot\ntitle: Gran's game\nplaces: {hands: {deal: 3}}\n")}
    options = {"game": "mine.yaml", "colours": "#102030,#aa0000,#00aa00,#0000aa"}
    table = app.result("table", command="deck", options=options, files=files)
    assert (table["title"], table["suits"]["Bells"]["colour"]) == ("Gran's game", "#102030")
    assert table["record"] != "mendicot"
    assert len(position(app, table, in_hand("pc"))["piles"][-1]) == 3

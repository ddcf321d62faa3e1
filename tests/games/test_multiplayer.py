"""Mendicot and GlobalCafe: whole matches under independent referees, and the rules one by one."""

import hashlib
import json
from collections import Counter
from copy import deepcopy
from functools import cache
from pathlib import Path
from random import Random

import pytest

from benchmarks.players import computer_wins
from printkit.errors import InputError, PuzzleError
from printkit.files.reading import MemoryFiles
from printkit.games.game import load_game
from printkit.games.multiplayer.cafe_board import Guest
from printkit.games.multiplayer.match import Move, Settings
from printkit.games.multiplayer.players import choose_move
from printkit.games.multiplayer.replay import replay
from tests.games.referees import labels, play_refereed

game_of = cache(load_game)
NAMES = ("mendicot", "globalcafe")


def own_game(text):
    return load_game(Path("mine.yaml"), MemoryFiles({"mine.yaml": text.encode()}))


def take(match, *names):
    by_label = {card.label: card for card in match.deck}
    return [by_label[name] for name in names]


def mendicot(top, *hands):
    match = replay(game_of("mendicot"), Settings(1, len(hands)))
    match.discards, match.hands = take(match, top), [take(match, *hand) for hand in hands]
    match.turn, match.direction, match.phase, match.suit = 0, 1, "play", match.discards[0].suit
    return match


def cafe(hand, seated=(), other=("Lady Kenya",)):
    match = replay(game_of("globalcafe"), Settings(1, 2))
    match.hands = [take(match, *hand), take(match, *other)]
    for chair, (label, *nation) in dict(seated).items():
        (card,) = take(match, label)
        match.board = match.board.with_guest(chair, Guest(card, nation[0] if nation else card.suit))
    return match


def by_computer(match):
    while not match.is_over:
        match.make(choose_move(match.view(match.turn)))
    return match


def eagerly(rng):
    """Choose any legal move, but seldom a draw or the bar, so that matches are short and boards fill."""
    return lambda moves: rng.choices(moves, [0.1 if m.action in ("draw", "bar") else 1 for m in moves])[0]


@pytest.mark.parametrize("players", [2, 3, 4, 7, 10])
def test_mendicot_agrees_with_its_referee_at_every_step(players):
    for seed in range(12):
        play_refereed("mendicot", replay(game_of("mendicot"), Settings(seed, players)), eagerly(Random(seed)))


def test_mendicot_goes_on_when_hoarders_leave_nothing_to_draw():
    match, rng = replay(game_of("mendicot"), Settings(5, 4)), Random(5)
    emptied = []

    def hoard(moves):
        if len(match.stock) + len(match.discards) == 1:
            emptied.append(len(match.moves))
        hoarding = [move for move in moves if move.action in ("draw", "pass")]
        return hoarding[0] if hoarding and len(emptied) < 30 else eagerly(rng)(moves)

    play_refereed("mendicot", match, hoard)
    assert len(emptied) >= 30


@pytest.mark.parametrize("players", [2, 3, 4])
def test_globalcafe_agrees_with_its_referee_at_every_step(players):
    for seed in range(12):
        match = replay(game_of("globalcafe"), Settings(seed, players))
        play_refereed("globalcafe", match, eagerly(Random(seed)))


@pytest.mark.parametrize("name", NAMES)
def test_the_computer_beats_a_random_player(name):
    assert sum(computer_wins(name, game_of(name), 2, False, seed) for seed in range(20)) >= 19


@pytest.mark.parametrize("name", NAMES)
def test_a_match_comes_back_from_json(name):
    match = by_computer(replay(game_of(name), Settings(7, 3)))
    stored = json.loads(json.dumps([move._asdict() for move in match.moves]))
    again = replay(game_of(name), match.settings, [Move(**move) for move in stored])
    assert again.view(1) == match.view(1)
    assert [sum(e.points for e in again.view(0).events if e.seat == s) for s in range(3)] == match.scores


@pytest.mark.parametrize(("name", "digest"), [("mendicot", "6af198ddcee1"), ("globalcafe", "7e6105c756a3")])
def test_a_seed_keeps_its_shuffles_and_moves_their_spelling_since_matches_are_stored(name, digest):
    match = replay(game_of(name), Settings(2024, 4))
    while not match.is_over and len(match.moves) < 600:  # enough for the discards to be shuffled
        moves = sorted(json.dumps(move._asdict()) for move in match.legal_moves(match.turn))
        match.make(Move(**json.loads(moves[len(match.moves) % len(moves)])))
    assert name != "mendicot" or any(event.kind == "reshuffles" for event in match.view(0).events)
    stored = json.dumps([[move._asdict() for move in match.moves], match.scores, labels(match.stock)])
    assert hashlib.sha256(stored.encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("name", NAMES)
def test_a_view_does_not_change_with_the_cards_that_are_hidden(name):
    match, rng = replay(game_of(name), Settings(3, 3, one_round=True)), Random(3)
    while not match.is_over:
        if len(match.moves) % 5 == 0:
            other = deepcopy(match, {id(seen): seen for seen in match._seen})
            piles = [other.stock, *(other.hands[1:] if name == "mendicot" else [])]
            hidden = [card for pile in piles for card in pile]
            rng.shuffle(hidden)
            for pile in piles:
                pile[:] = [hidden.pop()._replace(key=card.key) for card in pile]
            assert other.view(0) == match.view(0)
        match.make(eagerly(rng)([move for seat in match.seats for move in match.legal_moves(seat)]))


def test_drawn_cards_are_told_only_to_their_player():
    match = by_computer(replay(game_of("mendicot"), Settings(3, 3)))
    draws = [event for event in match.view(0).events if event.kind == "draws"]
    assert {event.seat for event in draws} == {0, 1, 2}
    assert all(len(event.cards) == (event.number if event.seat == 0 else 0) for event in draws)


@pytest.mark.parametrize(
    ("held", "sizes", "turn"), [("3 Bells", [6, 1, 1], 1), ("7 Moons", [2, 7, 1], 2), ("Wild", [2, 7, 1], 2)]
)
def test_a_challenge_shows_the_hand_to_the_challenger_alone(held, sizes, turn):
    match = mendicot("7 Bells", ["Wild Draw Four", held, "1 Stars"], ["2 Stars"], ["3 Stars"])
    for move in (Move(0, "play", "Wild Draw Four"), Move(0, "name", suit="Stars"), Move(1, "challenge")):
        match.make(move)
    assert (list(map(len, match.hands)), match.turn, match.suit) == (sizes, turn, "Stars")
    shown = [[labels(e.cards) for e in match.view(seat).events if e.kind == "shows"] for seat in (1, 2)]
    assert shown == [[[held, "1 Stars"]], [[]]]


def test_exactly_500_does_not_win():
    for points, is_over in ((493, False), (494, True)):
        match = mendicot("7 Bells", ["3 Bells"], ["7 Moons"])
        match.scores[0] = points
        match.make(Move(0, "play", "3 Bells"))
        assert match.is_over == is_over


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ([], Move(0, "play", "3 Moons"), "mendicot.no_match"),
        ([], Move(0, "play", "9 Bells"), "matches.not_in_hand"),
        ([], Move(1, "play", "Draw Two Bells"), "matches.out_of_turn"),
        ([], Move(0, "pass"), "mendicot.must_play"),
        ([], Move(0, "call"), "mendicot.early_call"),
        ([], Move(1, "catch"), "mendicot.nobody_to_catch"),
        ([], Move(5, "draw"), "matches.no_such_move"),
        ([], Move(0, "draw", chair=3), "matches.no_such_move"),
        ([Move(0, "draw")], Move(0, "play", "3 Bells"), "mendicot.must_drawn"),
        ([Move(0, "play", "Wild Draw Four")], Move(0, "draw"), "mendicot.must_name"),
        ([Move(0, "play", "Wild Draw Four")], Move(0, "name", suit="Hearts"), "matches.no_such_move"),
        (
            [Move(0, "play", "Wild Draw Four"), Move(0, "name", suit="Bells")],
            Move(1, "play", "Draw Two Bells"),
            "mendicot.must_challenge",
        ),
    ],
)
def test_an_illegal_move_in_mendicot_names_its_rule_and_changes_nothing(before, move, code):
    match = mendicot("7 Bells", ["3 Moons", "3 Bells", "Wild Draw Four"], ["Draw Two Bells"])
    for each in before:
        match.make(each)
    view = match.view(0)
    with pytest.raises(PuzzleError) as caught:
        match.make(move)
    assert (caught.value.notice.code, match.view(0)) == (code, view)
    assert str(caught.value)


# Greece's first table has chairs 0, 5, 6 and 11. Chair 6 is also Japan's, and chair 11 is France's.
GREEK_LADY = {0: ["Lady Greece"]}
JOKER = {**GREEK_LADY, 6: ["Gentleman United Nations", "Japan"]}


@pytest.mark.parametrize(
    ("seated", "move", "code"),
    [
        (GREEK_LADY, Move(0, "seat", "Lady Greece", chair=0), "chair_taken"),
        (GREEK_LADY, Move(0, "seat", "Lady Greece", chair=5), "too_many_ladies"),
        (GREEK_LADY, Move(0, "seat", "Gentleman Kenya", chair=5), "wrong_nation"),
        (GREEK_LADY, Move(0, "seat", "Gentleman United Nations", "Kenya", 5), "wrong_nation"),
        (GREEK_LADY, Move(0, "seat", "Gentleman Kenya", chair=57), "alone"),
        (GREEK_LADY, Move(0, "bar", "Gentleman United Nations"), "joker_at_bar"),
        (GREEK_LADY, Move(0, "pass"), "must_move"),
        (GREEK_LADY, Move(0, "end"), "must_move"),
        (JOKER, Move(0, "swap", "Lady Greece", chair=6), "wrong_sex"),
        (JOKER, Move(0, "swap", "Gentleman Kenya", chair=6), "wrong_nation"),
        (JOKER, Move(0, "swap", "Gentleman United Nations", chair=6), "joker_for_joker"),
    ],
)
def test_an_illegal_move_in_globalcafe_names_its_rule(seated, move, code):
    match = cafe(["Lady Greece", "Gentleman Kenya", "Gentleman United Nations"], seated)
    assert match.why_illegal(move).code == f"globalcafe.{code}"


def test_filling_a_table_with_one_nation_scores_eight_and_can_end_the_match():
    seated = {0: ["Lady Greece"], 5: ["Gentleman Greece"], 6: ["Lady United Nations", "Greece"]}
    match = cafe(["Gentleman Greece"], seated, other=["Lady Kenya", "Lady United Nations"])
    match.full_hands[0] = 1
    match.make(Move(0, "seat", "Gentleman Greece", chair=11))
    assert (match.scores, match.winners) == ([8, -15], [0])


def test_globalcafe_ends_when_all_pass_and_a_tie_is_shared():
    match = cafe(["Lady United Nations"], GREEK_LADY, other=["Lady United Nations"])
    match.full_hands = [1, 1]
    for seat in (0, 1):
        assert match.legal_moves(seat) == [Move(seat, "pass")]
        match.make(Move(seat, "pass"))
    assert (match.scores, match.winners) == ([-10, -10], [0, 1])


def test_a_users_game_brings_its_own_cards_hands_and_stools():
    game = own_game("extends: mendicot\ncards: {skips: null, zeros: {ranks: 12}}\nplaces: {hands: {deal: 4}}")
    match = replay(game, Settings(1, 2))
    ranks = Counter(card.rank for card in match.deck)
    assert (len(match.deck), ranks["Skip"], ranks["12"], len(match.hands[1])) == (100, 0, 4, 4)
    assert by_computer(match).winners
    match = replay(own_game("extends: globalcafe\nplaces: {stools: {notes: -7}}"), Settings(1, 2))
    match.make(next(move for move in match.legal_moves(0) if move.action == "bar"))
    assert match.scores == [-7, 0]


@pytest.mark.parametrize(
    ("text", "players", "code"),
    [
        ("extends: freecell", 2, "matches.no_rules"),
        ("extends: mendicot", 11, "matches.wrong_players"),
        ("extends: globalcafe", 1, "matches.wrong_players"),
        ("extends: mendicot\ncards: {odd: {ranks: Swap}}", 2, "matches.unknown_card"),
        ("extends: mendicot\nplaces: {hands: {deal: 30}}", 4, "matches.too_few_cards"),
        ("extends: mendicot\nplaces: {hands: {deal: [3, 4]}}", 2, "matches.uneven_hands"),
        ("extends: mendicot\nmultiplayer: globalcafe", 2, "matches.unknown_card"),
        ("extends: globalcafe\nplaces: {stools: {notes: free}}", 2, "globalcafe.wrong_stool"),
        ("extends: globalcafe\nplaces: {tables: {suits: null}}", 2, "globalcafe.wrong_board"),
    ],
)
def test_a_game_that_does_not_suit_the_rules_is_refused(text, players, code):
    with pytest.raises(InputError) as caught:
        replay(own_game(text), Settings(1, players))
    assert caught.value.notice.code == code
    assert str(caught.value)

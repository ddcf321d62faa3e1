"""A game in hand, and the help that its player is given."""

from printkit.games.game import load_game
from printkit.games.solitaire import hints
from printkit.games.solitaire.engine import Move, is_won, play_through
from printkit.games.solitaire.game_in_progress import GameInProgress
from printkit.games.solitaire.hints import find_hint, ranked_moves, why_stuck
from printkit.games.solitaire.measurements import starter_deals
from printkit.games.solitaire.solving.solver import solve
from tests.games.solitaires import rules


def test_keys_follow_their_cards_through_redeals_and_safe_moves():
    won = starter_deals(load_game("nklondike"))[0]
    history = GameInProgress(won.rules, won.number, [[move] for move in won.moves])
    dealt = [card for pile in won.opening.piles for card in pile]
    assert history.position.redeals
    assert tuple(tuple(dealt[key] for key in keys) for keys in history.keys) == history.position.piles


def test_a_history_ends_at_its_first_illegal_step():
    history = GameInProgress(rules("freecell"), 1, [[Move(8, 0)], [Move(9, 1), Move(10, 1)], [Move(11, 2)]])
    assert history.steps == [[Move(8, 0)]]
    assert history.keys[1] == [] == list(history.position.piles[1])


def test_a_lost_game_leads_back_to_the_last_step_that_could_be_won():
    game = rules("steps")
    number = next(
        number for number in range(1, 50) if solve(game, GameInProgress(game, number).position).moves
    )
    history = GameInProgress(game, number)
    while turns := [move for move in ranked_moves(game, history.position) if game.stock.pile in move[:2]]:
        history.play(turns[0], with_safe_moves=False)
    verdict, steps, moves = find_hint(history, ())
    assert verdict == "unwinnable"
    assert is_won(game, play_through(game, history.positions[steps], moves)[-1])
    assert solve(game, history.positions[steps + 1]).verdict == "unwinnable"


def test_a_deal_that_cannot_be_won_has_no_step_to_go_back_to():
    assert find_hint(GameInProgress(rules("steps"), 1), ()) == ("unwinnable", None, ())


def test_a_search_that_runs_out_says_so_and_a_false_solution_is_not_believed(monkeypatch):
    monkeypatch.setattr(hints, "BUDGET", 2)
    assert find_hint(GameInProgress(rules("freecell"), 1), [Move(8, 0)]) == ("undecided", None, ())


def test_the_best_move_is_to_a_foundation_then_a_card_and_last_a_cell():
    game = rules("freecell")
    orders = {
        tuple(dict.fromkeys(game.piles[move.target].place for move in ranked_moves(game, position)))
        for position in (GameInProgress(game, number).position for number in range(1, 20))
    }
    assert {order for order in orders if len(order) == 3} == {("foundations", "columns", "cells")}


def test_a_card_that_cannot_move_says_why():
    game = rules("nklondike")
    position = GameInProgress(game, 1).position
    last = len(game.piles) - 1
    assert why_stuck(game, position, last, 2).code == "moves.face_down"
    assert why_stuck(rules("broken"), GameInProgress(rules("broken"), 1).position, 1, 1).code == "moves.stays"
    fours = GameInProgress(rules("fours"), 1, [[Move(*rules("fours").stock[:2])]] * 46)
    assert why_stuck(fours.rules, fours.position, fours.rules.stock.pile, 0).code == "moves.no_redeal"

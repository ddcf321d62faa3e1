"""A game in hand, and the help that its player is given."""

from printkit.games.game import load_game
from printkit.games.solitaire import hints
from printkit.games.solitaire.engine import Move, is_won, play_through
from printkit.games.solitaire.game_in_progress import GameInProgress
from printkit.games.solitaire.hints import find_hint, find_way_back, ranked_moves
from printkit.games.solitaire.measurements import starter_deals
from printkit.games.solitaire.refusals import explain_refusal, why_stuck
from printkit.games.solitaire.safe_moves import automatic_moves, safe_moves
from printkit.games.solitaire.solving.solver import solve
from tests.games.solitaires import rules
from tests.games.test_engine import move, position_with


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
    assert find_hint(history, ()) == ("unwinnable", None, ())
    verdict, steps, moves = find_way_back(history, ())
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


def refusal(name, lying, *attempt):
    return explain_refusal(rules(name), position_with(name, lying), move(name, *attempt))


def test_a_refusal_blames_the_cards_on_a_buried_one_unless_they_are_its_run():
    for target in ("cells 1", "columns 2", "foundations 1"):
        assert (
            refusal("freecell", {"columns 1": "KD,2C"}, "columns 1", target, 2).rule.code == "moves.covered"
        )
    assert refusal("freecell", {"columns 1": "KD,QC"}, "columns 1", "cells 1", 2).rule.code == "moves.full"
    assert refusal("freecell", {"columns 1": "KD,2C"}, "columns 1", "cells 1") is None


def test_a_refusal_says_what_a_gap_takes_and_which_pile_is_next():
    lying = {"grid 2": "6H", "grid 4": "2S", "grid 9": "7S", "grid 11": "7H", "grid 13": "AS"}
    assert [card.code for card in refusal("mazeking", lying, "grid 9", "grid 3").fitting] == ["7H", "AS"]
    lying = {"discards 1": "3C", "foundations 1": "JC"}
    next_pile = refusal("friday13", lying, "discards 1", "foundations 6").next_pile
    assert rules("friday13").piles[next_pile].name == "foundations 2"


def test_a_two_goes_up_by_itself_before_the_other_aces_but_a_three_waits_for_them():
    game = rules("freecell")
    position = position_with("freecell", {"foundations 4": "AC", "cells 1": "2C"})
    assert automatic_moves(game, position) == [move("freecell", "cells 1", "foundations 4")]
    assert not automatic_moves(game, position_with("freecell", {"foundations 4": "AC,2C", "cells 1": "3C"}))


def test_an_automatic_move_does_not_spoil_a_win():
    verdicts = set()
    for deal in starter_deals(load_game("freecell"))[:2]:
        for position in play_through(deal.rules, deal.opening, deal.moves):
            for each in set(automatic_moves(deal.rules, position)) - set(safe_moves(deal.rules, position)):
                verdicts.add(solve(deal.rules, play_through(deal.rules, position, [each])[-1]).verdict)
    assert verdicts == {"winnable"}

"""Levels, choosing deals, and odds."""

from random import Random

import pytest

import printkit
from printkit.errors import InputError
from printkit.games.game import load_game
from printkit.games.solitaire.deal import LEVELS, opening_of
from printkit.games.solitaire.measurements import printable_odds, starter_deals
from printkit.games.solitaire.odds import Odds
from printkit.games.solitaire.selection import select_deals
from printkit.games.solitaire.solving.model_player import TRIES, grade, play, tries
from printkit.games.solitaire.solving.pile_space import PileSpace
from printkit.run import Run
from tests.games.replayer import TABLES, wins
from tests.games.solitaires import BUILT_IN, STEPS, as_json, rules
from tests.running import call


@pytest.mark.parametrize("name", TABLES)
def test_chosen_deals_are_won_by_the_replayer(name):
    for deal in select_deals(rules(name), 2, seed=1):
        assert wins(as_json(deal, name))
        assert deal.level in LEVELS


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_records_are_those_of_todays_rules_and_model_player(name):
    odds, deals = printable_odds(load_game(name)), starter_deals(load_game(name))
    assert odds.winnable + odds.unwinnable + odds.undecided == odds.deals >= 300
    assert tuple(dict.fromkeys(deal.level for deal in deals)) == odds.levels
    assert all(wins(as_json(deal, name)) for deal in deals)
    assert [grade(deal.rules, deal.opening).level for deal in deals[::2]] == [
        deal.level for deal in deals[::2]
    ]


def test_the_model_player_wins_an_easy_deal_mostly_and_a_hard_one_with_hidden_cards_once():
    deals = select_deals(rules("nsolitaire"), 6, seed=2, level="mixed")
    assert [deal.level for deal in deals] == ["easy", "easy", "medium", "medium", "hard", "hard"]
    won = [sum(moves is not None for moves in tries(deal.rules, deal.opening)) for deal in deals]
    assert min(won[:2]) > TRIES / 2
    assert won[4:] == [1, 1]


@pytest.mark.parametrize("name", ["nsolitaire", "broken", "fours", "friday13", "steps"])
def test_the_model_player_sees_no_hidden_card(name):
    """With the hidden cards in another order, it plays the same until one of them shows."""
    game = rules(name)
    for number in range(1, 6):
        opening = opening_of(game, number)
        # A stock that may be gone through without end is no secret from a person.
        secret = [count * (name != "nsolitaire" or at > 0) for at, count in enumerate(opening.hidden)]
        piles = (
            pile[: count // 2][::-1] + pile[count // 2 :]
            for pile, count in zip(opening.piles, secret, strict=True)
        )
        spaces = PileSpace(game, opening), PileSpace(game, opening._replace(piles=tuple(piles)))
        states = [space.start for space in spaces]
        assert states[0] != states[1]
        for steps in zip(*(play(space, Random(0).random)[0] for space in spaces), strict=False):
            if spaces[0].visible(states[0]) != spaces[1].visible(states[1]):
                break
            assert steps[0] == steps[1]
            states = [spaces[0].after(state, *steps[0]) for state in states]


def test_a_seed_repeats_its_deals_and_excluded_ones_are_left_out():
    def numbers(**options):
        return [deal.number for deal in select_deals(rules("nfreecell2"), 3, graded=False, **options)]

    first = numbers(seed=5)
    assert numbers(seed=5) == first != numbers(seed=6)
    assert set(numbers(seed=5, exclude=first)).isdisjoint(first)


def test_a_game_with_fewer_levels_says_so():
    with Run().active() as run:
        deals = select_deals(rules("mazeking"), 3, seed=1, level="mixed")
    assert [warning.code for warning in run.warnings] == ["play.fewer_levels"]
    assert all(deal.level == "easy" and deal.score == 100 - len(deal.moves) > 0 for deal in deals)
    with pytest.raises(InputError, match="too few hard deals"):
        select_deals(rules("mazeking"), 3, seed=1, level="hard")


def test_intervals_are_wilsons_and_allow_for_the_undecided():
    counts = {"winnable": 81, "unwinnable": 163, "undecided": 19, "player_wins": 0, "by_level": {}}
    odds = Odds(title="", deals=263, **counts)
    # 81 of 263 is a textbook example.
    assert odds.winnable_interval == pytest.approx((0.2553, 0.4403), abs=2e-4)
    assert odds.player_interval == pytest.approx((0, 0.0144), abs=1e-4)


def test_the_command_measures_a_users_game(tmp_path):
    (tmp_path / "steps.yaml").write_text(STEPS)
    odds = printkit.odds("steps.yaml", count=40)
    assert 0 < odds.player_wins < odds.winnable < odds.winnable + odds.unwinnable == 40
    said = call("odds", "steps.yaml", "--count", 40).output
    assert f"Can be won, with every card known: {odds.winnable} ({odds.winnable / 40:.1%}; 95%" in said
    assert "Undecided: 0" in said


def test_undecided_deals_are_counted():
    odds = printkit.odds("fours", count=5, positions=10)
    assert odds.undecided == 5 - odds.winnable > 0


def test_rewritten_rules_with_inherited_play_draw_a_warning(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: freecell\nrules: {runs: null}\n")
    assert "follow the rules that it inherits" in printkit.odds("mine.yaml", count=1).warnings[0]

"""The solver's verdicts, beside fc-solve and beside a search of every legal move."""

import shutil
from collections import Counter
from random import Random

import pytest

from printkit.games.solitaire.deal import opening_of
from printkit.games.solitaire.engine import is_won, legal_moves, make_move, play_through
from printkit.games.solitaire.loading import rules_of
from printkit.games.solitaire.selection import judge_deals
from printkit.games.solitaire.solving.solver import solve
from tests.games import fc_solve
from tests.games.replayer import wins
from tests.games.solitaires import as_json, own_game, rules

SMALL_DECK = """
title: Small
suits:
  - {{name: Stars, symbol: star, colour: red, pair: 1}}
  - {{name: Moons, symbol: moon, colour: blue, pair: 2}}
cards: {{numbers: {{ranks: 1-{ranks}, copies: {copies}}}}}
"""


def small_pile_game(random):
    """Write a game of eight cards, with rules drawn from the whole vocabulary."""

    def pick(*choices):
        return random.choice(choices)

    copies = pick(1, 1, 1, 1, 2)
    build = (
        f"{{step: {pick(-1, -1, 1)}, suit: {pick('same', 'alternate', 'any')}, wrap: {pick('yes', 'no')}}}"
    )
    runs, face_up = pick("never", "any", "by_free_space"), pick("all", "top")
    column = pick(
        *[f"build: {build}, empty: {pick('any', 'any', 2, 'none')}, runs: {runs}"] * 5,
        f"build: {build}, capacity: 4, runs: any",
        f"build: {build}, in_order: yes",
        "build: {step: 1, both_ways: yes}, from: columns",
        "take: top",
    )
    home = pick(
        *["build: {step: 1, suit: same}, empty: 1, take: never"] * 5,
        "build: {step: 1, suit: same}, empty: 1",
        "build: {step: 1, both_ways: yes}, empty: 2, take: never",
        "build: {step: 1, suit: same}, empty: 1, take: never, from: columns",
        "build: {step: 1, wrap: yes}, empty: 1, capacity: 4, take: never, in_order: yes",
        "build: {step: 1, suit: same, wrap: yes}, empty: 2, take: never",
    )
    turned = "waste: {letter: W, label: Waste, play: {take: top}}"
    built_on = "waste: {letter: W, label: Waste, play: {build: {step: 1, suit: same}, take: never}}"
    stock = "stock: {{letter: S, label: Stock, rest: yes, face_up: none, play: {{{}}}}}".format
    table, deal, others = pick(
        ("", 4, []),
        ("C", 4, ["cells: {letter: C, label: Cell, play: {capacity: 1}}"]),
        ("S", 3, [stock("take: top")]),
        ("S W", 3, [stock(f"turn: waste, redeals: {pick(0, 0, 1)}"), built_on]),
        ("S W", 3, [stock(f"turn: waste, redeals: {pick(0, 1)}"), turned]),
        *[("S W", pick(2, 3), [stock("turn: waste, redeals: unlimited"), turned])] * 2,
    )
    places = [
        f"columns: {{letter: T, label: Column, deal: {deal}, face_up: {face_up}, play: {{{column}}}}}",
        f"homes: {{letter: F, label: Home, play: {{{home}}}}}",
        *others,
    ]
    win = pick(*["all_on: homes"] * 5, "clear: columns")
    deck = SMALL_DECK.format(ranks=4 // copies, copies=copies)
    return f"{deck}table: T T {'F ' * 2 * copies}{table}\nplaces: {{{', '.join(places)}}}\nwin: {{{win}}}"


def can_win(game, opening):
    """Search every legal move with the plain engine. The count of moves or of endless redeals is left out."""
    seen, waiting = set(), [opening]
    while waiting:
        position = waiting.pop()
        if is_won(game, position):
            return True
        for move in legal_moves(game, position):
            after = make_move(game, position, move)._replace(moves=0)
            if game.stock and game.stock.redeals < 0:
                after = after._replace(redeals=0)
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False


def check_small_games(seeds):
    """Compare verdicts at the opening and a few moves on, and count them."""
    verdicts = Counter()
    for seed in seeds:
        random = Random(seed)
        game = rules_of(own_game(text := small_pile_game(random)))
        for number in range(1, 5):
            position = opening_of(game, number)
            for _ in range(number - 1):
                if moves := legal_moves(game, position):
                    position = make_move(game, position, random.choice(moves))
            verdict = solve(game, position).verdict
            assert verdict == ("winnable" if can_win(game, position) else "unwinnable"), (text, number)
            verdicts[verdict] += 1
    return verdicts


def test_pruning_changes_no_verdict_on_small_decks():
    verdicts = check_small_games(range(100))
    assert min(verdicts["winnable"], verdicts["unwinnable"]) > 50


@pytest.mark.parametrize("gaps", ["after_lower, at_ends", "before_higher, lowest_after_highest"])
def test_a_small_grid_is_decided(gaps):
    text = f"""{SMALL_DECK.format(ranks=3, copies=1)}
table: P P P P P P P
places: {{grid: {{letter: P, label: Place, deal: [1, 1, 1, 0, 1, 1, 1], play: {{gaps: [{gaps}]}}}}}}
win: {{in_runs: grid}}"""
    game = rules_of(own_game(text))
    for number in range(1, 9):
        opening = opening_of(game, number)
        assert solve(game, opening).verdict == ("winnable" if can_win(game, opening) else "unwinnable")


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve, from Debian's freecell-solver-bin")
@pytest.mark.parametrize(("name", "numbers"), [("freecell", range(1, 8)), ("8off", [*range(1, 11), 465])])
def test_verdicts_agree_with_fc_solve(name, numbers):
    for deal in judge_deals(rules(name), numbers, graded=False):
        found = as_json(deal, name)
        assert deal.verdict == ("winnable" if fc_solve.can_win(name, found["piles"]) else "unwinnable")
        assert wins(found) == (deal.verdict == "winnable")


def test_freecell_11982_is_proved_unwinnable_and_the_search_reports_its_progress():
    reports = []
    (deal,) = judge_deals(rules("freecell"), [11982], progress=lambda *report: reports.append(report))
    assert deal.verdict == "unwinnable"
    assert (as_json(deal, "freecell")["moves"], as_json(deal, "freecell")["level"]) == ([], None)
    assert [doing for doing, _, _ in reports].count("Positions") > 10


def test_a_search_that_runs_out_of_positions_is_undecided():
    assert solve(rules("freecell"), opening_of(rules("freecell"), 11982), 500).verdict == "undecided"


@pytest.mark.parametrize("name", ["freecell", "nklondike", "friday13", "mazeking"])
def test_it_starts_from_any_position(name):
    game = rules(name)
    opening = opening_of(game, 2)
    positions = play_through(game, opening, solve(game, opening).moves)
    for position in [*positions[5::20], positions[-1]]:
        verdict, moves = solve(game, position)
        assert verdict == "winnable"
        assert is_won(game, play_through(game, position, moves)[-1])

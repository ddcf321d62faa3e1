"""Check many deals with the tests' replayer and with fc-solve: python -m scripts.check_deals

It takes a few minutes, and so is not among the tests.
"""

from printkit.games.solitaire.selection import judge_deals
from tests.games import fc_solve
from tests.games.replayer import wins
from tests.games.solitaires import as_json, rules
from tests.games.test_solver import check_small_games

NUMBERS = {"freecell": [*range(1, 1001), 11982], "8off": range(1, 1001)}


def check(name, numbers):
    """Replay each win, and have fc-solve search each other deal. Return the numbers of those."""
    not_won = {}
    for deal in judge_deals(rules(name), numbers, graded=False):
        found = as_json(deal, name)
        if deal.verdict == "winnable":
            assert wins(found), deal
        else:
            not_won[deal.number] = deal.verdict
            assert deal.verdict == "undecided" or not fc_solve.can_win(name, found["piles"]), deal.number
    return not_won


def main():
    for name, numbers in NUMBERS.items():
        not_won = check(name, numbers)
        print(f"{name}: {len(numbers) - len(not_won)} won and replayed; the others: {not_won}", flush=True)
        assert name != "freecell" or not_won == {11982: "unwinnable"}
    print("Small games searched in full:", dict(check_small_games(range(1000))))


main()

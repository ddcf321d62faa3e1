"""Puzzles for tests, made once in each process."""

from functools import cache

from printkit.puzzles.formats.parsing import read_card
from printkit.puzzles.generate.bulk import generate_many

KINDS = ["cardoku", "crosscards"]
LEVELS = ["easy", "medium", "hard", "expert"]


@cache
def generated(kind, level, count=6, grid=None):
    return list(generate_many(kind, level, count, seed=11, jobs=1, grid=grid))


def cards(text):
    return tuple(None if code == "." else read_card(code) for code in text.split())


def codes(solution):
    return [card.code for card in solution]

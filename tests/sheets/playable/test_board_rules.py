"""The board's verdicts, in the browser, against rules that share no code with its data."""

import json
import random
from base64 import b64encode
from pathlib import Path

import pytest

from printkit.cards import DECK
from printkit.puzzles.crosscards.lesson import HANDS
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import Puzzle
from printkit.puzzles.teaching import parse_sample
from printkit.sheets import playable
from printkit.sheets.playable.data import kind_data
from tests.puzzles.hands import LOOSE

_SOURCE = Path(playable.__file__).with_name("board").joinpath("rules.js").read_bytes()
_JUDGE = f"""async (given) => {{
    const {{ checkRules }} = await import("data:text/javascript;base64,{b64encode(_SOURCE).decode()}");
    const [kind, positions] = JSON.parse(given);
    return positions.map(([grid, clues]) =>
        checkRules(kind, grid, clues).violations.length ? "x" : "o").join("");
}}"""


def found_broken(page, kind, positions):
    return [
        each == "x" for each in page.evaluate(_JUDGE, json.dumps([kind_data(kind, kind.clues), positions]))
    ]


def test_cardoku_positions(desk):
    chance = random.Random(1)
    for size in KINDS["cardoku"].sizes:
        kind = KINDS["cardoku"].sized(size)
        grids = []
        for _ in range(200):
            cells = chance.sample(range(size * size), chance.randint(2, size + 2))
            grids.append([chance.choice(kind.deck) if at in cells else None for at in range(size * size)])
        expected = [bool(kind.broken_rule(Puzzle(kind.name, tuple(grid), ()))) for grid in grids]
        assert 40 < sum(expected) < 160
        assert found_broken(desk, kind, [(grid, []) for grid in grids]) == expected


@pytest.fixture(scope="module")
def hands():
    """Each clue's own hand, and others that nearly are."""
    chance, found = random.Random(2), []
    samples = [*HANDS.values(), "AS 2S 3S 4S 5S", "KS AS 2S 3S 4S", "QD KS AH 2C 3C"]
    for sample in samples:
        for changes in (0, 1, 1, 1, 1, 2, 2):
            kept = chance.sample(parse_sample(sample).cards, 5 - changes)
            found.append(kept + chance.sample([each for each in DECK if each not in kept], changes))
    return found


def test_a_line_is_broken_just_when_no_cards_could_make_it_meet_its_clue(desk, hands):
    def can_meet(clue, codes):
        if len(codes) == 5:
            return LOOSE[clue](codes)
        return any(can_meet(clue, [*codes, each.code]) for each in DECK if each.code not in codes)

    kind = KINDS["crosscards"]
    cases = [(clue, hand) for clue in LOOSE for hand in hands]
    cases += [(clue, hand[:4]) for clue in LOOSE for hand in hands[::4]]
    cases += [(clue, hand[:3]) for clue in LOOSE for hand in hands[::60]]
    positions = [(hand + [None] * (25 - len(hand)), [clue]) for clue, hand in cases]
    expected = [not can_meet(clue, [each.code for each in hand]) for clue, hand in cases]
    assert found_broken(desk, kind, positions) == expected

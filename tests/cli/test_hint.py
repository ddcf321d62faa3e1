"""`printkit hint` and `printkit solve` in a terminal."""

import re

import printkit
from tests.running import SAMPLES, run


def test_a_hint_names_no_card_until_it_is_asked_to_explain():
    path = SAMPLES / "cardoku.txt"
    found, nudge = printkit.hint(path), run("hint", path).stdout
    assert found.nudge in " ".join(nudge.split()) and found.cell in found.nudge
    assert not re.search(r"[\dAJQK][♠♥♦♣]", nudge)
    assert found.steps[-1].strip() in " ".join(run("hint", path, "--explain").stdout.split())


def test_the_level_is_in_the_language_of_the_steps():
    path = printkit.make_puzzles("cardoku", library="15001", format="txt").files[0]
    for command in ("solve", "hint"):
        assert run(command, path, "--explain", "--language", "de").stdout.splitlines()[0].endswith(", Profi")

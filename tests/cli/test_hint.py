"""`printkit hint` and `printkit solve` in a terminal."""

import printkit
from tests.running import SAMPLES, run


def test_a_hint_gives_the_steps_to_the_next_card():
    path = SAMPLES / "cardoku.txt"
    assert printkit.hint(path).steps[-1].strip() in " ".join(run("hint", path).stdout.split())


def test_the_level_is_in_the_language_of_the_steps():
    path = printkit.make_puzzles("cardoku", library="15001", format="txt").files[0]
    for command in (["solve", "--explain"], ["hint"]):
        assert run(*command, path, "--language", "de").stdout.splitlines()[0].endswith(", Profi")

"""Reading a text as a puzzle file, with its warnings."""

from pathlib import Path

import pytest

from printkit import InputError
from printkit.puzzles.formats.files import read_puzzles
from printkit.run import Run
from tests.running import SAMPLES

FILE = Path("mine.txt")


def read(text):
    """The puzzles in `text`, and the warnings."""
    with Run().active() as run:
        return [entry.puzzle for entry in read_puzzles(text, FILE)], list(map(str, run.warnings))


def refusal(text):
    with pytest.raises(InputError) as raised:
        read(text)
    assert raised.value.file == FILE
    return raised.value


def sample(kind):
    """A sample's text from its heading to its cards, and its puzzle."""
    text = (SAMPLES / f"{kind}.txt").read_text().partition("\n")[2].partition("solution:")[0]
    return text, read(text)[0][0]

"""Loading the built-in solitaires, the manual's example and games written in a test."""

import json
import re
from functools import cache

from printkit.files.reading import MemoryFiles
from printkit.games.game import load_game
from printkit.games.solitaire.deal import Unsolved, json_line, opening_of
from printkit.games.solitaire.loading import rules_of
from tests.games.replayer import TABLES
from tests.running import ROOT

STEPS = re.search(r"# steps.yaml\n(.*?)```", (ROOT / "docs/games.md").read_text("utf-8"), re.DOTALL)[1]
BUILT_IN = [name for name in TABLES if name != "steps"]


def own_game(text):
    return load_game("mine.yaml", MemoryFiles({"mine.yaml": text.encode()}))


@cache
def rules(name):
    return rules_of(own_game(STEPS) if name == "steps" else load_game(name))


def as_json(deal, name):
    return json.loads(json_line(deal, name))


def piles(name, number):
    """Return a deal's opening as its JSON holds it."""
    return as_json(Unsolved(rules(name), number, opening_of(rules(name), number), "undecided"), name)["piles"]

"""What the current language calls each kind, level, technique and clue, given its identifier."""

from printkit.language import say
from printkit.puzzles.step import Technique


def kind_name(kind: str) -> str:
    return say(f"kind.{kind}")


def level_name(level: str) -> str:
    return say(f"level.{level}")


def technique_name(technique: Technique) -> str:
    return say(f"technique.{technique}")


def clue_name(clue: str) -> str:
    return say(f"clue_name.{clue}")


def clue_meaning(clue: str) -> str:
    """On one line."""
    return say(f"clue_meaning.{clue}").replace("\n", " ")

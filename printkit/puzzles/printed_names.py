"""What the current language calls each level, technique and clue, given its identifier."""

from printkit.language import say


def level_name(level: str) -> str:
    return say(f"level.{level}")


def technique_name(technique: str) -> str:
    return say(f"technique.{technique}")


def clue_name(clue: str) -> str:
    return say(f"clue_name.{clue}")


def clue_meaning(clue: str) -> str:
    """Return a clue's plain meaning, on one line."""
    return say(f"clue_meaning.{clue}").replace("\n", " ")

"""Printed words, by language. Each run has one language, which is English until it chooses another."""

from pathlib import Path

from printkit.files.yaml_tree import Keys
from printkit.language.loading import load_language
from printkit.language.messages import Language
from printkit.language.wording import worded
from printkit.run import current_run

__all__ = ["Language", "current_language", "in_current_language", "say", "use_language"]


def use_language(name: str | Path | None) -> None:
    """Print the rest of the current run in a built-in language, or in that of a file."""
    if name:
        current_run().language = load_language(name)


def current_language() -> Language:
    return current_run().language or load_language()


def in_current_language(template: Keys) -> Keys:
    return worded(template, current_language())


def say(key: str, count: int | None = None, /, **blanks: object) -> str:
    """`Language.say`, in the current language."""
    return current_language().say(key, count, **blanks)

"""Printed words, by language. Each run has one language, which is English until it chooses another."""

from pathlib import Path

from printkit.files.reading import BUILT_IN, DiskFiles, Files, MemoryFiles
from printkit.files.yaml.tree import YamlMap
from printkit.language.loading import load_language
from printkit.language.messages import Language
from printkit.language.templates import translate
from printkit.run import current_run

__all__ = [
    "DiskFiles",
    "Language",
    "MemoryFiles",
    "current_language",
    "in_current_language",
    "say",
    "use_language",
]


def use_language(name: str | Path | None, files: Files = BUILT_IN) -> None:
    """Print the rest of the current run in a built-in language, or in that of a file."""
    run = current_run()
    assert run, "A language belongs to a run."
    if name:
        run.language = load_language(name, files)


def current_language() -> Language:
    run = current_run()
    return (run.language if run else None) or load_language()


def in_current_language(template: YamlMap) -> YamlMap:
    return translate(template, current_language())


def say(key: str, count: int | None = None, /, **blanks: object) -> str:
    """`Language.say`, in the current language."""
    return current_language().say(key, count, **blanks)

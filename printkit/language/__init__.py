"""Printed words, by language. Each run has one language, which is English until it chooses another."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit.cards import PACKS
from printkit.errors import error_location
from printkit.files.reading import BUILT_IN, Files
from printkit.files.templates import read_built_in
from printkit.files.yaml.tree import MessageRef, YamlMap
from printkit.language.loading import load_language
from printkit.language.messages import Language
from printkit.language.templates import translate
from printkit.names import choose
from printkit.run import Run, current_run, warn

__all__ = [
    "Language",
    "current_language",
    "describe_template",
    "in_current_language",
    "in_pack",
    "say",
    "use_language",
    "use_pack",
]


def use_language(name: str | Path | None, files: Files = BUILT_IN) -> None:
    """Print the rest of the current run in a built-in language, or in that of a file."""
    run = current_run()
    assert run, "A language belongs to a run."
    if name:
        run.language = load_language(name, files)


def use_pack(name: str | None) -> None:
    """Name and draw cards as a pack does, for the rest of the current run. Choose the language first."""
    run = current_run()
    assert run, "A pack belongs to a run."
    if name:
        with error_location(option="pack"):
            run.language = current_language().with_pack(choose(name, PACKS, "unknown.value", key="pack"))


@contextmanager
def in_pack(name: str | None) -> Iterator[None]:
    """Use a pack for one part of a document. The part has a run of its own, as threads share the outer."""
    if not name or name == current_language().pack_name:
        yield
        return
    with Run().active() as part:
        use_pack(name)
        yield
    for warning in part.warnings:
        warn(warning)


def current_language() -> Language:
    """Return the current run's language, or English."""
    run = current_run()
    return (run.language if run else None) or load_language()


def say(key: str, count: int | None = None, /, **blanks: object) -> str:
    """Return a message in the current language, as `Language.say` does."""
    return current_language().say(key, count, **blanks)


def in_current_language(template: YamlMap) -> YamlMap:
    """Translate a template into the current language."""
    return translate(template, current_language())


def describe_template(path: Path) -> str:
    """Return a built-in template's description, in the current language."""
    description = read_built_in(path).get("description")
    return say(description) if isinstance(description, MessageRef) else str(description or "")

"""Finding where in a user's files something was typed, for an error that knows only the text."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import Files, is_built_in
from printkit.files.suffixes import PUZZLES, YAML
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, YamlNode, read_tree
from printkit.notices import Where

_PLAIN_TEXT = (*PUZZLES, ".csv", ".tsv")


class Found(NamedTuple):
    """A text, where it was typed, and in YAML its key."""

    text: str
    where: Where
    key: str | None = None


def find_typed(matches: Callable[[str], bool], files: Files) -> Found | None:
    """Find the first YAML value that `matches`, or else a line of a text file, or else a file's name."""
    paths = [path for path in files.known_paths() if not is_built_in(path)]
    for suffixes, read in ((YAML, _yaml_values), (_PLAIN_TEXT, _lines), (("",), _names)):
        for path in paths:
            with suppress(InputError):
                texts = read(path, files) if path.name.lower().endswith(suffixes) else ()
                if found := next((each for each in texts if matches(each.text)), None):
                    return found
    return None


def _yaml_values(path: Path, files: Files) -> Iterator[Found]:
    def within(node: YamlNode, key: str | None) -> Iterator[Found]:
        if isinstance(node, Scalar):
            yield Found(node, node.where, key)
        elif isinstance(node, YamlList):
            for item in node:
                yield from within(item, key)
        elif isinstance(node, YamlMap):
            for name, value in node.items():
                yield from within(value, name)
                yield Found(name, node.lines[name], key)  # Such as a suit's name.

    return within(read_tree(path, files), None)


def _lines(path: Path, files: Files) -> Iterator[Found]:
    text = files.read_text(path, limits.TABLE_BYTES)
    return (Found(line, Where(path, number)) for number, line in enumerate(text.split("\n"), 1))


def _names(path: Path, files: Files) -> Iterator[Found]:
    yield Found(path.name, Where(path))

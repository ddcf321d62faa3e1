"""Reading only the part of a YAML file that is needed."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from printkit.files.yaml.tree import YamlNode, key_of, parse_yaml

_TOP_KEY = re.compile(r"\n(\w[\w-]*):")


class LazyTree(Mapping[str, YamlNode]):
    """A large built-in file, of which each top-level key is parsed only when it is asked for."""

    def __init__(self, path: Path) -> None:
        self._path, self._text = path, "\n" + path.read_text("utf-8")
        starts = list(_TOP_KEY.finditer(self._text))
        ends = [*(match.start() for match in starts[1:]), len(self._text)]
        self._spans = {
            key_of(match[1]): (match.start(), end) for match, end in zip(starts, ends, strict=True)
        }
        self._parsed: dict[str, YamlNode] = {}

    def __getitem__(self, key: str) -> YamlNode:
        if key not in self._parsed:
            start, end = self._spans[key]
            lines_above = "\n" * self._text.count("\n", 0, start)
            self._parsed[key] = parse_yaml(lines_above + self._text[start + 1 : end + 1], self._path)[key]
        return self._parsed[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)

"""What each part's layout is given: the flags, blanks, drawings and lists declared in templates/given/."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from printkit.files.reading import data_folder
from printkit.files.spec import as_list
from printkit.files.yaml.tree import read_tree

# Each kind of name, and what it holds when Python says nothing of it. A look is a flag that a game sets.
EMPTY: dict[str, object] = {"flags": False, "looks": "", "blanks": "", "drawings": None, "lists": ()}
_SHARED = "shared"


@dataclass
class Given:
    """The names of a part, or those that each entry of a list adds. `kinds` has a few words on each."""

    description: str = ""
    kinds: dict[str, dict[str, str]] = field(default_factory=lambda: {kind: {} for kind in EMPTY})
    entries: dict[str, "Given"] = field(default_factory=dict)  # by the name of their list

    # Names that a layout's own word takes the place of.
    after_words: set[str] = field(default_factory=set)

    def defaults(self) -> dict[str, object]:
        return {name: EMPTY[kind] for kind in EMPTY for name in self.kinds[kind]}

    def hides(self, word: str) -> bool:
        """Whether a layout's word of this name is passed over."""
        return word not in self.after_words and any(
            word in names for kind, names in self.kinds.items() if kind != "looks"
        )

    def all_names(self) -> set[str]:
        """With those of the entries of its lists, however deep."""
        return set(self.defaults()).union(*(entry.all_names() for entry in self.entries.values()))

    def listing(self, indent: str = "") -> Iterator[str]:
        for kind, names in self.kinds.items():
            for name, about in names.items():
                shown = f"{{{name}}}" if kind == "blanks" else f"{name} ({kind.removesuffix('s')})"
                yield f"{indent}{shown}: {about}"
                if kind == "lists":
                    yield from self.entries[name].listing(f"{indent}    ")


@cache
def parts() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _folder().glob("*.yaml") if path.stem != _SHARED))


def given_to(part: str | None) -> Given:
    """A layout for no part that we know is given only the theme's flags."""
    return _given_to(part if part in parts() else None)


@cache
def _given_to(part: str | None) -> Given:
    own = read_tree(_folder() / f"{part}.yaml") if part else {}
    return _declared(own, _declared(_groups()["theme"], Given()))


def _declared(tree: Any, given: Given) -> Given:
    """`given` with what `tree` declares added."""
    for group in as_list(tree.get("with", ())):
        _declared(_groups()[group], given)
    for group in as_list(tree.get("with_unless_a_word", ())):
        given.after_words |= set(_declared(_groups()[group], Given()).defaults())
        _declared(_groups()[group], given)
    given.description = str(tree.get("description", ""))
    for kind in EMPTY:
        for name, about in tree.get(kind, {}).items():
            if kind == "lists":
                given.entries[name] = _declared(about, Given())
                about = about["description"]
            given.kinds[kind][name] = str(about)
    return given


@cache
def _groups() -> Any:
    return read_tree(_folder() / f"{_SHARED}.yaml")


def _folder() -> Path:
    return data_folder("templates", "templates") / "given"

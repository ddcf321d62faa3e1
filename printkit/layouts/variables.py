"""The variables of each part's layout: the flags, blanks, drawings and lists in templates/variables/."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from printkit.files.reading import OWN_TEMPLATES
from printkit.files.spec import as_list
from printkit.files.yaml.tree import read_tree
from printkit.notices import Notice

# Each kind of variable, and its value when Python passes none. A look is a flag that a game sets.
_DEFAULTS: dict[str, object] = {"flags": False, "looks": "", "blanks": "", "drawings": None, "lists": ()}
_FOLDER = OWN_TEMPLATES / "variables"
_SHARED = "shared"  # the file of groups that several parts use


@dataclass
class Variables:
    """The variables of a part, or those that each entry of a list adds."""

    # By kind, each name with its description.
    kinds: dict[str, dict[str, str]] = field(default_factory=lambda: {kind: {} for kind in _DEFAULTS})
    # By the name of their list.
    entries: dict[str, "Variables"] = field(default_factory=dict)
    # Names whose value a layout's own word replaces.
    overridable: set[str] = field(default_factory=set)

    def defaults(self) -> dict[str, object]:
        return {name: default for kind, default in _DEFAULTS.items() for name in self.kinds[kind]}

    def hides(self, word: str) -> bool:
        """Say whether a layout's word of this name is ignored. A word may set a look for every card."""
        return word not in self.overridable and any(
            word in names for kind, names in self.kinds.items() if kind != "looks"
        )

    def all_names(self) -> set[str]:
        """Return the names, with those of the entries of every list."""
        return set(self.defaults()).union(*(entry.all_names() for entry in self.entries.values()))

    def listing(self, indent: str = "") -> Iterator[str]:
        """Yield a line that describes each variable."""
        for kind, names in self.kinds.items():
            for name, about in names.items():
                shown = f"{{{name}}}" if kind == "blanks" else f"{name} ({kind.removesuffix('s')})"
                yield f"{indent}{shown}: {about}"
                if kind == "lists":
                    yield from self.entries[name].listing(f"{indent}    ")


@cache
def parts() -> tuple[str, ...]:
    """List the parts that a layout can draw."""
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml") if path.stem != _SHARED))


def describe_part(part: str | None) -> Notice:
    return Notice("layout_parts." + (part if part in parts() else "unknown"))


def variables_of(part: str | None) -> Variables:
    """Return a part's variables. An unknown part has only the theme's flags."""
    return _load(part if part in parts() else None)


@cache
def _load(part: str | None) -> Variables:
    own = read_tree(_FOLDER / f"{part}.yaml") if part else {}
    return _declare(own, _declare(_shared_groups()["theme"], Variables()))


def _declare(tree: Any, variables: Variables) -> Variables:
    """Add what `tree` declares to `variables`, and return them."""
    for group in as_list(tree.get("with", ())):
        _declare(_shared_groups()[group], variables)
    for group in as_list(tree.get("overridable", ())):
        variables.overridable |= set(_declare(_shared_groups()[group], Variables()).defaults())
        _declare(_shared_groups()[group], variables)
    for kind in _DEFAULTS:
        for name, about in tree.get(kind, {}).items():
            if kind == "lists":
                variables.entries[name] = _declare(about, Variables())
                about = about["description"]
            variables.kinds[kind][name] = str(about)
    return variables


@cache
def _shared_groups() -> Any:
    return read_tree(_FOLDER / f"{_SHARED}.yaml")

"""Loading the layouts that draw each kind of puzzle and its lessons, with a user's own laid over them."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files
from printkit.files.templates import built_in, merge_templates
from printkit.files.yaml.tree import YamlMap, key_of
from printkit.language import Language, current_language
from printkit.layouts.layout import Layout, load_layout
from printkit.layouts.lint.layout import prepare_layout
from printkit.names import normalise
from printkit.puzzles.kinds import KINDS

_PUZZLES, _LESSON = "puzzles", "lesson"  # as a layout's `part`
_RULE_WORDS = ("rules", "tips")


class KindLayouts(Mapping[str, Layout]):
    """The layout for each kind of puzzle, loaded when first needed. `own` has the user's, by kind."""

    def __init__(self, own: Mapping[str, str | Path | None], files: Files = BUILT_IN) -> None:
        self._own, self._files = own, files
        # A document may have several packs, and each has its own words.
        self._loaded: dict[tuple[str, Language], Layout] = {}

    @classmethod
    def sharing(cls, own: str | Path | None, files: Files) -> "KindLayouts":
        """Use one layout of the user's for every kind."""
        return cls(dict.fromkeys(KINDS, own), files)

    def __getitem__(self, kind: str) -> Layout:
        if (key := (kind, current_language())) not in self._loaded:
            self._loaded[key] = _load_puzzle_layout(kind, self._own.get(kind), self._files)
        return self._loaded[key]

    def __iter__(self) -> Iterator[str]:
        return iter(KINDS)

    def __len__(self) -> int:
        return len(KINDS)


def is_lesson_layout(name: str | Path | None, files: Files) -> bool:
    return bool(name and key_of(str(merge_templates("layouts", [name], files).get("part"))) == _LESSON)


def load_lesson_layout(own: str | Path | None, files: Files) -> Layout:
    """Load the layout of lessons and walkthroughs, with the words that each kind has for them."""
    if own and merge_templates("layouts", [own], files).get("part") and not is_lesson_layout(own, files):
        raise InputError("sheets.layout_not_for_lessons", layout=own)
    kinds = (name for kind in KINDS if (name := f"{_LESSON}-{kind}") in built_in("layouts"))
    return prepare_layout(load_layout(*filter(None, [_LESSON, *kinds, own]), files=files), _LESSON)


def _load_puzzle_layout(kind: str, own: str | Path | None, files: Files) -> Layout:
    # A file that only changes some boxes cannot be loaded alone, so look at its YAML first.
    tree: Mapping[str, object] = merge_templates("layouts", [own], files) if own else {}
    if key_of(str(tree.get("part") or _PUZZLES)) != _PUZZLES:
        raise InputError("sheets.layout_for_other_part", layout=own, part=tree["part"], kind=kind)
    words, boxes = tree.get("words"), tree.get("boxes")
    is_whole = isinstance(words, YamlMap) and "game" in words
    names = filter(None, [own] if is_whole else [kind, own])
    layout = prepare_layout(load_layout(*names, files=files), _PUZZLES)
    # Another kind's layout would print the wrong rules.
    if normalise(str(other := layout.words.get("game"))) != kind:
        raise InputError("sheets.layout_for_other_kind", layout=own, other=other, kind=kind)
    # A copy of `sheet` has empty lists for each kind to fill, which are not meant to wipe out its rules.
    if not is_whole and isinstance(boxes, YamlMap) and "page" in boxes and not layout.word_list("rules"):
        return layout.with_words({name: load_layout(kind).words[name] for name in _RULE_WORDS})
    return layout

"""Finding the layout for each kind of puzzle."""

from collections.abc import Mapping
from pathlib import Path

from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files
from printkit.files.templates import merge_templates
from printkit.files.yaml.tree import YamlMap, key_of
from printkit.layouts.layout import Layout, load_layout
from printkit.names import normalise

_PART = "puzzles"
_RULE_WORDS = ("rules", "tips")


class KindLayouts(dict[str, Layout]):
    """The layout for each kind of puzzle: the user's `own` for it, or else the kind's namesake."""

    def __init__(self, own: Mapping[str, str | Path | None], files: Files = BUILT_IN) -> None:
        super().__init__()
        self.own, self._files = own, files

    def __missing__(self, kind: str) -> Layout:
        own = self.own.get(kind)
        # Alone, a file that only changes some boxes is not a whole layout, so look at it before loading it.
        written: Mapping[str, object] = merge_templates("layouts", [own], self._files) if own else {}
        if key_of(str(written.get("part") or _PART)) != _PART:
            raise InputError(f"The layout {own} is for '{written['part']}'. Use one that extends {kind}.")
        words = written.get("words")
        whole = isinstance(words, YamlMap) and "game" in words
        layout = load_layout(*filter(None, [own] if whole else [kind, own]), files=self._files).for_part(
            _PART
        )
        # Another kind's layout would print the wrong rules, or leave out the clues.
        if normalise(str(layout.words.get("game"))) != kind:
            raise InputError(
                f"The layout {own} is for {layout.words.get('game')}. Use one that extends {kind}."
            )
        boxes = written.get("boxes")
        if not whole and isinstance(boxes, YamlMap) and "page" in boxes and not layout.lines("rules"):
            layout = _with_rules_of(load_layout(kind), layout)
        self[kind] = layout
        return layout


def _with_rules_of(kind: Layout, layout: Layout) -> Layout:
    """A copy of `sheet` has empty lists for each kind to fill, which are not meant to wipe out its rules."""
    return layout.model_copy(
        update={"words": layout.words | {name: kind.words[name] for name in _RULE_WORDS}}
    )

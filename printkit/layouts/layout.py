"""The spec of a layout: named boxes, where they go and what they hold."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files, is_built_in
from printkit.files.spec import Key, LocalPath, Spec, load_spec
from printkit.files.templates import find_template
from printkit.geometry.fields import PathData
from printkit.language import Language, current_language, in_current_language
from printkit.layouts.box import Box
from printkit.layouts.content import LayoutText, blanks_in, fill, isolate_blanks
from printkit.layouts.fields import USUAL, NamedLength
from printkit.names import nearest, suggest
from printkit.notices import Notice, Where

Words: TypeAlias = Annotated[str, AfterValidator(LayoutText)]
# A text, a list of texts, or a text for each plural form.
AnyWord: TypeAlias = str | list[str] | Mapping[str, str]


def _as_layout_text(word: AnyWord, where: Where | None) -> object:
    if isinstance(word, list):
        return [_as_layout_text(entry, where) for entry in word]
    if isinstance(word, Mapping):
        return {form: _as_layout_text(text, where) for form, text in word.items()}
    text = LayoutText(word)
    text.where = where
    return text


class Layer(Spec):
    """One outline of a piece of art. `weight` is its line's thickness, as a multiple of the box's."""

    path: PathData
    fill: str | None = None
    stroke: str | None = None
    weight: Annotated[float, Field(ge=0, le=100)] = 1


class Layout(Spec):
    """A page or a card. Boxes are painted in the order written; a box set to `null` is removed."""

    __eq__, __hash__ = object.__eq__, object.__hash__

    description: str = ""
    part: Key | None = None
    words: dict[str, Words | list[Words]] = {}
    lengths: dict[str, NamedLength] = {}
    shapes: dict[str, PathData] = {}
    art: dict[str, Annotated[list[Layer], Field(min_length=1)]] = {}
    icons: dict[str, LocalPath] = {}
    pips: dict[str, list[tuple[float, float]]] = {}
    boxes: dict[str, Box | None] = {}

    def word(self, name: str, /, **blanks: object) -> str:
        """Return one of the layout's `words` as plain text, filled as by `word_list`. A missing one is ''."""
        return " ".join(self.word_list(name, **blanks))

    def word_list(self, name: str, /, **blanks: object) -> list[str]:
        """Return the entries of one of the layout's `words`, be it a list, a single text or missing.

        They are filled from `blanks` and from the other words, and the blank `count` picks a plural form.
        Without `blanks` they are as written, for the box that shows them to fill.
        """
        word: Any = self.words.get(name, [])
        if isinstance(word, dict):
            count = blanks.get("count")
            word = current_language().choose_form(word, count if isinstance(count, int) else 0)
        entries: list[str] = [word] if isinstance(word, str) else list(word)
        if not blanks:
            return entries
        content = {**self.words, **blanks}
        try:
            return [fill(text, isolate_blanks(text, content)) for text in map(str, entries)]
        except InputError as error:
            where = getattr(word, "where", None) or self.where("words")
            raise InputError("layouts.in_word", where=where, word=name, problem=error.notice) from None

    def with_words(self, words: Mapping[str, AnyWord], where: Where | None = None) -> "Layout":
        """Copy the layout with `words`, which were written at `where`, in place of its own of those names."""
        added = {name: _as_layout_text(word, where) for name, word in words.items()}
        return self.model_copy(update={"words": {**self.words, **added}})

    def with_default_words(self, words: Mapping[str, AnyWord]) -> "Layout":
        """Copy the layout with those of `words` that it lacks."""
        return self.with_words({name: word for name, word in words.items() if name not in self.words})

    def all_forms(self) -> list[Box]:
        """List every box as it is written, and each of its cases."""
        return [form for box in self.boxes.values() if box for form in box.forms()]

    def icon_names(self) -> set[str]:
        """Return the names that markup can show as icons."""
        return {*self.shapes, *self.art, *self.icons}

    def with_icons_of(self, other: "Layout") -> "Layout":
        """Copy the layout with those of another's icons that it lacks. Colours left to a blank are muted."""

        def fixed(layer: Layer) -> Layer:
            open_inks = [key for key in ("fill", "stroke") if blanks_in(getattr(layer, key) or "")]
            return layer.model_copy(update=dict.fromkeys(open_inks, "muted")) if open_inks else layer

        lacking = other.icon_names() - self.icon_names()
        shapes = {name: path for name, path in other.shapes.items() if name in lacking}
        icons = {name: file for name, file in other.icons.items() if name in lacking}
        art = {name: list(map(fixed, layers)) for name, layers in other.art.items() if name in lacking}
        return self.model_copy(
            update={"shapes": self.shapes | shapes, "icons": self.icons | icons, "art": self.art | art}
        )

    @cached_property
    def names_read(self) -> dict[str, list[str]]:
        """For each box, every name that it may read from the content, in any of its cases."""
        return {name: self._names_read_by(box) for name, box in self.boxes.items() if box}

    def _names_read_by(self, box: Box) -> list[str]:
        forms = box.forms()
        names = [flag for flag, case in box.cases.items() if case]
        names += [name for form in forms for _, name in form.names_read()]
        lengths = (self.lengths[name] for form in forms for name in form.named_lengths().values())
        names += [flag for length in lengths for flag in length if flag != USUAL]
        if any(form.shape != "box" or form.text for form in forms):
            names += self._names_read_by_art
        return names

    @cached_property
    def _names_read_by_art(self) -> list[str]:
        inks = {ink for layers in self.art.values() for layer in layers for ink in (layer.fill, layer.stroke)}
        return sorted(name for ink in inks if ink for name in blanks_in(ink))

    def all_names_read(self) -> set[str]:
        """Return the names that any box or word may read."""
        lists = {box.each for box in self.boxes.values() if box and box.each}
        in_words = (blanks_in(text) for word in self.words for text in self.word_list(word))
        return lists.union(*self.names_read.values(), *in_words)

    def _parents(self) -> dict[str, list[str]]:
        """Return the boxes that each box lies in: those that it names, and those that stand for them."""
        boxes = {name: box for name, box in self.boxes.items() if box}
        stand_ins = {name: box.stands_for for name, box in boxes.items() if box.stands_for}
        return {
            name: [
                *dict.fromkeys([*box.parents, *(new for new, old in stand_ins.items() if old in box.parents)])
            ]
            for name, box in boxes.items()
        }

    @cached_property
    def children(self) -> dict[str | None, list[tuple[str, Box]]]:
        """The boxes in each box, in order. Those under None lie directly on the page or card."""
        names = [name for name, box in self.boxes.items() if box]
        for name, box in self.boxes.items():
            if box and box.before in names and box.before != name:
                names.remove(name)
                names.insert(names.index(box.before), name)
        children: dict[str | None, list[tuple[str, Box]]] = {}
        parents = self._parents()
        for name in names:
            if box := self.boxes[name]:
                for parent in parents[name] or (None,):
                    children.setdefault(parent, []).append((name, box))
        return children

    @cached_property
    def boxes_in_lists(self) -> set[str]:
        """The boxes that appear for each entry of a list, and all those within them."""
        found = [name for name, box in self.boxes.items() if box and box.each]
        for parent in found:  # It grows on the way.
            found += [name for name, _ in self.children.get(parent, ()) if name not in found]
        return set(found)

    @model_validator(mode="after")
    def _check_boxes(self) -> Self:
        boxes = {name: box for name, box in self.boxes.items() if box}
        parents = self._parents()
        for name, box in boxes.items():
            named = [("in", parent) for parent in box.parents]
            for key, other in (*named, ("before", box.before), ("stands_for", box.stands_for)):
                if other and other not in self.boxes:
                    raise box.error(
                        key, "layouts.unknown_box", name=other, suggestion=suggest(other, self.boxes)
                    )
            self._require_content(name, box)
            ancestors = {name}
            for _ in range(limits.YAML_DEPTH):
                ancestors = {parent for inner in ancestors & boxes.keys() for parent in parents[inner]}
                if not ancestors:
                    break
            if ancestors:
                raise box.error("in", "layouts.box_in_itself", name=name, most=limits.YAML_DEPTH)
        return self

    @model_validator(mode="after")
    def _check_lengths(self) -> Self:
        for name, length in self.lengths.items():
            if USUAL not in length:
                where = self.origin["lengths"].lines[name]
                raise InputError("layouts.no_usual_length", where=where, name=name, key=USUAL)
        for form in self.all_forms():
            for key, name in form.named_lengths().items():
                if name not in self.lengths:
                    usual = Notice("layouts.write_a_number" if key == "leading" else "layouts.write_a_length")
                    suggestion = suggest(name, self.lengths) if nearest(name, self.lengths) else usual
                    raise form.error(
                        key, "layouts.not_a_length", text=form.origin[key], suggestion=suggestion
                    )
        return self

    def _require_content(self, name: str, box: Box) -> None:
        """Refuse a lone box that shows nothing: it is nearly always a misspelt attempt to change another."""
        shows = box.text or box.fill or box.stroke or box.picture or box.drawing or box.field or box.link
        holds = any(other and name in other.parents for other in self.boxes.values())
        if not (shows or holds or box.parents or box.cases or box.stack):
            others = [other for other in self.boxes if other != name]
            suggestion = suggest(name, others) if others else Notice("layouts.give_it_content")
            where = self.origin["boxes"].lines[name]
            raise InputError("layouts.empty_box", where=where, name=name, suggestion=suggestion)


def load_layout(*names: str | Path, files: Files = BUILT_IN) -> Layout:
    """Load built-in layouts or files, laid one over another, in the current language."""
    paths = tuple(find_template("layouts", name, files) for name in names)
    if all(map(is_built_in, paths)):
        return _load_built_in(paths, current_language()).model_copy()
    return load_spec(Layout, "layouts", *names, files=files, translate=in_current_language)


@lru_cache(maxsize=64)
def _load_built_in(paths: tuple[Path, ...], language: Language) -> Layout:
    """Load built-in layouts once. Hand out only copies, since a layout caches facts about its boxes."""
    return load_spec(Layout, "layouts", *paths, translate=in_current_language)

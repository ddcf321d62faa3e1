"""Warnings for the boxes, names, words, shapes and lengths that a user's layout has to no effect."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from printkit.errors import InputError
from printkit.files.migrations import is_variable_default
from printkit.files.reading import is_built_in
from printkit.files.templates import built_in, read_built_in
from printkit.files.yaml.tree import YamlMap, key_of
from printkit.language.loading import load_language
from printkit.language.templates import translate
from printkit.layouts.box import Box
from printkit.layouts.content import blanks_in, can_fill_to
from printkit.layouts.fields import USUAL
from printkit.layouts.layout import Layout
from printkit.layouts.lint.unused_keys import find_unused_keys
from printkit.layouts.variables import Variables, variables_of
from printkit.names import nearest, suggest
from printkit.notices import Notice, Where
from printkit.run import warn

_BRACES = re.compile(r"\{([^{}]+)\}")
# The columns of a table of cards, which are checked against that table.
_COLUMN = "card."
# These blanks are filled only with the names of a game's shapes.
_GAME_SHAPES = ("{symbol}", "{icon}")
_PLACING_KEYS = frozenset({"left", "right", "top", "bottom", "width", "height", "aspect"})


class _Finding(NamedTuple):
    where: Where
    notice: Notice
    is_typo: bool = False
    spoils_page: bool = False


def prepare_layout(
    layout: Layout, part: str, looks: Collection[str] = (), shapes: Collection[str] = ()
) -> Layout:
    """Return a copy of a layout that draws `part`, and so has its variables. A user's layout is linted."""
    prepared = layout.model_copy(update={"part": part})
    if layout.where():
        # A copy, since the caller may yet change its boxes, and linting caches their `children`.
        lint_layout(prepared.model_copy(), looks, shapes)
    return prepared


def lint_layout(layout: Layout, looks: Collection[str], shapes: Collection[str]) -> None:
    """Warn of each line that has no effect, and refuse a typo that would spoil the page.

    `looks` and `shapes` are those of the game that it draws.
    """
    variables = variables_of(layout.part)
    unused = chain(
        _orphaned_boxes(layout),
        _unused_words(layout, variables),
        _unused_shapes(layout, shapes),
        _unused_lengths_and_pips(layout),
    )
    findings = chain(
        _misspelt_boxes(layout),
        _unused_keys(layout),
        _unknown_names(layout, {*variables.all_names(), *layout.words, *looks, "n", "item"}),
        # A file that others extend may hold more than any one of them needs, so there only typos count.
        (each for each in unused if each.where.file == layout.origin.where.file or each.is_typo),
    )
    for where, notice, _, spoils_page in sorted(
        findings, key=lambda each: (each.where.file, each.where.line or 0)
    ):
        if is_built_in(where.file):
            continue
        if spoils_page:
            raise InputError(notice.replace(where=where))
        warn(notice.replace(where=where))


def _misspelt_boxes(layout: Layout) -> Iterator[_Finding]:
    written = _section(layout, "boxes")
    for name, box in layout.boxes.items():
        where = written.lines[name]
        if written.first_line(name) != where:
            continue
        inherited = [other for other in written if written.first_line(other).file != where.file]
        if not box:
            suggestion = suggest(name, inherited)
            yield _Finding(where, Notice("lint.no_box_to_remove", name=name, suggestion=suggestion))
        elif _stands_alone(name, box, layout) and (close := nearest(name, inherited)):
            # With no place of its own, it would lie over the whole page.
            is_unplaced = _PLACING_KEYS.isdisjoint(box.origin)
            code = "lint.unplaced_box" if is_unplaced else "lint.misspelt_box"
            yield _Finding(where, Notice(code, name=name, close=close), spoils_page=is_unplaced)


def _stands_alone(name: str, box: Box, layout: Layout) -> bool:
    return not (box.parents or box.before or name in layout.children)


def _orphaned_boxes(layout: Layout) -> Iterator[_Finding]:
    shown, lines = _descendants(layout, None, set()), _section(layout, "boxes").lines
    for name in (name for name, _ in _boxes(layout) if name not in shown):
        yield _Finding(lines[name], Notice("lint.orphaned_box", name=name))


def _descendants(layout: Layout, parent: str | None, found: set[str]) -> set[str]:
    for name, _ in layout.children.get(parent, ()):
        if name not in found:
            found.add(name)
            _descendants(layout, name, found)
    return found


def _unused_keys(layout: Layout) -> Iterator[_Finding]:
    # Boxes may share a value through an anchor, and then it is enough that one of them uses it.
    uses = Counter(id(value) for form in layout.all_forms() for value in form.origin.values())
    unused = [(name, each) for name, box in _boxes(layout) for each in find_unused_keys(name, box, layout)]
    uses.subtract(id(form.origin[key]) for _, (form, key, _) in unused)
    for name, (form, key, reason) in unused:
        where = form.origin.lines[key]
        # A later file that changes the box may have taken the key's effect away on purpose.
        if not uses[id(form.origin[key])] and where.file == layout.origin["boxes"].lines[name].file:
            yield _Finding(where, Notice("lint.unused_key", box=name, key=key, reason=reason))


def _unknown_names(layout: Layout, known: Collection[str]) -> Iterator[_Finding]:
    """Find names that would be errors on a page that reads them, though this run may have no such page."""
    for where, name in _names_read(layout):
        if name not in known and not name.startswith(_COLUMN):
            suggestion = suggest(name, sorted(known))
            yield _Finding(where, Notice("layouts.unknown_name", name=name, suggestion=suggestion))
    for where, text in _texts(layout):
        for braced in _BRACES.finditer(text):
            if not blanks_in(braced[0]) and (close := nearest(braced[1], sorted(known))):
                yield _Finding(
                    where, Notice("lint.misspelt_blank", text=braced[0], close=close), spoils_page=True
                )


def _names_read(layout: Layout) -> Iterator[tuple[Where, str]]:
    for _, box in _boxes(layout):
        if box.each:
            yield box.origin.lines["each"], box.each
        yield from ((box.origin["cases"].lines[flag], flag) for flag in box.cases)
        for form in box.forms():
            yield from ((form.origin.lines[key], name) for key, name in form.names_read())
    lengths = _section(layout, "lengths")
    for name, length in layout.lengths.items():
        yield from ((lengths.lines[name], flag) for flag in length if flag != USUAL)


def _texts(layout: Layout) -> Iterator[tuple[Where, str]]:
    for form in layout.all_forms():
        if form.text:
            yield form.origin.lines["text"], form.text
    for name, where in _section(layout, "words").lines.items():
        yield from ((where, text) for text in layout.word_list(name))


def _unused_words(layout: Layout, variables: Variables) -> Iterator[_Finding]:
    read, words = layout.all_names_read(), _section(layout, "words")
    for name, word in layout.words.items():
        where, hidden = words.lines[name], variables.hides(name)
        if (name in read and not hidden) or is_variable_default(name, word, variables.all_names()):
            continue
        # printkit itself reads some words, such as the names of a book's chapters.
        if is_built_in(words.first_line(name).file) or name in _built_in_words():
            continue
        if hidden:
            yield _Finding(where, Notice("lint.hidden_word", name=name))
        else:
            yield _unused("lint.unused_word", name, where, [other for other in layout.words if other != name])


@cache
def _built_in_words() -> frozenset[str]:
    in_english = (translate(read_built_in(path), load_language()) for path in built_in("layouts").values())
    sections = (layout.get("words") for layout in in_english)
    return frozenset(name for words in sections if isinstance(words, YamlMap) for name in words)


def _unused_shapes(layout: Layout, of_game: Collection[str]) -> Iterator[_Finding]:
    forms = layout.all_forms()
    if any(form.markup for form in forms):  # Its text may show any of them.
        return
    texts = [*(form.text or "" for form in forms), *map(layout.word, layout.words)]
    shown = {*of_game, *(key_of(part) for text in texts for part in text.split(":")[1:-1])}
    named = {key_of(name) for form in forms for name in form.shape.split(",")}.difference(_GAME_SHAPES)
    for section in ("shapes", "art"):
        for name, where in _section(layout, section).lines.items():
            if name not in shown and not any(can_fill_to(each, name) for each in named):
                yield _unused("lint.unused_shape", name, where, sorted({*named, *of_game}))
    for name, where in _section(layout, "icons").lines.items():
        if name not in shown:
            yield _Finding(where, Notice("lint.unused_icon", name=name))


def _unused_lengths_and_pips(layout: Layout) -> Iterator[_Finding]:
    forms = layout.all_forms()
    lengths = sorted({name for form in forms for name in form.named_lengths().values()})
    for name, where in _section(layout, "lengths").lines.items():
        if name not in lengths:
            yield _unused("lint.unused_length", name, where, lengths)
    pips = sorted({key_of(form.pips) for form in forms if form.pips})
    if not any(map(blanks_in, pips)):
        for name, where in _section(layout, "pips").lines.items():
            if name not in pips:
                yield _unused("lint.unused_pips", name, where, pips)


def _unused(code: str, name: str, where: Where, used: Collection[str]) -> _Finding:
    """Report a name that nothing uses, with a suggestion if it looks like a typo for one that is `used`."""
    problem = Notice(code, name=name)
    if not nearest(name, used):
        return _Finding(where, problem)
    notice = Notice("lint.with_suggestion", problem=problem, suggestion=suggest(name, used))
    return _Finding(where, notice, is_typo=True)


def _boxes(layout: Layout) -> list[tuple[str, Box]]:
    return [(name, box) for name, box in layout.boxes.items() if box]


def _section(layout: Layout, key: str) -> YamlMap:
    section: YamlMap = layout.origin.get(key) or YamlMap(layout.origin.where)
    return section

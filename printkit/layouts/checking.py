"""Warnings for whatever a user's layout says in vain. Only a run that has such a layout loads this."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from itertools import chain
from typing import TypeAlias

from printkit.files.reading import is_built_in
from printkit.files.templates import built_in
from printkit.files.yaml.tree import YamlMap, key_of, read_tree
from printkit.language import in_current_language
from printkit.layouts.box import Box
from printkit.layouts.content import blanks_in
from printkit.layouts.idle_keys import idle_keys
from printkit.layouts.layout import Layout
from printkit.layouts.lengths import USUAL
from printkit.layouts.variables import Variables, variables_of
from printkit.names import nearest, suggest
from printkit.notices import Where
from printkit.run import warn

Remark: TypeAlias = tuple[Where, str]

_SLIP = "Did you mean"
_BRACES = re.compile(r"\{([^{}]+)\}")
# The columns of a table of cards, which are checked against that table.
_COLUMN = "card."
# These blanks are filled only with the names of a game's shapes.
_GAME_SHAPES = ("{symbol}", "{icon}")


def warn_of_idle_parts(layout: Layout, looks: Collection[str], shapes: Collection[str]) -> None:
    """`looks` and `shapes` are those of the game that the layout draws, if any."""
    given = variables_of(layout.part)
    unused = chain(
        _lost_boxes(layout),
        _unused_words(layout, given),
        _unused_shapes(layout, shapes),
        _unused_lengths_and_pips(layout),
    )
    remarks = chain(
        _stray_boxes(layout),
        _idle_keys(layout),
        _unknown_names(layout, {*given.all_names(), *layout.words, *looks, "n", "item"}),
        # A file that others extend may hold more than any one of them needs, so there only slips count.
        (each for each in unused if each[0].file == layout.origin.where.file or _SLIP in each[1]),
    )
    for where, remark in sorted(remarks, key=lambda remark: (remark[0].file, remark[0].line or 0)):
        if not is_built_in(where.file):
            warn(remark, where)


def _stray_boxes(layout: Layout) -> Iterator[Remark]:
    """Boxes whose names look like slips."""
    written = _section(layout, "boxes")
    for name, box in layout.boxes.items():
        where = written.lines[name]
        is_new = written.first_line(name) == where
        inherited = [other for other in written if written.first_line(other).file != where.file]
        if not box:
            if is_new:
                yield where, f"there is no box '{name}' to remove. {suggest(name, inherited)}"
        elif is_new and _is_loose(name, box, layout) and (close := nearest(name, inherited)):
            yield where, f"'{name}' is a new box, laid over the others. Did you mean '{close}'?"


def _lost_boxes(layout: Layout) -> Iterator[Remark]:
    shown, lines = _within(layout, None, set()), _section(layout, "boxes").lines
    for name in (name for name, _ in _boxes(layout) if name not in shown):
        yield lines[name], f"box '{name}' never appears, since a box that it lies in has been removed."


def _within(layout: Layout, parent: str | None, found: set[str]) -> set[str]:
    for name, _ in layout.children.get(parent, ()):
        if name not in found:
            found.add(name)
            _within(layout, name, found)
    return found


def _is_loose(name: str, box: Box, layout: Layout) -> bool:
    return not (box.parents or box.before or name in layout.children)


def _idle_keys(layout: Layout) -> Iterator[Remark]:
    """Boxes may share a value through an anchor, and then it is enough that one of them uses it."""
    boxes = _boxes(layout)
    uses = Counter(id(value) for _, box in boxes for form in box.forms() for value in form.origin.values())
    idle = [(name, each) for name, box in boxes for each in idle_keys(name, box, layout)]
    uses.subtract(id(form.origin[key]) for _, (form, key, _) in idle)
    for name, (form, key, reason) in idle:
        where = form.origin.lines[key]
        # A later file that changes the box may have made the key idle on purpose.
        if not uses[id(form.origin[key])] and where.file == layout.origin["boxes"].lines[name].file:
            yield where, f"box '{name}': '{key}' has no effect, since {reason}"


def _unknown_names(layout: Layout, known: Collection[str]) -> Iterator[Remark]:
    """Such a name is an error once a page asks for it, but this run may have no such page."""
    for where, name in _names_asked_for(layout):
        if name not in known and not name.startswith(_COLUMN):
            yield where, f"nothing here is called '{name}'. {suggest(name, sorted(known))}"
    for where, text in _texts(layout):
        for braced in _BRACES.finditer(text):
            if not blanks_in(braced[0]) and (close := nearest(braced[1], sorted(known))):
                yield where, f"{braced[0]} is no blank, and prints as it is. Did you mean {{{close}}}?"


def _names_asked_for(layout: Layout) -> Iterator[tuple[Where, str]]:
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
    for form in _forms(layout):
        if form.text:
            yield form.origin.lines["text"], form.text
    for name, where in _section(layout, "words").lines.items():
        yield from ((where, text) for text in layout.word_list(name))


def _unused_words(layout: Layout, given: Variables) -> Iterator[Remark]:
    read, words = layout.all_names_read(), _section(layout, "words")
    for name, word in layout.words.items():
        where, hidden = words.lines[name], given.hides(name)
        # An empty word for a name that is given is how layouts once gave flags their defaults.
        if (name in read and not hidden) or (not word and name in given.all_names()):
            continue
        # printkit itself reads some words, such as the names of a book's chapters.
        if is_built_in(words.first_line(name).file) or name in _built_in_words():
            continue
        if hidden:
            yield where, f"the word '{name}' has no effect, since printkit gives that name its own value."
        else:
            others = [other for other in layout.words if other != name]
            yield where, f"nothing uses the word '{name}'.{_guess(name, others)}"


@cache
def _built_in_words() -> frozenset[str]:
    sections = (in_current_language(read_tree(path)).get("words") for path in built_in("layouts").values())
    return frozenset(name for words in sections if isinstance(words, YamlMap) for name in words)


def _unused_shapes(layout: Layout, of_game: Collection[str]) -> Iterator[Remark]:
    forms = _forms(layout)
    if any(form.markup for form in forms):  # Its text may show any of them.
        return
    named = {key_of(name) for form in forms for name in form.shape.split(",")}.difference(_GAME_SHAPES)
    patterns = [".*".join(map(re.escape, _BRACES.split(name)[::2])) for name in named if blanks_in(name)]
    for section in ("shapes", "art"):
        for name, where in _section(layout, section).lines.items():
            if not (name in named or name in of_game or any(re.fullmatch(each, name) for each in patterns)):
                yield where, f"no box has the shape '{name}'.{_guess(name, sorted({*named, *of_game}))}"
    for name, where in _section(layout, "icons").lines.items():
        yield where, f"the icon '{name}' is for text with 'markup: yes', and no box has that."


def _unused_lengths_and_pips(layout: Layout) -> Iterator[Remark]:
    forms = _forms(layout)
    lengths = sorted({name for form in forms for name in form.named_lengths().values()})
    for name, where in _section(layout, "lengths").lines.items():
        if name not in lengths:
            yield where, f"no box has the length '{name}'.{_guess(name, lengths)}"
    pips = sorted({key_of(form.pips) for form in forms if form.pips})
    if not any(map(blanks_in, pips)):
        for name, where in _section(layout, "pips").lines.items():
            if name not in pips:
                yield where, f"no box has the pips '{name}'.{_guess(name, pips)}"


def _guess(name: str, choices: Collection[str]) -> str:
    close = nearest(name, choices)
    return f" {_SLIP} '{close}'?" if close else ""


def _boxes(layout: Layout) -> list[tuple[str, Box]]:
    return [(name, box) for name, box in layout.boxes.items() if box]


def _forms(layout: Layout) -> list[Box]:
    return [form for _, box in _boxes(layout) for form in box.forms()]


def _section(layout: Layout, key: str) -> YamlMap:
    section: YamlMap = layout.origin.get(key) or YamlMap(layout.origin.where)
    return section

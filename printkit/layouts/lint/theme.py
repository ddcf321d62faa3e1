"""Warnings for the colours and lengths of a user's theme that nothing names."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from printkit.files.reading import Files, is_built_in
from printkit.files.spec import Spec
from printkit.files.templates import built_in, load_layers, read_built_in
from printkit.files.yaml.tree import Scalar, YamlList, YamlMap, YamlNode, key_of
from printkit.layouts.content import blanks_in, can_fill_to
from printkit.layouts.theme import Theme, large_print_lengths
from printkit.names import nearest, suggest
from printkit.run import warn

# The keys that name a colour in a layout, a game or a book.
_COLOUR_KEYS = frozenset(("fill", "stroke", "colour", "outline", "cover_colour", "badge_colour"))


def lint_theme(
    theme: Theme,
    files: Files,
    layouts: Iterable[str | Path | None] = (),
    spec: Spec | None = None,
    colours: Iterable[str] = (),
) -> None:
    """Warn of each colour and length that a user's theme adds and that nothing uses.

    The built-in layouts may use them, and so may the user's `layouts`, a game or book (`spec`), and `colours`
    that are named elsewhere, such as in an option or a table's cells.
    """
    if not (_added(theme, "colours") or _added(theme, "lengths")):
        return
    layers = load_layers("layouts", filter(None, layouts), files)
    own = [layer for layer in layers if not is_built_in(layer.where.file)]
    _lint_colours(theme, [*own, spec.origin if spec else None], colours)
    _lint_lengths(theme, own)


def _lint_colours(theme: Theme, trees: list[YamlNode], others: Iterable[str]) -> None:
    added = _added(theme, "colours")
    known = [name for name in theme.origin["colours"] if name not in added]
    named = {name for tree in trees for name in _colours_named(tree)}
    used = {
        *named,
        *map(key_of, others),
        *(name for tree in _built_in_layouts() for name in _colours_named(tree)),
    }
    with_blanks = list(filter(blanks_in, named))
    for name in (name for name in added if name not in used):
        # What will fill a blank is not known here, so of the names that it could make only typos count.
        if nearest(name, known) or not any(can_fill_to(each, name) for each in with_blanks):
            where = theme.origin["colours"].lines[name]
            warn("lint.unused_theme_colour", where, name=name, suggestion=suggest(name, known))


def _lint_lengths(theme: Theme, layouts: list[YamlMap]) -> None:
    sections = (layout.get("lengths") for layout in (*layouts, *_built_in_layouts()))
    used = {name for section in sections if isinstance(section, YamlMap) for name in section}
    for name in (name for name in _added(theme, "lengths") if name not in used):
        where = theme.origin["lengths"].lines[name]
        warn("lint.unused_theme_length", where, name=name, suggestion=suggest(name, large_print_lengths()))


def _added(theme: Theme, section: str) -> list[str]:
    """List the names in a section that the built-in themes under it lack."""
    written = theme.origin.get(section) or ()
    return [name for name in written if not is_built_in(theme.origin[section].first_line(name).file)]


def _colours_named(node: YamlNode, key: str = "") -> Iterator[str]:
    if isinstance(node, Scalar) and key in _COLOUR_KEYS:
        yield key_of(node)
    elif isinstance(node, YamlList):
        yield from (name for item in node for name in _colours_named(item, key))
    elif isinstance(node, YamlMap):
        for inner, value in node.items():
            # Any of a layout's words may fill a blank that stands for a colour.
            yield from _colours_named(value, "colour" if key == "words" and _is_plain(value) else inner)


def _is_plain(word: YamlNode) -> bool:
    return isinstance(word, Scalar) and not blanks_in(word)


def _built_in_layouts() -> tuple[YamlMap, ...]:
    return tuple(map(read_built_in, built_in("layouts").values()))

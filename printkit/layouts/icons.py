"""The icons that markup can show: a layout's own, and then those that all prose has."""

from collections.abc import Iterator
from functools import cache

from printkit.files.templates import find_template
from printkit.files.yaml.tree import read_tree
from printkit.layouts.layout import Layout


class Icons:
    """The names of the icons for a layout's text. The common ones are read only when a name needs them."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._own = layout, layout.icon_names()

    def __contains__(self, name: object) -> bool:
        return name in self._own or name in _common_icons().icon_names()

    def __iter__(self) -> Iterator[str]:
        return iter(self._own | _common_icons().icon_names())


def layout_with_icon(name: str, layout: Layout) -> Layout:
    """Return `layout` if it has this icon, or else one that has all the common icons."""
    return layout if name in layout.icon_names() else _common_icons()


def common_shapes() -> dict[str, str]:
    """Return the outlines of the symbols that every game has, by name."""
    return _common_icons().shapes


@cache
def _common_icons() -> Layout:
    """Gather the shapes that every game has, and the art of a spreadsheet's cards."""
    game = read_tree(find_template("games", "defaults"))
    card = read_tree(find_template("layouts", "face-text"))
    return Layout.model_validate({"shapes": game["shapes"], "art": card["art"]})

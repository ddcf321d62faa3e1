"""Themes, which name colours and size type, and the style that all layouts of a document share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import Field

from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files, is_built_in
from printkit.files.spec import Located, Spec, load_spec, parsed_by
from printkit.files.yaml.tree import key_of
from printkit.geometry.colours import parse_colour, to_grey
from printkit.geometry.fields import Points
from printkit.geometry.marks import Colour
from printkit.layouts.text.typesetting import Measurer
from printkit.names import suggest
from printkit.run import warn

Function = TypeVar("Function", bound=Callable[..., Any])

# Results kept for each function: enough for the boxes of many pages.
_CACHE_SIZE = 1024


class Theme(Spec):
    """Layouts name a theme's colours and lengths, and test `low_ink` and `large_print` as flags."""

    description: str = ""
    text_size: Annotated[Points, Field(ge=4, le=72)]
    smallest_text: Annotated[Points, Field(ge=4, le=72)]
    thinnest_line: Points = 0
    greyscale: bool = False
    low_ink: bool = False
    large_print: bool = False
    show_boxes: bool = False
    lengths: dict[str, Located] = {}
    colours: dict[str, Annotated[Colour, parsed_by(parse_colour)]]

    @property
    def one_ink(self) -> bool:
        """Whether colour fails to set hearts apart from spades."""
        return self.greyscale or self.colours.get("hearts") == self.colours.get("spades")

    def colour(self, name: str) -> Colour:
        """Look up one of the theme's colours, a hex code or a CSS colour name."""
        try:
            colour = self.colours.get(key_of(name)) or parse_colour(name)
        except InputError:
            raise InputError("colours.unknown", name=name, suggestion=suggest(name, self.colours)) from None
        return to_grey(colour) if self.greyscale else colour


def load_theme(*names: str | Path | None, files: Files = BUILT_IN) -> Theme:
    """Load the classic theme with each of `names` over it. A name may hold several: `large-print,mono`."""
    layers: list[str | Path] = ["classic"]
    for name in filter(None, names):
        several = isinstance(name, str) and "," in name and not files.is_file(Path(name))
        layers += [part.strip() for part in str(name).split(",")] if several else [name]
    theme = load_spec(Theme, "themes", *layers, files=files)
    size_line = theme.origin.lines["text_size"]
    if theme.text_size < theme.smallest_text and not is_built_in(size_line.file):
        warn("lint.text_under_smallest", size_line, points=theme.smallest_text)
    if theme.large_print and is_built_in(theme.origin["colours"].lines["muted"].file):
        # Small print is as black as the rest, whichever of our other themes lies on top.
        theme = theme.model_copy(update={"colours": theme.colours | {"muted": theme.colours["ink"]}})
    if theme.large_print and "large-print" not in layers:
        # A user's theme need only say `large_print` for its type to find room.
        return theme.model_copy(update={"lengths": large_print_lengths() | theme.lengths})
    return theme


def large_print_lengths() -> dict[str, str]:
    return load_spec(Theme, "themes", "classic", "large-print").lengths


@dataclass(frozen=True, eq=False)
class Style:
    """What every layout of one document shares: its theme, its fonts' measurements, and cached work."""

    theme: Theme
    measurer: Measurer
    files: Files = BUILT_IN  # where the user's layouts and pictures are
    background: str = "paper"  # the colour that layouts are drawn on
    _colours: dict[str, Colour | None] = field(default_factory=dict, init=False, repr=False)
    _functions: dict[object, Any] = field(default_factory=dict, init=False, repr=False)

    def scaled(self, by: float) -> "Style":
        """Copy it with larger or smaller type, though never under the theme's smallest."""
        return replace(self, theme=self.theme.model_copy(update={"text_size": self.theme.text_size * by}))

    def with_lengths(self, lengths: Iterable[tuple[str, str]]) -> "Style":
        """Copy it with values for some of a layout's named lengths, for sizes that depend on the page."""
        changes = {"lengths": {**self.theme.lengths, **dict(lengths)}}
        return replace(self, theme=self.theme.model_copy(update=changes))

    def colour(self, name: str) -> Colour | None:
        """Return the colour that a layout means by `name`. `none` paints nothing."""
        if name not in self._colours:
            self._colours[name] = None if name.lower() in ("", "none") else self.theme.colour(name)
        return self._colours[name]

    def memoize(self, function: Function, size: int = _CACHE_SIZE) -> Function:
        """Wrap a pure `function` so that its latest `size` results are kept for as long as this style lives.

        The pages of a document are nearly alike, so most of what one page needs was worked out for another.
        """
        if function not in self._functions:
            self._functions[function] = lru_cache(size, typed=True)(function)
        cached: Function = self._functions[function]
        return cached

"""Themes: named colours, and the size of type."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import Field

from printkit.errors import InputError
from printkit.files.reading import is_file
from printkit.files.spec import Located, Spec, load, parsed_by
from printkit.files.yaml_tree import key_of
from printkit.geometry.marks import Colour
from printkit.layouts.fields import Points
from printkit.names import normalise, suggest

_HEX = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")


def parse_colour(text: str) -> Colour:
    """A hex code or a CSS colour name."""
    from PIL import ImageColor

    name = normalise(text)
    if code := _HEX.fullmatch(name):
        name = f"#{code[1]}"
    elif name not in ImageColor.colormap:
        mend = suggest(text, ImageColor.colormap)
        raise InputError(f"Unknown colour '{text}'. {mend} A hex code such as \"#c00000\" also works.")
    red, green, blue, *_ = ImageColor.getrgb(name)
    return red, green, blue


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

    def colour(self, name: str) -> Colour:
        """One of the theme's colours, a hex code or a CSS colour name."""
        key = key_of(name)
        try:
            red, green, blue = self.colours.get(key) or parse_colour(name)
        except InputError:
            mend = suggest(name, self.colours)
            raise InputError(
                f"Unknown colour '{name}'. {mend} A hex code such as \"#c00000\" also works."
            ) from None
        if self.greyscale:
            red = green = blue = round(0.299 * red + 0.587 * green + 0.114 * blue)
        return red, green, blue


def load_theme(*names: str | Path | None) -> Theme:
    """The classic theme with each of `names` laid over it. A name may hold several: `large-print,mono`."""
    layers: list[str | Path] = ["classic"]
    for name in filter(None, names):
        several = isinstance(name, str) and "," in name and not is_file(Path(name))
        layers += [part.strip() for part in str(name).split(",")] if several else [name]
    theme = load(Theme, "themes", *layers)
    if theme.large_print and "large-print" not in layers:
        # A user's theme need only say `large_print` for its type to find room.
        lengths = load(Theme, "themes", "classic", "large-print").lengths | theme.lengths
        return theme.model_copy(update={"lengths": lengths})
    return theme

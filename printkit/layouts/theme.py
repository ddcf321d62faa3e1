"""Themes: named colours, and the size of type."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from printkit.errors import InputError
from printkit.files.reading import BUILT_IN, Files, is_built_in
from printkit.files.spec import Located, Spec, load_spec, parsed_by
from printkit.files.yaml.tree import YamlMap, key_of
from printkit.geometry.colours import parse_colour, to_grey
from printkit.geometry.fields import Points
from printkit.geometry.marks import Colour
from printkit.names import suggest
from printkit.run import legacy_run, warn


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
        """One of the theme's colours, a hex code or a CSS colour name."""
        key = key_of(name)
        legacy_run().used.add(("colours", key))
        try:
            colour = self.colours.get(key) or parse_colour(name)
        except InputError:
            raise InputError("colours.unknown", name=name, suggestion=suggest(name, self.colours)) from None
        return to_grey(colour) if self.greyscale else colour


def load_theme(*names: str | Path | None, files: Files = BUILT_IN) -> Theme:
    """The classic theme with each of `names` laid over it. A name may hold several: `large-print,mono`."""
    layers: list[str | Path] = ["classic"]
    for name in filter(None, names):
        several = isinstance(name, str) and "," in name and not files.is_file(Path(name))
        layers += [part.strip() for part in str(name).split(",")] if several else [name]
    theme = load_spec(Theme, "themes", *layers, files=files)
    _warn_of_idle_keys(theme)
    if theme.large_print and "large-print" not in layers:
        # A user's theme need only say `large_print` for its type to find room.
        return theme.model_copy(update={"lengths": _large_print_lengths() | theme.lengths})
    return theme


def _large_print_lengths() -> dict[str, str]:
    return load_spec(Theme, "themes", "classic", "large-print").lengths


def _warn_of_idle_keys(theme: Theme) -> None:
    """A name that no built-in theme has is only of use if the run's layouts or inks come to ask for it."""
    size_line = theme.origin.lines["text_size"]
    if theme.text_size < theme.smallest_text and not is_built_in(size_line.file):
        least = f"{theme.smallest_text:.3g} pt"
        warn(f"'text_size' is under 'smallest_text', so type is {least}. Lower that as well.", size_line)
    for section in ("colours", "lengths"):
        written = theme.origin.get(section) or YamlMap(size_line)
        own = [name for name in written if not is_built_in(written.first_line(name).file)]
        if not own:
            continue
        known = (
            _large_print_lengths() if section == "lengths" else [name for name in written if name not in own]
        )
        for name in (name for name in own if name not in known):
            mend = suggest(name, known)
            problem = f"nothing in these pages has the {section.removesuffix('s')} '{name}'. {mend}"
            warn(problem, written.lines[name], unless_used=(section, name))

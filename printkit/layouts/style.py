"""What every layout of one document shares: its theme and its fonts' measurements."""

from dataclasses import dataclass, field

from printkit.geometry.marks import Colour
from printkit.layouts.theme import Theme
from printkit.layouts.typeset import Measurer


@dataclass(frozen=True)
class Style:
    theme: Theme
    measurer: Measurer
    _colours: dict[str, Colour | None] = field(default_factory=dict, init=False, repr=False)

    def scaled(self, by: float) -> "Style":
        """With larger or smaller type, though never under the theme's smallest."""
        return Style(self.theme.model_copy(update={"text_size": self.theme.text_size * by}), self.measurer)

    def colour(self, name: str) -> Colour | None:
        """The colour that a layout means by `name`. `none` paints nothing."""
        if name not in self._colours:
            self._colours[name] = None if name.lower() in ("", "none") else self.theme.colour(name)
        return self._colours[name]

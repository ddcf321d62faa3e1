"""What every layout of one document shares: its theme, its fonts' measurements, and work already done."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, TypeVar

from printkit.files.reading import BUILT_IN, Files
from printkit.geometry.marks import Colour
from printkit.layouts.theme import Theme
from printkit.layouts.typeset import Measurer

Function = TypeVar("Function", bound=Callable[..., Any])

# Results kept for each function: enough for the boxes of many pages.
_REMEMBERED = 2048


@dataclass(frozen=True, eq=False)
class Style:
    theme: Theme
    measurer: Measurer
    files: Files = BUILT_IN  # where the user's layouts and pictures are
    _colours: dict[str, Colour | None] = field(default_factory=dict, init=False, repr=False)
    _functions: dict[object, Any] = field(default_factory=dict, init=False, repr=False)

    def scaled(self, by: float) -> "Style":
        """With larger or smaller type, though never under the theme's smallest."""
        return replace(self, theme=self.theme.model_copy(update={"text_size": self.theme.text_size * by}))

    def colour(self, name: str) -> Colour | None:
        """The colour that a layout means by `name`. `none` paints nothing."""
        if name not in self._colours:
            self._colours[name] = None if name.lower() in ("", "none") else self.theme.colour(name)
        return self._colours[name]

    def memoize(self, function: Function) -> Function:
        """A pure `function` that keeps its latest results for as long as this style lives.

        The pages of a document are nearly alike, so most of what one page needs was worked out for another.
        """
        if function not in self._functions:
            self._functions[function] = lru_cache(_REMEMBERED, typed=True)(function)
        remembering: Function = self._functions[function]
        return remembering

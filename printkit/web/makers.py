"""What the browser can make, and reading its choices as the command line would read them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from printkit.api.books import build_book, build_bound_pdf
from printkit.api.calibration import build_calibration
from printkit.api.decks import build_deck, build_kit
from printkit.api.options.books import BindOptions, BookOptions
from printkit.api.options.calibration import CalibrateOptions
from printkit.api.options.decks import DeckOptions, KitOptions
from printkit.api.options.groups import OutputOptions
from printkit.api.options.model import REQUIRED, Option
from printkit.api.options.puzzles import PuzzleOptions
from printkit.api.product import Builder
from printkit.api.puzzles import build_puzzles
from printkit.errors import InputError
from printkit.names import choose, printable
from printkit.progress import Progress

_NOT_OFFERED = ("output", "jobs", "progress")


class Maker(NamedTuple):
    """`command` is its name on the command line too."""

    command: str
    model: type[OutputOptions]
    build: Builder[Any]

    @property
    def offered(self) -> dict[str, Option[Any, Any]]:
        return {name: each for name, each in self.model.declared.items() if name not in _NOT_OFFERED}

    def arguments(self, chosen: Mapping[str, object]) -> dict[str, Any]:
        """What differs from the defaults, in the very form that the command would pass it on."""
        if unknown := sorted(chosen.keys() - self.offered.keys()):
            raise InputError(f"There is no option '{unknown[0][:80]}' here.")
        arguments = {}
        for name, option in self.offered.items():
            given = chosen.get(name)
            value = option.default if given is None or given in ("", []) else _as_from_flag(option, given)
            if value is REQUIRED:
                raise InputError(f"Choose the `{name}` first.", option=name)
            if value != option.default:
                arguments[name] = value
        return arguments

    def options(self, arguments: Mapping[str, Any], progress: Progress) -> OutputOptions:
        own: dict[str, Any] = {"progress": progress, "jobs": None} if "jobs" in self.model.declared else {}
        return self.model(**arguments, **own)


MAKERS = {
    maker.command: maker
    for maker in (
        Maker("deck", DeckOptions, build_deck),
        Maker("kit", KitOptions, build_kit),
        Maker("puzzles", PuzzleOptions, build_puzzles),
        Maker("book", BookOptions, build_book),
        Maker("bind", BindOptions, build_bound_pdf),
        Maker("calibrate", CalibrateOptions, build_calibration),
    )
}


def maker_called(name: str) -> Maker:
    return MAKERS[choose(name, MAKERS, "thing to make")]


def _as_from_flag(option: Option[Any, Any], given: object) -> object:
    if option.plain_type is bool:
        if not isinstance(given, bool):
            raise InputError("It should be on or off.", option=option.name)
        return given
    texts = [_text(option, each) for each in (given if isinstance(given, list) else [given])]
    if option.plain_type is str:
        return texts if option.repeatable else ",".join(texts)
    with suppress(ValueError):
        return int(",".join(texts))
    raise InputError(f"It should be a whole number, not '{','.join(texts)[:80]}'.", option=option.name)


def _text(option: Option[Any, Any], given: object) -> str:
    """No shell can be trusted with a control character, however it is quoted."""
    if type(given) not in (str, int, float):
        raise InputError("It should be text or a number.", option=option.name)
    text = str(given)
    if bad := next((char for char in text if _is_control(char)), None):
        raise InputError(f"It holds the hidden character U+{ord(bad):04X}. Remove it.", option=option.name)
    return text


def _is_control(char: str) -> bool:
    return char < " " or "\ud800" <= char <= "\udfff" or printable(char) != char

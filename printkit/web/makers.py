"""What the browser can make, and reading its choices as the command line would read them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from printkit.api.books import BIND_COMMAND, BOOK_COMMAND
from printkit.api.calibrate import CALIBRATE_COMMAND
from printkit.api.command import Command
from printkit.api.decks import DECK_COMMAND, KIT_COMMAND
from printkit.api.options import OutputOptions
from printkit.api.puzzles import PUZZLES_COMMAND
from printkit.errors import InputError
from printkit.names import choose, printable
from printkit.options.fields import OptionInfo, describe
from printkit.progress import Progress

_NOT_OFFERED = ("output", "jobs", "progress")


class Maker(NamedTuple):
    """`name` is its name on the command line too."""

    name: str
    command: Command[Any]

    @property
    def offered(self) -> dict[str, OptionInfo]:
        model: Any = self.command.model
        return {name: each for name, each in describe(model).items() if name not in _NOT_OFFERED}

    def arguments(self, chosen: Mapping[str, object]) -> dict[str, Any]:
        """What differs from the defaults, in the very form that the command would pass it on."""
        if unknown := sorted(chosen.keys() - self.offered.keys()):
            raise InputError(f"There is no option '{unknown[0][:80]}' here.")
        given = {name: value for name, value in chosen.items() if value is not None and value not in ("", [])}
        for name, option in self.offered.items():
            if option.required and name not in given:
                raise InputError(f"Choose the `{name}` first.", option=name)
        typed = {name: _as_from_flag(self.offered[name], value) for name, value in given.items()}
        return dict(self.command.model(**typed).given())

    def options(self, arguments: Mapping[str, Any], progress: Progress) -> OutputOptions:
        own = {"progress": progress, "jobs": None} if "jobs" in self.command.model.model_fields else {}
        options: OutputOptions = self.command.model(**arguments, **own)
        return options


_COMMANDS: dict[str, Command[Any]] = {
    "deck": DECK_COMMAND,
    "kit": KIT_COMMAND,
    "puzzles": PUZZLES_COMMAND,
    "book": BOOK_COMMAND,
    "bind": BIND_COMMAND,
    "calibrate": CALIBRATE_COMMAND,
}
MAKERS = {name: Maker(name, command) for name, command in _COMMANDS.items()}


def maker_called(name: str) -> Maker:
    return MAKERS[choose(name, MAKERS, "unknown.command")]


def _as_from_flag(option: OptionInfo, given: object) -> object:
    if option.type == "flag":
        if not isinstance(given, bool):
            raise InputError("options.not_flag", option=option.name)
        return given
    texts = [_text(option, each) for each in (given if isinstance(given, list) else [given])]
    return texts if option.about.repeatable else ",".join(texts)


def _text(option: OptionInfo, given: object) -> str:
    """No shell can be trusted with a control character, however it is quoted."""
    if type(given) not in (str, int, float):
        raise InputError("It should be text or a number.", option=option.name)
    text = str(given)
    if bad := next((char for char in text if _is_control(char)), None):
        raise InputError(f"It holds the hidden character U+{ord(bad):04X}. Remove it.", option=option.name)
    return text


def _is_control(char: str) -> bool:
    return char < " " or "\ud800" <= char <= "\udfff" or printable(char) != char

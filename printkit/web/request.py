"""What the browser asks for: a command, its options, and the files that they name."""

import base64
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self, TypeVar

from printkit.api.build import Build
from printkit.api.calibrate import CALIBRATE_COMMAND
from printkit.api.command import Command
from printkit.api.context import Context
from printkit.api.decks import PICTURE_CARDS_COMMAND, SAMPLE_CARD_COMMAND
from printkit.api.projects import PROJECT_COMMANDS, storable_options
from printkit.api.table import TABLE_COMMAND
from printkit.errors import InputError
from printkit.files.reading import Files, MemoryFiles
from printkit.imposition.printer import settings_file
from printkit.names import choose, printable
from printkit.notices import Option
from printkit.options.fields import OptionInfo
from printkit.progress import Progress
from printkit.projects.folder import ProjectsFolder
from printkit.web.notices import Json
from printkit.web.project.crops import crop_tables
from printkit.web.project.files import ProjectFiles
from printkit.web.store import digest

Value = TypeVar("Value")

COMMANDS: Mapping[str, Command[Any]] = {**PROJECT_COMMANDS, "calibrate": CALIBRATE_COMMAND}
REQUIRED: Any = object()
_LONGEST_NAME = 255


@dataclass(frozen=True)
class BuildRequest:
    """A command and its options. These may name a `project`'s files, `texts`, or `files` in base64."""

    command: str
    options: Json
    files: Json = field(default_factory=dict)
    texts: Json = field(default_factory=dict)
    project: str = ""
    crops: Json = field(default_factory=dict)  # a fit and a focus to try, for some of a deck's pictures
    sample_card: bool = False  # whether a deck gives only its first card, for a thumbnail
    picture_cards: bool = False  # whether a deck or kit gives only a card for each picture, for the cropper
    table: bool = False  # whether a deck or kit gives the pictures that its game is played with
    unfolded: bool = False  # whether a folded book's preview has its pages in reading order

    @classmethod
    def from_json(cls, body: Json) -> Self:
        return cls(
            choose(read_field(body, "command", str), COMMANDS, "unknown.command"),
            read_field(body, "options", dict, {}),
            read_field(body, "files", dict, {}),
            read_field(body, "texts", dict, {}),
            read_field(body, "project", str, ""),
            read_field(body, "crops", dict, {}),
            read_field(body, "sample_card", bool, False),
            read_field(body, "picture_cards", bool, False),
            read_field(body, "table", bool, False),
            read_field(body, "unfolded", bool, False),
        )

    def to_json(self) -> Json:
        return asdict(self)

    def cache_key(self, files: Files | None = None) -> str:
        """Return a key for all that decides the pages, which includes the printer's saved corrections.

        A project's `files` may have changed, though its request has not.
        """
        saved_at = 0
        with suppress(OSError):
            saved_at = settings_file().stat().st_mtime_ns
        return digest(json.dumps([saved_at, files and files.version(), self.to_json()], sort_keys=True))

    def without(self, *names: str) -> Self:
        """Copy the request without some of its options."""
        return replace(self, options={name: each for name, each in self.options.items() if name not in names})

    def arguments(self) -> dict[str, Any]:
        """Check the options, and return those that differ from their defaults, as their flags give them."""
        declared = options_of(self.command)
        if unknown := sorted(self.options.keys() - declared.keys()):
            raise InputError("web.unknown_option", name=unknown[0])
        filled = {name: value for name, value in self.options.items() if value not in (None, "", [])}
        for name, option in declared.items():
            if option.required and name not in filled:
                raise InputError("web.required_option", option=name, name=name)
        typed = {name: _as_argument(declared[name], value) for name, value in filled.items()}
        return dict(COMMANDS[self.command].model(**typed).given())

    def unavailable(self, context: Context) -> list[Option]:
        """List what the options rule out. One that is wrong or missing counts for nothing."""
        declared = options_of(self.command)
        stand_ins = {name: "-" for name, option in declared.items() if option.required}
        try:
            options = replace(self, options=stand_ins | self.options).model()
        except InputError as error:
            return self.without(error.option).unavailable(context) if error.option in self.options else []
        return list(options.unavailable(context))

    def model(self, progress: Progress | None = None) -> Any:
        """Return the command's options model. Puzzles are generated on every core."""
        model = COMMANDS[self.command].model
        extra = {"progress": progress, "jobs": None} if "jobs" in model.model_fields else {}
        return model(**self.arguments(), **extra)

    def build(self, context: Context, progress: Progress | None = None) -> Build:
        command = COMMANDS[self.command]
        if self.sample_card and self.command == "deck":
            command = SAMPLE_CARD_COMMAND
        elif self.picture_cards and self.command in ("deck", "kit"):
            command = PICTURE_CARDS_COMMAND
        elif self.table and self.command in ("deck", "kit"):
            command = TABLE_COMMAND
        return command.build(self.model(progress), context)


def options_of(command: str) -> dict[str, OptionInfo]:
    """Describe the options that a request may give a command."""
    return storable_options(COMMANDS[command])


def read_field(body: Mapping[str, Any], name: str, kind: type[Value], default: Value = REQUIRED) -> Value:
    """Return one value of a JSON object, which must be of this `kind`. Null counts as missing."""
    value = body.get(name)
    if value is None and default is not REQUIRED:
        return default
    if type(value) is not kind:
        raise InputError("web.wrong_type", name=name, type=kind.__name__)
    return value


def files_of(body: Json, projects: ProjectsFolder) -> Files:
    """Return the files that a request names or holds. No other file of the user's exists for it."""
    texts = read_field(body, "texts", dict, {})
    files = _given_files(body, texts, projects)
    if not (crops := read_field(body, "crops", dict, {})):
        return files
    return _given_files(
        body, texts | crop_tables(crops, files, read_field(body, "options", dict, {})), projects
    )


def _given_files(body: Json, texts: Json, projects: ProjectsFolder) -> Files:
    if project := read_field(body, "project", str, ""):
        return ProjectFiles(projects.find(project), {name: read_field(texts, name, str) for name in texts})
    files = read_field(body, "files", dict, {})
    for name, value in (*files.items(), *texts.items()):
        if not isinstance(value, str) or any(step != safe_name(step) for step in name.split("/")):
            raise InputError("web.bad_file_name", name=repr(name[:80]))
    try:
        contents = {name: base64.b64decode(content, validate=True) for name, content in files.items()}
    except ValueError:
        raise InputError("web.wrong_type", name="files", type="base64") from None
    return MemoryFiles(contents | texts, {name: digest(each) for name, each in (files | texts).items()})


def safe_name(name: str) -> str:
    """Turn a name into one harmless step of a path, on any system."""
    visible = "".join(char if printable(char) == char else "_" for char in name)
    safe = re.sub(r'[/\\:*?"<>|\t\n\ud800-\udfff]|^[.~]', "_", visible.strip())
    return safe[-_LONGEST_NAME:] or "_"


def _as_argument(option: OptionInfo, value: object) -> object:
    """Convert a JSON value to what the option's flag would give, so that the shown command makes the same."""
    if option.type == "flag":
        if not isinstance(value, bool):
            raise InputError("options.not_flag", option=option.name)
        return value
    texts = [_as_text(option, each) for each in (value if isinstance(value, list) else [value])]
    return texts if option.about.repeatable else ",".join(texts)


def _as_text(option: OptionInfo, value: object) -> str:
    if type(value) not in (str, int, float):
        raise InputError("web.not_text_or_number", option=option.name)
    # No shell can be trusted with a control character, however it is quoted.
    for char in (text := str(value)):
        if char < " " or "\ud800" <= char <= "\udfff" or printable(char) != char:
            raise InputError("web.hidden_character", option=option.name, number=ord(char))
    return text

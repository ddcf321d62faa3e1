"""The commands that a project may hold, and reading a project as one of them with its options."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.api.books import BIND_COMMAND, BOOK_COMMAND
from printkit.api.command import Command
from printkit.api.deals import DEALS_COMMAND
from printkit.api.decks import DECK_COMMAND, KIT_COMMAND
from printkit.api.options import RUN_OPTIONS
from printkit.api.puzzles import PUZZLES_COMMAND
from printkit.errors import InputError, error_location
from printkit.names import choose, suggest
from printkit.options.fields import OptionInfo, describe
from printkit.projects.project import Project

PROJECT_COMMANDS: Mapping[str, Command[Any]] = {
    command.name: command
    for command in (DECK_COMMAND, KIT_COMMAND, PUZZLES_COMMAND, DEALS_COMMAND, BOOK_COMMAND, BIND_COMMAND)
}


def choose_command(typed: str) -> str:
    """Return the name of the command that is meant, or refuse one that no project may hold."""
    return choose(typed, PROJECT_COMMANDS, "unknown.command", key="command")


def load_project(folder: Path) -> Project:
    """Load a project whose `command` is one of PROJECT_COMMANDS."""
    project = Project.load(folder)
    with error_location(project.lines["command"]):
        return replace(project, command=choose_command(project.command))


def storable_options(command: Command[Any]) -> dict[str, OptionInfo]:
    """Describe the options that a project or a request may give a command."""
    model: Any = command.model
    return {name: option for name, option in describe(model).items() if name not in RUN_OPTIONS}


def options_for_run(project: Project, **run_options: Any) -> Any:
    """Return a project's options as its command's model, with those of the RUN_OPTIONS that it takes."""
    model = PROJECT_COMMANDS[project.command].model
    taken = {name: value for name, value in run_options.items() if name in model.model_fields}
    return model(**checked_options(project), **taken)


def checked_options(project: Project) -> dict[str, Any]:
    """Return a project's options. Refuse one that its command lacks, or that says where to write."""
    known = storable_options(PROJECT_COMMANDS[project.command])
    for name in project.options:
        if name not in known:
            where = project.lines[name]
            raise InputError("spec.unknown_key", where=where, name=name, suggestion=suggest(name, known))
    for name, option in known.items():
        if option.required and name not in project.options:
            raise InputError("spec.missing_key", where=project.lines["command"], key=name)
    return dict(project.options)

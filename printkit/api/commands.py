"""The commands that a project may hold, by name."""

from collections.abc import Mapping
from typing import Any

from printkit.api.books import BIND_COMMAND, BOOK_COMMAND
from printkit.api.command import Command
from printkit.api.deals import DEALS_COMMAND
from printkit.api.decks import DECK_COMMAND, KIT_COMMAND
from printkit.api.puzzles import PUZZLES_COMMAND

PROJECT_COMMANDS: Mapping[str, Command[Any]] = {
    command.name: command
    for command in (DECK_COMMAND, KIT_COMMAND, PUZZLES_COMMAND, DEALS_COMMAND, BOOK_COMMAND, BIND_COMMAND)
}

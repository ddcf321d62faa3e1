"""Errors in a box, and the errors for content that does not fit or cannot be printed."""

import unicodedata
from collections.abc import Sequence
from typing import Self

from printkit.errors import InputError
from printkit.notices import Notice, Where


class DoesNotFitError(InputError):
    """Content needs more room than the page or card has.

    `problem` says what does not fit, and `suggestions` what to change. `box` names the box that is too small,
    and `blanks` are those of its text if that is what overflows. `file` and `line` are in the user's own
    layout, if that changes the size of anything, and `option` is otherwise the one most likely to help.
    """

    problem: Notice
    suggestions: tuple[Notice, ...] = ()
    box = ""
    blanks: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        problem: Notice,
        suggestions: Sequence[Notice],
        *,
        where: Where | None = None,
        option: str | None = None,
    ) -> Self:
        """Make the error that states `problem` and then offers `suggestions`."""
        error = cls("fit.try", problem=problem, suggestions=suggestions, where=where, option=option)
        error.problem, error.suggestions = problem, tuple(suggestions)
        return error


class MissingCharacterError(InputError):
    """No font has a character. Whoever knows where it was typed gives the error that place."""

    char: str

    @classmethod
    def of(cls, char: str) -> Self:
        code = "pdf.character" if char.isprintable() else "pdf.hidden_character"
        name = unicodedata.name(char, "unnamed character")
        error = cls("pdf.no_glyph", character=Notice(code, char=char, number=ord(char), name=name))
        error.char = char
        return error

    def is_in(self, text: str) -> bool:
        """Say whether `text` holds the character, as typed or as it is composed for printing."""
        return self.char in text or self.char in unicodedata.normalize("NFC", text)


def in_box(name: str, problem: Notice) -> Notice:
    """Wrap a problem with the name of the box that has it."""
    return Notice("layouts.in_box", box=name, problem=problem)


def without_box(notice: Notice) -> Notice:
    """Unwrap `in_box`, for a user to whom the name of a built-in box would mean nothing."""
    problem = notice.values.get("problem")
    return problem if notice.code == "layouts.in_box" and isinstance(problem, Notice) else notice

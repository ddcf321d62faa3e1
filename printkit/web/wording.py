"""The API's errors, warnings and notes, for the browser, which words the options in backticks itself."""

import os
import re

from printkit.errors import PrintkitError
from printkit.files.reading import data_folder, is_built_in
from printkit.imposition.job import ACTUAL_SIZE
from printkit.names import printable
from printkit.notices import Notice
from printkit.web.call import Json

_MENTION = re.compile(r"`(\w+)[=`]")
_BY = re.compile(r"(?<=\d) x (?=[\d.]+ (mm|in)\b)")
# What suits a terminal, and what to say in its place. Nothing else is touched: a user's words stay as typed.
_REWORDED = {
    str(ACTUAL_SIZE): re.sub('"(.*?)"', "“\\1”", str(ACTUAL_SIZE)),
    "give it to 'printkit check'": "drop it on the Solve screen to have it checked",
    "Try 'printkit hint' on the saved file": "Open the saved file on the Solve screen for hints",
    "run 'printkit calibrate' again": "line up your printer again",
}


def worded(notice: Notice | str) -> str:
    """Without the place where printkit is installed, or advice that needs a terminal."""
    message = str(notice)
    for plain, reworded in _REWORDED.items():
        message = message.replace(plain, reworded)
    message = _BY.sub(" × ", message)
    return printable(message.replace(f"{data_folder('templates', 'templates')}{os.sep}", "built-in "))


def described(error: PrintkitError) -> Json:
    """The message stands alone, where the command line would put it after the file and the line."""
    file = None if not error.file or is_built_in(error.file) else printable(error.file.as_posix())
    message = worded(
        "".join(map(str, error.notice.parts()))
        if not error.notice.where or error.notice.where.unit == "line"
        else error.notice
    )
    begins_with_a_word = re.match("[a-z]+ ", message) and not (file and message.startswith(file))
    return {
        "message": message[0].upper() + message[1:] if begins_with_a_word else message,
        "option": error.option or _first_option(message),
        "file": file,
        "line": error.line if file else None,
    }


def described_warning(warning: Notice | str) -> Json:
    return {"message": worded(warning), "option": _first_option(str(warning))}


def _first_option(message: str) -> str | None:
    mention = _MENTION.search(message)
    return mention[1] if mention else None

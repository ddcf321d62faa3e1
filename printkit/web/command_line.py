"""The command line that makes the same file, to paste into the shell that printkit was started from."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from printkit.web.notices import Json
from printkit.web.request import options_of

Quote: TypeAlias = Callable[[str], str]


def command_line(command: str, arguments: Mapping[str, Any], quote: Quote | None = None) -> list[Json]:
    """Spell a command in pieces, to be joined by spaces. A flag's piece names its `option`."""
    quote, declared = quote or _quote_for_users_shell(), options_of(command)
    positional, flags = list[str](), list[Json]()
    for name, value in arguments.items():
        for each in value if isinstance(value, list) else [value]:
            if declared[name].positional:
                positional.append(each)
            else:
                words = _flag_words(declared[name].flags[0], each)
                flags.append({"text": " ".join(map(quote, words)), "option": name})

    def piece(*words: str) -> Json:
        return {"text": " ".join(map(quote, words)), "option": None}

    if any(word.startswith("-") for word in positional):
        return [piece("printkit", command), *flags, piece("--", *positional)]
    return [piece("printkit", command, *positional), *flags]


def _flag_words(flag: str, value: object) -> list[str]:
    if value is True:
        return [flag]
    return [f"{flag}={value}"] if str(value).startswith("-") else [flag, str(value)]


def quote_for_sh(word: str) -> str:
    """Quote a word for sh. Backslashes stand outside the quotes, since fish would read them inside."""
    if re.fullmatch(r"[\w@+:,./-][\w@+:,./=-]*", word, re.ASCII):
        return word
    parts = filter(None, re.split(r"(['\\])", word))
    return "".join(f"\\{part}" if part in "'\\" and len(part) == 1 else f"'{part}'" for part in parts)


def quote_for_powershell(word: str) -> str:
    """Quote a word for PowerShell, which reads bare commas as a list, and curly quotes as straight ones."""
    if re.fullmatch(r"--[a-z-]+|\d+|[A-Za-z][\w./-]*", word, re.ASCII):
        return word
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"


def quote_for_cmd(word: str) -> str:
    """Quote a word for cmd. Where cmd would look inside the quotes, carets escape every special sign."""
    if re.fullmatch(r"[\w:,./=-]+", word, re.ASCII):
        return word
    quoted = '"' + re.sub(r'(\\*)("|$)', lambda end: end[1] * 2 + "\\" * len(end[2]) + end[2], word) + '"'
    return re.sub(r'[()%!^"<>&|]', r"^\g<0>", quoted) if re.search('["%!]', word) else quoted


def _quote_for_users_shell() -> Quote:
    if sys.platform == "win32" and "SHELL" not in os.environ:
        return quote_for_cmd if "PROMPT" in os.environ else quote_for_powershell
    return quote_for_sh

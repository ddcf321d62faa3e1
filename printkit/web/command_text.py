"""The command that makes the same file, to paste into the shell that printkit was started from."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from printkit.web.makers import Maker

Quote: TypeAlias = Callable[[str], str]


def command_text(maker: Maker, arguments: Mapping[str, Any], quote: Quote | None = None) -> str:
    positional, flags = list[str](), list[str]()
    for name, value in arguments.items():
        option = maker.offered[name]
        flag = option.flags[0]
        for each in value if isinstance(value, list) else [value]:
            if option.positional:
                positional.append(each)
            elif each is True:
                flags.append(flag)
            else:
                flags += [f"{flag}={each}"] if str(each).startswith("-") else [flag, str(each)]
    dashed = any(word.startswith("-") for word in positional)
    words = [*flags, "--", *positional] if dashed else [*positional, *flags]
    return " ".join(["printkit", maker.name, *map(quote or _users_shell(), words)])


def for_sh(word: str) -> str:
    """Backslashes stand outside the quotes, since fish would read them inside."""
    if re.fullmatch(r"[\w@+:,./-][\w@+:,./=-]*", word, re.ASCII):
        return word
    parts = filter(None, re.split(r"(['\\])", word))
    return "".join(f"\\{part}" if part in "'\\" and len(part) == 1 else f"'{part}'" for part in parts)


def for_powershell(word: str) -> str:
    """It reads bare commas as a list, and curly quotes as straight ones."""
    if re.fullmatch(r"--[a-z-]+|\d+|[A-Za-z][\w./-]*", word, re.ASCII):
        return word
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"


def for_cmd(word: str) -> str:
    """Quotes are for the program. Where cmd would look inside them, carets hide every sign from it."""
    if re.fullmatch(r"[\w:,./=-]+", word, re.ASCII):
        return word
    quoted = '"' + re.sub(r'(\\*)("|$)', lambda end: end[1] * 2 + "\\" * len(end[2]) + end[2], word) + '"'
    return re.sub(r'[()%!^"<>&|]', r"^\g<0>", quoted) if re.search('["%!]', word) else quoted


def _users_shell() -> Quote:
    if sys.platform == "win32" and "SHELL" not in os.environ:
        return for_cmd if "PROMPT" in os.environ else for_powershell
    return for_sh

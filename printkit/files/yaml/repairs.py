"""Common faults in YAML from word processors and people: repairing the safe ones, and naming the rest."""

import re

from printkit.errors import InputError
from printkit.notices import Where

# These are compiled only when they are needed, which for most files is never.
_ODD_SPACE = "[\u00a0\u2007\u202f]"
_INDENT = rf"(?m)^(?: |{_ODD_SPACE})+"
_QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\n]|'')*+'"""
_BEFORE_VALUE = r"(?<=[:,-] )|(?<=\[)|(?<=[,\[])\r?\n *"
_ODD_SPACE_OR_QUOTED = rf"((?:{_BEFORE_VALUE})(?:{_QUOTED}))|{_ODD_SPACE}"
CURLY_QUOTED = r"[“„]([^“”]*)[”“]|‘(.*)’"
_CURLY_VALUE = rf"(?m)(?<=[:,\[-] )(?:{CURLY_QUOTED})(?= *(?:$|[,}}\]#]))"
_WORD_BULLET = r"(?m)^( *)[–—•][ \t]"

# Words such as "add" and "face" are hex too, but then more words follow.
_COLOUR = r"#(?![a-z]+ +\w)(?:[0-9a-f]{3}){1,2}\b"
_LOST_VALUE = rf"(?i) *({_COLOUR}|#\d\w*)"
_LOST_ENDING = rf"(?i) ({_COLOUR}|#\d\w*)"
_BARE_COLOUR = rf"(?i)(?:[^#\"']|{_QUOTED})*?(?:[:,-] +|\[ *)({_COLOUR})"


def repair_spaces(text: str) -> str:
    """Replace no-break spaces, which come with pasted text and break YAML. In quotes they stay."""
    if not re.search(_ODD_SPACE, text):
        return text
    indented = re.sub(_INDENT, lambda indent: " " * len(indent[0]), text)
    return re.sub(_ODD_SPACE_OR_QUOTED, lambda found: found[1] or " ", indented)


def repair_punctuation(text: str) -> str:
    """Straighten the quotes round values, and turn bullets into dashes."""
    return re.sub(_CURLY_VALUE, _straighten, re.sub(_WORD_BULLET, r"\1- ", text))


def require_no_lost_ending(value: str, rest_of_line: str, where: Where) -> None:
    """Refuse a comment that is meant as part of the value, as in `fill: #c00` or `title: Book #2`."""
    if value[:1].isdigit() and " " not in value:  # A number is whole without it.
        return
    if lost := re.match(_LOST_ENDING if value else _LOST_VALUE, rest_of_line):
        raise _comment_error(lost[1], where)


def bare_colour_error(line: str, where: Where) -> InputError | None:
    """Return an error if a line has a colour without quotes, which hides any closing bracket after it."""
    found = re.match(_BARE_COLOUR, line)
    return _comment_error(found[1], where) if found else None


def _straighten(match: re.Match[str]) -> str:
    return "'" + (match[1] or match[2] or "").replace("'", "''") + "'"


def _comment_error(lost: str, where: Where) -> InputError:
    return InputError("yaml.taken_for_comment", where=where, text=lost)

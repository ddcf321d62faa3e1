"""What word processors and people do to YAML text: mending it where that is safe, or naming it."""

import re

from printkit.errors import InputError, Where

_ODD_SPACE = "[\u00a0\u2007\u202f]"
_INDENT = re.compile(rf"^(?: |{_ODD_SPACE})+", re.MULTILINE)
_QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\n]|'')*+'"""
_ODD_SPACE_OR_QUOTED = re.compile(rf"(?:(?<=[:,-] )|(?<=\[))({_QUOTED})|{_ODD_SPACE}")
CURLY_QUOTED = re.compile(r"[“„]([^“”]*)[”“]|‘(.*)’")
_CURLY_VALUE = re.compile(rf"(?<=[:,\[-] )(?:{CURLY_QUOTED.pattern})(?= *(?:$|[,}}\]#]))", re.MULTILINE)
_WORD_BULLET = re.compile(r"^( *)[–—•][ \t]", re.MULTILINE)

# Words such as "add" and "face" are hex too, but then more words follow.
_COLOUR = r"#(?![a-z]+ +\w)(?:[0-9a-f]{3}){1,2}\b"
_LOST_VALUE = re.compile(rf" *({_COLOUR}|#\d\w*)", re.IGNORECASE)
_LOST_ENDING = re.compile(rf" ({_COLOUR}|#\d\w*)", re.IGNORECASE)
_BARE_COLOUR = re.compile(rf"(?:[^#\"']|{_QUOTED})*?(?:[:,-] +|\[ *)({_COLOUR})", re.IGNORECASE)


def with_plain_spaces(text: str) -> str:
    """No-break spaces come with pasted text and break YAML. In quotes they are meant, and stay."""
    if not re.search(_ODD_SPACE, text):
        return text
    indented = _INDENT.sub(lambda indent: " " * len(indent[0]), text)
    return _ODD_SPACE_OR_QUOTED.sub(lambda found: found[1] or " ", indented)


def with_plain_punctuation(text: str) -> str:
    """With straight quotes round values, and dashes for bullets."""
    return _CURLY_VALUE.sub(_straightened, _WORD_BULLET.sub(r"\1- ", text))


def require_no_lost_ending(value: str, rest_of_line: str, where: Where) -> None:
    """In `fill: #c00` or `title: Book #2`, what YAML takes for a comment is meant as part of the value."""
    if value[:1].isdigit() and " " not in value:  # A number is whole without it.
        return
    if lost := (_LOST_ENDING if value else _LOST_VALUE).match(rest_of_line):
        raise _comment_error(lost[1], where)


def bare_colour_error(line: str, where: Where) -> InputError | None:
    """Inside brackets, a colour without quotes also hides the closing bracket."""
    found = _BARE_COLOUR.match(line)
    return _comment_error(found[1], where) if found else None


def _straightened(match: re.Match[str]) -> str:
    return "'" + (match[1] or match[2] or "").replace("'", "''") + "'"


def _comment_error(lost: str, where: Where) -> InputError:
    return InputError(
        f'YAML takes {lost} for a comment. Put the whole value in quotes, as in "{lost}".', where=where
    )

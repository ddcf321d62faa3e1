"""Reading a book's choices as a file, the command line or Python gives them: hints, days and copies."""

import re
from collections.abc import Sequence

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.files.spec import as_list
from printkit.language import say
from printkit.names import choose, normalise
from printkit.notices import Where
from printkit.options.fields import split_names
from printkit.puzzles.model import GRADES, LEVELS

YES_OR_NO = ("yes", "no")
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "t", "on", "1", "all"), "yes"),
    **dict.fromkeys(("no", "n", "false", "f", "off", "0", "none"), "no"),
}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def as_yes_or_no(given: object) -> str:
    """Respell True, off and the like as yes or no. Return anything else as text."""
    return _ANSWERS.get(normalise(str(given)), str(given))


def parse_hints(given: object) -> bool | tuple[str, ...]:
    """Read whether all puzzles have hints, or else the levels that do."""
    names = [as_yes_or_no(name) for name in _entries(given, "hints")]
    if names in (["yes"], ["no"], []):
        return names == ["yes"]
    with error_location(_where(given)):
        return tuple(choose(name, GRADES, "books.wrong_hints", key="hints", levels=LEVELS) for name in names)


def parse_days(given: object) -> tuple[str, ...]:
    """Name the days of a class pack. A number gives that many from Monday, or numbered days past a week."""
    names = [day for entry in _entries(given, "days") for day in _weekdays_in(entry) or [entry]]
    is_number = len(names) == 1 and names[0].isdecimal() and len(names[0]) < 10
    total = int(names[0]) if is_number else len(names)
    with error_location(_where(given)):
        limits.require_within(total, limits.CLASS_DAYS, "books.days_limit")
    if not is_number:
        return tuple(names)
    if total > len(_WEEKDAYS):
        return tuple(say("classes.day", number=number) for number in range(1, total + 1))
    return tuple(say(f"classes.{day}") for day in _WEEKDAYS[:total])


def _weekdays_in(text: str) -> list[str]:
    """Return the days of a range such as Mon-Fri, in English or the book's language. Other text has none."""
    days = [say(f"classes.{day}") for day in _WEEKDAYS]
    ends = [normalise(end) for end in re.split(r"\s*[-–—]\s*|\s(?:to|bis|a|à|au)\s", text)]
    for names in (days, _WEEKDAYS):
        found = [[at for at, day in enumerate(names) if normalise(day).startswith(end)] for end in ends]
        if [*map(len, found)] == [1, 1]:
            (first,), (last,) = found
            return (days * 2)[first : first + (last - first) % len(days) + 1]
    return []


def parse_copies(given: object) -> tuple[int, ...]:
    """Read how many copies each group of a class gets."""
    counts = _entries(given, "copies")
    for count in counts:
        if not (count.isdecimal() and len(count) < 10 and 1 <= int(count) <= limits.CLASS_COPIES):
            raise InputError(
                "books.wrong_copies", where=_where(given), key="copies", text=count, most=limits.CLASS_COPIES
            )
    return tuple(map(int, counts))


def _where(given: object) -> Where | None:
    """Return the line of a value or a list that came from YAML."""
    return getattr(given, "where", None)


def _entries(given: object, key: str) -> Sequence[str]:
    """List a list's values as text, or split one value at its commas."""
    if not all(isinstance(each, str | int) for each in as_list(given)):
        raise InputError("books.not_values", where=_where(given), key=key)
    if isinstance(given, list | tuple):
        return [str(each).strip() for each in given]
    return split_names(str(given))

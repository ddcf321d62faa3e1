"""The lines of a typed puzzle file, and the words and fields in them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from printkit import limits
from printkit.errors import InputError
from printkit.notices import Where
from printkit.puzzles.formats.notation import BLANKS, is_card, quoted, split_words, tidy

SEPARATORS = " \t,;|"

_SEPARATOR = re.compile(r"[,;\t]")
_LINE = re.compile(f"[^\n]{{1,{limits.PUZZLE_LINE_LENGTH + 1}}}")
# A spreadsheet puts quotes round a cell of several lines, such as a clue above its meaning.
_OPEN_CELL = re.compile(r'(?:^|[,;\t|])"[^"]+$')
_REST_OF_CELL = re.compile(
    rf'(?:\n[^"\n]{{0,80}}){{1,3}}"(?![^,;\t|\n])[^\n]{{0,{limits.PUZZLE_LINE_LENGTH}}}'
)
_MARKUP = re.compile(
    r"\*\*(?=[^\s*])|(?<=[^\s*])\*\*|</?(?:br ?/?|b|strong)>|&nbsp;|^```(?:te?xt|[ct]sv|md|markdown)$",
    re.IGNORECASE,
)
_MAY_BE_MARKUP = re.compile("[*<&`]")
_TABLE_RULE = re.compile(r"[\s|:=+-]*-[\s|:=+-]*")


class FileLine(NamedTuple):
    where: Where
    text: str
    comment: str = ""
    had_markup: bool = False

    @property
    def quoted(self) -> str:
        return quoted(" ".join(words_in(self.text)))

    def error(self, problem: str) -> InputError:
        return InputError(problem, where=self.where)


def lines_in(text: str, file: Path) -> Iterator[FileLine]:
    """Each line that is not empty, tidied. They come one at a time, so a wrong file is refused early."""
    number, counted_to, end, table_lines = 1, 0, 0, 0
    while match := _LINE.search(text, end):
        line, end = match[0], match.end()
        advance = text.count("\n", counted_to, match.start())
        number, counted_to = number + advance, match.start()
        if '"' in line and "#" not in line:
            line, end = _with_whole_cells(line, text, end)
        if len(line) > limits.PUZZLE_LINE_LENGTH:
            raise InputError(
                f"The line is longer than the limit of {limits.PUZZLE_LINE_LENGTH:,} characters."
                " Is this a puzzle file?",
                where=Where(file, number),
            )
        line, markup = _MARKUP.subn(" ", line) if _MAY_BE_MARKUP.search(line) else (line, 0)
        content, _, comment = tidy(line).partition("#")
        table_lines = (table_lines * (advance == 1) + 1) * ("|" in line)
        if table_lines == 2 and _TABLE_RULE.fullmatch(content):
            content = "---"  # Markdown's rule below a table's head, which could pass for empty cells.
        yield FileLine(Where(file, number), content, comment, markup > 0)


def _with_whole_cells(line: str, text: str, end: int) -> tuple[str, int]:
    """`line`, which stops at `end` in `text`, with the rest of any quoted cell that it leaves open."""
    while (
        len(line) <= limits.PUZZLE_LINE_LENGTH
        and line.count('"') % 2
        and _OPEN_CELL.search(line)
        and (rest := _REST_OF_CELL.match(text, end))
    ):
        line, end = line + rest[0].replace("\n", " "), rest.end()
    return line, end


def words_in(text: str) -> list[str]:
    return split_words(text.replace("|", " "))


def fields_in(text: str) -> list[str]:
    """The cells of a table's line, the empty ones included."""
    return [field.strip() for field in (text.split("|") if "|" in text else _SEPARATOR.split(text))]


def indent_of(fields: list[str]) -> int:
    """How many empty fields come first."""
    return next((place for place, field in enumerate(fields) if field), len(fields))


def holds_cells(text: str) -> bool:
    """Whether a line is cards and empty cells rather than prose, in which 'as' would be a card."""
    words = words_in(text)
    cards = sum(map(is_card, words))
    if cards > len(words) / 2 or cards >= 3:
        return True
    cells, bar, _ = text.partition("|")
    marks = sum(word in BLANKS for word in split_words(cells))
    return cards + marks >= 3 and bool(cards or bar or "." in words)

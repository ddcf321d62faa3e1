"""Splitting a text into lines of words and fields, and giving each line its role.

A line's role depends on nothing but the line, and no later step changes it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from printkit import limits
from printkit.cards import SUIT_SYMBOLS, SUITS
from printkit.errors import InputError
from printkit.notices import Notice, Where
from printkit.puzzles.formats.parsing import (
    BLANKS,
    RANK_NAMES,
    find_card,
    is_card,
    is_cell,
    join_spaced_cards,
    quoted,
    split_words,
    tidy,
)
from printkit.puzzles.formats.text.clues import clue_finder
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.model import GRADES

SEPARATORS = " \t,;|"
LABELS = ("columns", "cards", "solution", "attempt")
SUIT_NAMES = {name: suit for suit in SUITS for name in (suit, suit[:-1], suit[0], SUIT_SYMBOLS[suit])}


class Role(Enum):
    BLANK = auto()  # nothing, or only a comment
    SPACER = auto()  # ',,,,' or '- - - -', which may be an empty row
    ORNAMENT = auto()  # a ruled line, suits with no cards, or the order of ranks
    HEADING = auto()  # 'cardoku easy'
    LOOSE_HEADING = auto()  # '7 Cardoku Easy' or '# Cardoku', which starts a puzzle if a grid follows
    LABEL = auto()  # 'cards:' or 'solution:'
    LOOSE_LABEL = auto()  # '## Cards to place', which starts a part if cards or clues follow
    LETTERS = auto()  # 'A B C D', above the columns
    ROW = auto()  # '. 2S 3H .', which can only be a row of a grid
    CELLS = auto()  # '2S 3H 4D 5C': a row in a grid, and cards in a list
    NUMBER = auto()  # '3,,,,': an empty row in a grid, and a typo in a list
    CLUES = auto()  # 'Two Pairs, Quad Suit'
    CARDS = auto()  # 'and the 2H.'
    SUIT = auto()  # '♠ 2 3 J'
    SUIT_AND_PROSE = auto()  # '♠ 2 3 J, write them in'
    TYPO = auto()  # 'KX' or '12'
    NOTE = auto()  # anything else


class Heading(NamedTuple):
    kind: Kind
    number: int | None = None
    size: int | None = None


class Label(NamedTuple):
    name: str
    rest: "Line"  # what follows it on its line


class Row(NamedTuple):
    """A line taken apart as the row of a grid."""

    number: int | None
    text: str  # of its cells, with their separators
    words: list[str]
    fields: list[str]
    clue: str


@dataclass(eq=False)
class Line:
    """A tidied line. Its `role` and any `heading` or `label` are set by `_Classifier`."""

    where: Where
    text: str
    comment: str = ""
    had_markup: bool = False
    role: Role = field(init=False)
    heading: Heading | None = None
    label: Label | None = None

    def error(self, code: str, **values: object) -> InputError:
        return InputError(Notice(code, where=self.where, option=None, **values))

    @property
    def quoted(self) -> Notice:
        return quoted(" ".join(self.words))

    @cached_property
    def words(self) -> list[str]:
        return split_words(self.text)

    @cached_property
    def fields(self) -> list[str]:
        return split_fields(self.text)

    @cached_property
    def row(self) -> Row:
        return _split_row(self.text)

    @cached_property
    def list_words(self) -> list[str]:
        """Its words as a list of cards has them: without punctuation, or joining words such as 'and'."""
        return self.row.words if self._is_only_cards else _split_list(self.text)

    @cached_property
    def card_words(self) -> list[str]:
        """As `list_words`, with a card that was typed as '10 S' or 'ten of spades' as one word."""
        return self.row.words if self._is_only_cards else _split_list(join_spaced_cards(self.text))

    @cached_property
    def _is_only_cards(self) -> bool:
        return all(map(is_card, self.text.split()))

    @cached_property
    def holds_cells(self) -> bool:
        """Whether it is cards and empty cells rather than prose, in which 'as' would be a card."""
        cards = sum(map(is_card, self.words))
        if cards > len(self.words) / 2 or cards >= 3:
            return True
        cells, bar, _ = self.text.partition("|")
        marks = sum(word in BLANKS for word in split_words(cells))
        return cards + marks >= 3 and bool(cards or bar or "." in self.words)

    @property
    def has_shape_of_row(self) -> bool:
        """Whether it is as wide as a row, and each of its cells could be a typo for a card."""
        words = self.row.words
        is_wide = max(len(words), len(self.row.fields)) >= smallest_size()
        return is_wide and bool(words) and all(is_cell(word) or _is_near_card(word) for word in words)

    @property
    def mentions_card(self) -> bool:
        return _mentions_card(self.card_words)

    @property
    def could_be_title(self) -> bool:
        """Whether it has long words, as 'Queen of Hearts' has, and does not begin as a list goes on."""
        is_spelt_out = any(len(word) > 3 and word.isalpha() for word in self.list_words)
        return is_spelt_out and self.words[0].lower().strip(":(") not in _OPENING_WORDS


def read_lines(text: str, file: Path) -> Iterator[Line]:
    """Yield each line that is not empty, with its role. A wrong file is refused before it is all read."""
    return map(_Classifier().classify, _split_lines(text, file))


# Splitting

_LONGEST_LINE = limits.PUZZLE_LINE_LENGTH
_LINE = re.compile(f"[^\n]{{1,{_LONGEST_LINE + 1}}}")
# A spreadsheet puts quotes round a cell of several lines, such as a clue above its meaning.
_OPEN_CELL = re.compile(r'(?:^|[,;\t|])"[^"]+$')
_REST_OF_CELL = re.compile(rf'(?:\n[^"\n]{{0,80}}){{1,3}}"(?![^,;\t|\n])[^\n]{{0,{_LONGEST_LINE}}}')
_MARKUP = re.compile(
    r"\*\*(?=[^\s*])|(?<=[^\s*])\*\*|</?(?:br ?/?|b|strong)>|&nbsp;|^```(?:te?xt|[ct]sv|md|markdown)$",
    re.IGNORECASE,
)
_MAY_BE_MARKUP = re.compile("[*<&`]")  # a much quicker test
_SEPARATOR = re.compile(r"[,;\t]")
_TABLE_RULE = re.compile(r"[\s|:=+-]*-[\s|:=+-]*")
_ROW_NUMBER = re.compile(r"([\s,;|]*)(?:row *)?([0-9])[.):]?(?![^\s,;|])", re.IGNORECASE)
# A clue begins with its first long word, or with the short words and numbers just before that.
_CLUE_START = re.compile(r"(?<![^\s,;|])(?:(?:[0-9]+|a|of|in|to) +)*[^\W\d_]{3}", re.IGNORECASE)
_LIST_WORD = re.compile(r"[^\s,;|:()\[\]/&+<>→]+")
_SUIT_AGAINST_RANKS = re.compile(  # as in '♠2 3 J'
    r"^([\s,;|-]*[♠♥♦♣])(?=\w{1,2}[\s,;]+(?:10|[1-9AJQKT])(?![^\s,;|]))", re.IGNORECASE
)
_OPENING_WORDS = frozenset({"and", "also", "plus", "then", "finally", "spare", "spares", "extra", "extras"})
_JOINING_WORDS = _OPENING_WORDS | {"the", "too", "of", "none"}


def _split_lines(text: str, file: Path) -> Iterator[Line]:
    number, counted_to, end, table_lines = 1, 0, 0, 0
    while match := _LINE.search(text, end):
        line, end = match[0], match.end()
        advance = text.count("\n", counted_to, match.start())
        number, counted_to = number + advance, match.start()
        may_go_on = '"' in line and "#" not in line
        while may_go_on and _leaves_cell_open(line) and (rest := _REST_OF_CELL.match(text, end)):
            line, end = line + rest[0].replace("\n", " "), rest.end()
        if len(line) > _LONGEST_LINE:
            raise InputError("puzzle_text.line_too_long", where=Where(file, number), most=_LONGEST_LINE)
        line, markup = _MARKUP.subn(" ", line) if _MAY_BE_MARKUP.search(line) else (line, 0)
        content, _, comment = tidy(line).partition("#")
        table_lines = (table_lines * (advance == 1) + 1) * ("|" in line)
        if table_lines == 2 and _TABLE_RULE.fullmatch(content):
            content = "---"  # Markdown's rule below a table's head, which could pass for empty cells.
        yield Line(Where(file, number), content, comment, markup > 0)


def _leaves_cell_open(line: str) -> bool:
    return len(line) <= _LONGEST_LINE and line.count('"') % 2 == 1 and _OPEN_CELL.search(line) is not None


def split_fields(text: str) -> list[str]:
    """Split a table's line into its cells, the empty ones included."""
    return [each.strip() for each in (text.split("|") if "|" in text else _SEPARATOR.split(text))]


def count_indent(fields: list[str]) -> int:
    """Count the empty fields that come first."""
    return next((place for place, each in enumerate(fields) if each), len(fields))


def _split_row(whole: str) -> Row:
    text, bar, clue = whole.partition("|")
    if bar and ("|" in clue.rstrip(SEPARATORS) or clue.count("|") > 1 or not text.strip()):
        text, bar, clue = whole, "", ""  # A table, with a bar between its cells.
    if all(map(is_cell, text.split())):
        return Row(None, text, text.split(), split_fields(text), clue.strip(SEPARATORS))
    text, number = join_spaced_cards(text), None
    if numbered := _ROW_NUMBER.match(text):
        number, text = int(numbered[2]), numbered[1] + text[numbered.end() :]
    cards_end = max((word.end() for word in re.finditer(r"[^\s,;|]+", text) if is_card(word[0])), default=0)
    if not bar and (start := _CLUE_START.search(text, cards_end)):
        # The separator before the clue does not start another cell.
        text, clue = re.sub(r"[\t,;|]$", "", text[: start.start()].rstrip(" ")), text[start.start() :]
    return Row(number, text, split_words(text), split_fields(text), clue.strip(SEPARATORS))


def _split_list(text: str) -> list[str]:
    words = (word.strip(".!*·•_=-") for word in _LIST_WORD.findall(_SUIT_AGAINST_RANKS.sub(r"\1 ", text)))
    return [word for word in words if word and word.lower() not in _JOINING_WORDS]


# Classifying

_LABEL = re.compile(
    rf"([\s,;|#]*)({'|'.join(LABELS)}|column clues)(?: to place)?\b( *\([^)]*\))?(\s*[:=])?",
    re.IGNORECASE | re.ASCII,
)
_LONGEST_HEADING = 60
_CORNER_WORDS = ("row", "rows", "clue", "clues", "-", "/", "\\")  # that may stand beside the columns' letters
_NEAR_CARD = re.compile(r"(?:10|[0-9ajqkt]).{0,2}|.{0,3}[shdc♠♥♦♣]|.{0,2}[0-9].{0,2}[shdc♠♥♦♣].{0,4}")
_RANK_AND_LETTER = re.compile("(?:10|[2-9JQK])[A-Z]")
# A sheet shows the ranks of its deck in order, and may show how the ends meet.
_RANK_ORDER = re.compile(r"(?:K )?A 2 3 4 5 6(?: 7 8(?: 9 10(?: J Q K)?)?)?(?: A(?: 2)?)?")


class _Classifier:
    """Gives lines their roles, by the names, sizes and clues of the registered kinds."""

    def __init__(self) -> None:
        self._kinds = {letters_and_digits(name): kind for name, kind in KINDS.items()}
        self._smallest = smallest_size()
        self._clues = clue_finder(*KINDS.values())
        kind, grade = "|".join(self._kinds), f"(?:{'|'.join(GRADES)})?"
        number, size = r"(?:(?:puzzle|number|no|nr)?([0-9]{1,7}?))??", r"(?:([1-9])x\d)?"
        self._may_be_heading = re.compile("|".join(r"[\W_]*".join(name[:3]) for name in self._kinds), re.I)
        self._plain_heading = re.compile(f"({kind}){grade}")
        self._loose_heading = re.compile(
            f"{number}{grade}{size}({kind}){grade}{number}{size}(?:level)?{grade}{size}{number}"
        )

    def classify(self, line: Line) -> Line:
        line.role = self._match_label(line) or self._match_heading(line) or self._content_role(line)
        return line

    def _match_heading(self, line: Line) -> Role | None:
        if not self._may_be_heading.search(line.text + line.comment):  # a much quicker test
            return None
        text = letters_and_digits(line.text)
        if match := self._plain_heading.fullmatch(text):
            line.heading = Heading(self._kinds[match[1]])
            return Role.HEADING
        if not text or line.comment.strip(SEPARATORS).partition(" ")[0].isdigit():  # Markdown, or Cardoku #7
            text += letters_and_digits(line.comment)
        if len(text) <= _LONGEST_HEADING and (match := self._loose_heading.fullmatch(text)):
            number = int(match[1] or match[4] or match[7] or 0)
            size = int(match[2] or match[5] or match[6] or 0)
            line.heading = Heading(self._kinds[match[3]], number or None, size or None)
            return Role.LOOSE_HEADING
        return None

    def _match_label(self, line: Line) -> Role | None:
        is_comment = not line.text.strip(SEPARATORS)
        text = line.comment if is_comment else line.text
        if not (match := _LABEL.match(text)):
            return None
        before, written, aside, colon = match.groups()
        if aside and _mentions_card(_split_list(join_spaced_cards(aside))):
            return None
        name = written.lower().replace(" clues", "s")
        rest = Line(line.where, before.replace("#", "") + text[match.end() :])
        # After 'cards:' a question mark is no ornament, and must not pass for an empty list.
        rest.role = Role.TYPO if name == "cards" and "?" in rest.words else self._content_role(rest)
        is_plain = written.lower() == name and not (is_comment or aside or line.had_markup or "|" in before)
        if not rest.words:
            role = Role.LABEL if is_plain and (colon or "|" not in rest.text) else Role.LOOSE_LABEL
        elif not is_comment and ((colon and is_plain) or _suits_label(rest, name)):
            role = Role.LABEL
        else:
            return None
        line.label = Label(name, rest)
        return role

    def _content_role(self, line: Line) -> Role:
        """Return the role of a line that is neither heading nor label. The first test that passes wins."""
        row = line.row
        if len(row.words) >= self._smallest and all(map(is_cell, row.words)) and not _is_empty(row):
            return _row_role(line)
        if _is_empty(row) and len(row.words or row.fields) >= self._smallest:
            return Role.SPACER
        if not line.words:
            return Role.BLANK
        if len(column_letters(line)) >= self._smallest:
            return Role.LETTERS
        if _is_ornament(line):
            return Role.ORNAMENT
        if role := _suit_role(line.list_words):
            return role
        if ":" not in row.text and (line.holds_cells or self._is_sparse_row(row)):
            return _row_role(line)
        if self._begins_with_clue(line.text):
            return Role.CLUES
        if row.number is not None and not (row.words or row.clue):
            return Role.NUMBER
        return _cards_role(line.card_words) or Role.NOTE

    def _is_sparse_row(self, row: Row) -> bool:
        """Say whether a line with few cards or none is a row."""
        if not all(map(is_cell, row.words)) or (row.clue and not self._begins_with_clue(row.clue)):
            return False
        if row.words:
            return bool(row.number) or len(row.fields) >= self._smallest
        return bool(row.clue) and len(row.fields) > self._smallest and len(self._clues.split(row.clue)) < 2

    def _begins_with_clue(self, text: str) -> bool:
        return self._clues.begins(text.lstrip(SEPARATORS), next(filter(None, split_fields(text)), ""))


def smallest_size() -> int:
    """Return the fewest cells that a row of any puzzle has."""
    return min(kind.sizes[0] for kind in KINDS.values())


def letters_and_digits(text: str) -> str:
    """Keep only the letters and digits of a text, in lower case."""
    return re.sub(r"[\W_]+", "", text.lower().replace("×", "x"))


def column_letters(line: Line) -> str:
    """Return 'abcd' or '1234' if that is what the line holds, or else ''."""
    marks = "".join(word for word in map(str.lower, line.words) if word not in _CORNER_WORDS)
    return marks if ascii_lowercase.startswith(marks) or "123456789".startswith(marks) else ""


def _suits_label(rest: Line, name: str) -> bool:
    """Say whether `rest` is what the label `name` calls for, so that the label needs no colon."""
    if name == "columns":
        return rest.role is Role.CLUES
    is_rank_order = rest.role in (Role.ORNAMENT, Role.LETTERS) and "6" in rest.list_words
    return rest.holds_cells or (name == "cards" and (rest.role in (Role.CARDS, Role.SUIT) or is_rank_order))


def _is_empty(row: Row) -> bool:
    return not (row.number or row.clue) and all(word in BLANKS and word != "." for word in row.words)


def _row_role(line: Line) -> Role:
    # A table of cards to place may have dots in its gaps, but then each line is of one suit.
    cards = (find_card(word) for word in line.row.words if word not in BLANKS)
    is_dotted = "." in line.text.split() and len({card.suit for card in cards if card}) > 1
    return Role.ROW if is_dotted or (line.row.clue and not line.holds_cells) else Role.CELLS


def _is_ornament(line: Line) -> bool:
    parts = (part for word in line.list_words for part in word.lower().split("-"))
    words = [part for part in parts if part in SUIT_NAMES or letters_and_digits(part)]
    if not words:
        return not line.holds_cells
    if any(word in SUIT_NAMES for word in words):
        # A suit's letter alone is more likely a card that lost its rank.
        return all(word in SUIT_NAMES for word in words) and "".join(words) not in ("s", "h", "d", "c")
    ranks = " ".join(RANK_NAMES[word] for word in words if word in RANK_NAMES)
    return _RANK_ORDER.fullmatch(ranks) is not None and not line.mentions_card


def _suit_role(words: list[str]) -> Role | None:
    """Return the role of a line that is a suit and then its cards."""
    suit, *others = [word.lower() for word in words] or [""]
    if suit not in SUIT_NAMES:
        return None
    known = [is_card(word) or word in RANK_NAMES for word in others]
    is_clear = any(known[:1]) and suit not in "shdc"
    if any(known) and all(len(word) <= 3 or _is_card_or_part(word) for word in others):
        return Role.SUIT if is_clear else Role.CARDS
    return Role.SUIT_AND_PROSE if is_clear else None


def _cards_role(words: list[str]) -> Role | None:
    """Return the role of a line whose words are all cards, or could be typos for cards."""
    others = [word for word in words if not is_card(word)]
    if not words or not all(map(_is_near_card, others)):
        return None
    # Beside a card, a short word in lower case, such as 'at' or 'is', leaves a doubt.
    are_typos = all(
        _NEAR_CARD.fullmatch(word.lower()) and (word.isupper() or not word.isalpha()) for word in others
    )
    return Role.CARDS if are_typos and len(others) < len(words) else Role.TYPO


def _is_near_card(word: str) -> bool:
    return _is_card_or_part(word.lower()) or _NEAR_CARD.fullmatch(word.lower()) is not None


def _is_card_or_part(word: str) -> bool:
    return is_card(word) or word in RANK_NAMES or word in SUIT_NAMES


def _mentions_card(words: list[str]) -> bool:
    """Say whether prose names a card, perhaps with a typo. 'As' and 'ah' do not count."""
    return any(
        _RANK_AND_LETTER.fullmatch(word)
        or (is_card(word) and (word.isupper() or not word.isalpha() or "of" in word.lower()))
        for word in words
    )

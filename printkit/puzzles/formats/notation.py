"""Cards, cells, lines and clues as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from printkit.cards import DECK, SUIT_SYMBOLS, Card
from printkit.errors import InputError
from printkit.names import choose, normalise, suggest
from printkit.puzzles.kinds import KINDS, Kind
from printkit.puzzles.model import cell_name, lines_of

BLANKS = frozenset({".", "?", "-", "_", "__", "--", "..", "??", "·", "•", "*"})

_LOOK_ALIKES = str.maketrans(
    "♤♡❤♢◆◇♧‐–—−─━═│┃║┌┬┐├┼┤└┴┘",
    "♠♥♥♦♦♦♣------=|||+++++++++",
    # Quotes from spreadsheets, the marks that turn a suit into an emoji, and characters of no width.
    "\"'`‘’“”„\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad\x1a",
)
_RANK_WORDS = {"A": ("1", "ace"), "10": ("t", "ten"), "J": ("jack",), "Q": ("queen",), "K": ("king",)}
_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
_RANK_NAMES = "|".join(("10", "[1-9ajqkt]", "ace", "ten", "jack", "queen", "king", *_NUMBER_WORDS))
_SPACED_CARD = re.compile(
    rf"(?<![^\s,;|:])({_RANK_NAMES}) (?:of (?:spades|hearts|diamonds|clubs)|[shdc♠♥♦♣])(?![^\s,;|.!])",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\s,;]+(?: [♠♥♦♣](?![^\s,;]))?")
_LONGEST_QUOTE = 40


def _spellings(card: Card) -> Iterator[str]:
    for rank in (card.rank.lower(), *_RANK_WORDS.get(card.rank, ())):
        for suit in (card.suit[0], SUIT_SYMBOLS[card.suit]):
            yield from (rank + suit, suit + rank)
        yield from (rank + card.suit, f"{rank}of{card.suit}")
    if card.rank.isdigit() and card.rank != "10":
        yield f"{_NUMBER_WORDS[int(card.rank) - 2]}of{card.suit}"


_CARDS = {spelling: card for card in DECK for spelling in _spellings(card)}
_CELLS = BLANKS | _CARDS.keys()


def tidy(text: str) -> str:
    """`text` without what word processors, spreadsheets and phones add to it."""
    return unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES)


def words_of(text: str) -> list[str]:
    """Split tidy text at spaces, commas and semicolons, keeping '10 ♠' together."""
    return _WORD.findall(text)


def close_up(text: str) -> str:
    """`text` with each card as one word, where it was typed as '10 S' or 'ten of spades'."""
    return _SPACED_CARD.sub(lambda card: card[0].replace(" ", ""), text)


def quoted(text: object) -> str:
    """What somebody typed, short and safe enough to show in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in str(text)[: _LONGEST_QUOTE + 1])
    return f"'{shown}'" if len(shown) <= _LONGEST_QUOTE else f"'{shown[:_LONGEST_QUOTE]}...'"


def find_card(text: str) -> Card | None:
    return _CARDS.get(text.lower()) or _CARDS.get("".join(tidy(text).lower().split()))


def is_card(word: str) -> bool:
    """As `find_card`, but quicker, for a word of tidy text."""
    return word.lower().replace(" ", "") in _CARDS


def is_cell(word: str) -> bool:
    """Whether a word of tidy text is a card or the mark of an empty cell."""
    return word.lower() in _CELLS


def read_card(text: str, cell: str | None = None) -> Card:
    """The card that `text` names. `cell` says where it stood, in the error."""
    if card := find_card(text):
        return card
    place = f" in cell {cell}" if cell else ""
    raise InputError(
        f"{quoted(text)}{place} is not a card. Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C),"
        " such as 10S."
    )


def read_content(text: str | None, cell: str) -> Card | None:
    """What a cell holds: a card, or None if it is empty."""
    return None if not text or text in BLANKS else read_card(text, cell)


@cache
def cell_names(size: int) -> tuple[str, ...]:
    return tuple(cell_name(cell, size) for cell in range(size * size))


def read_cell(text: str, size: int) -> int:
    names = cell_names(size)
    if (name := tidy(text).strip().upper()) not in names:
        raise InputError(f"{quoted(text)} is not a cell. The cells run from A1, top left, to {names[-1]}.")
    return names.index(name)


def read_line(text: str, size: int) -> int:
    """The place of 'row 2', '2', 'column B', 'col b' or 'B' among the rows and then the columns."""
    for place, name in enumerate(lines_of(size)):
        way, label = name.lower().split()
        if normalise(text) in (label, way + label, way[:3] + label):
            return place
    last = cell_names(size)[-1]
    raise InputError(f"{quoted(text)} is not a row (1 to {size}) or a column (A to {last[0]}).")


def read_kind(text: str) -> Kind:
    return KINDS[choose(tidy(text).rstrip("."), KINDS, "unknown.kind")]


def find_clue(text: str, kind: Kind) -> str | None:
    return text if text in kind.clues else _clues(kind).get(_clue_key(text))


def read_clue(text: str | None, kind: Kind) -> str | None:
    """The clue's proper name, or None for one that is not chosen yet."""
    if text is None or text in BLANKS:
        return None
    if clue := find_clue(text, kind):
        return clue
    raise InputError(f"Unknown clue {quoted(text)}. {suggest(text, kind.clues)}")


@cache
def _clues(kind: Kind) -> dict[str, str]:
    return {_clue_key(clue): clue for clue in kind.clues}


def _clue_key(text: str) -> str:
    """'Pair' is 'A Pair', and a plural does not count."""
    return normalise(text).removeprefix("a").removesuffix("s")

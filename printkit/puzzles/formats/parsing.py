"""Reading cards, cells, lines and clues as people type them, in English or with a sheet's own letters."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

from printkit.cards import DECK, PACKS, RANKS, STANDARD, SUIT_SYMBOLS, SUITS, Card
from printkit.errors import InputError
from printkit.files.yaml.tree import where_of
from printkit.language import current_language, say
from printkit.names import normalise, suggest
from printkit.notices import Notice, quote
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import choose_kind
from printkit.puzzles.model import cell_name, lines_of

BLANKS = frozenset({".", "?", "-", "_", "__", "--", "..", "??", "·", "•", "*"})

_LOOK_ALIKES = str.maketrans(
    "♤♡❤♢◆◇♧‐–—−─━═│┃║┌┬┐├┼┤└┴┘",
    "♠♥♥♦♦♦♣------=|||+++++++++",
    # Quotes from spreadsheets, the marks that turn a suit into an emoji, and characters of no width.
    "\"'`‘’“”„\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad\x1a",
) | {ord(pack.symbols[suit][0]): ord(SUIT_SYMBOLS[suit]) for pack in PACKS.values() for suit in SUITS}
RANK_NAMES = {rank.lower(): rank for rank in RANKS} | {"1": "A", "t": "10"}
RANK_NAMES |= {"ace": "A", "ten": "10", "jack": "J", "queen": "Q", "king": "K"}
_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
_SPACED_CARD = re.compile(
    rf"(?<![^\s,;|:])({'|'.join([*RANK_NAMES, *_NUMBER_WORDS])}) "
    r"(?:of (?:spades|hearts|diamonds|clubs)|[shdc♠♥♦♣])(?![^\s,;|.!])",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\s,;|]+(?: [♠♥♦♣](?![^\s,;|]))?")
_LONGEST_QUOTE = 40
_LONGEST_CODE = 3  # as in 10S


def _spellings(card: Card) -> Iterator[str]:
    for rank in (name for name, rank in RANK_NAMES.items() if rank == card.rank):
        for suit in (card.suit[0], SUIT_SYMBOLS[card.suit]):
            yield from (rank + suit, suit + rank)
        yield from (rank + card.suit, f"{rank}of{card.suit}")
    if card.rank.isdigit() and card.rank != "10":
        yield f"{_NUMBER_WORDS[int(card.rank) - 2]}of{card.suit}"


_CARDS = {spelling: card for card in DECK for spelling in _spellings(card)}
_CELLS = BLANKS | _CARDS.keys()


def tidy(text: str) -> str:
    """Remove what word processors, spreadsheets and phones add to a text."""
    return unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES)


def split_words(text: str) -> list[str]:
    """Split tidy text at spaces, commas, semicolons and bars, keeping '10 ♠' together."""
    return _WORD.findall(text.replace("|", " "))


def join_spaced_cards(text: str) -> str:
    """Make one word of each card that was typed as '10 S' or 'ten of spades'."""
    return _SPACED_CARD.sub(lambda card: card[0].replace(" ", ""), text)


def quoted(text: object) -> Notice:
    """Return what somebody typed, in quotes, and short and safe enough to show in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in str(text)[: _LONGEST_QUOTE + 1])
    return quote(shown if len(shown) <= _LONGEST_QUOTE else f"{shown[:_LONGEST_QUOTE]}...")


def find_card(text: str) -> Card | None:
    return _CARDS.get(text.lower()) or _CARDS.get("".join(tidy(text).lower().split()))


def is_card(word: str) -> bool:
    """Say whether a word of tidy text is a card."""
    return word.lower().replace(" ", "") in _CARDS


def is_cell(word: str) -> bool:
    """Say whether a word of tidy text is a card or the mark of an empty cell."""
    return word.lower() in _CELLS


def read_card(text: str) -> Card:
    if card := find_card(text):
        return card
    raise InputError("puzzle_files.not_a_card", text=quoted(text))


def read_cell_content(text: str | None, cell: str) -> Card | None:
    """Return the card in the cell called `cell`, or None if it is empty."""
    if not text or text in BLANKS:
        return None
    if card := find_card(text):
        return card
    raise InputError("puzzle_files.not_a_card_in_cell", text=quoted(text), cell=cell)


@cache
def cell_names(size: int) -> tuple[str, ...]:
    return tuple(cell_name(cell, size) for cell in range(size * size))


def read_cell(text: str, size: int) -> int:
    names = cell_names(size)
    if (name := tidy(text).strip().upper()) not in names:
        raise InputError("puzzle_files.not_a_cell", text=quoted(text), last=names[-1])
    return names.index(name)


def read_line(text: str, size: int) -> int:
    """Return the index of 'row 2', '2', 'column B', 'col b' or 'B' among the rows and then the columns."""
    for place, name in enumerate(lines_of(size)):
        way, label = name.lower().split()
        if normalise(text) in (label, way + label, way[:3] + label):
            return place
    last = cell_names(size)[-1]
    raise InputError("puzzle_files.not_a_line", text=quoted(text), last_row=size, last_column=last[0])


def read_kind(text: str) -> Kind:
    return choose_kind(tidy(text).rstrip("."))


def find_clue(text: str, kind: Kind) -> str | None:
    return text if text in kind.clues else _clues_by_key(kind).get(clue_key(text))


def read_clue(text: str | None, kind: Kind) -> str | None:
    """Return the clue's proper name, or None for one that is not chosen yet."""
    if text is None or text in BLANKS:
        return None
    if clue := find_clue(text, kind):
        return clue
    raise InputError("puzzle_files.unknown_clue", text=quoted(text), suggestion=suggest(text, kind.clues))


@cache
def _clues_by_key(kind: Kind) -> dict[str, str]:
    return {clue_key(clue): clue for clue in kind.clues}


def clue_key(text: str) -> str:
    """Reduce a clue's name for comparing: 'Pair' is 'A Pair', and a plural does not count."""
    return normalise(text).removeprefix("a").removesuffix("s")


@dataclass(frozen=True)
class Letters:
    """What a sheet's language types for each of A, J, Q and K, and for each suit by its name."""

    ranks: Mapping[str, str]
    suits: Mapping[str, str]
    pack: str = STANDARD  # in which the sheet shows its cards

    @classmethod
    def current(cls) -> Self:
        language = current_language()
        suits = {suit: say(f"typing.suits.{suit}") for suit in SUITS}
        return cls(dict(language.letters), suits, language.pack_name)

    def find(self, text: str) -> Card | None:
        """Find a typed card. The sheet's letters come first: where C is for cœur, 5C is a heart."""
        if self == ENGLISH_LETTERS:
            return find_card(text)
        word = _folded(text)
        # What is short and not in the table is in doubt, as DK is in German, though English would read it.
        return self._cards.get(word) or (find_card(word) if len(word) > _LONGEST_CODE else None)

    def in_english(self, text: str) -> str:
        """Rewrite each card in `text` as puzzle files have it."""
        return _WORD.sub(lambda word: card.code if (card := self.find(word[0])) else word[0], text)

    def spelling(self, card: Card) -> str:
        return _folded(self.ranks.get(card.rank, card.rank) + self.suits[card.suit])

    @cached_property
    def _cards(self) -> dict[str, Card]:
        """Map each spelling to its card. Where two agree, the later wins."""
        ranks = {"1": "A", "T": "10"} | {rank: rank for rank in RANKS} | _inverted(self.ranks)
        shown = _inverted(SUIT_SYMBOLS) | _inverted(self.suits)
        suits = _inverted(ENGLISH_LETTERS.suits) | shown
        cards = {(card.rank, card.suit): card for card in DECK}
        return {
            **{_folded(suit + rank): cards[ranks[rank], shown[suit]] for rank in ranks for suit in shown},
            **{_folded(rank + suit): cards[ranks[rank], suits[suit]] for rank in ranks for suit in suits},
            **{self.spelling(card): card for card in DECK},
        }


ENGLISH_LETTERS = Letters({rank: rank for rank in "AJQK"}, {suit: suit[0].upper() for suit in SUITS})


def typing_advice() -> str:
    """Say how to type a card on a fillable sheet, in the current language."""
    letters = Letters.current()
    if len(set(map(letters.spelling, DECK))) < len(DECK):
        raise InputError(
            "puzzle_files.cards_typed_alike",
            where=where_of(current_language().messages("typing.suits.spades")),
        )
    return say("typing.advice", **letters.suits)


def _inverted(letters: Mapping[str, str]) -> dict[str, str]:
    return {letter.upper(): name for name, letter in letters.items()}


def _folded(text: str) -> str:
    return "".join(tidy(text).casefold().split())

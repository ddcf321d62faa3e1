"""The cards to place: in a run, one to a line, by suit, or as a table of suits and ranks."""

import re
from collections.abc import Sequence

from printkit.cards import DECK, RANKS, SUIT_SYMBOLS, SUITS, Card
from printkit.errors import InputError, error_location
from printkit.puzzles.formats.notation import close_up, find_card, is_card, quoted, read_card
from printkit.puzzles.formats.text_lines import FileLine, holds_cells

_TOKEN = re.compile(r"[^\s,;|:()\[\]/&+<>→]+")
_SUIT_AND_RANKS = re.compile(
    r"^([\s,;|-]*[♠♥♦♣])(?=\w{1,2}[\s,;]+(?:10|[1-9AJQKT])(?![^\s,;|]))", re.IGNORECASE
)
_PUNCTUATION = ".!*·•_=-"
_SUITS = {spelling: suit for suit in SUITS for spelling in (suit, suit[:-1], suit[0], SUIT_SYMBOLS[suit])}
_RANKS = {rank.lower(): rank for rank in RANKS} | {"1": "A", "t": "10"}
_RANKS |= {"ace": "A", "ten": "10", "jack": "J", "queen": "Q", "king": "K"}
_PARTS = _SUITS.keys() | _RANKS.keys()
_OPENERS = frozenset({"and", "also", "plus", "then", "finally", "spare", "spares", "extra", "extras"})
_JOINING_WORDS = _OPENERS | {"the", "too", "of", "none"}
_SLIP = re.compile("(?:10|[2-9JQK])[A-Z]")
_NEAR_CARD = re.compile(r"(?:10|[0-9ajqkt]).{0,2}|.{0,3}[shdc♠♥♦♣]|.{0,2}[0-9].{0,2}[shdc♠♥♦♣].{0,4}")
# A sheet shows the ranks of its deck in order, and may show how the ends meet.
_RANK_ORDER = re.compile(r"(?:K )?A 2 3 4 5 6(?: 7 8(?: 9 10(?: J Q K)?)?)?(?: A(?: 2)?)?")
_MOST_NOTES = 8  # lines in a row that may interrupt a list
_MOST_CARDS = 3 * len(DECK)  # The validator names the card that is listed twice in any shorter list.


class CardList:
    """Reads the lines that list cards, and leaves the `notes` among them and the `rest`."""

    def __init__(self, lines: Sequence[FileLine]) -> None:
        self.cards: list[Card] = []
        self.notes: list[FileLine] = []
        self.rest = list(lines)
        self._spelt_out = True
        self._take()

    def make_up_to(self, needed: int) -> None:
        """A list that is too short goes on in any line that could be cards, even misspelt or after a note."""
        while len(self.cards) < needed and self.rest:
            first, *later = self.rest
            if looks_like_cards(first.text) or begins_suit(first.text):
                self._take()
            elif ":" not in first.text and not holds_cells(first.text) and self._resumes_in(later):
                self.notes.append(self.rest.pop(0))
                self._take(surely=False)
            else:
                break

    def _resumes_in(self, lines: Sequence[FileLine]) -> bool:
        return any(self._goes_on(line.text) for line in lines[:_MOST_NOTES])

    def _take(self, *, surely: bool = True) -> None:
        """Read the lines that plainly go on from the list; and `surely` the first, whatever it holds."""
        taken = 0
        for line in self.rest:
            words = line.text.split()
            if all(plain := [find_card(word) for word in words]) and all(len(word) < 4 for word in words):
                self.cards += filter(None, plain)
                self._spelt_out = self._spelt_out and not words
            elif is_ornament(line.text) and "?" not in line.text:
                pass
            elif (surely and not taken) or self._goes_on(line.text):
                with error_location(line.where):
                    self.cards += _cards_in(line.text)
                self._spelt_out = _spells_out(line.text)
            else:
                break
            taken += 1
            if len(self.cards) > _MOST_CARDS:
                raise line.error("There are too many cards for one puzzle. Is a heading missing?")
        del self.rest[:taken]

    def _goes_on(self, text: str) -> bool:
        tokens = _tokens(text)
        if "." in text.split() and len({card.suit for card in map(find_card, tokens) if card}) > 1:
            return False  # the row of a grid
        if _spells_out(text) and not self._spelt_out and not all(map(is_card, tokens)):
            # 'Queen of Hearts' may be the next puzzle's title.
            return tokens[0].lower() in _OPENERS and starts_cards(text)
        return starts_cards(text) or (":" not in text and holds_cells(text))


def starts_cards(text: str) -> bool:
    """Whether a line lists cards, though some of them may be misspelt."""
    if lists_suit(text):
        return True
    words = _meaningful(_tokens(close_up(text)))
    return any(map(is_card, words)) and all(is_card(word) or _is_misspelt(word) for word in words)


def begins_suit(text: str) -> bool:
    """Whether a line begins as the list of a suit does, whatever follows."""
    first, second, *_ = *_meaningful(_tokens(text[:200].lower())), "", ""
    return first in _SUITS and first not in ("s", "h", "d", "c") and (second in _RANKS or is_card(second))


def lists_suit(text: str) -> bool:
    """Whether a line is a suit and then its cards, such as '♠ 2 3 J'."""
    first, *others = _meaningful(_tokens(text)) or [""]
    if first.lower() not in _SUITS:
        return False
    known = sum(is_card(word) or word.lower() in _RANKS for word in others)
    return known > 0 and all(len(word) <= 3 or is_card(word) or word.lower() in _PARTS for word in others)


def looks_like_cards(text: str) -> bool:
    """Whether every word of a line could be a card, a part of one or a slip for one."""
    words = _meaningful(_tokens(close_up(text)))
    return bool(words) and all(
        is_card(word) or word.lower() in _PARTS or _NEAR_CARD.fullmatch(word.lower()) for word in words
    )


def mentions_card(text: str) -> bool:
    """Whether prose names a card. 'As' and 'ah' do not count."""
    return (
        any(
            (is_card(word) and (word.isupper() or not word.isalpha() or "of" in word.lower()))
            or _SLIP.fullmatch(word)
            for word in _tokens(close_up(text))
        )
        or lists_suit(text)
        or begins_suit(text)
    )


def is_ornament(text: str) -> bool:
    """Whether a line is only a rule, suits with no cards, or the order of ranks."""
    tokens = [token for token in _tokens(text.lower().replace("-", " ")) if token != "none"]
    suits = [token for token in tokens if token in _SUITS]
    if all(token in suits or not any(map(str.isalnum, token)) for token in tokens):
        # A suit's letter alone is more likely a card that lost its rank.
        return not (len(suits) == 1 and suits[0] in "shdc") if suits else not holds_cells(text)
    return "6" in tokens and is_rank_order(text)


def is_rank_order(text: str) -> bool:
    tokens = _tokens(text.lower().replace("-", " "))
    ranks = " ".join(_RANKS[token] for token in tokens if token in _RANKS)
    return bool(_RANK_ORDER.fullmatch(ranks)) and _SUITS.keys().isdisjoint(tokens) and not mentions_card(text)


def _cards_in(text: str) -> list[Card]:
    words = _meaningful(_tokens(text))
    if words and words[0].lower() in _SUITS and len(words) > 1:
        return _cards_by_suit(words)
    return [read_card(word) for word in _meaningful(_tokens(close_up(text)))]


def _cards_by_suit(words: list[str]) -> list[Card]:
    cards = []
    for word in words:
        if word.lower() in _SUITS:
            suit = _SUITS[word.lower()]
        elif rank := _RANKS.get(word.lower()):
            cards.append(read_card(rank + suit))
        elif (card := find_card(word)) and card.suit == suit:
            cards.append(card)
        else:
            raise InputError(
                f"{quoted(word)} is not one of the {suit}. After a suit, write its ranks, such as 2 J."
            )
    return cards


def _tokens(text: str) -> list[str]:
    """The words of a line, without punctuation or the marks for gaps in a table."""
    text = _SUIT_AND_RANKS.sub(r"\1 ", text)
    return [word for token in _TOKEN.findall(text) if (word := token.strip(_PUNCTUATION))]


def _meaningful(tokens: list[str]) -> list[str]:
    return [token for token in tokens if token.lower() not in _JOINING_WORDS]


def _spells_out(text: str) -> bool:
    return any(len(word) > 3 and word.isalpha() for word in _meaningful(_tokens(text)))


def _is_misspelt(word: str) -> bool:
    """As against a short word, such as 'at' or 'is', which would make the line prose."""
    return (word.isupper() or not word.isalpha()) and _NEAR_CARD.fullmatch(word.lower()) is not None

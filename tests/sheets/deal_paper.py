"""Using printed deals as a person does, with a simulated deck and the tests' own replayer."""

import re
from collections import defaultdict

from tests import paper
from tests.games.replayer import FIVE, STANDARD, TABLES, rank, up

_LETTERS = str.maketrans("♠♥♦♣", "SHDC")
# A number card's symbol is a drawing, so its ink tells its suit.
_INKS = dict(
    zip(FIVE, [(196, 32, 43), (26, 86, 168), (29, 122, 60), (217, 112, 13), (109, 52, 148)], strict=True)
)
_PLACES = {
    "Cell": "cells",
    "Column": "columns",
    "Foundation": "foundations",
    "Working stack": "stacks",
    "Solution stack": "solutions",
    "Discard pile": "discards",
    "Cross pile": "cross",
    "Corner": "corners",
}
# The ranks that foundations show, in reading order
_MARKS = {"broken": "A 2 3 4", "friday13": "J Q K A 2 3 4 5 6 7 8 9 10"}
_CARD = r"(?:10|[2-9AJQK])[SHDC]\b|[0-9X] (?:" + "|".join(FIVE) + ")"

_TEN_STACKS = [("stacks", [5] * 10)]
# What each rule sheet deals, place by place, and where the rest goes
DEALS = {
    "freecell": ([("columns", [7, 7, 7, 7, 6, 6, 6, 6])], None),
    "8off": ([("columns", [6] * 8), ("cells", [1, 1, 1, 1, 0, 0, 0, 0])], None),
    "nfreecell": (_TEN_STACKS, None),
    "freecelllight": (_TEN_STACKS, None),
    "freenumcell": (_TEN_STACKS, None),
    "nfreecell2": ([("stacks", [5, 5, 6, 6, 6, 6, 5, 5])], None),
    "nklondike": ([("stacks", range(8)), ("turned", [1])], "common"),
    "nsolitaire": ([("stacks", range(1, 7)), ("turned", [1])], "common"),
    "broken": ([], "stock"),
    "fours": ([("cross", [1] * 5), ("corners", [1, 0, 0, 0])], "stock"),
    "friday13": ([], "stock"),
    "mazeking": ([("grid", [1] * 63)], None),
    "steps": ([("columns", [4] * 4), ("discard", [1])], "stock"),
}


def spelt(chars):
    """Spell characters out with each card as JSON has it."""
    text = ""
    for char, after in zip(chars, [*chars[1:], None], strict=True):
        text += char["text"]
        colour = [255 * part for part in char["non_stroking_color"]]
        is_inked = len(colour) == 3 and max(colour) - min(colour) > 60 and "Bold" in char["fontname"]
        if (
            is_inked
            and char["text"] in "0123456789X"
            and not (after and after["text"] in "♥♦" + "0" * _is_ten(char, after))
        ):
            text += (
                " "
                + min(
                    _INKS, key=lambda suit: sum(abs(a - b) for a, b in zip(_INKS[suit], colour, strict=True))
                )
                + " "
            )
    return " ".join(text.translate(_LETTERS).split())


def _is_ten(char, after):
    return char["text"] == "1" and abs(after["x0"] - char["x1"]) < 1


def starting_order(guide):
    """The cards that the guide says to put in order, top card first."""
    text = spelt(guide.chars)
    listed = re.search(r"first of them on top\.(.*?)\d ?Leave room", text)[1]
    cards = re.findall(_CARD.replace(r"\b", ""), listed)
    return cards + ["Blank"] * int((re.search(r"Blank ×(\d+)", listed) or "00")[1])


def code_rows(text):
    return [re.sub(r"\s", "", row) for row in re.findall(r"Row [A-Z] ((?:[1-8]{5} )*[1-8]{1,5})", text)]


def follow_code(deck, rows):
    for row in rows:
        piles = defaultdict(list)
        for digit, card in zip(row, deck, strict=True):
            piles[digit].insert(0, card)
        deck = [card for digit in "12345678" for card in piles[digit]]
    return deck


def deal_out(game, deck):
    """Deal in rows from left to right. Each pile is listed from its bottom card up."""
    (places, rest), deck, table = DEALS[game], list(deck), {}
    for place, counts in places:
        table[place] = [[] for _ in counts]
        for row in range(max(counts)):
            for pile, count in zip(table[place], counts, strict=True):
                if row < count and (card := deck.pop(0)) != "Blank":
                    pile.append(card)
    assert rest or not deck
    return table | ({rest: [deck[::-1]]} if rest else {})


def listed_moves(path):
    """The moves of the one solution in a file, in the order of their numbers."""
    moves = {}
    for page in paper.pages(path):
        entries = []
        for char in page.chars:
            if abs(char["size"] - 7.8) < 0.01 and "Bold" not in char["fontname"]:
                if not entries or entries[-1][1]:
                    entries.append(([], []))
                entries[-1][0].append(char["text"])
            elif abs(char["size"] - 9.5) < 0.01:
                entries[-1][1].append(char)
        moves |= {int("".join(number)): spelt(chars) for number, chars in entries}
    assert sorted(moves) == list(range(1, len(moves) + 1))
    return [moves[number] for number in sorted(moves)]


class Player:
    """Plays a deal from its listed moves, doing no more than the printed `key` says."""

    def __init__(self, game, piles, key):
        self.game, self.table, self.key = game, TABLES[game](piles), key
        self.names = [f"{place} {at + 1}" for place, each in piles.items() for at in range(len(each))]
        self._make_obvious_moves()

    def follow(self, move):
        table = self.table
        if turns := re.fullmatch(rf"Turn (?:up|until) ?({_CARD}) ?(?:\((\d+)\))?", move):
            for _ in range(int(turns[2] or 1)):
                table.play(f"{table.stock} 1", f"{table.waste} 1", 1)
            assert table.pile(f"{table.waste} 1")[-1] == turns[1]
        elif move == "Redeal":
            table.play(f"{table.waste} 1", f"{table.stock} 1", len(table.pile(f"{table.waste} 1")))
        else:
            card, more, goal = re.fullmatch(rf"({_CARD}) ?(?:\+(\d+))? ?→ ?(.+)", move).groups()
            source, count = self._holding(card), 1 + int(more or 0)
            assert table.pile(source)[-count] == card
            table.play(source, self._target(goal, source), count)
        self._make_obvious_moves()

    def _holding(self, card):
        return next(name for name in self.names if card in self.table.pile(name))

    def _target(self, goal, source):
        if re.fullmatch(_CARD, goal):
            name = self._holding(goal)
            assert self.table.pile(name)[-1] == goal
            # Only where nothing else is built on may a card stand for a foundation.
            assert self.game in ("friday13", "steps") or not name.startswith(self.table.home)
            return name
        if gap := re.fullmatch(r"row (\d), ?no\. ?(\d)", goal):
            return f"grid {9 * (int(gap[1]) - 1) + int(gap[2])}"
        if marked := re.fullmatch(r"Foundation ?“(\w+)”", goal):
            return f"foundations {_MARKS[self.game].split().index(marked[1]) + 1}"
        label, number = re.fullmatch(r"(\D+?) ?(\d*)", goal).groups()
        (place,) = (key for name, key in _PLACES.items() if name.replace(" ", "") == label.replace(" ", ""))
        assert not (place == "foundations" and self.game in _MARKS)
        if number:
            return f"{place} {number}"
        assert place == self.table.home
        return self._home_for(source)

    def _home_for(self, source):
        homes = (name for name in self.names if name.startswith(self.table.home))
        return next((name for name in homes if self.table.is_legal(source, name, 1)), None)

    def _make_obvious_moves(self):
        while "Such moves are not listed" in self.key:
            if not (source := next(filter(self._is_obvious, self.names), None)):
                return
            self.table.play(source, self._home_for(source), 1)

    def _is_obvious(self, source):
        table = self.table
        is_turned = source.split()[0] == table.waste
        if (is_turned and "wait until a move names them" in self.key) or not self._home_for(source):
            return False
        if "whenever a card can go there" in self.key:
            return True
        builds = (lambda below, card: rank(below) == up(card)) if self.game == "fours" else table.builds
        home = {card for pile in table.piles[table.home] for card in pile}
        deck = (each + suit for each in STANDARD for suit in "SHDC")
        return all(card in home for card in deck if builds(table.pile(source)[-1], card))

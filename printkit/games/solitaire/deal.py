"""A numbered deal: its shuffle, the verdict on it, and its forms in JSON."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, final, get_args

from printkit import limits
from printkit.errors import PuzzleError
from printkit.games.solitaire.engine import Move, Position, is_won, lay_out, play_through, score
from printkit.games.solitaire.rules import Card, Rules
from printkit.sealed import Sealed

Verdict: TypeAlias = Literal["winnable", "unwinnable", "undecided"]
Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
RunLevel: TypeAlias = Literal[Level, "mixed"]
RUN_LEVELS: tuple[RunLevel, ...] = get_args(RunLevel)
# A move as JSON has it: ["columns 5", "cells 1", 1].
NamedMove: TypeAlias = tuple[str, str, int]


def shuffled_deck(rules: Rules, number: int) -> list[Card]:
    """Shuffle as Microsoft's FreeCell does, and list the top card first. People keep these numbers."""
    limits.require_within(number, limits.DEAL_NUMBER, "play.wrong_number")
    left, state, deck = list(rules.deck), number, []
    while left:
        state = (state * 214013 + 2531011) % 2**31
        at = (state >> 16) % len(left)
        deck.append(left[at])
        left[at] = left[-1]
        left.pop()
    return deck


def opening_of(rules: Rules, number: int) -> Position:
    return lay_out(rules, shuffled_deck(rules, number))


@final
class Winnable(Sealed):
    """A deal that the engine has played to a win. Only `replay` makes one, and it cannot be altered.

    It has no `level` if it was not graded, or if it hides cards and the model player never won it.
    """

    __slots__ = ("level", "moves", "number", "opening", "rules", "score")
    made_by = "replay(rules, number, moves)"
    verdict: Literal["winnable"] = "winnable"
    rules: Rules
    number: int
    opening: Position
    moves: tuple[Move, ...]
    level: Level | None
    score: int | None

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        # A copy, or an arrival from another process, is replayed afresh.
        return replay, (self.rules, self.number, self.moves, self.level)

    def __repr__(self) -> str:
        return f"Winnable({self.rules.title!r}, {self.number}, {self.level})"


@dataclass(frozen=True)
class Unsolved:
    """A deal for which no win was found."""

    rules: Rules
    number: int
    opening: Position
    verdict: Literal["unwinnable", "undecided"]


Deal: TypeAlias = Winnable | Unsolved


def replay(rules: Rules, number: int, moves: Iterable[Move], level: Level | None = None) -> Winnable:
    """Play a deal's moves with the engine. Raise PuzzleError unless all are legal and they win."""
    moves = tuple(moves)
    positions = play_through(rules, opening_of(rules, number), moves)
    if not is_won(rules, positions[-1]):
        raise PuzzleError("moves.no_win", number=number)
    deal = object.__new__(Winnable)
    values = {"rules": rules, "number": number, "opening": positions[0], "moves": moves, "level": level}
    for name, value in {**values, "score": score(rules, positions[-1])}.items():
        object.__setattr__(deal, name, value)
    return deal


def easiest_first(deals: Iterable[Winnable]) -> list[Winnable]:
    """Sort deals by level. One that has none counts as easy."""
    return sorted(deals, key=lambda deal: LEVELS.index(deal.level or "easy"))


def to_stored(deal: Winnable) -> dict[str, Any]:
    """Return all that must be kept of a deal, besides its rules, as data for JSON."""
    return {"number": deal.number, "level": deal.level, "moves": deal.moves}


def from_stored(rules: Rules, stored: Mapping[str, Any]) -> Winnable:
    """Replay a deal that was kept. Raise ValueError for an unknown level."""
    level = LEVELS[LEVELS.index(stored["level"])] if stored["level"] else None
    return replay(rules, int(stored["number"]), (Move(*move) for move in stored["moves"]), level)


def name_moves(rules: Rules, moves: Iterable[Move]) -> list[NamedMove]:
    return [(rules.piles[source].name, rules.piles[target].name, cards) for source, target, cards in moves]


def json_line(deal: Deal, game: str) -> str:
    """Write a deal of the game with this name as one line of JSON, without the line's end."""
    piles: dict[str, list[list[str]]] = {}
    for pile, cards in zip(deal.rules.piles, deal.opening.piles, strict=True):
        piles.setdefault(pile.place, []).append([card.code for card in cards])
    won = deal if isinstance(deal, Winnable) else None
    record = {
        "game": game,
        "number": deal.number,
        "verdict": deal.verdict,
        "level": won.level if won else None,
        "piles": piles,
        "moves": name_moves(deal.rules, won.moves if won else ()),
    }
    if won and won.score:
        record["score"] = won.score
    return json.dumps(record, ensure_ascii=False)

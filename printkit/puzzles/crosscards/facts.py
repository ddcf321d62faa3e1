"""The facts and steps that are about a clued line, and their sentences."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from printkit.cards import RANKS
from printkit.language import say
from printkit.puzzles.model import Cell, LineIndex, cells_of_line
from printkit.puzzles.printed_names import clue_meaning
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.facts import Cards, Cells, Evidence, Fact, FactContext, Limited, Placement
from printkit.puzzles.reasoning.notation import Wanted, about_lines, sentence
from printkit.puzzles.reasoning.step import Step

Filling: TypeAlias = tuple[Wanted, ...]  # such as J J 4, in any order. Further gaps may hold anything

BY_CLUE = "clue"  # the rule by which a line needs all its gaps for other cards
_CROSSING_LINES_TO_STATE = 2
# By how many things are used up: the message for ranks or suits, and that for single cards.
_SHORTAGES = {1: ("lacks_a_sort", "lacks_a_card"), 2: ("lacks_two_sorts", "lacks_two_cards")}


@dataclass(frozen=True)
class Needs(Fact):
    """With the cards that it holds, a line meets its clue only by one of `fillings`; if none, it cannot.

    Other fillings would do if enough of the `lacking` cards were left. `used_up` says that none is.
    """

    line: LineIndex
    clue: str
    held: tuple[Placement, ...]
    fillings: tuple[Filling, ...]
    lacking: tuple[Wanted, ...]
    used_up: bool

    @property
    def evidence(self) -> Evidence:
        return Evidence(tuple(cell for cell, _ in self.held), (self.line,))

    def sentences(self, context: FactContext) -> list[str]:
        if self in context.just_said:
            return [_about_line(self.line, context.size, "needs_the_same")]
        state = partial(_about_line, self.line, context.size, clue=clue_meaning(self.clue))
        if not self.fillings:
            return [state("impossible")]
        fillings, lacking = format_fillings(self.fillings, as_need=True), self.lacking
        if not (self.used_up and len(lacking) in _SHORTAGES):
            return [state("lacks_more" if lacking else "needs", fillings=fillings)]
        of_groups, of_cards = _SHORTAGES[len(lacking)]
        key = of_cards if lacking[0].rank and lacking[0].suit else of_groups
        first, second = (notation.noun(each, "none") for each in (lacking[0], lacking[-1]))
        return [state(key, fillings=fillings, first=first, second=second)]

    def leads(self, size: int) -> list[str]:
        wanted = self.fillings[0][0]
        sort = "suit" if not wanted.rank else "card" if wanted.suit else "rank"
        line, count = notation.lines([self.line], size), max(map(len, self.fillings))
        return [say(f"nudge.line_needs.{sort}", count, line=line, clue=clue_meaning(self.clue))]


@dataclass(frozen=True)
class Crossing(Fact):
    """The needs of these lines count too. It stands for them where they are too many to spell out."""

    lines: tuple[LineIndex, ...]

    def sentences(self, context: FactContext) -> list[str]:
        return [about_lines("crossing", self.lines, context.size)]


@dataclass(frozen=True)
class Takers(Fact):
    """Of a line's gaps only `cells`, which may be none, can take a `wanted` card. That `defeats` fillings."""

    line: LineIndex
    wanted: Wanted
    cells: Cells
    defeats: tuple[Filling, ...] = ()

    @property
    def evidence(self) -> Evidence:
        return Evidence(self.cells)

    def sentences(self, context: FactContext) -> list[str]:
        state = partial(_about_obstacle, self, context.size, wanted=notation.noun(self.wanted, "object"))
        if not self.cells:
            return [state("no_taker" if self.defeats == ((self.wanted,),) else "no_taker_defeats")]
        key = "few_takers_defeat" if self.defeats else "takers"
        return [state(key, len(self.cells), cells=notation.cells(self.cells, context.size))]


@dataclass(frozen=True)
class Stock(Fact):
    """Of the `wanted` cards left a line can have only `cards`: the `unfit` ones fit none of its gaps."""

    line: LineIndex
    wanted: Wanted
    cards: Cards
    unfit: Cards
    defeats: tuple[Filling, ...] = ()

    @property
    def evidence(self) -> Evidence:
        return Evidence(cards=self.cards)

    def sentences(self, context: FactContext) -> list[str]:
        count = len(self.cards)
        state = partial(_about_obstacle, self, context.size, cards=notation.cards(self.cards, "and"))
        if self.unfit:
            wanted, unfit = notation.noun(self.wanted, "object"), notation.cards(self.unfit, "and")
            return [
                state(
                    "stock_defeats" if self.defeats else "stock_that_fits", count, wanted=wanted, unfit=unfit
                )
            ]
        if any(
            each == replace(self, line=each.line) for each in context.just_said if isinstance(each, Stock)
        ):
            return []
        return [state("stock", count, sort=notation.noun(self.wanted, "only", count))]


@dataclass(frozen=True)
class Misfit(Fact):
    """These fillings fail at one gap: it would have to be `both` of two cards, or else can take none."""

    line: LineIndex
    cell: Cell
    both: tuple[Wanted, ...]
    defeats: tuple[Filling, ...] = ()

    @property
    def evidence(self) -> Evidence:
        return Evidence((self.cell,))

    def sentences(self, context: FactContext) -> list[str]:
        state = partial(_about_obstacle, self, context.size, cell=notation.cells([self.cell], context.size))
        if not self.both:
            choices = dict.fromkeys(card for filling in self.defeats for card in filling)
            return [state("idle", choices=notation.wanted(choices, "subject", "nor"))]
        first, second = (notation.noun(each, "subject") for each in self.both)
        return [state("both", first=first, second=second)]


Obstacle: TypeAlias = Takers | Stock | Misfit


class LineStep(Step):
    """A step about one line. Its facts begin with what that line needs, and then any that cross it."""

    @property
    def needs(self) -> list[Needs]:
        return [fact for fact in self.facts if isinstance(fact, Needs)]

    def stated_facts(self) -> Sequence[Fact]:
        own, *crossing = self.needs
        rest = [fact for fact in self.facts if not isinstance(fact, Needs | Limited)]
        if len(crossing) > _CROSSING_LINES_TO_STATE:
            return [own, Crossing(tuple(each.line for each in crossing)), *rest]
        return [own, *crossing, *rest]

    def nudge(self) -> list[str]:
        own, *crossing = self.nudge_lines
        blanks = {"line": self.name_subject(), "cell": self.name_targets()}
        if not crossing:
            return [say(f"nudge.{self.technique}", None, **blanks)]
        crossed = {cell for line in crossing for cell in cells_of_line(line, self.size)}
        gaps = notation.cells((cell for cell in cells_of_line(own, self.size) if cell in crossed), self.size)
        lines = notation.lines(crossing, self.size)
        return [say(f"nudge.crossed.{self.technique}", len(crossing), lines=lines, gaps=gaps, **blanks)]

    def name_subject(self) -> str:
        return notation.lines(self.nudge_lines[:1], self.size)

    @property
    def nudge_lines(self) -> Sequence[LineIndex]:
        return [each.line for each in self.needs]


class ForcedGapStep(LineStep):
    def state_ruled_out(self) -> list[str]:
        return [
            sentence(
                "so.forced_gap",
                len(fact.cells),
                cells=notation.cells(fact.cells, self.size),
                wanted=notation.wanted(fact.wanted, "subject"),
            )
            for fact in self.facts
            if isinstance(fact, Limited)
        ]


class ReservedCardsStep(LineStep):
    sweeps = True

    @property
    def key_cards(self) -> Cards:
        return tuple(card for _, card in self.ruled_out)

    def state_ruled_out(self) -> list[str]:
        needs = self.needs[0]
        first, *others = needs.fillings
        # A reader would miss a card that the line plainly needs, even if no later step turns on it.
        plainly = {(each.rank, each.suit) for each in first if all(each in other for other in others)}
        cards = {card for card in self.left if (card.rank, card.suit) in plainly}
        cards |= {card for _, card in self.ruled_out}
        return [
            _about_line(needs.line, self.size, "reserved", len(cards), cards=notation.cards(cards, "and"))
        ]


def _about_line(line: LineIndex, size: int, key: str, count: int | None = None, /, **blanks: str) -> str:
    """Fill in a message about a line. A language may begin the sentence with its name, or not."""
    within, opening = notation.lines([line], size), notation.lines([line], size, opening=True)
    return sentence(f"line.{key}", count, line=within, opening_line=opening, **blanks)


def _about_obstacle(fact: Obstacle, size: int, key: str, count: int | None = None, /, **blanks: str) -> str:
    defeated = {"fillings": format_fillings(fact.defeats)} if fact.defeats else {}
    return _about_line(fact.line, size, key, count, **defeated, **blanks)


def format_fillings(choices: Sequence[Filling], *, as_need: bool = False) -> str:
    """Write fillings as 'J J 4, or 5–9'.

    `as_need` is for what a line needs, which reads better as 'a 2 and a 7' or '9 10 J, plus a 7 or a queen'.
    """
    if all(len(choice) == 1 for choice in choices):
        return notation.wanted((choice[0] for choice in choices), "object")
    if as_need and len(choices) == 1 and len(set(choices[0])) == len(choices[0]) == notation.MOST_NOUNS:
        return notation.wanted(choices[0], "object", "and")
    common = tuple(card for card in choices[0] if all(card in each for each in choices))
    extras = [[card for card in each if card not in common] for each in choices]
    one_apart = all(len(each) == len(common) + 1 for each in choices) and all(
        len(each) == 1 for each in extras
    )
    if as_need and one_apart and len(common) > 1:
        others = notation.wanted((extra for (extra,) in extras), "object")
        return say("notation.plus", common=_format_filling(common), choices=others)
    return notation.chained("notation.or_else", map(_format_filling, choices))


def _format_filling(filling: Filling) -> str:
    if len(filling) == 1:
        return notation.wanted(filling, "object")
    held = tuple(card.rank for card in filling)
    is_run = any((*RANKS, "A")[start : start + len(held)] == held for start in range(len(RANKS)))
    if is_run and len(held) >= notation.SHORTEST_RANGE:
        return f"{notation.symbol(filling[0])}–{notation.symbol(filling[-1])}"
    return notation.NO_BREAK.join(map(notation.symbol, filling))

"""The rules of a game of piles, compiled for the solver and the model player.

A pile is a string: a letter for its kind, and then a letter for each card from the bottom up. Cards that no
rule tells apart share a letter, and so do piles. Beyond that, the choices leave out only what cannot matter:

- Where a safe move exists, it is the one choice (see `dependants`).
- A stock that may be gone through without end offers every card at any time, so it is one open `reserve`.
- A card from the reserve is of no use on another pile until something is built on it, and it can wait in the
  reserve until then. So the next move must build on it.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import lru_cache
from itertools import count as count_from
from typing import Generic, TypeAlias, TypeVar

from printkit.games.play import UNLIMITED
from printkit.games.solitaire.engine import Move, Position, build_fault, start_fault
from printkit.games.solitaire.rules import Card, Pile, Rules
from printkit.games.solitaire.safe_moves import dependants, has_fixed_foundations
from printkit.games.solitaire.search import Choice, Step

# The piles, and last a note: a mark for each redeal made, or the card that must be built on next.
State: TypeAlias = tuple[str, ...]
Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_NOTE, _REDEALT, _UNKNOWN, _UNKNOWN_HIDDEN = "\0\1\2\3"
_CACHED = 60_000

W = {
    "card": 10,
    "block": 20,
    "run": 5,
    "slope": 1,
    "taken": 10,
    "cell": 15,
    "hidden": 15,
    "room": 2,
    "waste": 10,
    "reserve": 0,
    "pile": 0,
}


class _Table(dict[Key, Value], Generic[Key, Value]):
    """A function's values, each computed when it is first looked up. This is quicker than a call."""

    def __init__(self, compute: Callable[[Key], Value], most: int = _CACHED) -> None:
        self._compute, self._most = compute, most

    def __missing__(self, key: Key) -> Value:
        if len(self) > self._most:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class _Letters:
    """The letters of a game's cards and piles, and which cards each pile takes."""

    def __init__(self, rules: Rules, starts: tuple[int | str, ...]) -> None:
        unused = map(chr, count_from(4))
        suits_matter = any(pile.suit or (pile.build and pile.build.suit != "any") for pile in rules.piles)
        alike = _Table[Hashable, str](lambda _: next(unused))
        self.of_card = {card: alike[card if suits_matter else card.value] for card in rules.cards}
        cards = {letter: card for card, letter in self.of_card.items()}
        self.all = "".join(cards)
        self.hidden = {letter: next(unused) for letter in cards} | {_UNKNOWN: _UNKNOWN_HIDDEN}
        self.shown = {hidden: letter for letter, hidden in self.hidden.items()}
        self.mask = str.maketrans(dict.fromkeys(self.shown, _UNKNOWN_HIDDEN))
        self.of_pile = [
            alike[pile._replace(number=pile.number * pile.in_order, dealt=0)] for pile in rules.piles
        ]
        self.pile = dict(zip(self.of_pile, range(len(rules.piles)), strict=True))

        def taken(kind: str, top: str) -> str:
            at = self.pile[kind]
            pile, below = rules.piles[at], cards.get(top)
            if top == kind:
                return "".join(
                    each for each in cards if not start_fault(rules, pile, starts[at], cards[each])
                )
            if not (below and pile.build):
                return ""
            return "".join(each for each in cards if not build_fault(rules, pile, below, cards[each]))

        def table(kind: str) -> _Table[str, str]:
            return _Table(lambda top: taken(kind, top))

        # For each kind of pile, the cards that may go on each last letter.
        self.takes = {kind: table(kind) for kind in self.pile}

    def spell(self, cards: Sequence[Card]) -> str:
        return "".join(self.of_card[card] for card in cards)


_letters_of = lru_cache(maxsize=16)(_Letters)


class PileSpace:
    """The states that can follow from a position in a game of piles."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self._rules, self._position = rules, position
        self._letters = letters = _letters_of(rules, position.starts)
        self.foundations: Collection[int] = rules.foundations
        stock, piles = rules.stock, rules.piles
        self._reserve = stock.waste if stock and _is_reserve(rules, position) else -1
        self._stock = stock if self._reserve < 0 else None
        self.stocks: Collection[int] = {
            at
            for at, pile in enumerate(piles)
            if (self._stock and at == self._stock.pile)
            or (pile.gives and pile.face_up == "none" and not pile.takes_cards)
        }
        self._must_build = bool(self.foundations) and not any(
            pile.sources or (pile.in_order and at not in self.foundations) for at, pile in enumerate(piles)
        )
        self._dependants = {
            letters.of_card[card]: frozenset(letters.spell(list(cards)))
            for card, cards in dependants(rules).items()
        }
        self._sources = [at for at, pile in enumerate(piles) if pile.gives]
        self._targets = [
            (at, letters.takes[letters.of_pile[at]], pile.capacity or len(rules.cards), _earlier(piles, at))
            for at, pile in enumerate(piles)
            if pile.takes_cards
        ]
        self._allowed = [[not to.sources or pile.place in to.sources for to in piles] for pile in piles]
        self._cells = [letters.of_pile[at] for at, pile in enumerate(piles) if pile.is_cell]
        self._to_empty = [
            at for at in range(len(piles)) if (at in rules.goal_piles) == (rules.goal == "clear")
        ]
        self._offers = _Table(self._list_offers)
        self.start = self._compile(position)
        self._is_fixed = has_fixed_foundations(rules) or not self.foundations
        self._costs = _Table(self._cost_table, 300)
        self._first_costs = self._cost_table(tuple(letters.of_pile[at] for at in self.foundations))

    def estimate(self, state: State) -> int:
        return sum(map(self._costs_in(state).__getitem__, state))

    def key(self, state: State) -> str:
        return "".join(sorted(state))

    def is_won(self, state: State) -> bool:
        for at in self._to_empty:  # noqa: SIM110 - a loop is three times as quick as all()
            if len(state[at]) > 1:
                return False
        return True

    def visible(self, state: State) -> State:
        mask = self._letters.mask
        return tuple([pile.translate(mask) for pile in state]) if self._rules.hides_cards else state

    def choices(self, state: State) -> list[Choice]:
        costs, offers, foundations = self._costs_in(state), self._offers, self.foundations
        estimate = sum(map(costs.__getitem__, state))
        takers, take_any = self._takers(state)
        choices = self._stock_choices(state) if self._stock else []
        for source in self._sources:
            pile, allowed = state[source], self._allowed[source]
            for count, moved, left in offers[pile]:
                targets = takers[moved[0]] + take_any if moved[0] in takers else take_any
                for target in targets:
                    if target == source or not allowed[target]:
                        continue
                    if len(moved) > 1 and not self._carries(state, source, target, count):
                        continue
                    onto = state[target]
                    new = estimate - costs[pile] + costs[left] - costs[onto] + costs[onto + moved]
                    if target in foundations:
                        if not self._is_fixed:
                            new = self.estimate(self.after(state, source, target, count))
                        elif moved in self._dependants and self._is_safe(state, moved):
                            return [(new, source, target, count)]
                    choices.append((new, source, target, count))
        return choices

    def after(self, state: State, source: int, target: int, count: int) -> State:
        """Make a step. From the reserve, `count` says which card moves."""
        piles, pile = list(state), state[source]
        if source == self._reserve:
            piles[source], moved = pile[:count] + pile[count + 1 :], pile[count]
            piles[-1] = _NOTE + moved if self._must_build and target not in self.foundations else _NOTE
        elif self._stock and source == self._stock.pile:
            piles[source], moved = pile[:-1], self._letters.shown.get(pile[-1], pile[-1])
        elif self._stock and target == self._stock.pile:
            piles[source], moved = (
                pile[0],
                "".join(self._letters.hidden.get(each, each) for each in pile[:0:-1]),
            )
            piles[-1] += _REDEALT * (self._stock.redeals != UNLIMITED)
        else:
            piles[source], moved = self._turned_up(pile[:-count]), pile[-count:]
            if self._reserve >= 0:
                piles[-1] = _NOTE
        piles[target] += moved
        return tuple(piles)

    def moves(self, steps: Sequence[Step]) -> list[Move]:
        if not (stock := self._rules.stock) or self._stock:
            return [Move(*step) for step in steps]
        moves: list[Move] = []
        turned, size = len(self._position.piles[stock.waste]), len(self.start[stock.waste]) - 1
        turn = Move(stock.pile, stock.waste)
        for source, target, count in steps:
            if source == stock.waste:
                if count < turned:
                    moves += [*[turn] * (size - turned), Move(stock.waste, stock.pile, size)]
                    turned = 0
                moves += [turn] * (count - turned)
                turned, size, count = count - 1, size - 1, 1
            moves.append(Move(source, target, count))
        return moves

    def _compile(self, position: Position) -> State:
        letters = self._letters
        piles = [
            kind
            + "".join(map(letters.hidden.__getitem__, letters.spell(cards[:down])))
            + letters.spell(cards[down:])
            for kind, cards, down in zip(letters.of_pile, position.piles, position.hidden, strict=True)
        ]
        stock = self._rules.stock
        if stock and not self._stock:
            piles[stock.waste] += letters.spell(position.piles[stock.pile][::-1])
            piles[stock.pile] = piles[stock.pile][0]
        return (*piles, _NOTE + _REDEALT * (position.redeals if stock and stock.redeals != UNLIMITED else 0))

    def _turned_up(self, pile: str) -> str:
        shown = self._letters.shown
        return pile[:-1] + shown[pile[-1]] if pile[-1] in shown else pile

    def _list_offers(self, pile: str) -> list[tuple[int, str, str]]:
        """List what may be taken from a pile: a step's count, the cards, and the pile that they leave."""
        at = self._letters.pile[pile[0]]
        if at == self._reserve:
            return [(n, pile[n], pile[:n] + pile[n + 1 :]) for n in range(1, len(pile))]
        if len(pile) == 1 or pile[-1] == _UNKNOWN:
            return []
        longest, takes = 1, self._letters.takes[pile[0]]
        if self._rules.piles[at].runs != "never":
            while longest < len(pile) - 1 and pile[-longest] in takes[pile[-longest - 1]]:
                longest += 1
        return [(n, pile[-n:], self._turned_up(pile[:-n])) for n in range(1, longest + 1)]

    def _takers(self, state: State) -> tuple[dict[str, list[int]], list[int]]:
        """Find the piles that take each card, and those that take any. Of like empty piles, one will do."""
        takers: dict[str, list[int]] = {}
        take_any: list[int] = []
        every, empty = self._letters.all, ""
        awaited = state[-1][1:] if self._reserve >= 0 else ""
        for at, takes, capacity, earlier in self._targets:
            pile = state[at]
            if len(pile) > capacity or (awaited and pile[-1] != awaited):
                continue
            if len(pile) == 1:
                if pile in empty or (earlier and any(len(state[other]) == 1 for other in earlier)):
                    continue
                empty += pile
            cards = takes[pile[-1]]
            if cards == every:
                take_any.append(at)
                continue
            for card in cards:
                takers[card] = [*takers[card], at] if card in takers else [at]
        return takers, take_any

    def _stock_choices(self, state: State) -> list[Choice]:
        assert self._stock
        stock, waste, redeals = self._stock
        if len(state[stock]) > 1:
            step = (stock, waste, 1)
        elif len(state[waste]) > 1 and len(state[-1]) - 1 != redeals:
            step = (waste, stock, len(state[waste]) - 1)
        else:
            return []
        return [(self.estimate(self.after(state, *step)), *step)]

    def _carries(self, state: State, source: int, target: int, count: int) -> bool:
        """Say whether a run of `count` cards may move as one."""
        piles = self._rules.piles
        pile = piles[target]
        if pile.place != piles[source].place or (
            pile.capacity and len(state[target]) + count - 1 > pile.capacity
        ):
            return False
        if pile.runs == "any":
            return True
        cells = sum(map(state.count, set(self._cells)))
        spare = sum(
            len(state[at]) == 1 and at != target and other.place == pile.place and other.starts_with_any
            for at, other in enumerate(piles)
        )
        return count <= (cells + 1) << spare

    def _is_safe(self, state: State, card: str) -> bool:
        return self._dependants[card].issubset("".join([state[at] for at in self.foundations]))

    def _costs_in(self, state: State) -> _Table[str, int]:
        if self._is_fixed:
            return self._first_costs
        return self._costs[tuple([state[at] for at in self.foundations])]

    def _cost_table(self, foundations: tuple[str, ...]) -> _Table[str, int]:
        """Make the table of each pile's part of an estimate, for when the foundations hold these cards."""
        turns: dict[str, list[int]] = {}
        for at, foundation in zip(self.foundations, foundations, strict=True):
            pile, takes, cards = self._rules.piles[at], self._letters.takes[foundation[0]], {foundation[-1]}
            for height in range(len(foundation) - 1, pile.capacity or len(self._rules.ranks)):
                cards = {card for below in cards for card in takes[below]}
                for card in cards:
                    turns.setdefault(card, []).append(height + pile.number * pile.in_order)
        for each in turns.values():
            each.sort(reverse=True)
        last = max((each[0] for each in turns.values()), default=0)
        return _Table(lambda pile: self._cost(pile, turns, last), _CACHED if self._is_fixed else 500)

    def _cost(self, pile: str, turns: dict[str, list[int]], last: int) -> int:
        """Estimate the work left in a pile. `turns` says when the foundations will want each card."""
        if len(pile) == 1 or (at := self._letters.pile.get(pile[0], -1)) not in self._to_empty:
            return 0
        rule, cost = self._rules.piles[at], W["card"] * (len(pile) - 1)
        if not self.foundations:
            return 3 * cost
        if at in self.stocks or at == self._reserve:
            return cost + W["reserve"] * (len(pile) - 1)
        if rule.capacity == 1:
            return cost + W["cell"]
        takes, shown = self._letters.takes[pile[0]], self._letters.shown
        is_built = bool(rule.build and rule.build.steps)
        soonest, below = last, pile[0]
        for letter in pile[1:]:
            if letter in shown:
                cost += W["hidden"]
            wanted = turns.get(shown.get(letter, letter), ())
            for turn in wanted:
                if turn <= soonest:
                    soonest = turn
                    break
            else:
                if is_built and letter in takes[below]:
                    cost += W["run"]
                elif wanted:
                    cost += W["block" if is_built else "waste"] + W["slope"] * (wanted[-1] - soonest)
            below = letter
        if is_built:
            return cost + W["taken" if rule.starts_with_any else "pile"]
        return cost + W["room"] * (last - soonest) * bool(rule.build)


def _is_reserve(rules: Rules, position: Position) -> bool:
    """Say whether every card of the stock and the waste can be played at any time, at no risk."""
    assert rules.stock
    stock, waste, redeals = rules.stock
    pile = rules.piles[waste]
    same_goal = (stock in rules.goal_piles) == (waste in rules.goal_piles)
    return (
        redeals == UNLIMITED and pile.gives and not (pile.takes_cards or position.hidden[waste]) and same_goal
    )


def _earlier(piles: Sequence[Pile], at: int) -> list[int]:
    """List the piles that must be started before this one."""
    return [other for other in range(at) if piles[at].in_order and piles[other].place == piles[at].place]

"""The rules of a game of piles, compiled for the solver and the model player.

Its choices leave out only what cannot change a verdict:

- Piles that are alike may swap their cards, so only one such position is searched.
- Of a pile that no card ever leaves, only the top card and the height count.
- A safe move is the only choice where there is one. `dependants` gives the proof.
- A stock that may be gone through without end offers each card at any time, so it is one open `reserve`.
- A card from the reserve is of no use on another pile until something is built on it, and it can wait in the
  reserve until then. So the next move must build on it.
"""

from collections.abc import Collection, Sequence
from typing import TypeAlias

from printkit.games.play import UNLIMITED
from printkit.games.solitaire.engine import Move, Position
from printkit.games.solitaire.rules import Pile, Rules
from printkit.games.solitaire.safe_moves import dependants, has_fixed_foundations
from printkit.games.solitaire.solving.encoding import REDEALT, STATUS, UNKNOWN, encoding_of
from printkit.games.solitaire.solving.estimate import Estimator
from printkit.games.solitaire.solving.search import Action, Choice
from printkit.lookup import Lookup

# The piles, and last a status: a mark for each redeal made, or the card that must be built on next.
State: TypeAlias = tuple[str, ...]


class PileSpace:
    """The states that can follow from a position in a game of piles."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self._rules, self._position = rules, position
        self._encoding = encoding = encoding_of(rules, position.starts)
        stock, piles = rules.stock, rules.piles
        self._reserve = stock.waste if stock and _has_reserve(rules, position) else None
        self._stock = stock if self._reserve is None else None
        self._hides_cards = any(position.hidden) or bool(self._stock)
        self.foundations: Collection[int] = rules.foundations
        self.stocks: Collection[int] = {
            at
            for at, pile in enumerate(piles)
            if (self._stock and at == self._stock.pile)
            or (pile.gives and pile.face_up == "none" and not pile.takes_cards and at != self._reserve)
        }
        self.start = self._compile(position)

        self._sources = [at for at, pile in enumerate(piles) if pile.gives]
        self._targets = [
            (at, encoding.takes[encoding.of_pile[at]], pile.capacity or len(rules.cards), _earlier(piles, at))
            for at, pile in enumerate(piles)
            if pile.takes_cards
        ]
        self._allowed = [[not to.sources or pile.place in to.sources for to in piles] for pile in piles]
        self._cells = {encoding.of_pile[at] for at, pile in enumerate(piles) if pile.is_cell}
        self._to_empty = [
            at for at in range(len(piles)) if (at in rules.goal_piles) == (rules.goal == "clear")
        ]
        self._closed = {encoding.of_pile[at] for at in range(len(piles)) if _is_closed(rules, at)}
        self._offers = Lookup(self._list_offers)
        self._dependants = {
            encoding.of_card[card]: frozenset(encoding.spell(cards))
            for card, cards in dependants(rules).items()
        }
        self._must_build = bool(self.foundations) and not any(pile.sources or pile.in_order for pile in piles)

        unordered = self.stocks if self._reserve is None else {*self.stocks, self._reserve}
        estimator = Estimator(rules, encoding, self._to_empty, unordered)
        self._costs = Lookup[tuple[str, ...], Lookup[str, int]](
            lambda piles: estimator.costs(piles, 200), 1_000
        )
        # Where each card has one place to end in, costs do not depend on what the foundations hold.
        self._fixed_costs = None
        if has_fixed_foundations(rules) or not self.foundations:
            self._fixed_costs = estimator.costs(
                tuple(encoding.of_pile[at] for at in self.foundations), 60_000
            )

    def estimate(self, state: State) -> int:
        return sum(map(self._costs_in(state).__getitem__, state))

    def key(self, state: State) -> str:
        if self._closed:
            closed = self._closed
            state = tuple(
                [each[0] + each[-1] * (len(each) - 1) if each[0] in closed else each for each in state]
            )
        return "".join(sorted(state))

    def is_won(self, state: State) -> bool:
        return sum([len(state[at]) for at in self._to_empty]) == len(self._to_empty)

    def is_midway(self, state: State) -> bool:
        return self._reserve is not None and state[-1] != STATUS

    def visible(self, state: State) -> State:
        table = self._encoding.to_unknown
        return tuple([pile.translate(table) for pile in state]) if self._hides_cards else state

    def choices(self, state: State) -> list[Choice]:
        costs, offers, foundations = self._costs_in(state), self._offers, self.foundations
        estimate = sum(map(costs.__getitem__, state))
        takers, take_any = self._takers(state)
        choices = self._stock_choices(state)
        for source in self._sources:
            pile, allowed = state[source], self._allowed[source]
            for count, moved, left in offers[pile]:
                for target in takers[moved[0]] + take_any if moved[0] in takers else take_any:
                    if target == source or not allowed[target]:
                        continue
                    if len(moved) > 1 and not self._carries(state, source, target, count):
                        continue
                    onto = state[target]
                    new = estimate - costs[pile] + costs[left] - costs[onto] + costs[onto + moved]
                    if target in foundations:
                        if self._fixed_costs is None:
                            new = self.estimate(self.after(state, source, target, count))
                        elif self._is_safe(state, moved):
                            return [(new, source, target, count)]
                    choices.append((new, source, target, count))
        return choices

    def after(self, state: State, source: int, target: int, count: int) -> State:
        """Make an action. From the reserve, `count` says which card moves."""
        piles, pile = list(state), state[source]
        if source == self._reserve:
            piles[source], moved = pile[:count] + pile[count + 1 :], pile[count]
            piles[-1] = STATUS + moved if self._must_build and target not in self.foundations else STATUS
        elif self._stock and source == self._stock.pile:
            piles[source], moved = pile[:-1], self._encoding.face_up.get(pile[-1], pile[-1])
        elif self._stock and target == self._stock.pile:
            piles[source], moved = pile[0], self._redealt(pile[:0:-1])
            piles[-1] += REDEALT * (self._stock.redeals != UNLIMITED)
        else:
            piles[source], moved = self._turn_up(pile[:-count]), pile[-count:]
            if self._reserve is not None:
                piles[-1] = STATUS
        piles[target] += moved
        return tuple(piles)

    def moves(self, actions: Sequence[Action]) -> list[Move]:
        """Turn actions into moves, going through the stock to reach each card that comes from the reserve."""
        if self._stock or not (stock := self._rules.stock):
            return [Move(*action) for action in actions]
        moves: list[Move] = []
        turned, size = len(self._position.piles[stock.waste]), len(self.start[stock.waste]) - 1
        turn = Move(stock.pile, stock.waste)
        for source, target, count in actions:
            if source == stock.waste:
                if count < turned:
                    moves += [*[turn] * (size - turned), Move(stock.waste, stock.pile, size)]
                    turned = 0
                moves += [turn] * (count - turned)
                turned, size, count = count - 1, size - 1, 1
            moves.append(Move(source, target, count))
        return moves

    def _compile(self, position: Position) -> State:
        encoding, stock = self._encoding, self._rules.stock
        piles = [
            kind + encoding.turn_down(encoding.spell(cards[:hidden])) + encoding.spell(cards[hidden:])
            for kind, cards, hidden in zip(encoding.of_pile, position.piles, position.hidden, strict=True)
        ]
        if stock and not self._stock:
            piles[stock.waste] += encoding.spell(position.piles[stock.pile][::-1])
            piles[stock.pile] = piles[stock.pile][0]
        return (*piles, STATUS + REDEALT * (position.redeals if stock and stock.redeals != UNLIMITED else 0))

    def _turn_up(self, pile: str) -> str:
        face_up = self._encoding.face_up
        return pile[:-1] + face_up[pile[-1]] if pile[-1] in face_up else pile

    def _redealt(self, cards: str) -> str:
        return "".join(self._encoding.face_down.get(card, card) for card in cards)

    def _list_offers(self, pile: str) -> list[tuple[int, str, str]]:
        """List what may be taken from a pile: an action's count, the cards, and the pile that they leave."""
        at = self._encoding.pile_of[pile[0]]
        if at == self._reserve:
            return [(n, pile[n], pile[:n] + pile[n + 1 :]) for n in range(1, len(pile))]
        if len(pile) == 1 or pile[-1] == UNKNOWN:
            return []
        longest, takes = 1, self._encoding.takes[pile[0]]
        if self._rules.piles[at].runs != "never":
            while longest < len(pile) - 1 and pile[-longest] in takes[pile[-longest - 1]]:
                longest += 1
        return [(n, pile[-n:], self._turn_up(pile[:-n])) for n in range(1, longest + 1)]

    def _takers(self, state: State) -> tuple[dict[str, list[int]], list[int]]:
        """Find the piles that take each card, and those that take any. Of like empty piles, one will do."""
        takers: dict[str, list[int]] = {}
        take_any: list[int] = []
        every, empty = self._encoding.all_cards, ""
        awaited = "" if self._reserve is None else state[-1][1:]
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
        if not self._stock:
            return []
        stock, waste, redeals = self._stock
        if len(state[stock]) > 1:
            action = (stock, waste, 1)
        elif len(state[waste]) > 1 and len(state[-1]) - 1 != redeals:
            action = (waste, stock, len(state[waste]) - 1)
        else:
            return []
        return [(self.estimate(self.after(state, *action)), *action)]

    def _carries(self, state: State, source: int, target: int, count: int) -> bool:
        """Say whether a run of `count` cards may move as one."""
        piles = self._rules.piles
        pile, height = piles[target], len(state[target]) - 1 + count
        if pile.place != piles[source].place or height > (pile.capacity or height):
            return False
        if pile.runs == "any" or count <= (most := sum(map(state.count, self._cells)) + 1):
            return True
        empty = (other for at, other in enumerate(piles) if len(state[at]) == 1 and at != target)
        return count <= most << sum(other.place == pile.place and other.starts_with_any for other in empty)

    def _is_safe(self, state: State, card: str) -> bool:
        needs = self._dependants.get(card)
        return needs is not None and needs.issubset("".join([state[at] for at in self.foundations]))

    def _costs_in(self, state: State) -> Lookup[str, int]:
        if self._fixed_costs is None:
            return self._costs[tuple([state[at] for at in self.foundations])]
        return self._fixed_costs


def _has_reserve(rules: Rules, position: Position) -> bool:
    """Say whether every card of the stock and the waste can be played at any time, at no risk."""
    if not rules.stock or rules.stock.redeals != UNLIMITED:
        return False
    stock, waste, _ = rules.stock
    pile, is_goal = rules.piles[waste], stock in rules.goal_piles or waste in rules.goal_piles
    return pile.gives and not (pile.takes_cards or position.hidden[waste] or is_goal)


def _is_closed(rules: Rules, at: int) -> bool:
    """Say whether no card ever leaves a pile, while its cards can lie in more than one order."""
    pile, stock = rules.piles[at], rules.stock
    if stock and at in stock[:2]:
        return at == stock.waste and not (pile.gives or stock.redeals)
    return not pile.gives and pile.build is not None and len(pile.build.steps) != 1


def _earlier(piles: Sequence[Pile], at: int) -> list[int]:
    """List the piles that must be started before this one."""
    return [other for other in range(at) if piles[at].in_order and piles[other].place == piles[at].place]

"""The engine: the plain statement of which moves are legal, and what they do. It plays every solitaire."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from printkit.errors import PuzzleError
from printkit.games.play import UNLIMITED
from printkit.games.solitaire.rules import ANY, DEALT, NONE, Card, Pile, Rules
from printkit.notices import Notice


class Move(NamedTuple):
    """Moving the top `cards` of one pile to another.

    Turning a card is a move from the stock to the waste, and a redeal is a move of the whole waste back.
    """

    source: int
    target: int
    cards: int = 1


class Position(NamedTuple):
    """Where the cards lie. Each pile is listed from its bottom card up."""

    piles: tuple[tuple[Card, ...], ...]
    hidden: tuple[int, ...]  # how many cards of each pile lie face down
    starts: tuple[int | str, ...]  # what each pile takes when empty: a card's value, ANY or NONE
    redeals: int = 0  # made so far
    moves: int = 0


def lay_out(rules: Rules, deck: Sequence[Card]) -> Position:
    """Deal a shuffled deck, whose top card is listed first."""
    piles: list[list[Card]] = [[] for _ in rules.piles]
    for at, card in (*rules.base_cards, *zip(rules.dealing, deck, strict=False)):
        piles[at].append(card)
    if rules.rest is not None:
        piles[rules.rest] += reversed(deck[len(rules.dealing) :])
    kept = tuple(tuple(card for card in cards if card not in rules.blanks) for cards in piles)
    dealt = list(zip(rules.piles, kept, strict=True))
    first = {pile.place: cards[0].value for pile, cards in reversed(dealt) if cards}
    return Position(
        piles=kept,
        hidden=tuple(_dealt_face_down(pile, len(cards)) for pile, cards in dealt),
        starts=tuple(
            first.get(pile.place, ANY) if pile.empty == DEALT else pile.empty for pile in rules.piles
        ),
    )


def legal_moves(rules: Rules, position: Position) -> list[Move]:
    return [move for move in _conceivable_moves(rules, position) if not why_illegal(rules, position, move)]


def make_move(rules: Rules, position: Position, move: Move) -> Position:
    """Return the position after a move, with any card that it frees turned up. Raise if it is illegal."""
    if fault := why_illegal(rules, position, move):
        raise PuzzleError(fault)
    source, target, count = move
    piles, hidden = list(position.piles), list(position.hidden)
    piles[source], moved = piles[source][:-count], piles[source][-count:]
    redeal = is_redeal(rules, move)
    piles[target] += moved[::-1] if redeal else moved
    hidden[source] = min(hidden[source], max(len(piles[source]) - rules.piles[source].gives, 0))
    if redeal and rules.piles[target].face_up != "all":
        hidden[target] = count
    return Position(
        tuple(piles), tuple(hidden), position.starts, position.redeals + redeal, position.moves + 1
    )


def play_through(rules: Rules, position: Position, moves: Iterable[Move]) -> list[Position]:
    """List a position and those that follow from it, move by move."""
    positions = [position]
    for move in moves:
        positions.append(make_move(rules, positions[-1], move))
    return positions


def is_turn(rules: Rules, move: Move) -> bool:
    return rules.stock is not None and move[:2] == (rules.stock.pile, rules.stock.waste)


def is_redeal(rules: Rules, move: Move) -> bool:
    return rules.stock is not None and move[:2] == (rules.stock.waste, rules.stock.pile)


def score(rules: Rules, position: Position) -> int | None:
    """Return what a win in this position scores, if the game has a score."""
    return None if rules.score is None else rules.score - position.moves


def is_won(rules: Rules, position: Position) -> bool:
    if score(rules, position) == 0:
        return False
    if rules.goal == "in_runs":
        return is_in_runs(rules, grid_of(position))
    filled = {at for at, pile in enumerate(position.piles) if pile}
    return filled <= set(rules.goal_piles) if rules.goal == "all_on" else filled.isdisjoint(rules.goal_piles)


def grid_of(position: Position) -> tuple[Card | None, ...]:
    """Return the card in each place of a game with gaps, and None for each gap."""
    return tuple(pile[0] if pile else None for pile in position.piles)


def is_in_runs(rules: Rules, grid: Sequence[Card | None]) -> bool:
    """Say whether each suit lies in one unbroken, rising run, which may start at any rank."""
    for _, group in groupby(grid, lambda card: card and card.suit):
        values = [card.value for card in group if card]
        if values and values != [(values[0] + at) % len(rules.ranks) for at in range(len(rules.ranks))]:
            return False
    return True


def why_illegal(rules: Rules, position: Position, move: Move) -> Notice | None:
    """Return the rule that forbids a move, or None if it is legal."""
    source, target, count = move
    piles = position.piles
    if source == target or not (0 <= source < len(piles) and 0 <= target < len(piles)):
        return Notice("moves.nowhere")
    if not 1 <= count <= len(piles[source]):
        return Notice("moves.no_card")
    if score(rules, position) == 0:
        return Notice("moves.no_score_left")
    if is_redeal(rules, move):
        return _redeal_fault(rules, position, move)
    if rules.stock and source == rules.stock.pile:
        return None if is_turn(rules, move) and count == 1 else Notice("moves.only_turned")
    if not rules.piles[source].gives:
        return Notice("moves.stays")
    if count > len(piles[source]) - position.hidden[source]:
        return Notice("moves.face_down")
    return _target_fault(rules, position, move) or (_run_fault(rules, position, move) if count > 1 else None)


def build_fault(rules: Rules, pile: Pile, below: Card, card: Card) -> Notice | None:
    """Return the rule that keeps a card from going on another in this pile, if there is one."""
    if not (build := pile.build):
        return Notice("moves.not_built_on")
    values = [below.value + step for step in build.steps]
    values = [value % len(rules.ranks) if build.wrap else value for value in values]
    if values and card.value not in values:
        ranks = [rules.ranks[value] for value in values if 0 <= value < len(rules.ranks)]
        return Notice("moves.wrong_rank", ranks=ranks) if ranks else Notice("moves.nothing_follows")
    if build.suit == "same" and card.suit != below.suit:
        return Notice("moves.same_suit")
    if build.suit == "alternate" and card.pair == below.pair:
        return Notice("moves.alternate")
    return None


def start_fault(rules: Rules, pile: Pile, start: int | str, card: Card) -> Notice | None:
    """Return the rule that keeps a card from an empty pile which takes `start`, if there is one."""
    if start == NONE:
        return Notice("moves.stays_empty")
    if isinstance(start, int) and card.value != start:
        return Notice("moves.wrong_first_rank", rank=rules.ranks[start])
    if pile.suit and card.suit != pile.suit:
        return Notice("moves.wrong_first_suit", suit=pile.suit)
    return None


def fits_gap(rules: Rules, grid: Sequence[Card | None], at: int, card: Card) -> bool:
    """Say whether a card may go into a gap of a grid, which is read as one line."""
    allowed = rules.piles[at].gaps
    if "at_ends" in allowed and at in (0, len(grid) - 1):
        return True
    for beside, rule in ((at - 1, "after_lower"), (at + 1, "before_higher")):
        if not 0 <= beside < len(grid):
            continue
        if not (neighbour := grid[beside]):
            if "beside_gap" in allowed:
                return True
            continue
        left, right = (neighbour, card) if beside < at else (card, neighbour)
        if rule in allowed and right.value == left.value + 1 and left.suit == right.suit:
            return True
        if "lowest_after_highest" in allowed and (left.value, right.value) == (len(rules.ranks) - 1, 0):
            return True
    return False


def longest_run(rules: Rules, position: Position, target: int) -> int:
    """Return how many cards could be carried to a pile one at a time, by way of empty cells and piles."""
    empty = [pile for at, pile in enumerate(rules.piles) if at != target and not position.piles[at]]
    spare = sum(pile.place == rules.piles[target].place and pile.starts_with_any for pile in empty)
    return (sum(pile.is_cell for pile in empty) + 1) << spare


def _dealt_face_down(pile: Pile, count: int) -> int:
    """Count a pile's hidden cards. A top card that may be played, or built on, is turned up."""
    shows_top = pile.face_up == "top" or pile.gives or pile.build is not None
    return 0 if pile.face_up == "all" else max(count - shows_top, 0)


def _conceivable_moves(rules: Rules, position: Position) -> Iterator[Move]:
    with_room = [
        (at, pile) for at, pile in enumerate(rules.piles) if len(position.piles[at]) != pile.capacity
    ]
    for source, cards in enumerate(position.piles):
        counts = range(1, len(cards) + 1)
        for target, pile in with_room:
            if is_redeal(rules, Move(source, target)):
                yield Move(source, target, len(cards))
            else:
                yield from (Move(source, target, n) for n in (counts[:1] if pile.runs == "never" else counts))


def _redeal_fault(rules: Rules, position: Position, move: Move) -> Notice | None:
    if rules.stock and rules.stock.redeals != UNLIMITED and position.redeals >= rules.stock.redeals:
        return Notice("moves.no_redeal")
    if position.piles[move.target] or move.cards != len(position.piles[move.source]):
        return Notice("moves.early_redeal")
    return None


def _target_fault(rules: Rules, position: Position, move: Move) -> Notice | None:
    pile, cards = rules.piles[move.target], position.piles[move.target]
    card = position.piles[move.source][-move.cards]
    if not pile.takes_cards:
        return Notice("moves.takes_nothing")
    if pile.sources and rules.piles[move.source].place not in pile.sources:
        return Notice("moves.wrong_source")
    if pile.capacity and len(cards) + move.cards > pile.capacity:
        return Notice("moves.full", count=pile.capacity)
    if cards:
        return build_fault(rules, pile, cards[-1], card)
    if pile.gaps and not fits_gap(rules, grid_of(position), move.target, card):
        return Notice("moves.wrong_gap")
    earlier = (at for at in range(move.target) if rules.piles[at].place == pile.place)
    if pile.in_order and not all(position.piles[at] for at in earlier):
        return Notice("moves.out_of_order")
    return start_fault(rules, pile, position.starts[move.target], card)


def _run_fault(rules: Rules, position: Position, move: Move) -> Notice | None:
    pile, run = rules.piles[move.target], position.piles[move.source][-move.cards :]
    if pile.runs == "never" or pile.place != rules.piles[move.source].place:
        return Notice("moves.one_at_a_time")
    if any(build_fault(rules, pile, below, card) for below, card in pairwise(run)):
        return Notice("moves.not_a_run")
    if pile.runs == "by_free_space" and move.cards > (most := longest_run(rules, position, move.target)):
        return Notice("moves.run_too_long", count=most)
    return None

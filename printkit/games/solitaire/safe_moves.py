"""Moves to the foundations that can never spoil a game."""

from collections.abc import Mapping
from functools import lru_cache

from printkit.games.solitaire.engine import Move, Position, build_fault, start_fault, why_illegal
from printkit.games.solitaire.rules import Card, Rules


def has_fixed_foundations(rules: Rules) -> bool:
    """Say whether each card has one place to end in: a foundation for each suit, all built in one order."""
    piles, cards = [rules.piles[at] for at in rules.foundations], rules.cards
    if len(set(cards)) < len(cards) or len(piles) != len({card.suit for card in cards}):
        return False
    if rules.stock and not set(rules.stock[:2]).isdisjoint(rules.foundations):
        return False
    return len({(pile.place, pile.build, pile.empty) for pile in piles}) == 1 and all(
        pile.build
        and pile.build.suit == "same"
        and len(pile.build.steps) == 1
        and pile.empty != "any"
        and not (pile.gives or pile.in_order)
        for pile in piles
    )


@lru_cache(maxsize=16)
def dependants(rules: Rules) -> Mapping[Card, frozenset[Card]]:
    """Return the cards that could be built on each card, away from the foundations.

    Once those are all on the foundations, the card is only in the way. It has just one place to end in, so
    any win still works with the card put there at once. Where that argument fails, no card is listed.
    """
    others = [pile for at, pile in enumerate(rules.piles) if at not in rules.foundations]
    if not has_fixed_foundations(rules) or any(pile.in_order for pile in others):
        return {}
    builds, cards = {pile.build: pile for pile in others if pile.build}.values(), rules.cards
    return {
        below: frozenset(
            card
            for card in cards
            if card != below and any(not build_fault(rules, pile, below, card) for pile in builds)
        )
        for below in cards
    }


def safe_moves(rules: Rules, position: Position) -> list[Move]:
    """List the legal moves to a foundation of cards on which no other card could still be built."""
    return _moves_of_unneeded(rules, position, _on_foundations(rules, position))


def automatic_moves(rules: Rules, position: Position) -> list[Move]:
    """List the safe moves, and those of cards that only a card with a safe move of its own could go on.

    So a two goes up before the other aces: an ace that could be put on it can go to its foundation instead.
    """
    home = _on_foundations(rules, position)
    ready = {
        card
        for card, others in dependants(rules).items()
        if card not in home and others <= home and _has_foundation(rules, position, card)
    }
    return _moves_of_unneeded(rules, position, home | ready)


def _on_foundations(rules: Rules, position: Position) -> set[Card]:
    return {card for at in rules.foundations for card in position.piles[at]}


def _has_foundation(rules: Rules, position: Position, card: Card) -> bool:
    """Say whether a foundation would take a card next, from whichever pile."""
    for at in rules.foundations:
        pile, cards = rules.piles[at], position.piles[at]
        if cards:
            fault = build_fault(rules, pile, cards[-1], card)
        else:
            fault = start_fault(rules, pile, position.starts[at], card)
        if not (fault or pile.sources or len(cards) == pile.capacity):
            return True
    return False


def _moves_of_unneeded(rules: Rules, position: Position, provided_for: set[Card]) -> list[Move]:
    needs = dependants(rules)
    moves = (
        Move(source, target)
        for source, pile in enumerate(position.piles)
        if pile and pile[-1] in needs and needs[pile[-1]] <= provided_for
        for target in rules.foundations
    )
    return [move for move in moves if not why_illegal(rules, position, move)]

"""Checking a rule sheet's examples and a mat's pictures of rules against the engine."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple, TypeAlias

from printkit.decks.cards import Face
from printkit.errors import InputError
from printkit.files.spec import Spec
from printkit.files.yaml.tree import key_of
from printkit.games.game import Example, Game, PlaceRule, is_inherited
from printkit.games.solitaire.engine import Move, Position, build_fault, fits_gap, why_illegal
from printkit.games.solitaire.rules import ANY, DEALT, NONE, Card, Pile, Rules
from printkit.games.spots import Spot, spots_of
from printkit.names import suggest
from printkit.notices import Notice

# A row of an example: cards, empty places, and None where it shows nothing.
Row: TypeAlias = Sequence[Face | Spot | None]


class _Reading(NamedTuple):
    """One move that an example may stand for. Moves with the same `rule` are alike to a reader."""

    rule: object
    fault: Notice | None


def _key(face: Face) -> tuple[str, str]:
    return face.rank, face.ink.suit.name if face.ink else ""


class Checker:
    """Says whether a game's pictures agree with its `play`.

    One that does not is an error if the user wrote either of the two. A game that wrote neither has only
    other cards or places, and does without the picture.
    """

    def __init__(self, game: Game, rules: Rules) -> None:
        self._game, self._rules, self._spots = game, rules, spots_of(game)
        self._cards = {(card.rank, card.suit): card for card in rules.cards}

    def accepts_example(self, rule: str, example: Example, moved: Sequence[Face], row: Row, at: int) -> bool:
        """Check an example of the `rule` with this key. Its cards go to the entry `at` of the `row`."""
        faces = (entry for entry in (*moved, *row) if isinstance(entry, Face))
        if any(_key(face) not in self._cards for face in faces):  # The engine knows no jokers or blanks.
            return True
        fault = self._example_fault(example, tuple(map(self._card, moved)), row, at)
        return self._accepts(fault, example, "move", f"rules.{rule}.examples")

    def accepts_rule(self, spot: Spot, rule: PlaceRule, cards: Sequence[Face | str]) -> bool:
        """Check the sign and the little cards of a place on the mat."""
        pile = self._pile(spot)
        steps = pile.build.steps if pile.build else ()
        is_allowed = {
            "up": pile.build and max(steps, default=1) > 0,
            "down": pile.build and min(steps, default=-1) < 0,
            "wait": pile.takes_cards,
            "hold": pile.takes_cards and pile.gives,
        }.get(rule.sign, True)
        faults = {
            "sign": None if is_allowed else Notice("kits.sign_is_wrong", sign=rule.sign),
            # Cards land in any order on a pile that takes none by a move.
            "cards": self._sequence_fault(pile, cards) if pile.takes_cards else None,
        }
        return all(
            self._accepts(fault, rule, key, f"places.{pile.place}.rule") for key, fault in faults.items()
        )

    def check_note(self, spot: Spot, ranks: Sequence[str]) -> None:
        """Check a note that lists the ranks of a pile which is built in steps."""
        if (pile := self._pile(spot)).build and pile.build.steps:
            self._accepts(
                self._sequence_fault(pile, ranks), spot.place, "notes", f"places.{pile.place}.notes"
            )

    def _accepts(self, fault: Notice | None, spec: Spec, key: str, path: str) -> bool:
        game = self._game
        if fault and not is_inherited(spec, key):
            raise spec.error(key, fault)
        if fault and game.has_own_play:
            own = (place for place in game.places.values() if place and not is_inherited(place, "play"))
            where = next((place.where("play") for place in own), game.where("win"))
            raise InputError("kits.inherited_picture", where=where, path=path)
        return not fault

    def _example_fault(self, example: Example, cards: tuple[Card, ...], row: Row, at: int) -> Notice | None:
        names = list(dict.fromkeys(name for pile in self._rules.piles for name in (pile.place, pile.name)))
        if example.place and key_of(example.place) not in map(key_of, names):
            suggestion = suggest(example.place, names)
            return Notice(
                "games.not_among", list="places", name=example.place, suggestion=suggestion, key="place"
            )
        is_gap = self._rules.goal == "in_runs" and not isinstance(row[at], Face)
        readings = list((self._gap_readings if is_gap else self._pile_readings)(example, cards, row, at))
        faults = [fault for _, fault in readings if fault]
        allowing = {rule for rule, fault in readings if not fault}
        if example.legal and faults and not allowing:
            return Notice("kits.example_is_illegal", reason=faults[0])
        if not example.legal and readings and allowing == {rule for rule, _ in readings}:
            return Notice("kits.example_is_legal")
        return None

    def _card(self, face: Face) -> Card:
        return self._cards[_key(face)]

    def _pile(self, spot: Spot) -> Pile:
        positions = [(each.row, each.column) for each in self._spots]
        return self._rules.piles[positions.index((spot.row, spot.column))]

    def _sequence_fault(self, pile: Pile, sequence: Sequence[Face | str]) -> Notice | None:
        """Return why cards cannot be built in this order. A rank alone, "?" or "+1" may be any that suits."""
        counts_on = any(isinstance(entry, str) and entry.startswith("+") for entry in sequence)
        bases = range(len(self._rules.ranks)) if counts_on else [None]
        faults = [
            self._build_fault(pile, [self._cards_like(each, base) for each in sequence]) for base in bases
        ]
        return Notice("kits.sequence_is_illegal", reason=faults[0]) if all(faults) else None

    def _cards_like(self, entry: Face | str, base: int | None) -> list[Card]:
        """List the cards that a little card may be. "?" has the value `base`, and "+1" counts from it."""
        cards = self._rules.cards
        if isinstance(entry, Face):
            return [self._card(entry)] if _key(entry) in self._cards else cards
        if entry in self._rules.ranks:
            return [card for card in cards if card.rank == entry]
        with suppress(ValueError):
            if base is not None:
                value = (base + int(entry.replace("?", "0"))) % len(self._rules.ranks)
                return [card for card in cards if card.value == value]
        return cards

    def _build_fault(self, pile: Pile, choices: Sequence[Sequence[Card]]) -> Notice | None:
        """Return why no card of each of the `choices` in turn can be built, if none can."""
        tops = choices[0] if choices else ()
        for cards in choices[1:]:
            below = tops
            tops = [
                card for card in cards if any(not build_fault(self._rules, pile, top, card) for top in below)
            ]
            if not tops:
                return build_fault(self._rules, pile, below[0], cards[0])
        return None

    def _gap_readings(self, example: Example, cards: Sequence[Card], row: Row, at: int) -> Iterator[_Reading]:
        """Read a row as part of a grid. A side that it does not show may be an end, or a gap."""
        card = cards[0]

        def neighbours(side: Row) -> list[list[Card | None]]:
            if side and side[0]:
                return [[self._card(side[0]) if isinstance(side[0], Face) else None]]
            # No card fits beside itself, so it stands for a neighbour that is of no help.
            return [[card], [], [None]] if example.legal else [[card]]

        for before, after in product(neighbours(row[:at][-1:]), neighbours(row[at + 1 :])):
            fits = fits_gap(self._rules, [*before, None, *after], len(before), card)
            fault = Notice("moves.one_at_a_time") if cards[1:] else Notice("moves.wrong_gap")
            yield _Reading("gap", None if fits and not cards[1:] else fault)

    def _pile_readings(
        self, example: Example, cards: tuple[Card, ...], row: Row, at: int
    ) -> Iterator[_Reading]:
        """Try the move from each kind of place to each pile that the example may mean."""
        rules = self._rules
        for target in self._targets(example, row, at):
            pile, shown = rules.piles[target], self._shown(row, target - at)
            # An example is about turning a card only if it is legal, and names a waste that takes no other.
            is_named = bool(example.place) or isinstance(row[at], Spot)
            turned = (
                is_named and example.legal and not pile.build and rules.stock and rules.stock.waste == target
            )
            sources = {
                each.place: source
                for source, each in enumerate(rules.piles)
                if source not in shown
                and (each.gives or (turned and rules.stock and source == rules.stock.pile))
            }
            for place, source in sorted(sources.items(), key=lambda each: each[0] != pile.place):
                position = self._position(example, shown | {source: cards}, target)
                fault = why_illegal(rules, position, Move(source, target, len(cards)))
                yield _Reading((pile.build, place in pile.sources), fault)

    def _targets(self, example: Example, row: Row, at: int) -> list[int]:
        """List the piles that an example may mean, the likeliest first.

        Unless it says, a move that is not allowed is about the piles where play goes on by a rule.
        """
        piles, entry = self._rules.piles, row[at]
        spot = entry if isinstance(entry, Spot) else next((s for s in row if isinstance(s, Spot)), None)
        if example.place:
            name = key_of(example.place)
            meant = [index for index, pile in enumerate(piles) if name in (pile.place, key_of(pile.name))]
        elif spot:
            meant = [index for index, other in enumerate(self._spots) if other.place is spot.place]
        elif entry:
            ruled = [
                index for index, pile in enumerate(piles) if pile.build and pile.build[:2] != ((), "any")
            ]
            likely = [index for index in ruled if index not in self._rules.foundations] or ruled
            others = range(len(piles)) if example.legal or not likely else ()
            meant = list(dict.fromkeys([*likely, *others]))
        else:
            meant = []
        if isinstance(entry, Spot):
            meant = [index for index in meant if self._spots[index].suit == entry.suit]
        return meant

    def _shown(self, row: Row, first: int) -> dict[int, tuple[Card, ...]]:
        """Return the cards that a row shows on each pile, if it starts at the pile `first`."""
        return {
            first + at: (self._card(entry),) if isinstance(entry, Face) else ()
            for at, entry in enumerate(row)
        }

    def _position(self, example: Example, shown: dict[int, tuple[Card, ...]], target: int) -> Position:
        """Complete a position. What the example does not show is taken to bear out its verdict."""
        piles, filler = self._rules.piles, tuple(self._rules.cards[:1])
        unshown = [
            filler if (pile.in_order and at < target) or not example.legal else ()
            for at, pile in enumerate(piles)
        ]
        dealt = ANY if example.legal else NONE
        return Position(
            piles=tuple(shown.get(at, cards) for at, cards in enumerate(unshown)),
            hidden=(0,) * len(piles),
            starts=tuple(dealt if pile.empty == DEALT else pile.empty for pile in piles),
        )

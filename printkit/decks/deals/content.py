"""What a layout is given for a deal: its opening, its stacking code, its moves, and how to use those."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import groupby

from printkit.decks.sides import Sides
from printkit.decks.tableau.positions import Positions
from printkit.decks.words.kit_words import KitWords
from printkit.games.solitaire.deal import LEVELS, Winnable, shuffled_deck
from printkit.games.solitaire.engine import Position, build_fault, is_redeal, is_turn
from printkit.games.solitaire.printed_moves import PrintedMove, printed_moves
from printkit.games.solitaire.rules import Card, Rules
from printkit.games.solitaire.safe_moves import dependants, has_fixed_foundations
from printkit.games.solitaire.stacking import PILES, stacking_code
from printkit.games.spots import name_in_grid, name_in_sentence, place_name, spots_of
from printkit.language import current_language, say
from printkit.layouts.content import Content, printed
from printkit.layouts.text.markup import escape

_GROUP = 5  # digits
_LAST_GROUPS = 3  # stay on one line, so that no stray digits are overlooked
_NUDGE = 3  # moves


class DealContent:
    """Words the deals of one game. Every text is markup, whose icons are the game's shapes."""

    def __init__(self, sides: Sides, rules: Rules) -> None:
        self.design, self.rules, self.positions = sides.design, rules, Positions(sides)
        self.steps = cache(printed_moves)
        self._spots, self._name = spots_of(self.design.game), self.positions.name
        self._copies = Counter(rules.cards)

    def deal(self, deal: Winnable) -> Content:
        """Return a deal's `caption`, the drawing of its `opening`, its `code` and its `nudge`."""
        rows = stacking_code(self._start, shuffled_deck(self.rules, deal.number))
        steps = self.steps(deal)
        # A nudge never gives the whole solution away.
        nudge = [self.move(step) for step in steps[: min(_NUDGE, len(steps) // 2)]]
        return {
            **self.caption(deal),
            "opening": partial(self.positions.draw, deal.opening),
            "code": [
                {"letter": chr(ord("A") + at), "digits": _in_groups(row)} for at, row in enumerate(rows)
            ],
            "nudge": say("deals.nudge", moves=";  ".join(nudge)) if nudge else "",
        }

    def caption(self, deal: Winnable) -> Content:
        reached = LEVELS.index(deal.level) if deal.level else -1
        return {
            "deal_name": say("deals.deal", number=deal.number),
            "level": say(f"level.{deal.level}") if deal.level else "",
            "meter": [{"reached": at <= reached} for at in range(len(LEVELS)) if deal.level],
        }

    def move(self, step: PrintedMove) -> str:
        """Write a step so that it can mean only one thing."""
        (source, target, count), position = step.move, step.before
        if is_turn(self.rules, step.move):
            return say(
                "deals.turn", step.times, card=f"<b>{self._name(position.piles[source][-step.times])}</b>"
            )
        if is_redeal(self.rules, step.move):
            return say("deals.redeal")
        card = position.piles[source][-count]
        moved = f"<b>{self._name(card)}</b>" + (f"\u00a0+{count - 1}" if count > 1 else "")
        if self._copies[card] > 1:
            moved += f" ({self._pile_name(source)})"
        return f"{moved}\u00a0→ {self._target_name(position, target)}"

    def laying_out(self) -> list[Content]:
        """Return the steps of laying a deal out from its code, each as its `text` and any `lines`."""
        base_cards = [self._name(card) for _, card in self.rules.base_cards]
        taken = (
            [{"text": say("deals.take_out", cards=current_language().join(base_cards))}] if base_cards else []
        )
        last = "deals.deal_out" if self.rules.dealing else "deals.nothing_to_deal"
        return [
            *taken,
            {"text": say("deals.sort", cards=len(self._start)), "lines": self._order_lines()},
            {"text": say("deals.first_row", piles=PILES), "piles": list(range(1, PILES + 1))},
            {"text": say("deals.gather", piles=PILES)},
            {"text": say("deals.other_rows")},
            {"text": say(last), "lines": list(self._dealing_lines())},
        ]

    @property
    def shows_every_card(self) -> bool:
        """Whether the picture of an opening is enough to lay it out from."""
        return not self.rules.hides_cards and all(
            spot.cards <= 1 or spot.place.spread for spot in self._spots
        )

    def notation(self) -> list[str]:
        """Explain the moves that this game's solutions can hold, a paragraph each."""
        rules, cards = self.rules, self.rules.cards
        card, other = (f"<b>{self._name(each)}</b>" for each in (cards[len(cards) // 2], cards[-1]))
        builds = (self._example(at) for at in range(len(rules.piles)))
        pair = next(filter(None, builds), None)
        if pair:
            card, other = (f"<b>{self._name(each)}</b>" for each in pair)
        open_piles = [at for at, pile in enumerate(rules.piles) if pile.takes_cards and not pile.gaps]
        marked = [at for at in open_piles if self._mark(at)]
        open_piles = [at for at in open_piles if at not in marked]
        spare = [at for at in open_piles if at not in rules.foundations] or open_piles
        gaps = [at for at, pile in enumerate(rules.piles) if pile.gaps]
        has = {
            "onto_card": bool(pair),
            "onto_place": bool(open_piles),
            "into_gap": bool(gaps),
            "run": any(pile.runs != "never" for pile in rules.piles),
            "twins": max(self._copies.values()) > 1,
            "turn": bool(rules.stock),
            "redeal": bool(rules.stock and rules.stock.redeals),
        }
        example = (spare or gaps or [0])[-1]
        blanks = {"card": card, "other": other, "place": self._pile_name(example)}
        lines = [say(f"deals.key.{name}", **blanks) for name, is_used in has.items() if is_used]
        if marked:
            at = marked[-1]
            lines.insert(bool(pair), say("deals.key.marked", place=self._pile_name(at), rank=self._mark(at)))
        return [*lines, *self._obvious_rule()]

    @cached_property
    def _start(self) -> list[Card]:
        """The shuffled cards in order, suit by suit and top card first, as a won game leaves them."""
        order = {name: at for at, name in enumerate(self.positions.cards_in_order)}
        return sorted(self.rules.deck, key=lambda card: order[card.rank, card.suit])

    def _order_lines(self) -> list[str]:
        lines = []
        for _, cards in groupby(self._start, lambda card: card.suit):
            counts = Counter(cards).items()
            names = (self._name(card) + (f"\u00a0×{count}" if count > 1 else "") for card, count in counts)
            lines.append("<b>" + "\u00a0 ".join(names) + "</b>")
        return lines

    def _dealing_lines(self) -> Iterator[str]:
        rules, places, words = self.rules, self.design.game.places, KitWords(self.design)
        dealt = dict.fromkeys(rules.piles[at].place for at in rules.dealing)
        for place in filter(None, map(places.get, dealt)):
            yield say("deals.dealt", place=escape(words.places(place)), dealt=words.dealt(place))
        if rules.rest is not None:
            yield say("deals.rest", place=self._pile_name(rules.rest))
        for blank in sorted(rules.blanks):
            yield say("deals.remove", card=self._name(blank))

    def _example(self, at: int) -> tuple[Card, Card] | None:
        """Find a card that may go on another in a pile, and that other card."""
        rules, pile = self.rules, self.rules.piles[at]
        if not pile.build or self._goes_by_name(at):
            return None
        below = rules.cards[len(rules.cards) // 2]
        fitting = (
            card for card in rules.cards if card != below and not build_fault(rules, pile, below, card)
        )
        return next(((card, below) for card in fitting), None)

    def _obvious_rule(self) -> list[str]:
        """Say which moves to the foundations are not listed, if any can be left out."""
        rules, needs = self.rules, dependants(self.rules)
        if not needs:
            return []
        build = rules.piles[rules.foundations[0]].build
        # Where only the lower cards of its own suit can be built on a card, it is never needed any longer.
        is_always = bool(build and build.steps == (1,) and not build.wrap) and all(
            each.suit == card.suit and each.value < card.value for card in needs for each in needs[card]
        )
        place = escape(place_name(self._spots[rules.foundations[0]].place, len(rules.foundations)))
        rule = say("deals.key.always_obvious" if is_always else "deals.key.obvious", place=place)
        if not rules.stock:
            return [rule]
        waste = escape(name_in_sentence(self._spots[rules.stock.waste].place, 1))
        return [f"{rule} {say('deals.key.turned_cards_wait', place=waste)}"]

    def _goes_by_name(self, at: int) -> bool:
        """Say whether a pile is a foundation whose top card, as a target, would suggest another place."""
        rules = self.rules
        others = (pile for index, pile in enumerate(rules.piles) if index not in rules.foundations)
        return at in rules.foundations and any(pile.build for pile in others)

    def _mark(self, at: int) -> str:
        """Return the rank that starts a pile, if that tells it from all the others of its place."""
        spot = self._spots[at]
        ranks = [each.rank for each in self._spots if each.place is spot.place]
        is_own = spot.rank and len(set(ranks)) == len(ranks) > 1
        return escape(printed(self.design.names.of_rank(spot.rank))) if is_own else ""

    def _target_name(self, position: Position, at: int) -> str:
        """Name the card that is built on, or else the pile."""
        cards = position.piles[at]
        if len(cards) > position.hidden[at] and self._copies[cards[-1]] == 1 and not self._goes_by_name(at):
            return f"<b>{self._name(cards[-1])}</b>"
        return self._pile_name(at)

    def _pile_name(self, at: int) -> str:
        rules, spot = self.rules, self._spots[at]
        if rules.piles[at].gaps:
            return name_in_grid(self._spots, spot)
        name = escape(spot.place.name)
        is_alone = sum(each.place is spot.place for each in self._spots) == 1
        # A card has only one foundation that it could start, or else all empty ones are alike.
        if is_alone or (at in rules.foundations and has_fixed_foundations(rules)):
            return name
        if mark := self._mark(at):  # A number would be taken for the rank that the place shows.
            return say("deals.marked_pile", place=name, rank=mark)
        return say("deals.pile", place=name, number=rules.piles[at].number)


def _in_groups(digits: Sequence[int]) -> str:
    text = "".join(map(str, digits))
    groups = [text[at : at + _GROUP] for at in range(0, len(text), _GROUP)]
    return "\u00a0 ".join([*groups[:-_LAST_GROUPS], "\u00a0\u00a0".join(groups[-_LAST_GROUPS:])])

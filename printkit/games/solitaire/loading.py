"""Reading a solitaire's rules from its game, and checking them against its cards and places."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from printkit import limits
from printkit.cards import SUITS
from printkit.errors import InputError, error_location
from printkit.files.reading import Files, is_built_in
from printkit.files.spec import Spec
from printkit.files.templates import find_template
from printkit.games.game import Game, Place, built_in_games, is_inherited, load_game
from printkit.games.play import Play, Win
from printkit.games.solitaire.rules import ANY, DEALT, NONE, Building, Card, Pile, Rules, Stock
from printkit.games.spots import Spot, spots_of
from printkit.games.variations import vary_game
from printkit.names import choose, normalise, suggest
from printkit.run import warn


@dataclass(frozen=True, eq=False)
class Solitaire:
    """A game that can be dealt. Files and records call it `name`."""

    name: str
    game: Game
    rules: Rules


def load_solitaire(name: str | Path, files: Files) -> Solitaire:
    """Load a built-in solitaire or a user's file. Warn if its `play` may disagree with its words."""
    game = vary_game(load_game(name, files))
    rules = rules_of(game)
    warn_of_stale_play(game)
    return Solitaire(find_template("games", name, files).stem, game, rules)


def is_playable(game: Game) -> bool:
    """Say whether a game has rules to play by. Inherited ones may not suit its own cards or places."""
    try:
        rules_of(game)
    except InputError:
        return False
    return True


def built_in_solitaires() -> list[str]:
    return [name for name in built_in_games() if load_game(name).win]


def has_stale_play(game: Game) -> bool:
    """Say whether the user has reworded the rules and not changed `play`, so that the two may disagree."""
    if is_inherited(game, "rules") or game.has_own_play:
        return False
    written = game.origin["rules"].lines
    return not game.rules or any(
        not (is_inherited(section, "text") if section else is_built_in(written[key].file))
        for key, section in game.rules.items()
    )


def reliable_rules(game: Game) -> Rules | None:
    """Return a game's rules, if it has any and they are those that its rule sheet states."""
    with suppress(InputError):
        return None if has_stale_play(game) else rules_of(game)
    return None


def warn_of_stale_play(game: Game) -> None:
    if has_stale_play(game):
        warn("play.stale_play", title=game.title)


def rules_of(game: Game) -> Rules:
    """Read a game's rules. Raise InputError if it has none, or if they contradict its cards or places."""
    places = {key: place for key, place in game.places.items() if place}
    # A fault that shows in an inherited rule comes from something that the user changed.
    changes = (place.play.where() for place in places.values() if place.play)
    with error_location(next(filter(None, changes), game.where("places"))):
        return _read_rules(game, places)


def _read_rules(game: Game, places: dict[str, Place]) -> Rules:
    plays, win = _require_rules(game, places)
    spots = spots_of(game)
    if game.card_count > limits.SOLITAIRE_CARDS or len(spots) > limits.SOLITAIRE_PILES:
        raise game.error("win", "play.too_big", cards=limits.SOLITAIRE_CARDS, piles=limits.SOLITAIRE_PILES)
    if (dealt := sum(max(spot.cards, 0) for spot in spots)) != game.card_count:
        raise game.error("places", "games.wrong_deal", dealt=dealt, cards=game.card_count)
    ranks, deck = _ranks_and_deck(game, list(plays.values()))
    piles = _piles(game, places, plays, spots, ranks)
    base_cards = _take_base_cards(spots, deck)
    dealing = [
        at
        for key, place in places.items()
        for row in range(0 if place.rest else max(game.deal(place)))
        for at, pile in enumerate(piles)
        if pile.place == key and (at in base_cards) <= row < pile.dealt
    ]
    rules = Rules(
        title=str(game.title),
        ranks=ranks,
        piles=piles,
        base_cards=tuple(base_cards.items()),
        deck=tuple(deck),
        dealing=tuple(dealing),
        rest=next((at for at, spot in enumerate(spots) if spot.place.rest), None),
        blanks=frozenset(card for card in deck if card.value < 0),
        stock=_stock(plays, piles),
        goal=win.goal,
        goal_piles=_piles_of(win, win.goal, getattr(win, win.goal), piles),
        score=win.score,
    )
    for play in plays.values():
        _piles_of(play, "from", play.sources, piles)
    _check_goal(rules, win)
    return rules


def _require_rules(game: Game, places: dict[str, Place]) -> tuple[dict[str, Play], Win]:
    plays = {key: place.play for key, place in places.items() if place.play}
    if not plays:
        raise game.error("win", "play.no_rules", title=game.title)
    for key, place in places.items():
        if key not in plays:
            raise place.error("play", "play.place_without_play", place=key)
    if not game.win:
        raise game.error("places", "play.no_win")
    return plays, game.win


def _ranks_and_deck(game: Game, plays: Sequence[Play]) -> tuple[tuple[str, ...], list[Card]]:
    """List the ranks from low to high, and the cards: by rank, then by their suits' symbols from A to Z."""
    types = [card for card in game.card_types if card.copies]
    named = list(dict.fromkeys(str(card.rank) for card in types))
    removed = {_find_rank(play, "remove", play.remove, named) for play in plays if play.remove}
    ranks = tuple(rank for rank in named if rank not in removed)
    deck: list[Card] = []
    types.sort(key=lambda card: (named.index(card.rank), card.suit.symbol if card.suit else ""))
    for suit, _, rank, copies, _ in types:
        value = ranks.index(rank) if rank in ranks else -1
        if not suit:
            card = Card(str(rank), "", value, None, str(rank))
        else:
            mark = suit.symbol[0].upper() if f"{suit.symbol}s" in SUITS else f" {suit.symbol}"
            card = Card(str(rank), str(suit.name), value, suit.pair, f"{rank}{mark}")
        deck += [card] * copies
    return ranks, deck


def _find_rank(spec: Spec, key: str, name: str, ranks: Sequence[str]) -> str:
    with error_location(spec.where(key)):
        return choose(name, ranks, "games.not_among", list="ranks")


def _piles(
    game: Game, places: dict[str, Place], plays: dict[str, Play], spots: Sequence[Spot], ranks: Sequence[str]
) -> tuple[Pile, ...]:
    keys = {place.letter: key for key, place in places.items()}
    suits = {normalise(suit.name): str(suit.name) for suit in game.suits}
    seen: Counter[str] = Counter()
    piles = []
    for spot in spots:
        key = keys[spot.place.letter]
        play, seen[key] = plays[key], seen[key] + 1
        if play.capacity and spot.cards > play.capacity:
            raise play.error("capacity", "play.over_capacity", dealt=spot.cards)
        if play.gaps and (spot.cards > 1 or spot.place.face_up == "none"):
            raise play.error("gaps", "play.gaps_need_single_cards")
        pile = Pile(
            place=str(key),
            number=seen[key],
            dealt=spot.cards,
            face_up=spot.place.face_up,
            build=_building(game, spot.place, play, seen[key]),
            empty=_empty_rule(game, spot, play, ranks),
            suit=suits.get(normalise(spot.suit), ""),
            capacity=1 if play.gaps else play.capacity,
            sources=tuple(map(str, play.sources)),
            in_order=play.in_order,
            gives=play.take == "top" and not play.turn,
            runs=play.runs,
            gaps=tuple(sorted(set(play.gaps))),
        )
        for rule in ("from", "in_order"):
            if rule in play.used_keys and not pile.takes_cards:
                raise play.error(rule, "play.needs_key", name=rule, other="build")
        piles.append(pile)
    return tuple(piles)


def _building(game: Game, place: Place, play: Play, number: int) -> Building | None:
    if not (build := play.build):
        return None
    if (given := len(build.step)) not in (0, 1, count := game.table.count(place.letter)):
        raise build.error("step", "games.values_for_places", name="step", given=given, places=count)
    if build.suit == "alternate" and {suit.pair for suit in game.suits} != {1, 2}:
        raise build.error("suit", "play.no_pairs")
    steps = {build.step[(number - 1) % given]} if given else set()
    if build.both_ways:
        steps |= {-step for step in steps}
    return Building(tuple(sorted(steps)), build.suit, build.wrap)


def _empty_rule(game: Game, spot: Spot, play: Play, ranks: Sequence[str]) -> int | str:
    """Work out what a pile takes when it is empty. Unless `empty` says, that is the rank that it shows."""
    shown = ranks.index(_find_rank(spot.place, "ranks", spot.rank, ranks)) if spot.rank else None
    if play.empty is None:
        takes_cards = play.build or play.capacity or play.gaps
        return NONE if not takes_cards else ANY if shown is None else shown
    name = _find_rank(play, "empty", play.empty, [*ranks, ANY, NONE, DEALT])
    rule = ranks.index(name) if name in ranks else name
    if rule == DEALT and not any(game.deal(spot.place)):
        raise play.error("empty", "play.nothing_dealt")
    if shown is not None and not spot.cards and rule != shown:
        raise play.error("empty", "play.contradiction", name="empty", other="ranks")
    return rule


def _take_base_cards(spots: Sequence[Spot], deck: list[Card]) -> dict[int, Card]:
    """Take out of the deck the first card that suits each pile which is dealt a certain rank."""
    base_cards = {}
    for at, spot in enumerate(spots):
        if spot.rank and spot.cards:
            of_rank = (card for card in deck if normalise(card.rank) == normalise(spot.rank))
            card = next(
                (card for card in of_rank if normalise(spot.suit) in ("", normalise(card.suit))), None
            )
            if not card:
                raise spot.place.error("ranks", "play.too_few_of_rank", rank=spot.rank)
            deck.remove(card)
            base_cards[at] = card
    return base_cards


def _piles_of(spec: Spec, key: str, places: Sequence[str], piles: Sequence[Pile]) -> tuple[int, ...]:
    """Find the piles of the places that a key names."""
    known = [pile.place for pile in piles]
    for name in places:
        if name not in known:
            raise spec.error(
                key, "games.not_among", list="places", name=name, suggestion=suggest(name, known)
            )
    return tuple(at for at, place in enumerate(known) if place in places)


def _stock(plays: dict[str, Play], piles: Sequence[Pile]) -> Stock | None:
    stock = None
    for key, play in plays.items():
        if play.turn:
            ends = [at for place in (key, play.turn) for at in _piles_of(play, "turn", [place], piles)]
            if stock or len(ends) != 2 or key == play.turn or piles[ends[1]].capacity:
                raise play.error("turn", "play.wrong_turn")
            stock = Stock(ends[0], ends[1], play.redeals)
    return stock


def _check_goal(rules: Rules, win: Win) -> None:
    """Refuse a goal that the places' rules put out of reach."""
    piles, cards = [rules.piles[at] for at in rules.goal_piles], rules.cards
    turned = rules.stock[:2] if rules.stock else ()
    if rules.goal == "in_runs" or any(pile.gaps for pile in rules.piles):
        is_grid = all(pile.gaps and pile.place == piles[0].place for pile in rules.piles)
        if rules.goal != "in_runs" or not is_grid:
            raise win.error(rules.goal, "play.runs_need_gaps")
        if not len(set(cards)) == len(cards) == len(rules.ranks) * len({card.suit for card in cards}):
            raise win.error(rules.goal, "play.runs_need_suits")
        room = len(piles) - 1
    elif rules.goal == "all_on":
        room = sum(
            pile.capacity or len(cards) if pile.build or at in turned else max(pile.dealt, pile.takes_cards)
            for at, pile in zip(rules.goal_piles, piles, strict=True)
        )
    else:
        room = len(cards)
        for at, pile in zip(rules.goal_piles, piles, strict=True):
            if not pile.gives and at not in turned[:1]:
                raise win.error(rules.goal, "play.cannot_clear", place=pile.place)
    if room < len(cards):
        raise win.error(rules.goal, "play.no_room", room=room, cards=len(cards))

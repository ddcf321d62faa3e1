"""The sentences of CrossCards explanations."""

from collections.abc import Collection, Iterable, Iterator

from printkit.cards import DECK, RANKS
from printkit.names import listed
from printkit.puzzles.bits import OF_RANK, OF_SUIT, CardSet, OptionSet, cards_at, cards_in, cells_in
from printkit.puzzles.crosscards.clues import SIZE
from printkit.puzzles.crosscards.readings import Offers, Reading, fit, takers_of
from printkit.puzzles.crosscards.ways import Way
from printkit.puzzles.phrases import capitalised, clauses, labels, names, rank_noun, some, suit_noun

_SHORTAGES_TO_NAME = 2
_NO_TAKER = "none of its gaps can take "


def needs(reading: Reading, left: CardSet) -> str:
    """'row 2 (Straight Sequence) needs a 9 and a 10 (no ace is left)'."""
    text = f"{reading.line.name} ({reading.line.clue}) needs {_ways(reading.ways)}"
    short = dict.fromkeys(
        next(cards for cards, count in way.needs if (cards & left).bit_count() < count)
        for way in reading.gaps.ways
        if way not in reading.ways
    )
    if len(short) > _SHORTAGES_TO_NAME:
        return f"{text}, given the cards left"
    return f"{text} ({listed(_shortages(short, left))})" if short else text


def would_need(reading: Reading) -> str:
    line = reading.line
    if not reading.ways:
        return f"{line.name} could not make {line.clue} from the cards left"
    return f"{line.name} would need {_ways(reading.ways)}"


def refusal(readings: list[Reading]) -> str:
    return f"elsewhere it would spoil the clue of {listed((each.line.name for each in readings), 'or')}"


def crossing(reading: Reading, left: CardSet, offers: Offers, allowed: Offers, struck: OptionSet) -> str:
    facts: list[str] = []
    for way in reading.ways:
        facts += _only_takers(way, offers, struck) if fit(way, offers) else [_obstacle(way, offers)]
    wants = dict.fromkeys(cards for way in reading.ways for cards, _ in way.needs)
    cells_by_outcome: dict[str, list[int]] = {}
    for cell in cells_in(struck):
        outcome = listed((_need(cards) for cards in wants if cards & allowed[cell] == cards), "or")
        cells_by_outcome.setdefault(outcome, []).append(cell)
    outcomes = clauses(
        f"{names(cells, SIZE)} {'is' if len(cells) == 1 else 'are each'} {outcome}"
        for outcome, cells in cells_by_outcome.items()
    )
    return _argument(reading, left, facts, outcomes)


def claim(reading: Reading, left: CardSet, offers: Offers, struck: OptionSet) -> str:
    claimed = cards_in(struck)
    facts = []
    for way in reading.ways:
        if not fit(way, offers):
            facts.append(_obstacle(way, offers))
            continue
        for cards, _ in way.needs:
            _, taken = takers_of(offers, cards)
            if cards & claimed and taken != cards & left:
                facts.append(f"{labels(cards & left & ~taken, 'and')} cannot go in it")
    outcome = f"it uses {labels(claimed, 'and')}, which cannot go in {names(cells_in(struck), SIZE, 'or')}"
    return _argument(reading, left, facts, outcome)


def _argument(reading: Reading, left: CardSet, facts: Iterable[str], outcome: str) -> str:
    across = "column" if reading.line.name.startswith("row") else "row"
    said = list(dict.fromkeys(facts))
    if untaken := [fact.removeprefix(_NO_TAKER) for fact in said if fact.startswith(_NO_TAKER)]:
        said = [_NO_TAKER + listed(untaken, "or"), *(fact for fact in said if not fact.startswith(_NO_TAKER))]
    evidence = f" By the {across} clues, {clauses(said)}." if said else ""
    return f"{capitalised(needs(reading, left))}.{evidence} So {outcome}."


def _only_takers(way: Way, offers: Offers, struck: OptionSet) -> Iterator[str]:
    """The needs of a possible way that tie down the cells in which options are struck."""
    for cards, count in way.needs:
        takers, _ = takers_of(offers, cards)
        rivals = way.cards ^ cards if way.size == len(offers) else ~cards
        if len(takers) == count and any(cards_at(struck, cell) & rivals for cell in takers):
            yield f"only {names(takers, SIZE)} can take {_need(cards)}"


def _obstacle(way: Way, offers: Offers) -> str:
    """Why the gaps cannot be filled in this way."""
    tied: dict[int, int] = {}
    for cards, count in way.needs:
        takers, taken = takers_of(offers, cards)
        if not takers:
            return _NO_TAKER + _need(cards)
        if len(takers) < count:
            return f"only {names(takers, SIZE)} can take {_need(cards)}"
        if taken.bit_count() < count:
            return f"of the {_noun(cards)}s only {labels(taken, 'and')} can go in it"
        for cell in takers if len(takers) == count else ():
            if cell in tied:
                return f"{names([cell], SIZE)} would have to be both {_need(tied[cell])} and {_need(cards)}"
            tied[cell] = cards
    misfit = next(cell for cell, offer in offers.items() if not offer & way.cards)
    wanted = listed((_need(cards) for cards, _ in sorted(way.needs)), "or")
    return f"{names([misfit], SIZE)} cannot take {wanted}"


def _ways(ways: list[Way]) -> str:
    phrases = [listed(_need(cards, count) for cards, count in way.needs) for way in ways]
    if all(len(way.needs) == 1 for way in ways):
        return listed(phrases, "or")
    # What every way asks for is said once: 'a 7, with a 6 or a jack'.
    common = [need for need in ways[0].needs if all(need in way.needs for way in ways)]
    if common and all(len(way.needs) == len(common) + 1 for way in ways):
        choices = (_need(*need) for way in ways for need in way.needs if need not in common)
        return f"{listed(_need(*need) for need in common)}, with {listed(choices, 'or')}"
    return ", or ".join(phrases)


def _need(cards: CardSet, count: int = 1) -> str:
    if cards.bit_count() == 1:
        return labels(cards)
    barred = 0 if cards in OF_RANK else OF_SUIT[(cards.bit_length() - 1) // len(RANKS)] ^ cards
    return some(count, _noun(cards)) + (f" other than {labels(barred)}" if barred else "")


def _noun(cards: CardSet) -> str:
    card = DECK[cards.bit_length() - 1]
    return rank_noun(card) if cards in OF_RANK else suit_noun(card)


def _shortages(short: Collection[int], left: CardSet) -> Iterator[str]:
    if gone := [cards for cards in short if not cards & left]:
        nouns = (labels(cards) if cards.bit_count() == 1 else _noun(cards) for cards in gone)
        yield f"no {listed(nouns, 'or')} is left"
    if scarce := [cards for cards in short if cards & left]:
        yield f"too few {listed(f'{_noun(cards)}s' for cards in scarce)} are left"

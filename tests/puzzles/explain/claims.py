"""What each form of sentence claims of its step. Cells and lines come as sets, and cards as their text."""

from itertools import product
from math import isqrt

from tests.judge import RANKS
from tests.puzzles.explain.board import matching
from tests.puzzles.explain.notation import bags, cards, fillings, items

MEANINGS = {
    "10 to ace in one suit": "Royal Flush",
    "run of 5 in one suit": "Straight Flush",
    "5 of a suit, not a run of 5": "Straight Suit",
    "3 of a rank and a pair": "Full House Value",
    "3 of a suit, 2 of another": "Full House Suit",
    **{"run of 5": "Straight Sequence", "run of 4": "Quad Sequence", "run of 3": "Triple Sequence"},
    **{"4 of a suit": "Quad Suit", "3 of a suit": "Triple Suit", "2 pairs": "Two Pairs"},
    **{"4 of a rank": "Quad Values", "3 of a rank": "Triple Value", "2 of a rank": "A Pair"},
}
CLASHES = {
    "share a suit with": {"same_suit"},
    "repeat the rank of": {"same_rank"},
    "be one rank from": {"next_rank"},
    "share a suit or a rank with": {"same_suit", "same_rank"},
}
CASES = {
    "the suits would match": lambda one, other: one[-1] == other[-1],
    "the rank would repeat": lambda one, other: one[:-1] == other[:-1],
    "they would be one rank apart": lambda one, other: (
        abs(RANKS.index(one[:-1]) - RANKS.index(other[:-1])) in (1, 12)
    ),
}
FORMS = {}


class StepReading:
    """A step, and what its sentences have concluded so far."""

    def __init__(self, step, before, steps):
        self.steps, self.asked = steps, None
        self.step, self.before, self.size = step, before, isqrt(len(step.grid))
        self.effect, self.chain = set(), []

    def facts(self, type, rule=None):
        facts = [*self.step.facts, *(fact for link in self.step.links for fact in link.facts)]
        return [fact for fact in facts if fact.type == type and (not rule or fact.rule == rule)]

    def concludes(self, technique, verb, cells, these):
        self.effect |= {(verb, *each) for each in product(cells, these)}
        return self.step.technique == technique

    def leads_to(self, cells=(), these=()):
        self.chain.append(next(product(cells, these), None))
        return True


def form(*texts):
    return lambda claim: FORMS.update(dict.fromkeys(texts, claim)) or claim


def ranks(these):
    return frozenset().union(*(matching(rank=card[:-1]) for card in these))


def suits(these):
    return frozenset().union(*(matching(suit=card[-1]) for card in these))


def by(fact):
    return [card for _, card in fact.by]


@form("{cells} touches {cards}, so it must be {cards}", "{cells} touches all four suits")
def suits_next_door(said, cell, touched="♠ ♥ ♦ ♣", rest=""):
    held = [(set(f.cells), suits(by(f))) for f in said.facts("Barred", "same_suit")]
    return (cell, cards(touched)) in held and cards(rest) == matching() - cards(touched)


@form("{cells} cannot be {cards}, which (?:is|are) already in its row or column")
def ranks_in_line(said, cell, text):
    return (cell, cards(text)) in [(set(f.cells), ranks(f.cards)) for f in said.facts("Barred", "same_rank")]


@form("{cells} cannot be {cards}, as it touches {cards}")
def ranks_next_door(said, cell, text, touched):
    held = [(set(f.cells), ranks(f.cards), ranks(by(f))) for f in said.facts("Barred", "next_rank")]
    return (cell, cards(text), cards(touched)) in held


@form("{cells} touch(?:es)? {cards}")
def touching(said, cells, text):
    held = [(set(f.cells), suits(by(f))) for f in said.facts("Barred", "same_suit")]
    return (cells, cards(text)) in held + [
        (set(f.cells), ranks(by(f))) for f in said.facts("Barred", "next_rank")
    ]


@form("{lines} already ha(?:s|ve) {cards}")
def lines_with_the_rank(said, lines, text):
    return (lines, cards(text)) in [(set(f.lines), ranks(by(f))) for f in said.facts("Barred", "same_rank")]


@form("{lines} needs? all (?:its|their) gaps for other cards")
def lines_with_no_room(said, lines):
    return lines in [set(f.lines) for f in said.facts("Barred", "clue")]


@form("{cards} (?:is|are) now used")
def used(said, text):
    return cards(text) in [set(by(f)) for f in said.facts("Barred", "taken")]


@form("{cells} (?:is|are) now filled")
def filled(said, cells):
    return cells in [{cell for cell, _ in f.by} for f in said.facts("Barred", "taken")]


@form("{cells} (?:can only be|can each only be|was down to) {cards}")
def candidates(said, cells, text):
    return set(product(cells, [cards(text)])) <= {
        (f.cell, frozenset(f.cards)) for f in said.facts("Candidates")
    }


@form("{cards} (?:can|can each|could) only go in {cells}")
def places(said, text, cells):
    return all(
        (card, cells) in [(f.card, set(f.cells)) for f in said.facts("Places")] for card in cards(text)
    )


@form("Where can {cards} go")
def question(said, text):
    subjects = [said.step.placement[1]] if said.step.placement else [f.card for f in said.facts("Places")]
    return cards(text) in [{card} for card in subjects]


@form("{cells} still has the same choices")
def same_candidates(said, cell):
    return cell in [{f.cell} for f in said.facts("Candidates") if f in said.before.facts]


@form("{lines} still needs the same")
def same_needs(said, line):
    return line in [{f.line} for f in said.facts("Needs") if f in said.before.facts]


@form("As shown earlier, {cells} must be {cards}")
def recalled(said, cell, text):
    return (cell, set(items(text))) in [(set(f.cells), set(f.wanted)) for f in said.facts("Limited")]


@form("As shown earlier, {cells} cannot be {cards}")
def noted(said, cells, text):
    notes = {each for f in said.facts("Noted") for each in f.ruled_out}
    return set(product(cells, cards(text))) == {each for each in notes if each[0] in cells}


def ruled_out_in(said, indexes):
    assert set(indexes) <= set(said.step.rests_on)
    return {(cell, card.code) for at in indexes for cell, card in said.steps[at].ruled_out}


@form("As shown in {steps}, {cells} must be {cards}")
def recalled_from(said, indexes, cell, text):
    others = set(product(cell, set(said.step.left) - cards(text)))
    return recalled(said, cell, text) and others <= ruled_out_in(said, indexes)


@form("As shown in {steps}, {cells} cannot be {cards}")
def noted_from(said, indexes, cells, text):
    return noted(said, cells, text) and set(product(cells, cards(text))) <= ruled_out_in(said, indexes)


@form("{steps} rules? out any other (?:card|cell)", "Keep {steps} in mind")
def steps_before(said, indexes):
    struck = ruled_out_in(said, indexes)
    return struck and all(set(f.ruled_out) <= struck for f in said.facts("Noted"))


@form("Remember what was ruled out in {cells}")
def noted_in(said, cells):
    return any(cells <= {cell for cell, _ in f.ruled_out} for f in said.facts("Noted"))


@form("The step before rules out any other (?:card|cell)", "Keep the step before in mind")
def step_before(said):
    limited = {cell for f in said.facts("Limited") for cell in f.cells}
    notes = {each for f in said.facts("Noted") for each in f.ruled_out}
    return any(each in notes or each[0] in limited for each in said.before.ruled_out)


@form(r"{lines} \({clue}\) needs {cards}(?:, given the cards left)?")
@form(r"{lines} \({clue}\) needs {cards}, as no {cards} is left")
def needs(said, line, clue, text, gone=None):
    found = [f for f in said.facts("Needs") if not gone or (f.used_up and set(f.lacking) == set(items(gone)))]
    return (line, MEANINGS[clue], fillings(text)) in [({f.line}, f.clue, bags(f.fillings)) for f in found]


@form(r"{lines} \({clue}\) cannot be finished with the cards left")
def impossible(said, line, clue):
    return needs(said, line, clue, "") and said.leads_to()


@form("Check its gaps against the clues of {lines}")
def crossing(said, lines):
    return lines == {f.line for f in said.facts("Needs")[1:]}


@form("In {lines}, only {cells} can take {cards}")
@form("In {lines}, only {cells} can take {cards}, which is too few for {cards}")
def takers(said, line, cells, wanted, defeats=""):
    held = [({f.line}, set(f.cells), f.wanted, bags(f.defeats)) for f in said.facts("Takers")]
    return (line, cells, cards(wanted), fillings(defeats)) in held


@form("No gap in {lines} can take {cards}", "No gap in {lines} can take {cards}, which rules out {cards}")
def no_taker(said, line, wanted, defeats=None):
    return takers(said, line, set(), wanted, defeats or wanted)


@form("The only {cards} left (?:is|are) {cards}")
def stock(said, wanted, text):
    return (cards(wanted), cards(text)) in [
        (f.wanted, set(f.cards)) for f in said.facts("Stock") if not f.unfit
    ]


@form("{lines} has no place for {cards}, which leaves only {cards} for {cards}")
def stock_that_fits(said, line, unfit, text, wanted):
    held = [(set(f.unfit), {f.line}, set(f.cards), f.wanted) for f in said.facts("Stock")]
    return (cards(unfit), line, cards(text), cards(wanted)) in held


@form("{lines} has no place for {cards}, which leaves too few for {cards}")
def too_little_stock(said, line, unfit, defeats):
    held = [(set(f.unfit), {f.line}, bags(f.defeats)) for f in said.facts("Stock")]
    return (cards(unfit), line, fillings(defeats)) in held


@form("{cells} would have to be both {cards}, which rules out {cards}")
def needed_twice(said, cell, both, defeats):
    held = [({f.cell}, list(f.both), bags(f.defeats)) for f in said.facts("Misfit")]
    return (cell, items(both), fillings(defeats)) in held


@form("{cells} cannot be {cards}, which rules out {cards}")
def idle(said, cell, wanted, defeats):
    return needed_twice(said, cell, "", defeats) and cards(wanted) == cards(defeats)


@form("So only {cards} fits {cells}")
def only_card(said, text, cell):
    return said.concludes("only_card", "is", cell, cards(text))


@form("The last card, {cards}, goes in {cells}")
def last_card(said, text, cell):
    return only_card(said, text, cell) and len(said.step.left) == 1


@form("So {cards} must go in {cells}")
def only_place(said, text, cell):
    return said.concludes("only_place", "is", cell, cards(text))


@form("No short deduction helps here, so take this one on trust: {cells} is {cards}")
def on_trust(said, cell, text):
    return said.concludes("on_trust", "is", cell, cards(text))


@form("So {cells} must (?:each )?be {cards}")
def forced_gap(said, cells, text):
    return said.concludes("forced_gap", "is not", cells, set(said.step.left) - cards(text))


def struck(said, technique, claim):
    """A sentence that rules out more than later steps use concludes those of its step that it covers."""
    said.effect |= {("is not", *each) for each in said.step.ruled_out if claim(*each)}
    return said.step.technique == technique


@form("So {lines} must use {cards}, which can go nowhere else")
def reserved_cards(said, line, text):
    needs, used = said.step.facts[0], {card for _, card in said.step.ruled_out}
    plain = all({card} in filling for card in cards(text) - used for filling in needs.fillings)
    return (
        plain and line == {needs.line} and struck(said, "reserved_cards", lambda _, card: card in cards(text))
    )


@form("Between them, {cells} use up those cards, so no other cell can have them")
def partner_cells(said, partners):
    named = partners == {f.cell for f in said.facts("Candidates")}
    those = {card for f in said.facts("Candidates") for card in f.cards}
    return named and struck(said, "partner_cells", lambda cell, card: card in those and cell not in partners)


@form("Between them, {cards} fill those cells, so no other card can go there")
def partner_cards(said, partners):
    named = cards(partners) == {f.card for f in said.facts("Places")}
    those = {cell for f in said.facts("Places") for cell in f.cells}
    return named and struck(
        said, "partner_cards", lambda cell, card: cell in those and card not in cards(partners)
    )


@form("Could {cells} be {cards}")
def could_it(said, cells, text):
    said.asked = cells, cards(text), set()
    return (cells, cards(text)) in [(set(f.cells), set(f.cards)) for f in said.facts("Clash")]


@form("Not if {cells} is {cards}: {case}")
def not_if(said, source, text, case):
    _, asked, covered = said.asked
    covered |= cards(text)
    holds = all(CASES[case](*pair) for pair in product(cards(text), asked))
    return holds and source == {f.source for f in said.facts("Clash")}


@form("So either way, {cells} cannot be {cards}")
def in_every_case(said, cells, text):
    (candidates,) = said.facts("Candidates")
    whole = said.asked == (cells, cards(text), set(candidates.cards))
    return whole and said.concludes("either_way", "is not", cells, cards(text))


@form("Whichever it is, {cells} cannot be {cards}: that would {clash} {cells}")
def either_way(said, cells, text, rules, source, *more):
    held = [(set(f.cells), set(f.cards), set(f.rules), {f.source}) for f in said.facts("Clash")]
    named = (cells, cards(text), {*CLASHES[rules], *more}, source) in held
    return named and said.concludes("either_way", "is not", cells, cards(text))


@form("Whichever it is, {cells} cannot be {cards}: that would {clash} {cells},? or be one rank from it")
def either_way_or_next_rank(said, *blanks):
    return either_way(said, *blanks, "next_rank")


@form("Suppose that {cells} is {cards}")
def suppose(said, cell, text):
    return set(product(cell, cards(text))) == set(said.step.ruled_out)


@form("Then {cells} would be {cards}")
def cell_forced(said, cell, text):
    return said.leads_to(cell, cards(text))


@form("Then {cards} would go in {cells}")
def card_forced(said, text, cell):
    return said.leads_to(cell, cards(text))


@form("Then no card would fit {cells}")
def no_card(said, cell):
    return said.leads_to() and cell == {said.step.links[-1].facts[0].cell}


@form("Then {cards} would have nowhere to go")
def no_place(said, text):
    return said.leads_to() and cards(text) == {said.step.links[-1].facts[0].card}


@form("That is a dead end, so {cells} cannot be {cards}")
def what_if(said, cell, text):
    return said.concludes("what_if", "is not", cell, cards(text))

"""The independent checker: each fact of a step must be true, and its effect must follow from those alone.

It shares no code with the solver, and never looks at the solution.
"""

from itertools import product

from tests.puzzles.explain.board import Board, as_plain, can_fill, includes


def check(puzzle, steps):
    """Raises AssertionError at the first step that does not hold. Gives the position after the last."""
    puzzle, steps = as_plain(puzzle), as_plain(steps)
    board = Board(puzzle.grid, puzzle.cards, puzzle.rows + puzzle.columns)
    for index, step in enumerate(steps):
        assert (step.grid, set(step.left)) == (board.grid, board.left)
        assert all(0 <= earlier < index for earlier in step.rests_on)
        cited = [steps[earlier] for earlier in step.rests_on]
        known = {each for each in board.filled if puzzle.grid[each[0]]} | {
            each.placement for each in cited
        } - {None}
        proof = _Proof(board, known, {each for earlier in cited for each in earlier.ruled_out})
        proof.accept(step.facts)
        assert bool(step.placement) != bool(step.ruled_out)
        assert all(cell in board.empty and card in board.left for cell, card in step.ruled_out)
        getattr(proof, step.technique)(step)
        board = board.after(*step.placement) if step.placement else board
    return board


class _Proof:
    """`out` holds the placements that the facts so far exclude. Only `known` cards may be called on."""

    def __init__(self, board, known, notes):
        self.board, self.known, self.notes, self.out = board, known, notes, set()

    def accept(self, facts):
        for fact in facts:
            self.out |= set(getattr(self, "_" + fact.type.lower())(fact) or ())

    def cards(self, cell):
        return {card for card in self.board.left if (cell, card) not in self.out}

    def cells(self, card):
        assert len(self.board.left) == len(self.board.empty), "a spare card need not go anywhere"
        return {cell for cell in self.board.empty if (cell, card) not in self.out}

    def domains(self, line):
        return [self.cards(cell) for cell in self.board.gaps(line)]

    # Facts. Each is checked, and gives the placements that it excludes.

    def _barred(self, fact):
        board = self.board
        assert set(fact.by) <= self.known
        for cell, card in product(fact.cells, fact.cards):
            if fact.rule == "taken":
                assert any(cell == at or card == used for at, used in fact.by)
            elif fact.rule == "clue":
                assert any(cell in board.lines[at] and not board.suits_line(at, card) for at in fact.lines)
            else:
                assert any(fact.rule in board.broken((cell, card), other) for other in fact.by)
                assert not fact.lines or any(cell in board.lines[line] for line in fact.lines)
        return product(fact.cells, fact.cards)

    def _noted(self, fact):
        assert set(fact.ruled_out) <= self.notes
        return fact.ruled_out

    def _pencilled(self, excluded):
        assert all(each in self.notes or not self.board.fits(*each) for each in excluded)
        return excluded

    def _candidates(self, fact):
        assert len(fact.cards) <= 6
        return self._pencilled({(fact.cell, card) for card in self.board.left - set(fact.cards)})

    def _places(self, fact):
        assert len(fact.cells) <= 6
        return self._pencilled({(cell, fact.card) for cell in self.board.empty if cell not in fact.cells})

    def _clash(self, fact):
        for victim, card in product(product(fact.cells, fact.cards), self.cards(fact.source)):
            assert self.board.broken(victim, (fact.source, card)) & set(fact.rules)
        return product(fact.cells, fact.cards)

    def _needs(self, fact):
        board, gaps = self.board, self.board.gaps(fact.line)
        assert fact.clue == board.clues[fact.line] and len(fact.fillings) <= 6
        assert set(fact.held) == {each for each in self.known if each[0] in board.lines[fact.line]}
        assert len(fact.held) + len(gaps) == board.size
        for completion in board.completions(fact.line):
            assert any(includes(completion, filling) for filling in fact.fillings)
        assert fact.used_up == (not any(wanted & board.left for wanted in fact.lacking))
        if any(len(filling) < len(gaps) for filling in fact.fillings):
            return ()
        return product(gaps, board.left.difference(*(each for filling in fact.fillings for each in filling)))

    def _defeats(self, fact):
        assert not any(can_fill(self.domains(fact.line), filling) for filling in fact.defeats)

    def _takers(self, fact):
        assert {cell for cell in self.board.gaps(fact.line) if self.cards(cell) & fact.wanted} == set(
            fact.cells
        )
        self._defeats(fact)

    def _stock(self, fact):
        assert set().union(*self.domains(fact.line)) & fact.wanted == set(fact.cards)
        assert self.board.left & fact.wanted == {*fact.cards, *fact.unfit}
        self._defeats(fact)

    def _misfit(self, fact):
        others = [self.cards(cell) for cell in self.board.gaps(fact.line) if cell != fact.cell]
        for filling in fact.defeats:
            for wanted in fact.both:
                assert sum(bool(cards & wanted) for cards in others) < filling.count(wanted)
            assert fact.both or not any(self.cards(fact.cell) & wanted for wanted in filling)
        self._defeats(fact)

    def _limited(self, fact):
        """As a reminder it counts at once. As a step's conclusion it is checked with the effect."""
        excluded = set(product(fact.cells, self.board.left.difference(*fact.wanted)))
        return excluded if excluded <= self.notes else ()

    # Techniques. Each checks that the effect follows.

    def only_card(self, step):
        cell, card = step.placement
        assert self.cards(cell) == {card}

    def only_place(self, step):
        cell, card = step.placement
        assert self.cells(card) == {cell}

    def either_way(self, step):
        clashes = (fact for fact in step.facts if fact.type == "Clash")
        assert set(step.ruled_out) == {each for fact in clashes for each in product(fact.cells, fact.cards)}

    def partner_cells(self, step):
        cells = {fact.cell for fact in step.facts}
        cards = set().union(*map(self.cards, cells))
        assert len(cards) == len(cells) <= 3
        assert all(cell not in cells and card in cards for cell, card in step.ruled_out)

    def partner_cards(self, step):
        cards = {fact.card for fact in step.facts if fact.type == "Places"}
        barred = {each for f in step.facts if f.type == "Barred" for each in product(f.cells, f.cards)}
        for fact in (fact for fact in step.facts if fact.type == "Places"):
            assert set(product(set(self.board.empty) - set(fact.cells), [fact.card])) <= barred | self.notes
        cells = set().union(*map(self.cells, cards))
        assert len(cards) == len(cells) <= 3
        assert all(cell in cells and card not in cards for cell, card in step.ruled_out)

    def forced_gap(self, step):
        needs, gaps = step.facts[0], self.board.gaps(step.facts[0].line)
        limits = [fact for fact in step.facts if fact.type == "Limited"]
        said = {
            each for fact in limits for each in product(fact.cells, self.board.left.difference(*fact.wanted))
        }
        assert set(step.ruled_out) == said
        for cell, card in step.ruled_out:
            assert cell in gaps
            domains = [self.cards(gap) & {card} if gap == cell else self.cards(gap) for gap in gaps]
            assert not any(can_fill(domains, filling) for filling in needs.fillings)

    def reserved_cards(self, step):
        needs = step.facts[0]
        assert needs.type == "Needs"
        assert not any(cell in self.board.lines[needs.line] for cell, _ in step.ruled_out)
        for card in {card for _, card in step.ruled_out}:
            domains = [cards - {card} for cards in self.domains(needs.line)]
            assert not any(can_fill(domains, filling) for filling in needs.fillings)

    def what_if(self, step):
        (placement,) = step.ruled_out
        board, known = self.board, self.known
        assert 1 <= len(step.links) <= 4
        for link in step.links:
            board, known = board.after(*placement), known | {placement}
            supposed, subject, placement = _Proof(board, known, set()), link.facts[0], link.placement
            if subject.type == "Needs":
                supposed.accept(link.facts)
                assert not subject.fillings and not placement
                continue
            self.accept([subject])
            supposed.out |= self.out
            supposed.accept(link.facts[1:])
            if subject.type == "Candidates":
                assert subject.cell in board.empty
                open_to_it = {(subject.cell, card) for card in supposed.cards(subject.cell)}
            else:
                assert subject.card in board.left
                open_to_it = {(cell, subject.card) for cell in supposed.cells(subject.card)}
            assert open_to_it == ({placement} if placement else set())
        assert placement is None

    def on_trust(self, step):
        assert step.level == "beyond"

"""Building a puzzle by hand: editing a draft, settling an ambiguous one, and completing it.

Each edit gives a new puzzle, which may well have no solution. The validator proves every finished one.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from printkit.cards import Card
from printkit.errors import InputError, PuzzleError
from printkit.notices import Notice
from printkit.puzzles.generate.generator import generate
from printkit.puzzles.kind import Kind
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import (
    BEYOND,
    GRADES,
    MEDIUM,
    Cell,
    FullGrid,
    Puzzle,
    cells_of_line,
    line_name,
)
from printkit.puzzles.solve.grading import Graded, grade
from printkit.puzzles.solve.solver import advance
from printkit.puzzles.validator import Ambiguous, Impossible, Proven, Verdict, prove, validate
from printkit.rng import Rng

# Bounds on work, not time, so that a seed gives the same puzzle on every machine.
_GRIDS_TRIED = 40
_GUESSES_AT_A_GRID = 60
_RANDOM_GIVENS = 4  # cards tried at random, so that each grid differs from the last
_MOST_OF_ONE_CLUE = 2
_GUESSES_AT_SETTLING = 200
_SINGLES_TRIED = 60
_SOLUTIONS_TRIED = 3


def pick_draft(puzzles: list[Puzzle], file: Path, kind: Kind | None, size: int | None) -> Puzzle:
    """Return the one puzzle of a file that is of this kind and size, if they are given."""
    if kind and not (puzzles := [puzzle for puzzle in puzzles if puzzle.kind == kind.name]):
        raise InputError("drafts.no_such_kind", option="kind", file=file, kind=kind.title)
    if size is not None and not (puzzles := [puzzle for puzzle in puzzles if puzzle.size == size]):
        raise InputError("drafts.no_such_size", option="grid", file=file, size=size)
    if len(puzzles) > 1:
        raise InputError("drafts.several_puzzles", option="number", file=file, count=len(puzzles))
    return puzzles[0]


def with_cell(puzzle: Puzzle, cell: Cell, card: Card | None) -> Puzzle:
    """Put `card` in a cell, or empty it, keeping the cards to place in step.

    The card that was there joins the cards to place, unless a card from outside the puzzle replaces it. A
    full grid drops its spare cards, so that emptying cells then lists exactly the cards taken off.
    """
    grid = (*puzzle.grid[:cell], card, *puzzle.grid[cell + 1 :])
    cards, old = set(puzzle.cards), puzzle.grid[cell]
    if old and old in kind_of(puzzle).deck and (card is None or card in cards or card in puzzle.grid):
        cards.add(old)
    return replace(puzzle, grid=grid, cards=tuple(sorted(cards.difference(grid))) if None in grid else ())


def with_givens(puzzle: Puzzle, givens: Mapping[Cell, Card]) -> Puzzle:
    """Move cards from those to place into empty cells."""
    grid = tuple(givens.get(cell, card) for cell, card in enumerate(puzzle.grid))
    return replace(
        puzzle, grid=grid, cards=tuple(card for card in puzzle.cards if card not in givens.values())
    )


def with_clue(puzzle: Puzzle, line: int, clue: str | None) -> Puzzle:
    """Set or unset the clue of a line, counting the rows and then the columns."""
    clues = list(puzzle.clues)
    clues[line] = clue
    return replace(puzzle, rows=tuple(clues[: puzzle.size]), columns=tuple(clues[puzzle.size :]))


def with_cards(puzzle: Puzzle, cards: list[Card] | None) -> Puzzle:
    """Set the cards to place; None stands for the rest of the deck."""
    chosen = kind_of(puzzle).rest_of_deck(puzzle.grid) if cards is None else tuple(sorted(cards))
    return replace(puzzle, cards=chosen)


def complete(draft: Puzzle, level: str | None, rng: Rng) -> Graded:
    """Complete a draft: fill the grid around its givens and clues, then take off what can be deduced.

    It comes as near to `level` as a bounded search gets. A full grid is taken as the solution to keep.
    """
    kind = kind_of(draft)
    if draft == kind.blank():
        return generate(kind, level or MEDIUM, rng)
    verdict = validate(draft)
    if isinstance(verdict, Impossible):
        raise PuzzleError(
            "drafts.impossible_because" if verdict.reason else "drafts.impossible", reason=verdict.reason
        )
    if level is None and (finished := _with_least_change(draft, verdict)):
        return finished
    level = level or MEDIUM
    found = []
    for full in _full_grids(kind, draft, verdict, rng):
        found.append(_dig(kind, full, draft.empty_cells or list(range(len(full.grid))), level, rng))
        if not any(_shortfall(kind, found[-1], level)):
            break
    if not found:
        raise PuzzleError(_explain_failure(kind, draft))
    return min(found, key=lambda graded: _shortfall(kind, graded, level))


def _with_least_change(draft: Puzzle, verdict: Verdict) -> Graded | None:
    """Finish a draft whose clues and cards are all chosen, adding only the givens that settle it."""
    if draft.open_lines or draft.has_spares or not draft.empty_cells:
        return None
    if isinstance(verdict, Ambiguous):
        verdict = validate(with_givens(draft, settling_givens(draft, verdict)))
    graded = grade(verdict) if isinstance(verdict, Proven) else None
    return graded if graded and graded.level != BEYOND else None


def _full_grids(kind: Kind, draft: Puzzle, verdict: Verdict, rng: Rng) -> Iterator[Puzzle]:
    """Yield solutions of the draft, as puzzles with no empty cell and every clue set."""
    for _ in range(_GRIDS_TRIED):
        puzzle, solution = draft, _any_solution(verdict)
        for _ in range(_RANDOM_GIVENS if draft.empty_cells else 0):
            if puzzle.empty_cells:
                trial = with_givens(puzzle, {rng.pick(puzzle.empty_cells): rng.pick(puzzle.cards)})
                if found := _any_solution(validate(trial, _GUESSES_AT_A_GRID)):
                    puzzle, solution = trial, found
        # Cards dealt at random make weak hands, so choose telling clues first and find cards to suit them.
        for line in rng.shuffled(draft.open_lines):
            for clue in _clues_to_try(kind, puzzle, rng):
                trial = with_clue(puzzle, line, clue)
                if found := _any_solution(validate(trial, _GUESSES_AT_A_GRID)):
                    puzzle, solution = trial, found
                    break
        if solution and (full := _with_exact_clues(kind, draft, solution)):
            yield full


def _any_solution(verdict: Verdict) -> FullGrid | None:
    if isinstance(verdict, Ambiguous):
        return verdict.solutions[0]
    return verdict.solution if isinstance(verdict, Proven) else None


def _clues_to_try(kind: Kind, puzzle: Puzzle, rng: Rng) -> list[str]:
    """Shuffle the clues that are not overused, keeping the rarest roughly first."""
    used = puzzle.clues
    fresh = (clue for clue in kind.clues if used.count(clue) < _MOST_OF_ONE_CLUE)
    return sorted(fresh, key=lambda clue: kind.clues.index(clue) + rng.fraction() * len(kind.clues))


def _with_exact_clues(kind: Kind, draft: Puzzle, solution: FullGrid) -> Puzzle | None:
    """Return the full grid, with each clue that the author left open stating its line exactly."""
    full = replace(draft, grid=solution, cards=())
    for line in draft.open_lines:
        clues = kind.clues_for([solution[cell] for cell in cells_of_line(line, kind.size)])
        if not clues:
            return None
        full = with_clue(full, line, clues[0])
    return full


def _dig(kind: Kind, full: Puzzle, cells: list[Cell], level: str, rng: Rng) -> Graded:
    """Empty as many of a full grid's `cells` as reasoning at `level` can fill again."""
    puzzle, reasoner = full, kind.reasoner(full)
    for cell in rng.shuffled(cells):
        trial = with_cell(puzzle, cell, None)
        start = reasoner.start(trial)
        if not advance(reasoner, start, level, start.left).left:
            puzzle = trial
        if len(puzzle.cards) == kind.empty_cells[level][-1]:
            break
    return grade(prove(puzzle))


def _shortfall(kind: Kind, graded: Graded, level: str) -> tuple[int, int, int]:
    """Measure how far a puzzle is from a generated one: in understated clues, levels and empty cells."""
    puzzle = graded.puzzle
    hands = {
        line: [graded.solution[cell] for cell in cells_of_line(line, kind.size)]
        for line, _ in puzzle.clued_lines
    }
    return (
        sum(clue not in kind.clues_for(hands[line]) for line, clue in puzzle.clued_lines),
        abs(GRADES.index(level) - GRADES.index(graded.level)),
        max(0, kind.empty_cells[level][0] - len(puzzle.cards)),
    )


def _explain_failure(kind: Kind, draft: Puzzle) -> Notice:
    for line in draft.open_lines:
        hand = [card for cell in cells_of_line(line, kind.size) if (card := draft.grid[cell])]
        if len(hand) == kind.size and not kind.clues_for(hand):
            return Notice("drafts.no_clue_fits", line=line_name(line, kind.size))
    return Notice("drafts.not_completed")


def settling_givens(puzzle: Puzzle, evidence: Ambiguous) -> dict[Cell, Card]:
    """Find one given, by cell, that leaves a single solution; failing that, several that do so together.

    It finds none rather than lead to a solution with a line that no clue describes.
    """
    known = list(evidence.solutions)
    if single := _one_settling_given(puzzle, known):
        return single
    usable = [solution for solution in known if _can_be_clued(puzzle, solution)][:_SOLUTIONS_TRIED]
    return min((_several_settling_givens(puzzle, solution) for solution in usable), key=len, default={})


def _can_be_clued(puzzle: Puzzle, solution: FullGrid) -> bool:
    return _with_exact_clues(kind_of(puzzle), puzzle, solution) is not None


def _one_settling_given(puzzle: Puzzle, known: list[FullGrid]) -> dict[Cell, Card] | None:
    """Try each card that no other solution has in its cell. Each failure adds to `known`."""
    tried = 0
    for solution in known:
        for cell in puzzle.empty_cells:
            if any(other[cell] == solution[cell] for other in known if other is not solution):
                continue
            verdict = _validate_with(puzzle, solution, [cell])
            if isinstance(verdict, Proven) and _can_be_clued(puzzle, solution):
                return {cell: solution[cell]}
            if isinstance(verdict, Ambiguous):
                known += [other for other in verdict.solutions if other not in known]
            tried += 1
            if tried == _SINGLES_TRIED:
                return None
    return None


def _several_settling_givens(puzzle: Puzzle, solution: FullGrid) -> dict[Cell, Card]:
    """Add givens against each other solution in turn, then drop those that later ones made needless."""
    cells: list[Cell] = []
    while not isinstance(verdict := _validate_with(puzzle, solution, cells), Proven):
        others = verdict.solutions if isinstance(verdict, Ambiguous) else ()
        left = [cell for cell in puzzle.empty_cells if cell not in cells]
        cells.append(
            max(
                left,
                key=lambda cell: sum(other[cell] != solution[cell] for other in others),
            )
        )
    for cell in list(cells):
        fewer = [other for other in cells if other != cell]
        if fewer and isinstance(_validate_with(puzzle, solution, fewer), Proven):
            cells = fewer
    return {cell: solution[cell] for cell in sorted(cells)}


def _validate_with(puzzle: Puzzle, solution: FullGrid, cells: list[Cell]) -> Verdict:
    return validate(with_givens(puzzle, {cell: solution[cell] for cell in cells}), _GUESSES_AT_SETTLING)

"""Three forms of help, made from a puzzle's steps: a route, a few nudges, and a walkthrough's scenes."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from printkit.language import say
from printkit.puzzles.model import EASY, GRADES, MEDIUM, Cell, Grid
from printkit.puzzles.pair_rules import NEXT_RANK, SAME_RANK, SAME_SUIT
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.facts import Barred
from printkit.puzzles.reasoning.step import Step, Technique

# The rules that the message first_card_by_neighbours sums up. It would be untrue of any other.
_NEIGHBOUR_RULES = {SAME_SUIT.name, SAME_RANK.name, NEXT_RANK.name}
MOST_NUDGES = 3
# Steps share a nudge up to about two lines of a paperback. Their size is judged from what they hold, and not
# from their words, so that every language has the same nudges. Each cell that a step names adds one.
_NUDGE_SIZE, _SENTENCE_SIZE, _ENDING_SIZE = 26, 5, 6
_MOST_CELLS_IN_FULL = 4
_PLACES_IN_BRIEF = 4  # to a sentence, which keeps it within a line


class Stop(NamedTuple):
    """An empty cell on the route, with the hardest reasoning needed to fill it from the stop before."""

    number: int  # from 1
    cell: Cell
    technique: Technique
    level: str
    marked: bool


def plan_route(steps: Sequence[Step]) -> list[Stop]:
    """Return the empty cells in the order of solving. It gives away no card.

    A stop is marked if no card can be placed there until something is ruled out.
    """
    hardest = ((cell, max(chain, key=difficulty)) for cell, chain in steps_by_cell(steps).items())
    return [
        Stop(number, cell, step.technique, step.level, not _is_placing(step))
        for number, (cell, step) in enumerate(hardest, 1)
    ]


def steps_by_cell(steps: Sequence[Step]) -> dict[Cell, list[Step]]:
    """Return the steps that lead to each cell from the one before, ending with the one that fills it."""
    chains, leading = {}, []
    for step in steps:
        leading.append(step)
        if step.placement:
            chains[step.placement.cell], leading = leading, []
    return chains


def difficulty(step: Step) -> tuple[bool, int, bool]:
    """Rank a step. Ruling out is harder to spot than placing, whatever its level."""
    return not _is_placing(step), GRADES.index(step.level), step.technique is Technique.ONLY_PLACE


def _is_placing(step: Step) -> bool:
    return step.technique in (Technique.ONLY_CARD, Technique.ONLY_PLACE)


class Nudge(NamedTuple):
    """One line that says which technique to use, and where."""

    stop: int  # the number of the stop that it leads to
    technique: Technique
    text: str  # one line, led by the technique's name, which like cell names is marked as bold


def choose_nudges(steps: Sequence[Step]) -> list[Nudge]:
    """Choose nudges for the first hard stop and then the hardest; with none, for the first card.

    A stop's nudges hold every step that leads to it, so a long chain may take all three.
    """
    stops, chains = plan_route(steps), steps_by_cell(steps)
    is_hard = any(stop.marked and stop.level not in (EASY, MEDIUM) for stop in stops)
    hard = [stop for stop in stops if stop.marked or not (is_hard or stop.level == EASY)]
    if not hard:
        return [
            Nudge(1, first.technique, name_technique(first.technique, _first_card_text(first)))
            for first in steps[:1]
        ]
    in_full = [nudge for stop in hard[: MOST_NUDGES + 1] for nudge in _full_nudges(stop, chains[stop.cell])]
    if len(in_full) <= MOST_NUDGES:
        return in_full
    # The sort keeps equals in order, so the earlier is chosen: a reader gets stuck there first.
    later = sorted(hard[1:], key=lambda stop: max(map(difficulty, chains[stop.cell])), reverse=True)
    found = _fewest_nudges(hard[0], chains[hard[0].cell])[:MOST_NUDGES]
    for stop in later:
        if len(found) < MOST_NUDGES:
            more = _fewest_nudges(stop, chains[stop.cell])
            found += more if len(found) + len(more) <= MOST_NUDGES else []
    return sorted(found, key=lambda nudge: nudge.stop)


def _full_nudges(stop: Stop, chain: Sequence[Step]) -> list[Nudge]:
    """Return a nudge for each step that rules cards out, or else for the one that fills the cell."""
    *ruling_out, last = chain
    found = [
        Nudge(stop.number, step.technique, name_technique(step.technique, _full_text(step)))
        for step in ruling_out or chain
    ]
    if ruling_out:
        found[-1] = found[-1]._replace(text=f"{found[-1].text} {_ending_text(last)}")
    return found


def _ending_text(step: Step) -> str:
    return say(f"nudge.then_{step.technique}", **step.nudge_blanks())


def _fewest_nudges(stop: Stop, chain: Sequence[Step]) -> list[Nudge]:
    """Pack a stop's steps into as few nudges as can hold them."""
    *ruling_out, last = chain
    if len(ruling_out) <= 1 and len(chain[0].target_cells) <= _MOST_CELLS_IN_FULL:
        return _full_nudges(stop, chain)
    runs = [list(run) for _, run in groupby(ruling_out, attrgetter("technique"))]
    batches = [run[at : at + _PLACES_IN_BRIEF] for run in runs for at in range(0, len(run), _PLACES_IN_BRIEF)]
    found: list[Nudge] = []
    room = 0
    for batch in batches:
        places = [next(same) for _, same in groupby(batch, lambda step: step.place_key())]
        text, size = _brief_text(places), _SENTENCE_SIZE + sum(map(_brief_size, places))
        if batch is batches[-1]:
            text, size = f"{text} {_ending_text(last)}", size + _ENDING_SIZE
        if size <= room:
            found[-1], room = found[-1]._replace(text=f"{found[-1].text} {text}"), room - size
        else:
            found.append(Nudge(stop.number, batch[0].technique, text))
            room = _NUDGE_SIZE - size
    return found


def _brief_size(step: Step) -> int:
    cells = () if step.links else (*step.pencil_notes, *step.target_cells)
    return step.brief_size + len(cells)


def _brief_text(alike: Sequence[Step]) -> str:
    """Word several uses of one technique by their places alone."""
    technique = alike[0].technique
    places = notation.chained("nudge.brief.in_turn", (step.brief_place() for step in alike))
    return name_technique(technique, say(f"nudge.brief.{technique}", places=places))


def name_technique(technique: Technique, text: str) -> str:
    """Put a technique's name, in bold, before a text."""
    return say("reasoning.named", technique=notation.bold(technique_name(technique)), sentence=text)


def _first_card_text(step: Step) -> str:
    size, lines, blanks = step.size, step.evidence.lines, step.nudge_blanks()
    if lines:
        return say("nudge.first_card_by_clues", len(lines), lines=notation.lines(lines, size), **blanks)
    rules = {fact.rule for fact in step.facts if isinstance(fact, Barred)}
    is_by_neighbours = step.facts and rules <= _NEIGHBOUR_RULES
    return say("nudge.first_card_by_neighbours" if is_by_neighbours else "nudge.first_card", **blanks)


def _full_text(step: Step) -> str:
    if step.technique is Technique.ONLY_CARD and (lines := step.evidence.lines):
        crossing = notation.lines(lines, step.size)
        return say("nudge.only_card_by_clues", len(lines), lines=crossing, **step.nudge_blanks())
    return say(f"nudge.{step.technique}", **step.nudge_blanks())


class Scene(NamedTuple):
    """One step, or a run of plain ones, drawn as one small grid with its sentences."""

    first: int  # the index of its first step in the whole solution
    steps: tuple[Step, ...]

    @property
    def grid(self) -> Grid:
        """The position before it."""
        return self.steps[0].grid


def group_scenes(steps: Sequence[Step], longest_run: int = 4) -> list[Scene]:
    """Group steps into scenes. The first has one of its own, so that a newcomer sees its evidence."""
    scenes: list[Scene] = []
    for index, step in enumerate(steps):
        run = (*scenes[-1].steps, step) if index > 1 else ()
        if 0 < len(run) <= longest_run and all(each.technique is Technique.ONLY_CARD for each in run):
            scenes[-1] = Scene(scenes[-1].first, run)
        else:
            scenes.append(Scene(index, (step,)))
    return scenes

"""Three forms of help, made from a puzzle's steps: a route, nudges, and a walkthrough's scenes."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from printkit.language import current_language, say
from printkit.puzzles.explain.sentences import wrap_sentences
from printkit.puzzles.model import EASY, GRADES, MEDIUM, Cell, Grid
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.step import Step, Technique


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
    """Help towards one stop: each technique on the way, and all that it uses. It names no card."""

    stop: int  # its number
    lines: list[str]  # in which the names of techniques and cells are marked as bold


def choose_nudges(steps: Sequence[Step]) -> list[Nudge]:
    """Word a nudge for each stop that takes more than a glance; with no such stop, for the first."""
    stops, chains = plan_route(steps), steps_by_cell(steps)
    is_hard = any(stop.level not in (EASY, MEDIUM) for stop in stops)
    stop_of_step = [stop.number for stop in stops for _ in chains[stop.cell]]
    told: set[Technique] = set()
    nudges = []
    for stop in stops:
        chain = chains[stop.cell]
        notes_from = {stop_of_step[at] for step in chain for at in step.rests_on if steps[at].ruled_out}
        is_plain = stop.technique is Technique.ONLY_CARD and (is_hard or stop.level == EASY)
        if notes_from and is_plain:
            told.add(stop.technique)  # the notes are what the reader lacks
        if notes_from or not is_plain:
            nudges.append(Nudge(stop.number, word_nudge(chain, told, sorted(notes_from - {stop.number}))))
            told.update(step.technique for step in chain[:-1] or chain)
    return nudges or [Nudge(1, word_nudge([first])) for first in steps[:1]]


def word_nudge(
    chain: Sequence[Step],
    told: Collection[Technique] = (),
    notes_from: Sequence[int] = (),
    *,
    named: bool = True,
) -> list[str]:
    """Word a nudge for the steps that lead to one cell.

    It is brief about techniques that earlier nudges have `told`, and points back to the stops whose notes it
    uses. Unless `named`, it leaves out the name of its first technique.
    """
    *ruling_out, last = chain
    sentences: list[str] = []
    for at, step in enumerate(ruling_out or chain):
        used_before = [each.technique for each in chain[:at]]
        first, *rest = step.nudge(brief=step.technique in (*told, *used_before))
        is_new = step.technique is not used_before[-1] if at else named
        sentences += [_name_technique(step.technique, first) if is_new else first, *rest]
    if ruling_out:
        sentences.append(say(f"nudge.then.{last.technique}", cell=last.name_cell()))
    named_lines = {line for step in ruling_out or chain for line in step.nudge_lines}
    if other_lines := sorted({line for step in chain for line in step.clued_lines} - named_lines):
        lines = notation.lines(other_lines, last.size)
        sentences.append(say("nudge.other_clues", len(other_lines), lines=lines))
    if notes_from:
        numbers = current_language().join(map(str, notes_from))
        sentences.append(say("nudge.other_hints", len(notes_from), numbers=numbers))
    return wrap_sentences(sentences)


def _name_technique(technique: Technique, text: str) -> str:
    return say("reasoning.named", technique=notation.bold(technique_name(technique)), sentence=text)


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

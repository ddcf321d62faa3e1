"""Three forms of help, made from a puzzle's steps: a route, nudges, and a walkthrough's scenes."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.language import current_language, say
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
    paragraphs: list[str]  # one for each deduction, with the names of techniques and cells marked as bold


def choose_nudges(steps: Sequence[Step]) -> list[Nudge]:
    """Word a nudge for each stop that takes more than a glance, and one to start an easier puzzle."""
    stops, chains = plan_route(steps), steps_by_cell(steps)
    is_hard = any(stop.level not in (EASY, MEDIUM) for stop in stops)
    stop_of_step = [stop.number for stop in stops for _ in chains[stop.cell]]
    nudges: list[Nudge] = []
    for stop in stops:
        chain = chains[stop.cell]
        notes_from = {stop_of_step[at] for step in chain for at in step.rests_on if steps[at].ruled_out}
        is_plain = stop.technique is Technique.ONLY_CARD and (is_hard or stop.level == EASY)
        is_start = stop.number == 1 and not is_hard
        if notes_from or is_start or not is_plain:
            paragraphs = word_nudge(chain, sorted(notes_from - {stop.number}), is_first=is_start)
            nudges.append(Nudge(stop.number, paragraphs))
    return nudges


def word_nudge(
    chain: Sequence[Step], notes_from: Sequence[int] = (), *, is_first: bool = True, named: bool = True
) -> list[str]:
    """Word a nudge for the steps that lead to one cell, as a paragraph for each deduction.

    It begins with the stops whose notes it uses, and says no sentence twice. Unless `named`, it leaves out
    the name of its first technique.
    """
    *ruling_out, last = chain
    paragraphs: list[str] = []
    said: list[str] = []
    before = None
    for step in ruling_out or chain:
        sentences = _nudge_step(step, said, is_first=is_first)
        if notes_from and not paragraphs:
            numbers = current_language().join(map(str, notes_from))
            sentences.insert(0, say("nudge.other_hints", len(notes_from), numbers=numbers))
        if sentences:
            is_new = step.technique is not before if paragraphs else named
            text, before = " ".join(sentences), step.technique
            paragraphs.append(_name_technique(step.technique, text) if is_new else text)
    if ruling_out:
        paragraphs[-1] += f" {_ask_for_card(last)}"
    return paragraphs


def _nudge_step(step: Step, said: list[str], *, is_first: bool) -> list[str]:
    """Word one step, with any clues that it needs first. Add its sentences to those already `said`."""
    sentences = step.first_nudge() if is_first else step.nudge()
    if sentences[-1] in said[:-1]:
        sentences = [say("nudge.once_more", places=step.name_subject())]
    if other_lines := sorted(set(step.clued_lines) - set(step.nudge_lines)):
        lines = notation.lines(other_lines, step.size)
        sentences.insert(0, say("nudge.other_clues", len(other_lines), lines=lines))
    fresh = [sentence for sentence in dict.fromkeys(sentences) if sentence not in said]
    said += fresh
    return fresh


def _ask_for_card(step: Step) -> str:
    """Word the step that fills a cell, once others have ruled cards out."""
    if step.clued_lines:
        lines = notation.lines(step.clued_lines, step.size)
        return say(f"nudge.then_by_clues.{step.technique}", lines=lines, cell=step.name_cell())
    is_place = step.technique is Technique.ONLY_PLACE
    return say("nudge.then_one_place" if is_place else f"nudge.then_{step.technique}", cell=step.name_cell())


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

"""A puzzle's hints as content for a layout: its route, its nudges, and the key to them."""

from collections.abc import Collection, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from printkit.files.migrations import route_as_step
from printkit.language import current_language, say
from printkit.layouts.content import Content
from printkit.puzzles.explain.hints import Nudge, Stop, choose_nudges, plan_route
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.kinds import kind_of
from printkit.puzzles.model import EASY, EXPERT, HARD, LEVELS, MEDIUM, levels_up_to
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.reasoning import notation
from printkit.puzzles.reasoning.step import Technique
from printkit.puzzles.solve.grading import Graded
from printkit.sheets.content import SMALL_GRID

# The paragraphs that a level's nudges have on average, for each empty cell.
_PARAGRAPHS_PER_CELL = {EASY: 0, MEDIUM: 0.2, HARD: 0.29, EXPERT: 0.5}
ROUTE = -1  # the route's index, since it comes before the first paragraph


class Hints(NamedTuple):
    """All of one puzzle's hints."""

    route: Content
    route_in_words: Content
    paragraphs: list[Content]  # of its nudges
    techniques: set[Technique]

    def content(self, shown: range, beside: int) -> Content:
        """Return the paragraphs `shown`, and any `ROUTE`. The first `beside` stand next to that."""
        has_route = ROUTE in shown
        paragraphs = [{**self.paragraphs[at], "beside_route": at < beside} for at in shown if at != ROUTE]
        if has_route:
            return {**self.route, "steps": [self.route_in_words, *paragraphs]}
        paragraphs[0]["goes_on"] = False  # A nudge that runs over the page has its number again.
        return {**self.route, "route": (), "continued": True, "steps": paragraphs}


def find_hints(graded: Graded) -> Hints:
    steps = explain(graded.proven)
    techniques = {step.technique for step in steps}
    return _hints(graded.puzzle.size, plan_route(steps), choose_nudges(steps), techniques)


def estimate_hints(graded: Graded) -> Hints:
    """Return hints of the usual length for the puzzle's kind, size and level, without solving it."""
    kind, level = kind_of(graded.puzzle), graded.level if graded.level in LEVELS else EXPERT
    empty = max(kind.empty_cells[level])
    stops = [Stop(cell + 1, cell, Technique.EITHER_WAY, level, True) for cell in range(empty)]
    cell = notation.cells([0], kind.size)
    asked = say("nudge.either_way", 2, source=cell, cells=cell), say("nudge.then_only_card", cell=cell)
    nudge = Nudge(1, [" ".join((technique_name(Technique.EITHER_WAY), *asked))])
    count = max(1, round(_PARAGRAPHS_PER_CELL[level] * kind.nudge_room * empty))
    techniques = {technique for technique, first in kind.techniques.items() if first in levels_up_to(level)}
    return _hints(kind.size, stops, [nudge] * count, techniques)


def explain_techniques(techniques: Collection[Technique]) -> list[Content]:
    """Say what each technique is, since the reader may have had no lesson."""
    texts = (
        say(
            "reasoning.named",
            technique=notation.bold(technique_name(each)),
            sentence=say(f"technique_meaning.{each}"),
        )
        for each in Technique
        if each in techniques
    )
    return [{"technique": text} for text in texts]


def _hints(size: int, stops: Sequence[Stop], nudges: Sequence[Nudge], techniques: set[Technique]) -> Hints:
    in_corner = current_language().pack.framed  # Its cards are plain numbers too.
    by_cell = {
        stop.cell: {"stop": say("nudge.stop", number=stop.number), "in_corner": in_corner, **_flags(stop)}
        for stop in stops
    }
    route = {
        "small_grid": size <= SMALL_GRID,
        "route_columns": list(ascii_uppercase[:size]),
        "route": [
            {"stops": [by_cell.get(cell, {"stop": ""}) for cell in range(row * size, (row + 1) * size)]}
            for row in range(size)
        ],
    }
    paragraphs: list[Content] = [
        {"n": stop, "item": notation.plain(text), "nudge": text, "goes_on": at > 0, **_flags(stops[stop - 1])}
        for stop, texts in nudges
        for at, text in enumerate(texts)
    ]
    return Hints(route, _route_in_words(stops, size), paragraphs, techniques)


def _flags(stop: Stop) -> Content:
    return {"marked": stop.marked, "only_place": stop.technique is Technique.ONLY_PLACE}


def _route_in_words(stops: Sequence[Stop], size: int) -> Content:
    cells = (f"{notation.cells([stop.cell], size)}\u00a0({stop.number})" for stop in stops)
    text = say("nudge.route", stops=current_language().join(cells)) if stops else ""
    return route_as_step(notation.plain(text), text)

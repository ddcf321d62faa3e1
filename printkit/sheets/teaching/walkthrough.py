"""The pages that draw a puzzle's whole solution, step by step."""

from collections.abc import Iterator, Sequence

from printkit.geometry.plane import Rect
from printkit.layouts.layout import Layout
from printkit.puzzles.explain.hints import Scene, group_scenes
from printkit.puzzles.explain.sentences import format_step
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.kinds import kind_name
from printkit.puzzles.model import Puzzle
from printkit.puzzles.printed_names import level_name, technique_name
from printkit.puzzles.reasoning.step import Step
from printkit.sheets.content import NumberedPuzzle
from printkit.sheets.teaching.diagram import Diagram, cards_left, step_diagram
from printkit.sheets.teaching.panels import Panel, PanelBuilder, PanelPage, TextLine, text_lines


def walkthrough_pages(entry: NumberedPuzzle, builder: PanelBuilder, area: Rect) -> list[PanelPage]:
    """Plan one puzzle's walkthrough: a key to its marks, and then a panel for each scene."""
    puzzle, steps, layout = entry.graded.puzzle, explain(entry.graded.proven), builder.layout
    key = [
        *layout.word_list("walkthrough_key", size=puzzle.size, level=level_name(entry.graded.level)),
        *(layout.word_list("what_if_key") if any(step.links for step in steps) else []),
        *layout.word_list(f"{puzzle.kind}_key"),
    ]
    panels = [_scene_panel(puzzle, scene, steps, layout) for scene in group_scenes(steps)]
    if not panels:  # Otherwise the last scene shows the solution.
        solved = Diagram(cells=puzzle.grid, width=puzzle.size, labelled=True, clues=puzzle.clues)
        panels = [Panel(title=layout.word("solution_title"), figures=[solved], framed=True)]
    title = layout.word("walkthrough_heading", kind=kind_name(puzzle.kind), number=entry.number)
    return builder.pages(title, [Panel(lines=text_lines(key)), *panels], area)


def _scene_panel(puzzle: Puzzle, scene: Scene, steps: Sequence[Step], layout: Layout) -> Panel:
    name, count = technique_name(scene.steps[0].technique), len(scene.steps)
    return Panel(
        title=layout.word("plain_steps_title", technique=name, count=count) if count > 1 else name,
        lines=list(_scene_lines(scene, steps)),
        numbered=True,
        figures=[step_diagram(puzzle, scene.steps)],
        beside=True,
        cards=cards_left(scene.steps),
        framed=True,
    )


def _scene_lines(scene: Scene, steps: Sequence[Step]) -> Iterator[TextLine]:
    for index, step in enumerate(scene.steps, scene.first):
        first, *rest = format_step(step, steps[index - 1] if index else None, numbered=steps)
        yield TextLine(first, index + 1)
        yield from map(TextLine, rest)

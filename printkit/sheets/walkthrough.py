"""The pages that draw a puzzle's whole solution, step by step."""

from collections.abc import Iterator, Sequence

from printkit.geometry.plane import Rect
from printkit.puzzles.explain.sentences import lines_for
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.explain.walkthrough import Scene, walkthrough
from printkit.puzzles.model import Puzzle
from printkit.puzzles.printed_names import kind_name, level_name, technique_name
from printkit.puzzles.step import Step
from printkit.sheets.content import NumberedPuzzle
from printkit.sheets.diagram import Diagram, cards_left, diagram_of
from printkit.sheets.panels import Panel, PanelBuilder, PanelPage, TextLine


def walkthrough_pages(entry: NumberedPuzzle, maker: PanelBuilder, area: Rect) -> list[PanelPage]:
    puzzle, steps = entry.graded.puzzle, explain(entry.graded.proven)
    key = maker.words("walkthrough_key", size=puzzle.size, level=level_name(entry.graded.level))
    key += maker.words("what_if_key") if any(step.links for step in steps) else []
    key += maker.words(f"{puzzle.kind}_key")
    # The last scene shows the solution, so only a puzzle with no steps needs it drawn apart.
    solved = Diagram(
        cells=puzzle.grid, width=puzzle.size, labelled=True, clues=(*puzzle.rows, *puzzle.columns)
    )
    scenes = [_panel(puzzle, scene, steps, maker) for scene in walkthrough(steps)]
    panels = [
        Panel(lines=list(map(TextLine, key))),
        *(scenes or [Panel(title=maker.word("solution_title"), figures=[solved], framed=True)]),
    ]
    title = maker.word("walkthrough_heading", kind=kind_name(puzzle.kind), number=entry.number)
    return maker.pages(title, panels, area)


def _panel(puzzle: Puzzle, scene: Scene, steps: Sequence[Step], maker: PanelBuilder) -> Panel:
    name, count = technique_name(scene.steps[0].technique), len(scene.steps)
    return Panel(
        title=maker.word("plain_steps_title", technique=name, count=count) if count > 1 else name,
        lines=list(_lines(scene, steps)),
        numbered=True,
        figures=[diagram_of(puzzle, scene.steps)],
        beside=True,
        cards=cards_left(scene.steps),
        framed=True,
    )


def _lines(scene: Scene, steps: Sequence[Step]) -> Iterator[TextLine]:
    for index, step in enumerate(scene.steps, scene.first):
        first, *rest = lines_for(step, steps[index - 1] if index else None, numbered=steps)
        yield TextLine(first, index + 1)
        yield from map(TextLine, rest)

"""The panels of a lesson that show how to solve: pencil notes, each technique, and an exercise."""

from dataclasses import replace

from printkit.language import current_language
from printkit.puzzles.explain import notation
from printkit.puzzles.explain.lessons import demonstration
from printkit.puzzles.explain.steps import explain
from printkit.puzzles.facts import Placement
from printkit.puzzles.kinds import KINDS
from printkit.puzzles.printed_names import technique_name
from printkit.puzzles.step import Technique
from printkit.sheets import samples
from printkit.sheets.diagram import Diagram, card_content, cards_left, diagram_of
from printkit.sheets.panels import Panel, PanelBuilder, TextLine

_NEED_EVERY_CARD = (Technique.ONLY_PLACE, Technique.PARTNER_CARDS)


def pencil_notes_panel(maker: PanelBuilder) -> Panel:
    kept, struck = samples.card("4H"), samples.card("6C")
    noted = Diagram(cells=[None], width=1, notes={0: (kept, struck)})
    stages = (noted, replace(noted, struck=[Placement(0, struck)]), Diagram(cells=[kept], width=1))
    captioned = zip(stages, maker.words("notes_captions"), strict=False)
    return Panel(
        title=maker.word("notes_title"),
        lines=list(map(TextLine, maker.words("notes"))),
        figures=[replace(stage, caption=caption) for stage, caption in captioned],
    )


def technique_panel(kind: str, technique: Technique, maker: PanelBuilder, *, spares: bool) -> Panel:
    """`spares` says that some puzzle has more cards than empty cells."""

    def word(name: str) -> str:
        return maker.word(f"{kind}_{technique}_{name}") or maker.word(f"{technique}_{name}")

    proven, steps = demonstration(kind, technique)
    caveat = maker.words("spares_note") if spares and technique in _NEED_EVERY_CARD else []
    return Panel(
        title=maker.word("technique_title", technique=technique_name(technique)),
        level=KINDS[kind].techniques[technique],
        lines=[TextLine(text, at) for at, text in enumerate(maker.words(f"{kind}_{technique}"), 1)],
        numbered=True,
        figures=[replace(diagram_of(proven.puzzle, steps), caption=word("caption"))],
        beside=True,
        cards=cards_left(steps, tried=technique is Technique.ONLY_CARD),
        tip=" ".join([word("tip"), *caveat]),
        framed=True,
    )


def two_reasons_panel(maker: PanelBuilder) -> Panel:
    """The harder form of Either way, which its position does not show."""
    captioned = zip(samples.TWO_REASONS, maker.words("two_reasons_captions"), strict=False)
    return Panel(
        title=maker.word("two_reasons_title"),
        lines=list(map(TextLine, maker.words("two_reasons"))),
        figures=[
            replace(samples.sample(codes), right=False, caption=caption) for codes, caption in captioned
        ],
        beside=True,
        framed=True,
    )


def practice_panel(kind: str, maker: PanelBuilder) -> Panel:
    """The rest of the puzzle on which the first technique is shown."""
    proven = demonstration(kind, Technique.ONLY_CARD).proven
    size, (_, *steps) = proven.puzzle.size, explain(proven)
    placed = [
        (notation.cells([step.placement.cell], size), step.placement.card) for step in steps if step.placement
    ]
    answers = (maker.word("practice_card", cell=cell, card=notation.card(card)) for cell, card in placed)
    return Panel(
        title=maker.word("practice_title"),
        lines=list(map(TextLine, maker.words("practice", cell=placed[0][0]))),
        figures=[Diagram(cells=steps[0].grid, width=size, labelled=True)],
        beside=True,
        cards=list(map(card_content, steps[0].left)),
        answer=maker.word("practice_answer", answers=current_language().listed(answers)),
        framed=True,
    )

"""The score sheet."""

from printkit.decks import mat_style
from printkit.decks.design import Design
from printkit.geometry.document import Page
from printkit.geometry.plane import Size


def draw_score_sheet(design: Design, paper: Size) -> list[Page]:
    score = design.game.score
    assert score
    content = {
        "columns": score.columns or [""] * score.players,
        "named": bool(score.columns),
        "row": score.row,
        "rows": [*map(str, range(1, score.rows + 1))],
        "last_rows": score.last_rows,
        "note": score.note,
        **mat_style.shades(design),
        "emblem": mat_style.emblem(design),
    }
    return [Page(paper, design.draw("score", paper.rect, content))]

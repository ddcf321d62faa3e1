"""The record sheet, on which a solitaire's player notes each game."""

from collections.abc import Sequence

from printkit.decks import mat_style
from printkit.decks.design import Design
from printkit.games.solitaire.deal import Winnable
from printkit.geometry.document import Page
from printkit.geometry.plane import MM, Size
from printkit.language import say

# The share of the page that the rows take, and the least height of one: in points, and in ems.
_ROWS_SHARE, _ROW, _ROW_EMS = 0.68, 9 * MM, 2.4


def draw_record_sheet(design: Design, paper: Size, starters: Sequence[Winnable]) -> list[Page]:
    """Draw the sheet, with a row filled in for each starter deal."""
    count = max(int(paper.height * _ROWS_SHARE / max(_ROW, _ROW_EMS * design.style.theme.text_size)), 1)
    rows = [{"deal": str(deal.number), "level": say(f"level.{deal.level}")} for deal in starters]
    content = {
        "rows": (rows + [{"deal": "", "level": ""}] * count)[:count],
        "has_starters": bool(starters),
        **mat_style.shades(design),
        "emblem": mat_style.emblem(design),
    }
    return [Page(paper, design.draw("record", paper.rect, content))]

"""Making up for a printer that shifts the second side, or prints short."""

from dataclasses import replace
from typing import NamedTuple

from printkit.geometry.document import Page
from printkit.geometry.marks import Group
from printkit.geometry.plane import MM, Size, Transform

MOST_DRIFT_MM = 10
RULER_MM = 100  # the length of the calibration sheet's rulers
RULER_READINGS_MM = (95, 102)


class Offset(NamedTuple):
    """How far backs are moved, right and down as their own page is read."""

    across: float = 0
    down: float = 0

    def __str__(self) -> str:
        across, down = (f"{round(part / MM, 2) + 0:+g} mm" for part in self)
        return f"{across} across and {down} down"


class Scale(NamedTuple):
    """The share of a length that the printer really prints, across and down an upright page."""

    across: float = 1
    down: float = 1

    def __str__(self) -> str:
        return f"{self.across:.1%} across and {self.down:.1%} down"

    def printed(self, paper: Size) -> Size:
        """How large a whole page comes out, and so the room that things have at their true size."""
        return Size(paper.width * self.across, paper.height * self.down)

    def corrected(self, page: Page, paper: Size) -> Page:
        """A page of the size `printed(paper)`, stretched so that the printer shrinks it back."""
        if self == Scale():
            return page
        stretch = Transform(a=1 / self.across, d=1 / self.down)
        return replace(page, size=paper, marks=(Group(page.marks, stretch),) if page.marks else ())

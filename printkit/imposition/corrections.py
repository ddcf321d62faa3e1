"""Making up for a printer that shifts the second side, or prints short."""

from dataclasses import replace
from typing import NamedTuple

from printkit.geometry.document import Page
from printkit.geometry.marks import Group
from printkit.geometry.plane import MM, Size, Transform
from printkit.notices import Notice

MOST_DRIFT_MM = 10
RULER_MM = 100  # the length of the calibration sheet's rulers
RULER_READINGS_MM = (95, 102)


class Offset(NamedTuple):
    """How far backs are moved, right and down as their own page is read."""

    across: float = 0
    down: float = 0

    @property
    def notice(self) -> Notice:
        across, down = (round(part / MM, 2) + 0 for part in self)
        return Notice("printing.offset", across=across, down=down)

    def __str__(self) -> str:  # LEGACY
        return str(self.notice)


class Scale(NamedTuple):
    """The share of a length that the printer really prints, across and down an upright page."""

    across: float = 1
    down: float = 1

    @property
    def notice(self) -> Notice:
        return Notice("printing.scale", across=self.across, down=self.down)

    def __str__(self) -> str:  # LEGACY
        return str(self.notice)

    def printed(self, paper: Size) -> Size:
        """Return how large a whole page comes out, and so the room that things have at their true size."""
        return Size(paper.width * self.across, paper.height * self.down)

    def corrected(self, page: Page, paper: Size) -> Page:
        """Stretch a page of the size `printed(paper)`, so that the printer shrinks it back."""
        if self == Scale():
            return page
        stretch = Transform(a=1 / self.across, d=1 / self.down)
        return replace(page, size=paper, marks=(Group(page.marks, stretch),) if page.marks else ())

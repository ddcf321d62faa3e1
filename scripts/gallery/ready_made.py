"""The PDFs that the README offers to print with nothing installed."""

from functools import partial

import printkit
from scripts.gallery.saving import DOCS

first_cardoku = partial(
    printkit.make_puzzles,
    "cardoku",
    grid=4,
    level="easy",
    count=4,
    per_page=2,
    lesson=True,
    hints=True,
    seed=1,
)
MAKERS = {
    "first-cardoku": first_cardoku,
    "first-cardoku-es": partial(first_cardoku, language="es"),
    "first-crosscards": partial(printkit.make_puzzles, "crosscards", library="1-2", lesson=True),
    "nsolitaire-kit": partial(printkit.make_kit, "nsolitaire"),
}


def make():
    for name, maker in MAKERS.items():
        for paper in ("a4", "letter"):
            maker(paper=paper, output=DOCS / "ready-made" / f"{name}-{paper}.pdf")

"""Solving on screen: the board's files, and the same page of puzzles that an HTML file holds."""

from contextlib import closing
from pathlib import Path
from typing import cast

from starlette.routing import Mount

from printkit import limits
from printkit.api.options.puzzles import PuzzleOptions
from printkit.api.puzzles import chosen_puzzles
from printkit.language import use_language
from printkit.layouts.theme import load_theme
from printkit.progress import tracked
from printkit.run import current_run
from printkit.sheets import playable
from printkit.web.call import Call, Json
from printkit.web.calls import call_route
from printkit.web.makers import MAKERS
from printkit.web.static_files import OwnFiles
from printkit.web.wording import described_warning


def page(call: Call) -> Json:
    """The body is a request for the `puzzles` maker."""
    from printkit.sheets.playable.page import page_data

    maker = MAKERS["puzzles"]
    options = cast(PuzzleOptions, maker.options(maker.arguments(call.field("options", dict)), call.progress))
    options.check()
    use_language(options.language)
    chosen = chosen_puzzles(options)
    limits.require_within(chosen.total, limits.PLAYABLE_PUZZLES, "puzzles to solve on screen")
    with closing(chosen.puzzles):
        puzzles = tracked(chosen.puzzles, chosen.total, "Puzzles", call.progress)
        found = page_data(puzzles, load_theme(options.theme), "", "hints")
    return {"page": found, "warnings": list(map(described_warning, current_run().warnings))}


ROUTES = [
    Mount("/board", OwnFiles(directory=Path(playable.__file__).with_name("board"))),
    call_route("/api/solving/page", page),
]

"""`printkit puzzles`."""

from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path

from printkit import limits
from printkit.api.press import DEFAULT_DPI, Press, tracked
from printkit.api.report import Progress, Report
from printkit.errors import InputError
from printkit.names import choose, counted
from printkit.puzzles.formats.json_format import to_json
from printkit.puzzles.formats.text_format import to_text
from printkit.puzzles.solve.graded import Graded
from printkit.puzzles.supply import supply

_WRITERS = {"txt": to_text, "json": to_json}


def make_puzzles(
    kind: str | None = None,
    *,
    level: str | None = None,
    count: int | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    source: str | Path | None = None,
    library: str | None = None,
    per_page: int = 1,
    solutions: str = "end",
    hints: bool = False,
    fillable: bool = False,
    title: str | None = None,
    name_line: bool = False,
    output: str | Path | None = None,
    format: str | None = None,
    dpi: int = DEFAULT_DPI,
    paper: str | None = None,
    layout: str | Path | None = None,
    theme: str | Path | None = None,
    font: str | Path | None = None,
    progress: Progress | None = None,
) -> Report:
    """Write puzzles, each proven to have one solution, as sheets (pdf, png) or as a file (txt, json).

    They are generated (six medium ones unless `level` and `count` say otherwise), read from the file
    `source`, or taken from the `library` by number ("1-50,73") or at random ("any"). `solutions` is "end",
    "separate" or "none". `jobs=None` uses every core; the calling script then needs the usual
    `if __name__ == "__main__":` guard.
    """
    solutions = choose(solutions, ("end", "separate", "none"), "place for solutions")
    limits.require_within(per_page, 2, "puzzles on a page")
    with Press(output, format=format, dpi=dpi, font=font, formats=("pdf", "png", *_WRITERS)) as press:
        if fillable and press.format != "pdf":
            raise InputError(
                f"Only a PDF can be filled in. Leave out --fillable, or the format {press.format}."
            )
        if hints and press.format in _WRITERS:
            raise InputError(
                f"Hints are pages, which {press.format} lacks. Try 'printkit hint' on the saved file."
            )
        chosen = supply(kind, level=level, count=count, seed=seed, jobs=jobs, source=source, library=library)
        with closing(chosen.puzzles):
            puzzles = tracked(chosen.puzzles, chosen.total, "Puzzles", progress)
            if press.format in _WRITERS:
                _export(press, puzzles, solutions)
                sheets, notes = 0, [f"{counted(chosen.total, 'puzzle')}, each proven to have one solution."]
            else:
                from printkit.sheets.handout import Handout

                limits.require_within(chosen.total, limits.PRINTED_PUZZLES, "puzzles in one printed document")
                handout = Handout(
                    press,
                    paper=paper,
                    layout=layout,
                    theme=theme,
                    per_page=per_page,
                    solutions=solutions,
                    hints=hints,
                    fillable=fillable,
                    title=title,
                    name_line=name_line,
                    seed=chosen.seed,
                )
                sheets, notes = handout.add(puzzles, progress)
        if chosen.seed is not None:
            notes.append(f"Seed {chosen.seed}: --seed {chosen.seed} makes these puzzles again.")
        return press.report(chosen.name, sheets=sheets, seed=chosen.seed, notes=notes)


def _export(press: Press, puzzles: Iterable[Graded], solutions: str) -> None:
    """Each puzzle is written as it arrives, so memory does not grow with their number."""
    with_solution = {"": solutions == "end", **({"-solutions": True} if solutions == "separate" else {})}
    write = _WRITERS[press.format]
    with ExitStack() as stack:
        files = {part: stack.enter_context(press.open(f"{part}.{press.format}")) for part in with_solution}
        for graded in puzzles:
            for part, file in files.items():
                file.write(write(graded, solution=with_solution[part]).encode())

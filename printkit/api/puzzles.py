"""`printkit puzzles`."""

import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from printkit import limits
from printkit.api.build import Product
from printkit.api.command import Command
from printkit.api.context import Context
from printkit.api.options import (
    PAGE_FORMATS,
    JobOptions,
    Options,
    OutputOptions,
    PageOptions,
    SaveOptions,
    takes,
)
from printkit.api.results import Report
from printkit.api.volumes import open_volume
from printkit.cards import PACKS, RANKS, STANDARD
from printkit.errors import InputError
from printkit.files.file_names import file_stem
from printkit.files.reading import Files
from printkit.files.spec import as_list
from printkit.imposition.job import PrintJob
from printkit.language import current_language, use_pack
from printkit.names import choose
from printkit.notices import Notice, Option
from printkit.options import common
from printkit.options.fields import About, Several, split_names
from printkit.progress import tracked
from printkit.puzzles.formats.files import export_puzzles
from printkit.puzzles.kinds import KINDS, choose_kind, kind_of
from printkit.puzzles.model import MEDIUM, RUN_LEVELS
from printkit.puzzles.selection import DEFAULT_COUNT, Chooser, Selection, is_any, select_puzzles
from printkit.puzzles.solve.grading import Graded
from printkit.series.excluded import Exclude
from printkit.series.record import solutions_of
from printkit.series.volume import Volume
from printkit.sheets.puzzle_files import PUZZLE_FILES, load_graded_puzzles

if TYPE_CHECKING:
    from printkit.layouts.theme import Style

TEXT_FORMATS = ("txt", "json")
_GRID_SIZES = sorted({size for kind in KINDS.values() for size in kind.sizes})


def _parse_grids(given: int | str | Sequence[int]) -> list[int]:
    """Read sizes such as 4, "4,5" or "4x4"."""
    sizes = []
    for text in split_names(given if isinstance(given, str) else list(map(str, as_list(given)))):
        if not (match := re.fullmatch(r"([0-9]{1,9})(?: ?[xX×] ?\1)?", text)):
            raise InputError("options.not_integer", given=text)
        sizes.append(int(match[1]))
    return sizes


def _parse_levels(given: str | Sequence[str]) -> list[str]:
    return [choose(name, RUN_LEVELS, "unknown.value", key="level") for name in split_names(given)]


class _KindOption(Options):
    kind: Annotated[str | None, About(f"{' or '.join(KINDS)}.", choices=KINDS)] = Field(
        default=None, kw_only=False
    )


class KindOptions(_KindOption):
    grid: Annotated[
        int | None,
        About(
            "A Cardoku's cells each way. Small grids suit beginners.",
            suggestions=_GRID_SIZES,
            unset=max(_GRID_SIZES),
        ),
    ] = None


class HandoutOptions(PageOptions, OutputOptions):
    """The options of loose puzzle sheets, wherever their puzzles come from."""

    per_page: Annotated[
        int,
        Field(ge=1, le=6),
        About(
            "Puzzles on a page. Four and six suit small grids.",
            suggestions=(1, 2, 4, 6),
            applies="is_on_paper",
        ),
    ] = 1
    solutions: Annotated[
        Literal["end", "separate", "none"], About("end, separate (a second file, NAME-solutions) or none.")
    ] = "end"
    hints: Annotated[bool, About("Add hint pages after the puzzles.", applies="is_drawn")] = False
    lesson: Annotated[bool, About("Begin with pages that teach these puzzles.", applies="is_drawn")] = False
    title: Annotated[
        str | None, About("A heading for every page.", applies="has_heading", placeholder="TEXT")
    ] = None
    name_line: Annotated[bool, About("Add a line for a name and a date.", applies="is_on_paper")] = False
    pack: Annotated[
        str | None,
        About(
            "numbers prints Cardoku in number cards with pictures, for young children.",
            choices=PACKS,
            applies="is_styled",
            unset=STANDARD,
        ),
    ] = None
    pieces: Annotated[
        bool,
        About("Print the cards to place as pieces to cut out and lay on the grid.", applies="is_on_paper"),
    ] = False
    fillable: Annotated[bool, About("Let the sheet be solved in a PDF viewer.", applies="is_drawn")] = False

    @property
    def has_heading(self) -> bool:
        return self.is_on_paper or self.file_format == "html"


class PuzzleOptions(_KindOption, JobOptions, HandoutOptions, SaveOptions):
    grid: Annotated[
        int | str | Sequence[int] | None,
        About(
            "A Cardoku's cells each way, or several: 4,5. Small grids suit beginners.",
            suggestions=_GRID_SIZES,
            check=_parse_grids,
            several=True,
            unset=max(_GRID_SIZES),
            placeholder="|".join(map(str, _GRID_SIZES)),
        ),
    ] = None
    level: Annotated[
        Several,
        About(
            "easy, medium, hard, expert, mixed to climb through them, or several: easy,hard.",
            suggestions=RUN_LEVELS,
            check=_parse_levels,
            several=True,
            unset=MEDIUM,
        ),
    ] = None
    count: Annotated[
        int | None, Field(ge=1, le=limits.PUZZLES), About("How many puzzles.", unset=DEFAULT_COUNT)
    ] = None
    seed: common.Seed = None
    source: Annotated[
        str | Path | None,
        About(
            "Take the puzzles from a text, JSON or printkit PDF file.",
            accepts=PUZZLE_FILES,
            flags=("--from",),
        ),
    ] = None
    library: Annotated[
        str | None, About("Take ready-made puzzles: numbers such as 1-50,73, or any.", placeholder="NUMBERS")
    ] = None
    volume: Annotated[
        int | None,
        Field(ge=1, le=limits.VOLUMES),
        About("Its number in a series, such as a class's week. No volume repeats another's puzzles."),
    ] = None
    exclude: Exclude = None
    bare: Annotated[
        bool,
        About(
            "Crop each puzzle and each solution into a file of its own, to paste elsewhere.",
            applies="is_drawn",
        ),
    ] = False
    format: Annotated[
        str | None,
        About(
            "pdf, png (a file a page), html (to solve on screen), txt or json.",
            choices=(*PAGE_FORMATS, "html", *TEXT_FORMATS),
            unset="pdf",
        ),
    ] = None

    @property
    def is_styled(self) -> bool:
        return self.file_format not in TEXT_FORMATS

    @property
    def is_drawn(self) -> bool:
        return self.is_styled and self.file_format != "html"

    @property
    def is_on_paper(self) -> bool:
        return self.is_drawn and not self.bare

    def unavailable(self, context: Context) -> Iterator[Option]:
        yield from super().unavailable(context)
        has_pages = self.is_on_paper or self.file_format == "html"
        takes = {
            **dict.fromkeys(("hints", "lesson"), has_pages),
            "fillable": self.file_format == "pdf",
            "per_page": not self.pieces,
            **dict.fromkeys(("kind", "library"), not self.source),
            **dict.fromkeys(("level", "count", "seed"), not self.source and is_any(self.library or "any")),
            "grid": not (self.source or self.library),
        }
        yield from (Option(name) for name, is_taken in takes.items() if not is_taken)
        if self.source or not self.kind:
            return
        kind = KINDS[self.kind]
        library = self.library if kind.has_library else None
        pack = PACKS[self.pack if self.pack and self.is_styled else STANDARD]
        grids = [kind.sized(size) for size in ([None] if library else kind.sizes)]
        if not kind.has_library:
            yield Option("library")
        if len(kind.sizes) == 1:
            yield Option("grid")
        if sum(any(each.holds(grid.ranks) for grid in grids) for each in PACKS.values()) == 1:
            yield Option("pack")
        yield from (Option("grid", str(grid.size)) for grid in grids if not pack.holds(grid.ranks))


@takes(PuzzleOptions)
def make_puzzles(options: PuzzleOptions) -> Report:
    """Write puzzles, each proven to have one solution, as sheets (pdf, png) or as a file (html, txt, json).

    They are generated, read from the file `source`, or taken from the `library`. `jobs=None` uses every core;
    the calling script then needs the usual `if __name__ == "__main__":` guard.
    """
    return PUZZLES_COMMAND.write(options)


def _build_puzzles(options: PuzzleOptions, context: Context) -> Product:
    _refuse_clashes(options)
    use_pack(options.pack if options.is_styled else None)
    chosen, volume = _select(options, context)
    name = _file_name(options, chosen, context)
    puzzles: Iterable[Graded] = tracked(chosen.puzzles, chosen.total, "Puzzles", options.progress)
    if options.pack and options.is_styled:
        puzzles = _held_by_pack(puzzles)
    seed_notes = [] if chosen.seed is None else [Notice("sheets.seed", seed=chosen.seed)]
    if not options.is_drawn:
        # A volume's record must be whole once it is built. Other exports are made as they are written.
        summary, exports = _export(options, context.files, list(puzzles) if volume else puzzles, chosen.total)
        job = PrintJob({}, notes=[summary, *seed_notes])
        return Product(name, job, seed=chosen.seed, exports=exports, volume=volume)
    limits.require_within(chosen.total, limits.PRINTED_PUZZLES, "limits.puzzles_in_document")
    style = options.style(context.files)
    with closing(chosen.puzzles):
        job = (
            _bare_job(options, style, puzzles)
            if options.bare
            else handout_job(options, style, puzzles, chosen.seed)
        )
    job = replace(job, notes=[*job.notes, *seed_notes])
    return Product(name, job, style.measurer, chosen.seed, volume=volume)


def _file_name(options: PuzzleOptions, chosen: Selection, context: Context) -> str:
    title = file_stem(options.title or "")
    # A project's sheets are its volume 1 until it has another.
    if options.volume or (title and context.is_project):
        return f"{title or chosen.name}-volume-{options.volume or 1}"
    return f"{title}-{chosen.name}" if title else chosen.name


def _refuse_clashes(options: PuzzleOptions) -> None:
    """Refuse options that ask for pages which the result cannot have."""
    form = options.file_format
    if options.fillable and form not in ("pdf", "html"):
        raise InputError("sheets.fillable_needs_pdf", option="fillable", format=form)
    if options.hints and form in TEXT_FORMATS:
        raise InputError("sheets.hints_need_pages", option="hints", format=form)
    if options.lesson and form in TEXT_FORMATS:
        raise InputError("sheets.lesson_needs_pages", option="lesson", format=form)
    if options.bare and options.is_drawn and (options.hints or options.lesson):
        raise InputError("sheets.bare_alone", option="bare")


def _grid_for_pack(options: PuzzleOptions) -> int | None:
    """Return the smallest grid for a pack with too few ranks for the usual one."""
    if current_language().pack.ranks == RANKS or not options.kind or options.source or options.library:
        return None
    return min(choose_kind(options.kind).sizes)


def _held_by_pack(puzzles: Iterable[Graded]) -> Iterator[Graded]:
    from printkit.sheets.content import require_pack

    for graded in puzzles:
        require_pack(kind_of(graded.puzzle))
        yield graded


def chosen_puzzles(options: PuzzleOptions, context: Context) -> Selection:
    """Return the puzzles that the options ask for. Each is made or read when it is needed."""
    return _select(options, context)[0]


def _select(options: PuzzleOptions, context: Context) -> tuple[Selection, Volume | None]:
    """Select the puzzles. Those of a series or a project come from its volume, which keeps them."""
    volume = open_volume(options.title or "puzzles", options, context)
    chosen = select_puzzles(
        options.kind,
        level=None if options.level is None else _parse_levels(options.level),
        count=options.count,
        grid=_grid_for_pack(options) if options.grid is None else _parse_grids(options.grid),
        seed=options.seed,
        jobs=options.jobs,
        source=options.source,
        library=options.library,
        avoid=solutions_of(volume.forbidden),
        cache=context.cache,
        default_seed=volume.seed,
        load=partial(load_graded_puzzles, files=context.files, cache=context.cache),
    )
    if not (options.volume or context.is_project or options.save):
        return chosen, None
    limits.require_within(chosen.total, limits.PRINTED_PUZZLES, "series.too_many")
    puzzles = _from_volume(chosen, volume, Chooser(options.jobs, context.cache))
    return chosen._replace(puzzles=puzzles), volume


def _from_volume(chosen: Selection, volume: Volume, chooser: Chooser) -> Generator[Graded, None, None]:
    yield from (
        volume.puzzles(chosen.requests, chooser) if chosen.requests else volume.add_named(chosen.puzzles)
    )


def _export(
    options: PuzzleOptions, files: Files, puzzles: Iterable[Graded], total: int
) -> tuple[Notice, Iterable[tuple[str, bytes]]]:
    """Return a summary, and the files of a format that has no pages."""
    if options.file_format in TEXT_FORMATS:
        exports = export_puzzles(puzzles, options.file_format, options.solutions)
        return Notice("sheets.text", total=total), exports
    from printkit.layouts.lint.theme import lint_theme
    from printkit.layouts.theme import load_theme
    from printkit.sheets.playable.html_file import html_files

    limits.require_within(total, limits.PLAYABLE_PUZZLES, "limits.puzzles_in_html")
    summary = Notice("sheets.html_with_hints" if options.solutions == "end" else "sheets.html", total=total)
    theme = load_theme(options.theme, files=files)
    lint_theme(theme, files)
    return summary, html_files(puzzles, theme, options.title or "", options.solutions)


def _bare_job(options: PuzzleOptions, style: "Style", puzzles: Iterable[Graded]) -> PrintJob:
    from printkit.sheets.bare import bare_job

    return bare_job(
        list(puzzles),
        style,
        options.layout,
        solutions=options.solutions != "none",
        fillable=options.fillable,
        options_given=options.given(),
    )


def handout_job(
    options: HandoutOptions, style: "Style", puzzles: Iterable[Graded], seed: int | None = None
) -> PrintJob:
    """Print puzzles on loose sheets, as the options say."""
    from printkit.sheets.handout import Handout  # Text and JSON never need the page code.

    handout = Handout(
        paper=options.paper_size,
        style=style,
        layout=options.layout,
        per_page=options.per_page,
        solutions=options.solutions,
        hints=options.hints,
        lesson=options.lesson,
        fillable=options.fillable,
        title=options.title,
        name_line=options.name_line,
        pieces=options.pieces,
        seed=seed,
        options_given=options.given(),
    )
    return handout.print_job(puzzles)


PUZZLES_COMMAND = Command(PuzzleOptions, _build_puzzles, "puzzles")

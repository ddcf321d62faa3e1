"""The options of `puzzles`, and of the commands that read a puzzle file."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from printkit import limits
from printkit.api.options.groups import (
    PAGE_FORMATS,
    GeneratorOptions,
    LanguageOptions,
    OneLayoutOptions,
    OutputOptions,
    PaperOptions,
    ProgressOptions,
    SeedOptions,
)
from printkit.api.options.model import Option, Options, option
from printkit.api.options.readers import Between, OneOf, OrBlank, Parsed, several_files

TEXT_FORMATS = ("txt", "json")


def _levels() -> Sequence[str]:
    from printkit.puzzles.model import LEVELS

    return LEVELS


def _levels_or_mixed() -> Sequence[str]:
    from printkit.puzzles.model import MIXED

    return (*_levels(), MIXED)


def _kinds() -> Iterable[str]:
    from printkit.puzzles.kinds import KINDS

    return KINDS


class KindOptions(Options):
    kind: Option[str | None, str | None] = option(
        default=None,
        kw_only=False,
        read=OrBlank(OneOf(_kinds, "kind of puzzle")),
        placeholder="KIND",
        help="cardoku or crosscards.",
    )


class HandoutOptions(PaperOptions, OneLayoutOptions, LanguageOptions, OutputOptions):
    per_page: Option[int, int] = option(
        default=1,
        read=Between(1, 6, "puzzles on a page"),
        placeholder="1|2|4|6",
        help="Puzzles on a page. Four and six suit small grids.",
    )
    solutions: Option[str, str] = option(
        default="end",
        read=OneOf(lambda: ("end", "separate", "none"), "place for solutions"),
        placeholder="WHERE",
        help="end, separate (a second file, NAME-solutions) or none.",
    )
    hints: Option[bool, bool] = option(default=False, help="Add hint pages after the puzzles.")
    lesson: Option[bool, bool] = option(default=False, help="Begin with pages that teach these puzzles.")
    title: Option[str | None, str | None] = option(
        default=None, placeholder="TEXT", help="A heading for every page."
    )
    name_line: Option[bool, bool] = option(default=False, help="Add a line for a name and a date.")
    fillable: Option[bool, bool] = option(default=False, help="Let the sheet be solved in a PDF viewer.")


class GridOptions(Options):
    grid: Option[int | None, int | None] = option(
        default=None,
        placeholder="4|5|6|7",
        help="A Cardoku's cells each way. Small grids suit beginners.",
        unset="7",
    )


class PuzzleOptions(KindOptions, GridOptions, GeneratorOptions, HandoutOptions):
    format: Option[str | None, str | None] = option(
        default=None,
        read=OrBlank(OneOf(lambda: (*PAGE_FORMATS, "html", *TEXT_FORMATS), "format")),
        placeholder="NAME",
        help="pdf, png (a file a page), html (to solve on screen), txt or json.",
        unset="pdf",
    )
    level: Option[str | None, str | None] = option(
        default=None,
        read=OrBlank(OneOf(_levels_or_mixed, "level")),
        placeholder="NAME",
        help="easy, medium, hard, expert, or mixed to climb through them.",
        unset="medium",
    )
    count: Option[int | None, int | None] = option(
        default=None, read=Between(1, limits.PUZZLES, "puzzles"), help="How many puzzles.", unset="6"
    )
    source: Option[str | Path | None, str | Path | None] = option(
        default=None,
        flags=("--from",),
        placeholder="FILE",
        help="Take the puzzles from a text, JSON or printkit PDF file.",
    )
    library: Option[str | None, str | None] = option(
        default=None, placeholder="NUMBERS", help="Take ready-made puzzles: numbers such as 1-50,73, or any."
    )
    bare: Option[bool, bool] = option(
        default=False, help="Crop each puzzle and each solution into a file of its own, to paste elsewhere."
    )
    exclude: Option[str | Path | Sequence[str | Path] | None, list[str] | None] = option(
        default=None,
        read=Parsed(several_files),
        repeatable=True,
        placeholder="FILE",
        help="Earlier sheets, books or puzzle files, none of whose puzzles will appear.",
    )

    @cached_property
    def file_format(self) -> str:
        """Only here does .html imply a format. Elsewhere it is part of a name, as in cards.html.pdf."""
        is_html = not self.format and str(self.output).lower().endswith(".html")
        return "html" if is_html else super().file_format


class NumberOptions(Options):
    number: Option[int | None, int | None] = option(
        default=None, help="Take only the puzzle that the sheet calls by this number."
    )


class PuzzleFileOptions(NumberOptions):
    source: Option[str | Path, str | Path] = option(
        kw_only=False, placeholder="FILE", help="Puzzles as text or JSON, or a puzzle PDF from printkit."
    )


class AttemptOptions(PuzzleFileOptions):
    attempt: Option[str | Path | None, str | Path | None] = option(
        default=None, placeholder="FILE", help="A text file with your grid so far, and . for each empty cell."
    )


class HintOptions(AttemptOptions, LanguageOptions):
    pass


class CheckOptions(AttemptOptions, ProgressOptions):
    pass


class SolveOptions(PuzzleFileOptions, LanguageOptions, ProgressOptions):
    explain: Option[bool, bool] = option(default=False, help="Give every step of the reasoning.")


class SolutionsOptions(SolveOptions, PaperOptions, OneLayoutOptions, OutputOptions):
    format: Option[str | None, str | None] = option(
        default=None,
        read=OrBlank(OneOf(lambda: (*PAGE_FORMATS, *TEXT_FORMATS), "format")),
        placeholder="NAME",
        help="pdf, png (a file a page), txt or json.",
        unset="pdf",
    )


class ComposeOptions(KindOptions, GridOptions, NumberOptions):
    source: Option[str | Path | None, str | Path | None] = option(
        default=None,
        flags=("--from",),
        placeholder="FILE",
        help="Start from a saved draft or any puzzle file.",
    )


class PromptOptions(ComposeOptions, SeedOptions, PaperOptions, OneLayoutOptions, LanguageOptions):
    """For composing at a prompt, which also completes, saves and prints."""

    level: Option[str | None, str | None] = option(
        default=None,
        read=OrBlank(OneOf(_levels, "level")),
        placeholder="NAME",
        help="Start from a generated puzzle: easy, medium, hard or expert.",
    )
    output: Option[str | None, str | None] = option(
        default=None,
        flags=("--output", "-o"),
        placeholder="PATH",
        help="Where 'save' writes.",
        unset="under ./output/",
    )

"""The options that several commands share."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from printkit import limits
from printkit.api.options.model import Option, Options, option
from printkit.api.options.readers import Between, OneOf, OrBlank, Parsed, Templates, template_names
from printkit.errors import InputError, blaming
from printkit.geometry.paper import PAPERS, parse_paper
from printkit.geometry.plane import Size
from printkit.progress import Progress

if TYPE_CHECKING:
    from printkit.layouts.style import Style
    from printkit.pdf.fonts import Fonts

PAGE_FORMATS = ("pdf", "png")


class FileOptions(Options):
    output: Option[str | Path | None, str | Path | None] = option(
        default=None,
        flags=("--output", "-o"),
        placeholder="PATH",
        help="A file or a folder.",
        unset="under ./output/",
    )


class OutputOptions(FileOptions):
    format: Option[str | None, str | None] = option(
        default=None,
        read=OrBlank(OneOf(lambda: PAGE_FORMATS, "format")),
        placeholder="pdf|png",
        help="png writes a file for each page.",
        unset="pdf",
    )
    dpi: Option[int, int] = option(
        default=150, read=Between(10, 1200, "dots per inch"), help="The resolution of png pages."
    )

    @cached_property
    def file_format(self) -> str:
        """`format`, or else what the name of `output` implies."""
        from printkit.files.writing import suffix_of

        implied = suffix_of(self.output).removeprefix(".").replace("jsonl", "json")
        chosen = self.format or self.declared["format"].value_of(implied) or "pdf"
        if implied and implied != chosen:
            raise InputError(
                f"The name {self.output} does not suit the format {chosen}. End it with .{chosen}.",
                option="output",
            )
        return chosen


class PaperOptions(Options):
    paper: Option[str | None, Size | None] = option(
        default=None,
        read=Parsed(parse_paper, lambda: PAPERS),
        placeholder="NAME",
        help="A4, Letter, A3, Legal... or a size such as 6x9in.",
        unset="your usual paper",
    )

    @property
    def paper_size(self) -> Size:
        from printkit.imposition.usual_paper import usual_paper

        return self.paper or usual_paper()


class LanguageOptions(Options):
    language: Option[str | Path | None, str | Path | None] = option(
        default=None,
        read=Parsed(names=template_names("languages")),
        placeholder="NAME",
        help="The language of the printed words: en, de, es, fr or a YAML file.",
        unset="en",
    )


class LookOptions(Options):
    theme: Option[str | Path | None, str | Path | None] = option(
        default=None,
        read=Templates("themes"),
        placeholder="NAME",
        help="classic, four-colour, colour-blind, mono, low-ink, large-print, a file, or several: A,B.",
    )
    font: Option[str | Path | None, str | Path | None] = option(
        default=None, placeholder="FILE", help="A TrueType font: its file, or an installed font's name."
    )

    show_boxes: Option[bool, bool] = option(
        default=False, help="Draw each box's outline and name over the page, to help with editing a layout."
    )

    @cached_property
    def fonts(self) -> "Fonts":
        from printkit.pdf.fonts import Fonts

        with blaming(option="font"):
            return Fonts(self.font)

    def style(self, *over_the_theme: str) -> "Style":
        from printkit.layouts.style import Style
        from printkit.layouts.theme import load_theme

        theme = load_theme(self.theme, *over_the_theme)
        return Style(theme.model_copy(update={"show_boxes": True}) if self.show_boxes else theme, self.fonts)


class OneLayoutOptions(LookOptions):
    layout: Option[str | Path | None, str | Path | None] = option(
        default=None,
        read=Templates("layouts"),
        placeholder="NAME",
        help="A built-in layout or a YAML file.",
    )


class ReverseBacksOptions(Options):
    reverse_backs: Option[bool, bool] = option(default=False, help="Put separate backs in reverse order.")


class ProgressOptions(Options):
    progress: Option[Progress | None, Progress | None] = option(
        default=None, help="Called with what is being done, how many are done and how many there are."
    )


class SeedOptions(Options):
    seed: Option[int | None, int | None] = option(
        default=None, help="Repeats a run's puzzles, within one version of printkit."
    )


class GeneratorOptions(SeedOptions, ProgressOptions):
    jobs: Option[int | None, int | None] = option(
        default=1,
        interactive=True,
        read=Between(1, limits.JOBS, "jobs"),
        help="Processes that generate puzzles. The command line uses one a core.",
    )

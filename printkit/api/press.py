"""What every function that prints has in common: fonts, the format, and delivering the files."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from printkit.api.report import Progress, Report
from printkit.errors import InputError
from printkit.files.writing import Delivery
from printkit.limits import require_within
from printkit.names import choose

if TYPE_CHECKING:
    from printkit.geometry.marks import Document
    from printkit.layouts.style import Style
    from printkit.pdf.document import Rendered
    from printkit.pdf.fonts import Fonts

Item = TypeVar("Item")

DEFAULT_DPI = 150
ACTUAL_SIZE = 'Print at 100% ("actual size", not "fit to page")'


class Press(Delivery):
    """A delivery of documents. The PDF libraries are loaded on first use: text and JSON never need them."""

    def __init__(
        self,
        output: str | Path | None,
        *,
        format: str | None = None,
        dpi: int = DEFAULT_DPI,
        font: str | Path | None = None,
        formats: Sequence[str] = ("pdf", "png"),
    ) -> None:
        super().__init__(output)
        require_within(dpi, 1200, "dots per inch", least=10)
        implied = self.suffix.removeprefix(".").replace("jsonl", "json")
        self.format = choose(format or implied or "pdf", formats, "format")
        if implied and implied != self.format:
            raise InputError(
                f"The name {output} does not suit the format {self.format}. End it with .{self.format}."
            )
        self.dpi, self.font = dpi, font
        self._warnings: list[str] = []

    def __enter__(self) -> "Press":
        from printkit.run import Run

        self._run = Run()
        self._active = self._run.active()
        super().__enter__()
        self._active.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._active.__exit__(None, None, None)
        super().__exit__()

    @cached_property
    def fonts(self) -> "Fonts":
        from printkit.pdf.fonts import Fonts

        return Fonts(self.font)

    def style(self, *themes: str | Path | None) -> "Style":
        from printkit.layouts.style import Style
        from printkit.layouts.theme import load_theme

        return Style(load_theme(*themes), self.fonts)

    def warn(self, *warnings: str) -> None:
        self._warnings += warnings

    def render(self, document: "Document") -> "Rendered":
        from printkit.pdf.document import render

        rendered = render(document, self.fonts)
        self._warnings += rendered.warnings
        return rendered

    def add(self, document: "Document", part: str = "") -> int:
        """Stage a document, as NAME-`part` if it is not the main one, and give its number of pages."""
        return self.add_rendered(self.render(document), part)

    def add_rendered(self, rendered: "Rendered", part: str = "") -> int:
        tag = f"-{part}" if part else ""
        if self.format == "png":
            from printkit.pdf.png import png_pages

            digits = len(str(rendered.pages))
            for number, png in enumerate(png_pages(rendered.content, self.dpi), 1):
                self.write(f"{tag}-{number:0{digits}}.png" if rendered.pages > 1 else f"{tag}.png", png)
        else:
            self.write(f"{tag}.pdf", rendered.content)
        return rendered.pages

    def report(
        self, default_stem: str, *, sheets: int = 0, seed: int | None = None, notes: Iterable[str] = ()
    ) -> Report:
        """Finish the delivery and say what it holds."""
        warnings = tuple(dict.fromkeys([*self._warnings, *self._run.warnings]))
        return Report(
            files=self.finish(default_stem), sheets=sheets, seed=seed, notes=tuple(notes), warnings=warnings
        )


def tracked(items: Iterable[Item], total: int, doing: str, progress: Progress | None) -> Iterator[Item]:
    """Pass `items` on, telling `progress` of each."""
    for done, item in enumerate(items, 1):
        if progress:
            progress(doing, done, total)
        yield item

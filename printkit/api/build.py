"""What a command has built, and rendering it to bytes."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from printkit.api.context import Context
from printkit.api.options import Options, OutputOptions
from printkit.errors import PrintkitError
from printkit.files.reading import Files
from printkit.files.searching import find_typed
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.plane import Size
from printkit.imposition.job import PrintJob
from printkit.layouts.errors import MissingCharacterError
from printkit.notices import Notice
from printkit.progress import Progress, tracked
from printkit.run import Run

if TYPE_CHECKING:
    from printkit.layouts.text.typesetting import Measurer
    from printkit.series.volume import Volume

_TALLEST = 3  # a picture's height, in widths


class PngFiles(NamedTuple):
    """Pages that each become a PNG, by the names of their files."""

    pages: Mapping[str, Page]
    dpi: int
    title: str


@dataclass(frozen=True)
class Product:
    """What a command makes. `name` is what its files are called by default."""

    name: str
    job: PrintJob
    fonts: "Measurer | None" = None
    seed: int | None = None
    # Files that are not pages: a name's ending and some more of its content, made as they are asked for.
    exports: Iterable[tuple[str, bytes]] = ()
    # One more such file, which the report names apart from the others.
    puzzle_list: tuple[str, bytes] | None = None
    pngs: PngFiles | None = None
    # The volume of a series that it is, whose record is written with its files.
    volume: "Volume | None" = None


@dataclass(frozen=True)
class Build:
    """A product that is ready to be rendered, in the run that made it."""

    product: Product
    options: OutputOptions
    context: Context
    run: Run

    @property
    def job(self) -> PrintJob:
        return self.product.job

    @property
    def warnings(self) -> tuple[Notice, ...]:
        """Those so far. Rendering may add more."""
        return self.run.warnings

    def pdf(
        self, part: str = "", pages: Sequence[int] | None = None, progress: Progress | None = None
    ) -> bytes:
        """Render one of the job's documents, or only some of its `pages`, counted from 1."""
        with self._active():
            return self._render(self.job.documents[part], pages, progress)

    def picture(self, part: str, page: int, width: int) -> tuple[bytes, Size]:
        """Render a page as a PNG, `width` pixels wide unless it is very tall. Return that and its size."""
        from printkit.pdf.png import screen_png

        document = self.job.documents[part]
        with self._active():
            placed = document.pages.page(page)
            once = replace(document, pages=Pages(document.pages.count, lambda _: placed), attachments={})
            pdf = self._render(once, [page])
        # PDFium rounds a size up to whole pixels.
        scale = (width - 0.01) / max(placed.size.width, placed.size.height / _TALLEST)
        return screen_png(pdf, scale), placed.size

    def files(self, progress: Progress | None = None) -> Generator[tuple[str, bytes], None, None]:
        """Render everything, as pairs of a name's ending and some more of that file's content."""
        with closing(self._files(progress)) as files:
            while True:
                # The run is left between files, since the caller's own code runs there.
                with self._active():
                    file = next(files, None)
                if file is None:
                    return
                yield file

    def write_records(self) -> None:
        """Write what later runs must know of this one. Raise StaleBuildError if it must be built again."""
        if self.product.volume:
            self.product.volume.write_record()

    def _files(self, progress: Progress | None) -> Generator[tuple[str, bytes], None, None]:
        for part, document in self.job.documents.items():
            tag, count = f"-{part}" if part else "", document.pages.count
            pdf = self._render(document, progress=progress)
            if not self.options.writes_pngs:
                yield f"{tag}.pdf", pdf
                continue
            from printkit.pdf.png import png_pages

            for number, png in enumerate(
                tracked(png_pages(pdf, self.options.dpi), count, "Pictures", progress), 1
            ):
                yield f"{tag}-{number:0{len(str(count))}}.png" if count > 1 else f"{tag}.png", png
        if pngs := self.product.pngs:
            from printkit.pdf.png import png_pages

            pdf = self._render(Document(Pages.of(list(pngs.pages.values())), pngs.title))
            files = zip(pngs.pages, png_pages(pdf, pngs.dpi), strict=True)
            yield from tracked(files, len(pngs.pages), "Pictures", progress)
        exports = self.product.exports
        yield from (
            tracked(exports, len(exports), "Files", progress) if isinstance(exports, Sized) else exports
        )
        if self.product.puzzle_list:
            yield self.product.puzzle_list

    def _render(
        self, document: Document, pages: Sequence[int] | None = None, progress: Progress | None = None
    ) -> bytes:
        from printkit.pdf.document import render
        from printkit.pdf.fonts.fallback import Fonts

        assert isinstance(self.product.fonts, Fonts)  # Layouts may not import pdf, so they see a `Measurer`.
        return render(document, self.product.fonts, self.context.pictures, pages, progress)

    @contextmanager
    def _active(self) -> Iterator[None]:
        with self.run.active(), locating_errors(self.options, self.context.files):
            yield


@contextmanager
def locating_errors(options: Options, files: Files) -> Iterator[None]:
    """Give an error the option that named its file, and a missing character the place where it was typed."""
    try:
        yield
    except PrintkitError as error:
        if isinstance(error, MissingCharacterError):
            _locate_character(error, options, files)
        error.notice = error.notice.replace(option=error.option or options.option_for(error.file))
        raise


def _locate_character(error: MissingCharacterError, options: Options, files: Files) -> None:
    """Say where a character that no font has was typed. Text has lost its origin by the time it is set."""
    # An option such as `only` repeats words from a file, but a title wins over the file's.
    typed = [name for name, text in options.texts().items() if error.is_in(text)]
    if "title" not in typed and (found := find_typed(error.is_in, files)):
        values = {**error.notice.values, "key": found.key}
        error.notice = error.notice.replace(where=found.where, option=None, values=values)
    elif typed:
        error.notice = error.notice.replace(where=None, option="title" if "title" in typed else typed[0])

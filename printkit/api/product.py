"""What a command makes, before it is rendered or written. Nothing here creates a file."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import TYPE_CHECKING, Protocol, TypeVar

from printkit.api.options.groups import LanguageOptions
from printkit.api.options.model import Options
from printkit.geometry.document import Pages
from printkit.geometry.plane import Size
from printkit.imposition.job import PrintJob
from printkit.language import use_language
from printkit.progress import Progress, tracked
from printkit.run import Run, current_run

if TYPE_CHECKING:
    from printkit.pdf.fonts import Fonts

Model = TypeVar("Model", bound=Options, contravariant=True)
_TALLEST = 3  # a picture's height, in widths


@dataclass(frozen=True)
class Product:
    """`name` is what its files are called by default. Any thread may render it."""

    name: str
    job: PrintJob
    fonts: "Fonts | None" = None
    seed: int | None = None
    # Files that are not pages: a name's ending and some more of its content, made as they are asked for.
    exports: Iterable[tuple[str, bytes]] = ()
    # One more such file, which the report names apart from the others.
    puzzle_list: tuple[str, bytes] | None = None
    run: Run = field(default_factory=current_run)

    def pdf(
        self, part: str = "", pages: Sequence[int] | None = None, progress: Progress | None = None
    ) -> bytes:
        """One of the job's documents, or only some of its `pages`, counted from 1."""
        from printkit.pdf.document import render

        assert self.fonts
        with self.run.active():
            return render(self.job.documents[part], self.fonts, pages, progress)

    def pngs(
        self, dpi: int, part: str = "", pages: Sequence[int] | None = None, progress: Progress | None = None
    ) -> Iterator[bytes]:
        from printkit.pdf.png import png_pages

        return png_pages(self.pdf(part, pages, progress), dpi)

    def picture(self, part: str, page: int, width: int) -> tuple[bytes, Size]:
        """A page as a PNG for the screen, `width` pixels wide unless it is very tall, and its true size."""
        from printkit.pdf.document import render
        from printkit.pdf.png import screen_png

        assert self.fonts
        document = self.job.documents[part]
        with self.run.active():
            placed = document.pages.page(page)
            once = replace(document, pages=Pages(document.pages.count, lambda _: placed), attachments={})
            pdf = render(once, self.fonts, [page])
        # PDFium rounds a size up to whole pixels.
        scale = (width - 0.01) / max(placed.size.width, placed.size.height / _TALLEST)
        return screen_png(pdf, scale), placed.size

    def files(
        self, dpi: int | None = None, progress: Progress | None = None
    ) -> Generator[tuple[str, bytes], None, None]:
        """Everything, as in `exports`. Documents are PDFs, or with `dpi` a PNG for each page."""
        for part, document in self.job.documents.items():
            tag, count = f"-{part}" if part else "", document.pages.count
            if dpi is None:
                yield f"{tag}.pdf", self.pdf(part, progress=progress)
                continue
            pngs = tracked(self.pngs(dpi, part, progress=progress), count, "Pictures", progress)
            for number, png in enumerate(pngs, 1):
                yield f"{tag}-{number:0{len(str(count))}}.png" if count > 1 else f"{tag}.png", png
        if isinstance(self.exports, Sized):
            yield from tracked(self.exports, len(self.exports), "Files", progress)
        else:
            yield from self.exports
        if self.puzzle_list:
            yield self.puzzle_list


class Builder(Protocol[Model]):
    def __call__(self, options: Model, memory: Mapping[str, bytes] | None = None) -> Product:
        """With `memory`, the files that `options` name are taken from it, and none from the disk."""


def builder(build: Callable[[Model], Product]) -> Builder[Model]:
    """Give each call of `build` a run of its own, which its product keeps."""

    @wraps(build)
    def in_own_run(options: Model, memory: Mapping[str, bytes] | None = None) -> Product:
        with Run(memory, options.files_named(), options.given).active():
            options.check()
            if isinstance(options, LanguageOptions):
                use_language(options.language)
            return build(options)

    return in_own_run

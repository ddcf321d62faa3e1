"""The three steps of a command that makes something: build its documents, render them, and write the files.

Only the last creates anything on disk. The first two are safe from any thread.
"""

from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from printkit.api.options import RUN_OPTIONS, Options, OutputOptions, SaveOptions
from printkit.api.results import Report
from printkit.cache import NO_CACHE, Cache
from printkit.errors import PrintkitError
from printkit.files.reading import DiskFiles, Files, FolderFiles
from printkit.files.searching import find_typed
from printkit.files.writing import DEFAULT_FOLDER, AtomicWriter, FolderWriter, StaleBuildError
from printkit.geometry.document import Document, Page, Pages
from printkit.geometry.plane import Size
from printkit.imposition.job import PrintJob
from printkit.imposition.printer import usual_paper_name
from printkit.language import current_language, use_language
from printkit.layouts.errors import MissingCharacterError
from printkit.notices import Notice, NoticeText
from printkit.options.fields import describe
from printkit.progress import Progress, tracked
from printkit.run import Run, warn

if TYPE_CHECKING:
    from printkit.layouts.text.typesetting import Measurer
    from printkit.pdf.pictures import Pictures
    from printkit.series.volume import Volume

Model = TypeVar("Model", bound=OutputOptions)
_TALLEST = 3  # a picture's height, in widths


@dataclass(frozen=True)
class Context:
    """What a build takes besides its options. `seed` stands in for a random one, so that previews agree."""

    files: Files = field(default_factory=DiskFiles)
    cache: Cache = NO_CACHE
    seed: int | None = None

    @property
    def is_project(self) -> bool:
        """Whether the files are a project's, which stores what must not change when printkit does."""
        return isinstance(self.files, FolderFiles)

    @property
    def pictures(self) -> "Pictures":
        from printkit.pdf.pictures import Pictures

        return Pictures(self.files, self.cache)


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
            from printkit.api.records import write_record

            write_record(self.product.volume)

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
        with self.run.active(), _locating_errors(self.options, self.context.files):
            yield


@dataclass(frozen=True)
class Command(Generic[Model]):
    """A command that makes something: its options, and the function that makes its product from them."""

    model: type[Model]
    make: Callable[[Model, Context], Product]
    name: str = ""  # if a project may hold it

    def build(self, options: Model, context: Context | None = None) -> Build:
        context = context or Context()
        with running(options, context.files) as run:
            return Build(self.make(options, context), options, context, run)

    def write(self, options: Model, files: DiskFiles | None = None, cache: Cache = NO_CACHE) -> Report:
        """Build, render and write. A wrong format or a folder that cannot be written is found first."""
        while True:
            with suppress(StaleBuildError):  # Each time, some other run has finished.
                return self._write(options, files or DiskFiles(), cache)
            cache = NO_CACHE

    def _write(self, options: Model, files: DiskFiles, cache: Cache) -> Report:
        # Reading `file_format` refuses a wrong one.
        writer_class = AtomicWriter if options.writes_documents and options.file_format else FolderWriter
        save = options.given().get("save")
        with (
            writer_class(
                options.output, files.inputs, default_folder=files.on_disk(DEFAULT_FOLDER)
            ) as writer,
            ExitStack() as undo,
        ):
            context = _context_for_saving(files.expand_home(save), files) if save else Context(files, cache)
            build = self.build(options, context)
            with closing(build.files(getattr(options, "progress", None))) as contents:
                for ending, content in contents:
                    writer.write(ending, content)
            notes = build.job.notes_with_checklist()
            volume = build.product.volume
            if volume and volume.folder.is_kept and not context.is_project:
                notes = [*notes, volume.note]
            if save:
                self._save(build, files.expand_home(save), files, undo)
                notes = [*notes, Notice("projects.saved", folder=Path(save))]
            with build.run.active():
                written = writer.finish(build.product.name, build.write_records if volume else None)
            undo.pop_all()
        return Report(
            files=written[:-1] if build.product.puzzle_list else written,
            puzzle_list=written[-1] if build.product.puzzle_list else None,
            sheets=build.job.sheets,
            seed=build.product.seed,
            notes=format_notices(notes),
            warnings=format_notices(build.warnings),
        )

    def _save(self, build: Build, folder: Path, files: DiskFiles, undo: ExitStack) -> None:
        """Write a build as a project, with a value for whatever chance or this computer chose."""
        from printkit.projects.saving import save_project

        options = build.options
        assert isinstance(options, SaveOptions)
        given = options.given()
        fixed = {name: value for name, value in given.items() if name not in RUN_OPTIONS}
        if build.product.seed is not None and build.product.seed == build.context.seed:
            fixed["seed"] = build.product.seed
        if options.writes_documents and options.file_format != "pdf":
            fixed["format"] = options.file_format
        with build.run.active():
            if options.uses_usual_paper(files):
                fixed["paper"] = usual_paper_name()
        stored = save_project(folder, self.name, fixed, describe(type(options)), files, undo)
        # Building it from its own files proves that none is missing.
        if "jobs" in self.model.model_fields:
            stored |= {name: getattr(options, name) for name in ("jobs", "progress")}
        copies = FolderFiles(folder)
        if build.product.volume:
            from printkit.api.records import copy_records

            copy_records(build.product.volume, copies, undo)
        self.build(self.model(**stored), Context(copies)).write_records()


def _context_for_saving(folder: Path, files: Files) -> Context:
    """Refuse a folder that is taken before any work is done, and draw the seed that the project may need."""
    from printkit.projects.project import require_no_project
    from printkit.rng import seed_or_random

    require_no_project(folder)
    return Context(files, seed=seed_or_random(None))


@contextmanager
def running(options: Options, files: Files) -> Iterator[Run]:
    """Start a run in the options' language, and warn of those that have no effect."""
    with Run().active() as run, _locating_errors(options, files):
        run.language = current_language()  # Pages ask for it too often to look English up each time.
        options.require_templates(files)
        for name in options.given():
            if not options.applies(name):
                warn("options.no_effect", name=name)
        if "language" in options.given() and options.applies("language"):
            use_language(options.given()["language"], files)
        yield run


def write_files(
    output: str | Path | None,
    name: str,
    files: Iterable[tuple[str, bytes]],
    inputs: Collection[Path] = (),
    *,
    replace: bool = True,
) -> tuple[Path, ...]:
    """Write small files, each given by its name's ending."""
    with AtomicWriter(output, inputs, replace=replace) as writer:
        for ending, content in files:
            writer.write(ending, content)
        return writer.finish(name)


def format_notices(notices: Iterable[Notice]) -> tuple[NoticeText, ...]:
    """Turn notices into the sentences that a public result holds."""
    return tuple(map(NoticeText.of, notices))


@contextmanager
def _locating_errors(options: Options, files: Files) -> Iterator[None]:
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

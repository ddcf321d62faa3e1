"""The three steps of a command that makes something: build its documents, render them, and write the files.

Only the last creates anything on disk. The first two are safe from any thread.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from printkit.api.build import Build, Product, locating_errors
from printkit.api.context import Context
from printkit.api.options import Options, OutputOptions
from printkit.api.results import Report
from printkit.cache import NO_CACHE, Cache
from printkit.files.reading import DiskFiles, Files, FolderFiles
from printkit.files.writing import DEFAULT_FOLDER, AtomicWriter, FolderWriter, StaleBuildError
from printkit.language import current_language, use_language
from printkit.notices import Notice, NoticeText
from printkit.run import Run, warn

Model = TypeVar("Model", bound=OutputOptions)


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
        save = options.given().get("save")
        with _writer_for(options, files) as writer, ExitStack() as undo:
            context = _context_for_saving(files.expand_home(save), files) if save else Context(files, cache)
            build = self.build(options, context)
            _stage(build, writer)
            if save:
                self._save(build, files.expand_home(save), files, undo)
            with build.run.active():
                written = writer.finish(
                    build.product.name, build.write_records if build.product.volume else None
                )
            undo.pop_all()
        return _report(build, written)

    def _save(self, build: Build, folder: Path, files: DiskFiles, undo: ExitStack) -> None:
        from printkit.api.save import save_project

        saved = save_project(folder, self.name, build, files, undo)
        # Building it from its own files proves that none is missing.
        self.build(self.model(**saved), Context(FolderFiles(folder))).write_records()


def _context_for_saving(folder: Path, files: Files) -> Context:
    """Refuse a folder that is taken before any work is done, and draw the seed that the project may need."""
    from printkit.projects.project import require_no_project
    from printkit.rng import seed_or_random

    require_no_project(folder)
    return Context(files, seed=seed_or_random(None))


def _writer_for(options: OutputOptions, files: DiskFiles) -> AtomicWriter:
    # Reading `file_format` refuses a wrong one.
    writer = AtomicWriter if options.writes_documents and options.file_format else FolderWriter
    return writer(options.output, files.inputs, default_folder=files.on_disk(DEFAULT_FOLDER))


def _stage(build: Build, writer: AtomicWriter) -> None:
    """Render a build's files, and give them to a writer."""
    with closing(build.files(getattr(build.options, "progress", None))) as contents:
        for ending, content in contents:
            writer.write(ending, content)


def _report(build: Build, written: tuple[Path, ...]) -> Report:
    product, notes = build.product, list(build.job.notes_with_checklist())
    if product.volume and product.volume.folder.is_on_disk and not build.context.is_project:
        notes.append(product.volume.note)
    if save := build.options.given().get("save"):
        notes.append(Notice("projects.saved", folder=Path(save)))
    return Report(
        files=written[:-1] if product.puzzle_list else written,
        puzzle_list=written[-1] if product.puzzle_list else None,
        sheets=build.job.sheets,
        seed=product.seed,
        notes=format_notices(notes),
        warnings=format_notices(build.warnings),
    )


@contextmanager
def running(options: Options, files: Files) -> Iterator[Run]:
    """Start a run in the options' language, and warn of those that have no effect."""
    with Run().active() as run, locating_errors(options, files):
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

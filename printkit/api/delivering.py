"""Writing a product's files, and reporting on them."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from printkit.api.options.groups import OutputOptions
from printkit.api.options.model import Options
from printkit.api.product import Builder
from printkit.api.report import Report
from printkit.files.folders import FolderDelivery
from printkit.files.writing import Delivery
from printkit.progress import Progress

Model = TypeVar("Model", bound=OutputOptions)


def deliver(
    build: Builder[Model], options: Model, progress: Progress | None = None, *, as_folder: bool = False
) -> Report:
    """Build, render and write. A wrong format or a folder that cannot be written is found before the work."""
    dpi = None if as_folder else page_dpi(options)
    with (FolderDelivery if as_folder else Delivery)(options.output) as delivery:
        product = build(options)
        with product.run.active(), closing(product.files(dpi, progress)) as files:
            for ending, content in files:
                delivery.write(ending, content)
            written = delivery.finish(product.name)
    return Report(
        files=written[:-1] if product.puzzle_list else written,
        puzzle_list=written[-1] if product.puzzle_list else None,
        sheets=product.job.sheets,
        seed=product.seed,
        notes=tuple(product.job.notes),
        warnings=(*product.run.warnings, *ignored(options)),
    )


def page_dpi(options: OutputOptions) -> int | None:
    """None, unless pages are to be pictures."""
    return options.dpi if options.file_format == "png" else None


def write_files(output: str | Path | None, name: str, files: Iterable[tuple[str, bytes]]) -> tuple[Path, ...]:
    """Write small files, each given by its name's ending."""
    with Delivery(output) as delivery:
        for ending, content in files:
            delivery.write(ending, content)
        return delivery.finish(name)


def ignored(options: Options) -> tuple[str, ...]:
    return tuple(
        f"`{name}` has no effect with the other options, so it was ignored." for name in options.unused()
    )

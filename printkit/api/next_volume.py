"""Going on to a project's next volume."""

from pathlib import Path

from printkit.api.context import Context
from printkit.api.projects import PROJECT_COMMANDS, load_project, options_for_run
from printkit.cache import NO_CACHE, Cache
from printkit.errors import InputError
from printkit.files.locking import lock
from printkit.files.reading import FolderFiles, is_built_in
from printkit.files.templates import find_template
from printkit.files.writing import replace_file
from printkit.files.yaml.tree import read_yaml_text
from printkit.files.yaml.writing import change_keys
from printkit.progress import Progress
from printkit.projects.project import Project


def next_volume(
    folder: Path, *, cache: Cache = NO_CACHE, jobs: int | None = 1, progress: Progress | None = None
) -> int:
    """Turn a project of a book or of sheets into its next volume, and return that volume's number.

    The present volume is recorded first, whether or not it was ever written. This takes the project's `lock`.
    """
    project, files = load_project(folder), FolderFiles(folder)
    command = PROJECT_COMMANDS[project.command]
    if "volume" not in command.model.model_fields:
        raise InputError("series.no_next_volume")
    options = options_for_run(project, jobs=jobs, progress=progress)
    build = command.build(options, Context(files, cache))
    build.write_records()
    assert build.product.volume
    change = {"volume": (number := build.product.volume.number + 1)}
    command.model(**change)  # This refuses a number past the last.
    book = find_template("books", project.options["book"], files) if "book" in project.options else None
    with lock(folder):
        # An option wins over the book's file, so the number is changed where it counts.
        if book and not is_built_in(book) and "volume" not in project.options:
            replace_file(files.on_disk(book), change_keys(read_yaml_text(book, files), change).encode())
        else:
            Project.load(folder).change(change)
    return number

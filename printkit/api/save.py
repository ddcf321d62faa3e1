"""`--save`: writing a run as a project."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

from printkit.api.build import Build
from printkit.api.options import RUN_OPTIONS, SaveOptions
from printkit.files.reading import DiskFiles, FolderFiles
from printkit.imposition.printer import usual_paper_name
from printkit.options.fields import describe
from printkit.projects.copying import copy_inputs
from printkit.projects.project import PROJECT_FILE, Project


def save_project(
    folder: Path, command: str, build: Build, files: DiskFiles, undo: ExitStack
) -> dict[str, Any]:
    """Write a build as a project, and return the options that build it there. `undo` removes it again."""
    options = build.options
    declared = describe(type(options))
    stored = copy_inputs(_fixed_options(build), declared, files, folder, undo)
    Project.create(folder, command, stored)
    undo.callback((folder / PROJECT_FILE).unlink)
    if build.product.volume:
        build.product.volume.copy_records(FolderFiles(folder), undo)
    return stored | {name: getattr(options, name) for name in ("jobs", "progress") if name in declared}


def _fixed_options(build: Build) -> dict[str, Any]:
    """Return a build's options, with a value for whatever chance or this computer chose."""
    options = build.options
    assert isinstance(options, SaveOptions)
    fixed = {name: value for name, value in options.given().items() if name not in RUN_OPTIONS}
    if build.product.seed is not None and build.product.seed == build.context.seed:
        fixed["seed"] = build.product.seed
    if options.writes_documents and options.file_format != "pdf":
        fixed["format"] = options.file_format
    with build.run.active():
        if options.uses_usual_paper(build.context.files):
            fixed["paper"] = usual_paper_name()
    return fixed

"""The folder that keeps the records of volumes, and where it lies."""

import os
from pathlib import Path
from typing import NamedTuple

from printkit.files.reading import BUILT_IN, DiskFiles, Files, FolderFiles, is_built_in
from printkit.files.writing import folder_of
from printkit.series.record import RECORD_ENDING, VolumeRecord

RECORDS_FOLDER = Path("printkit-series")


class RecordsFolder(NamedTuple):
    """Where records are kept. Those of a project are all one series, whatever they are called."""

    path: Path
    files: Files
    is_project: bool = False

    @property
    def is_on_disk(self) -> bool:
        """Whether records can be written to it."""
        return isinstance(self.files, DiskFiles)

    def load(self) -> list[VolumeRecord]:
        paths = self.files.list_folder(self.path) if self.files.is_folder(self.path) else []
        return [VolumeRecord.load(path, self.files) for path in paths if path.suffix == RECORD_ENDING]


# For a run that neither reads records nor leaves one.
NO_RECORDS = RecordsFolder(RECORDS_FOLDER, BUILT_IN)


def choose_records_folder(files: Files, output: str | Path | None, book: Path | None = None) -> RecordsFolder:
    """Choose the records' place: in the project, beside the `book`'s own file, or else beside the output."""
    if isinstance(files, FolderFiles):
        return RecordsFolder(RECORDS_FOLDER, files, is_project=True)
    if not isinstance(files, DiskFiles):
        return NO_RECORDS
    # They are read apart from the run's inputs, which `save` copies and `--watch` follows.
    disk = DiskFiles()
    if book and not is_built_in(book) and disk.is_file(book):
        home = (book.resolve() if book.is_symlink() else book).parent
        if disk.is_folder(home / RECORDS_FOLDER) or os.access(home, os.W_OK):
            return RecordsFolder(home / RECORDS_FOLDER, disk)
    return RecordsFolder(folder_of(output) / RECORDS_FOLDER, disk)

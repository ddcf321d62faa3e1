"""Finding the folder of records, and those in it that belong to a volume's own series."""

import os
import re
from collections.abc import Collection, Iterable, Sequence, Set
from pathlib import Path
from typing import NamedTuple

from printkit.files.file_names import fold_name
from printkit.files.reading import BUILT_IN, DiskFiles, Files, FolderFiles, is_built_in
from printkit.files.writing import folder_of
from printkit.series.record import RECORDS_FOLDER, Key, Record, load_records


class RecordsFolder(NamedTuple):
    """Where records are kept. Those of a project are all one series, whatever they are called."""

    path: Path
    files: Files
    is_project: bool = False

    @property
    def is_kept(self) -> bool:
        """Whether records are written to it."""
        return isinstance(self.files, DiskFiles)

    def load(self) -> list[Record]:
        return load_records(self.path, self.files)


# For a run that neither reads records nor leaves one.
NO_RECORDS = RecordsFolder(RECORDS_FOLDER, BUILT_IN)


def records_folder(files: Files, output: str | Path | None, book: Path | None = None) -> RecordsFolder:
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


def fold_names(names: Iterable[str], volume: int) -> set[str]:
    """Reduce a volume's names for comparing, with and without its number: volume 2 of Week 2 is also Week."""
    number = re.compile(rf"(?<![0-9])0*{volume}(?![0-9])")
    return {fold_name(form) for name in names for form in (name, number.sub(" ", name))}


def find_series(
    records: Sequence[Record], names: Set[str], excluded: Collection[Set[Key]], volume: int
) -> list[Record]:
    """Return the records that share a name with a volume or with one another, or whose work it excludes."""
    known = set(names)
    for _, heading, _ in records:
        if heading.volume < volume and any(work <= heading.holds for work in excluded):
            known |= heading.series
    while True:
        found = [record for record in records if record.heading.series & known]
        if (more := known.union(*(record.heading.series for record in found))) == known:
            return found
        known = more


def count_unknown(excluded: Collection[Set[Key]], known: Set[Key]) -> int:
    """Count the excluded works that add something, so that a book and its list count as one volume."""
    seen, count = set(known), 0
    for work in sorted(excluded, key=len):
        count += not work <= seen
        seen |= work
    return count

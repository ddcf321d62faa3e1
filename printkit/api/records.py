"""Writing the records of volumes."""

import shutil
from contextlib import ExitStack, suppress

from printkit.files.reading import DiskFiles, FolderFiles
from printkit.files.writing import as_input_error, replace_file
from printkit.series.record import RECORDS_FOLDER
from printkit.series.volume import Volume


def write_record(volume: Volume) -> None:
    """Write a volume's record. Raise StaleBuildError if another run has made it untrue."""
    files = volume.folder.files
    if not isinstance(files, DiskFiles) or not volume.new_record():
        return
    from printkit.files.locking import lock

    with as_input_error(folder := files.on_disk(volume.folder.path)):
        folder.mkdir(exist_ok=True)
    with lock(folder):
        if record := volume.new_record():
            volume.require_current()
            replace_file(files.on_disk(record[0]), record[1])


def copy_records(volume: Volume, project: FolderFiles, undo: ExitStack) -> None:
    """Give a new project the records of a volume's series. `undo` removes all that this made."""
    with as_input_error(folder := project.on_disk(RECORDS_FOLDER)):
        with suppress(FileExistsError):
            folder.mkdir()
            undo.callback(shutil.rmtree, folder, ignore_errors=True)
        for name, content in volume.records.items():
            if not (path := project.on_disk(RECORDS_FOLDER / name)).exists():
                replace_file(path, content)
                undo.callback(path.unlink)

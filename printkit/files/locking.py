"""Letting one thread or process of printkit at a time change a folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit.errors import InputError
from printkit.files.reading import FolderFiles
from printkit.files.writing import as_input_error

_LOCK_FILE = Path(".lock")
_LONGEST_WAIT = 10  # seconds


@contextmanager
def lock(folder: Path) -> Iterator[None]:
    """Keep every other thread and process of printkit from changing a folder, if it is there."""
    from filelock import FileLock, Timeout  # Most runs that read records write none.

    if not os.path.isdir(folder):  # noqa: PTH112 (FileLock would create it)
        yield
        return
    with as_input_error(folder):
        try:
            held = FileLock(FolderFiles(folder).on_disk(_LOCK_FILE)).acquire(_LONGEST_WAIT)
        except Timeout:
            raise InputError("writing.busy", folder=folder) from None
    with held:
        yield

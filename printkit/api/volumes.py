"""Finding the place of a run of puzzles or deals in its series."""

from pathlib import Path
from typing import Protocol

from printkit.api.context import Context
from printkit.errors import InputError
from printkit.options.fields import SeveralFiles, split_files
from printkit.series.excluded import load_excluded
from printkit.series.folder import NO_RECORDS, choose_records_folder
from printkit.series.volume import Volume


class VolumeOptions(Protocol):
    @property
    def volume(self) -> int | None: ...
    @property
    def seed(self) -> int | None: ...
    @property
    def exclude(self) -> SeveralFiles: ...
    @property
    def output(self) -> str | Path | None: ...


def open_volume(name: str, options: VolumeOptions, context: Context) -> Volume:
    """Open a run's volume, or refuse it if it might repeat an earlier one.

    Only a numbered volume, or a project's, reads and leaves records.
    """
    files = context.files
    entries = ((files.expand_home(each), None) for each in split_files(options.exclude, files))
    volume = Volume(
        choose_records_folder(files, options.output) if options.volume or context.is_project else NO_RECORDS,
        options.volume,
        names=[name],
        excluded=load_excluded(entries, files, context.cache),
        seed=options.seed,
        default_seed=context.seed,
    )
    if missing := volume.account_for_earlier():
        raise InputError(missing, option="volume")
    return volume

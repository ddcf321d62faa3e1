"""Reading what `exclude` names: earlier sheets and books, puzzle files, records, and zips of those."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, TypeAlias

from printkit import limits
from printkit.cache import Cache
from printkit.decks.deals.files import load_deal_names
from printkit.errors import InputError, PrintkitError, error_location
from printkit.files import suffixes
from printkit.files.reading import Files, MemoryFiles
from printkit.files.zips import SAFE_METHODS, ZIP_ERRORS, list_files
from printkit.notices import Where
from printkit.options.fields import About, SeveralFiles
from printkit.puzzles.validator import prove
from printkit.series.record import RECORD_ENDING, Key, VolumeRecord, deal_key, puzzle_key
from printkit.sheets.puzzle_files import PUZZLE_FILES, load_puzzles

# A print service's interior may carry no attachment, so its puzzles go in a file whose name ends like this.
PUZZLE_LIST = "-puzzles.jsonl"
_ZIPPED_FILES = (*PUZZLE_FILES, RECORD_ENDING)
EXCLUDED_FILES = (*_ZIPPED_FILES, ".zip")
# What is found of a cover, a file of solutions or a note, which a zip may hold beside the puzzles.
_NO_PUZZLES = ("series.no_list", "puzzle_files.no_puzzle")

Exclude: TypeAlias = Annotated[
    SeveralFiles,
    About(
        "Earlier sheets, books, puzzle files or zips of them, whose puzzles and deals are left out.",
        accepts=EXCLUDED_FILES,
        repeatable=True,
    ),
]


def load_excluded(
    entries: Iterable[tuple[Path, Where | None]], files: Files, cache: Cache
) -> list[frozenset[Key]]:
    """Return the keys of each file, also within a zip. An entry is a path, with any line that names it."""
    found = []
    for path, where in entries:
        try:
            key = f"excluded {path} {files.version(path)} {files.version(_list_beside(path))}"
            found += cache.get_or_compute(key, partial(_load_file_or_zip, path, files))
        except PrintkitError as error:
            if where and error.line:  # Both lines are named: the entry's, and the puzzle's.
                raise type(error)("series.in_excluded", where=where, problem=error.notice) from None
            raise type(error)(error.notice, where=where, option=None if where else "exclude") from None
    return found


def _load_file_or_zip(path: Path, files: Files) -> list[frozenset[Key]]:
    if path.suffix.lower() in suffixes.YAML:
        raise InputError("series.excluded_yaml", name=path.name, ending=PUZZLE_LIST)
    if path.suffix.lower() != ".zip":
        return [_load_keys(path, files)]
    members, found = MemoryFiles(dict(_unzip(path, files))), []
    for member in members.known_paths():
        try:
            found.append(_load_keys(member, members))
        except PrintkitError as error:
            if error.notice.code not in _NO_PUZZLES:
                raise type(error)("series.in_zip", file=path, problem=error.notice) from None
    if not found:
        raise InputError("series.empty_zip", file=path)
    return found


def _load_keys(path: Path, files: Files) -> frozenset[Key]:
    """Load one file. For a print service's interior, load the list beside it."""
    if path.suffix == RECORD_ENDING:
        header = VolumeRecord.load(path, files).header
        return frozenset(header.contents | header.excluded)
    keys = {deal_key(game, number) for game, number in load_deal_names(path, files)}
    try:
        puzzles = load_puzzles(path, files)
    except InputError as error:
        if keys and error.notice.code in ("puzzle_files.nothing_attached", "puzzle_files.no_puzzle"):
            return frozenset(keys)
        if error.notice.code != "puzzle_files.nothing_attached":
            raise
        if not files.is_file(beside := _list_beside(path)):
            raise InputError("series.no_list", file=path, list=beside) from None
        return _load_keys(beside, files)
    for _, stated in puzzles:
        with error_location(stated.where):
            keys.add(puzzle_key(prove(stated.puzzle).solution))
    return frozenset(keys)


def _list_beside(path: Path) -> Path:
    return path.parent / (path.stem + PUZZLE_LIST)


def _unzip(path: Path, files: Files) -> Iterator[tuple[str, bytes]]:
    """Yield the name and the content of each file in a zip that may hold puzzles."""
    room = limits.EXCLUDED_ZIP_BYTES
    try:
        with zipfile.ZipFile(io.BytesIO(files.read(path, limits.PDF_BYTES))) as archive:
            for name, member in list_files(archive).items():
                if name.suffix.lower() not in _ZIPPED_FILES:
                    continue
                if (room := room - member.file_size) < 0:
                    megabytes = limits.EXCLUDED_ZIP_BYTES // limits.MEGABYTE
                    raise InputError("series.large_zip", file=path, megabytes=megabytes)
                if member.compress_type not in SAFE_METHODS:
                    raise zipfile.BadZipFile
                with archive.open(member) as file:
                    yield str(name).lstrip("/"), file.read(member.file_size)
    except ZIP_ERRORS:
        raise InputError("series.bad_zip", file=path) from None

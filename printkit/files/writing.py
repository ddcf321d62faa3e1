"""Writing a run's files so that a failure or Ctrl-C leaves what was there."""

import filecmp
import itertools
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from printkit.errors import InputError, Where
from printkit.run import current_run

DEFAULT_FOLDER = Path("output")
_SUFFIXES = (".pdf", ".png", ".txt", ".json", ".jsonl", ".yaml", ".yml")


class Delivery:
    """The files of one run, staged under temporary names until `finish` renames them all.

    `output` is a file, a folder, or None for ./output. No file that the run has read is replaced.
    """

    def __init__(self, output: str | Path | None) -> None:
        self._folder, self._name = _folder_and_name(output)
        self._staged: dict[str, Path] = {}
        self._new_folders: list[Path] = []

    def __enter__(self) -> Self:
        with _reported(self._folder):
            self._new_folders = [
                folder for folder in (self._folder, *self._folder.parents) if not folder.exists()
            ]
            self._folder.mkdir(parents=True, exist_ok=True)
        # Found out now rather than after minutes of work.
        if not os.access(self._folder, os.W_OK):
            raise InputError(
                f"Cannot write in {self._folder}: the folder is read-only. Choose another with `output`.",
                option="output",
            )
        return self

    def __exit__(self, *_: object) -> None:
        for temporary in self._staged.values():
            with suppress(OSError):
                temporary.unlink()
        for folder in self._new_folders:
            with suppress(OSError):  # Only an empty folder goes.
                folder.rmdir()

    def write(self, ending: str, content: bytes) -> None:
        """Add to the staged file whose name ends with `ending`, such as `.pdf` or `-backs.pdf`."""
        is_new = ending not in self._staged
        if is_new:
            self._staged[ending] = self._folder / f".printkit-{secrets.token_hex(6)}.tmp"
        with (
            _reported(self._name or self._folder),
            self._staged[ending].open("xb" if is_new else "ab") as file,
        ):
            file.write(content)

    def finish(self, default_stem: str) -> tuple[Path, ...]:
        """Give the staged files their names. A default name never replaces different content."""
        with _reported(self._name or self._folder):
            targets = self._chosen_names(self._name) if self._name else self._free_names(default_stem)
            for temporary, target in zip(self._staged.values(), targets, strict=True):
                temporary.replace(target.resolve())
        return targets

    def _chosen_names(self, name: Path) -> tuple[Path, ...]:
        has_suffix = name.suffix.lower() in _SUFFIXES
        stem = name.stem if has_suffix else name.name
        targets = tuple(
            name if has_suffix and ending.startswith(".") else self._folder / (stem + ending)
            for ending in self._staged
        )
        for target in filter(Path.exists, targets):
            if not target.is_file():
                raise InputError(
                    f"Cannot write {target}: it is not an ordinary file. Choose another name with `output`.",
                    option="output",
                )
            if any(source.exists() and target.samefile(source) for source in current_run().files_read):
                raise InputError(
                    f"{target} is one of this run's inputs. Choose another name with `output`.",
                    option="output",
                )
        return targets

    def _free_names(self, stem: str) -> tuple[Path, ...]:
        stems = itertools.chain([stem], (f"{stem}-{copy}" for copy in itertools.count(2)))
        candidates = (tuple(self._folder / (stem + ending) for ending in self._staged) for stem in stems)
        return next(
            targets for targets in candidates if all(map(_free_or_same, targets, self._staged.values()))
        )


def suffix_of(output: str | Path | None) -> str:
    """The kind of file that `output` asks for, such as `.pdf`, or nothing."""
    _, name = _folder_and_name(output)
    return name.suffix.lower() if name and name.suffix.lower() in _SUFFIXES else ""


def _folder_and_name(output: str | Path | None) -> tuple[Path, Path | None]:
    path = DEFAULT_FOLDER if output is None else Path(os.path.expanduser(output))  # noqa: PTH111
    with _reported(path):
        if output is None or path.is_dir() or str(output).endswith(("/", os.sep)):
            return path, None
        if str(output) == "-" or (path.exists() and not path.is_file()):
            raise InputError(
                f"Cannot write to {output}: give the name of an ordinary file or a folder.", option="output"
            )
    return path.parent, path


def _free_or_same(target: Path, temporary: Path) -> bool:
    return not os.path.lexists(target) or (target.is_file() and filecmp.cmp(target, temporary, shallow=False))


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"Cannot write {path}: {error.strerror}. No existing file was damaged.", where=Where(path)
        ) from None

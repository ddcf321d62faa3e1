"""Writing a run's files so that a failure or Ctrl-C leaves what was there."""

import filecmp
import itertools
import os
import re
import secrets
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self

from printkit.errors import InputError
from printkit.files.signatures import is_made_by_printkit
from printkit.notices import Where
from printkit.run import warn

DEFAULT_FOLDER = Path("output")
_WRITABLE = 0o222
_OUTPUT_SUFFIXES = (".pdf", ".png", ".txt", ".json", ".jsonl", ".yaml", ".yml")
# The endings of the files that must match the main one, whose suffix fills the blank.
_COMPANIONS = ("-solutions{}", "-backs{}", "-cover{}", "-puzzles.jsonl")


class StaleBuildError(InputError):
    """Another run has changed what this one was built from, so it must be built again."""


class AtomicWriter:
    """The files of one run, staged under temporary names until `finish` renames them all.

    `output` is a file, a folder, or None for the `default_folder`. None of the `inputs` is ever replaced.
    Unless it may `replace`, as for files made to be edited, it refuses a name that has other content.
    """

    def __init__(
        self,
        output: str | Path | None,
        inputs: Collection[Path] = (),
        *,
        replace: bool = True,
        default_folder: Path = DEFAULT_FOLDER,
    ) -> None:
        self._inputs, self._may_replace = inputs, replace
        self._folder, self._name = (default_folder, None) if output is None else _folder_and_name(output)
        self._staged: dict[str, Path] = {}
        self._backups: list[Path] = []  # replaced files, kept until the whole set is in place
        self._new_folders: list[Path] = []
        self._may_be_undone = False

    def __enter__(self) -> Self:
        with as_input_error(self._folder):
            self._new_folders = [
                folder for folder in (self._folder, *self._folder.parents) if not folder.exists()
            ]
            self._folder.mkdir(parents=True, exist_ok=True)
        # This is better found out before minutes of work than after.
        if not os.access(self._folder, os.W_OK):
            raise InputError("writing.read_only_folder", option="output", folder=self._folder)
        if self._name and self._name.suffix.lower() in _OUTPUT_SUFFIXES:
            _require_replaceable(self._name, self._inputs)
        return self

    def __exit__(self, *_: object) -> None:
        for temporary in (*self._staged.values(), *self._backups):
            _remove(temporary)
        for folder in self._new_folders:
            with suppress(OSError):  # Only an empty folder goes.
                folder.rmdir()

    def write(self, ending: str, content: bytes) -> None:
        """Add to the staged file whose name ends with `ending`, such as `.pdf` or `-backs.pdf`."""
        is_new = ending not in self._staged
        if is_new:
            self._staged[ending] = self._folder / _temporary_name()
        with (
            as_input_error(self._name or self._folder),
            self._staged[ending].open("xb" if is_new else "ab") as file,
        ):
            file.write(content)

    def finish(self, default_stem: str, then: Callable[[], None] | None = None) -> tuple[Path, ...]:
        """Give all the staged files their names, or none. A default name never replaces different content.

        `then` is called once they are in place. If it fails, they are taken back.
        """
        self._may_be_undone = bool(then)
        with ExitStack() as undo:
            targets = self._place(default_stem, undo)
            if then:
                then()
            undo.pop_all()
        return targets

    def _place(self, default_stem: str, undo: ExitStack) -> tuple[Path, ...]:
        return self._replace_chosen(self._name, undo) if self._name else self._claim_names(default_stem, undo)

    def _replace_chosen(self, name: Path, undo: ExitStack) -> tuple[Path, ...]:
        has_suffix = name.suffix.lower() in (*_OUTPUT_SUFFIXES, *self._staged)
        stem = name.stem if has_suffix else name.name
        targets = {
            name if has_suffix and ending.startswith(".") else self._folder / (stem + ending): temporary
            for ending, temporary in self._staged.items()
        }
        for target, temporary in targets.items():
            if target.stem == stem:
                _require_no_stale_companion(target, temporary, targets)
        written = self._replace(targets, undo, stem)
        pages = re.compile(rf"{re.escape(stem)}(-solutions|-backs)?-[0-9]+\.png")
        if written and written[0].suffix == ".png":
            _warn_of_older(
                self._folder, (each for each in self._folder.iterdir() if pages.fullmatch(each.name)), written
            )
        return written

    def _replace(self, targets: dict[Path, Path], undo: ExitStack, chosen_stem: str = "") -> tuple[Path, ...]:
        """Rename the staged files. Another program's file is replaced only if it has the `chosen_stem`."""
        for target, temporary in targets.items():
            _require_replaceable(target, self._inputs)
            with as_input_error(target):
                if not target.exists() or filecmp.cmp(target, temporary, shallow=False):
                    continue
                if not self._may_replace:
                    raise InputError("writing.exists", option="output", file=target)
                if target.stem != chosen_stem and not is_made_by_printkit(target):
                    raise InputError("writing.not_ours", option="output", file=target)
        for at, (target, temporary) in enumerate(targets.items(), 1):
            with as_input_error(target):
                real = target.resolve()
                if not real.exists():
                    undo.callback(_remove, real)
                else:
                    shutil.copymode(real, temporary)
                    if at < len(targets) or self._may_be_undone:  # Else nothing can fail after it.
                        self._back_up(real, undo)
                temporary.replace(real)
        return tuple(targets)

    def _back_up(self, old: Path, undo: ExitStack) -> None:
        backup = old.with_name(_temporary_name())
        self._backups.append(backup)

        def restore() -> None:
            self._backups.remove(backup)  # Even if it cannot be put back, it must not be deleted.
            with suppress(OSError):
                backup.replace(old)

        undo.callback(restore)
        old.replace(backup)

    def _claim_names(self, stem: str, undo: ExitStack) -> tuple[Path, ...]:
        for copy in itertools.count(1):
            numbered = f"{stem}-{copy}" if copy > 1 else stem
            targets = {self._folder / (numbered + ending): staged for ending, staged in self._staged.items()}
            with ExitStack() as claims:
                if all(_claim(target, temporary, claims) for target, temporary in targets.items()):
                    undo.enter_context(claims.pop_all())
                    break
        for target, temporary in targets.items():
            with as_input_error(target):
                if not target.stat().st_size:
                    temporary.replace(target)
        return tuple(targets)


class FolderWriter(AtomicWriter):
    """Files that belong together in a folder, each written under its whole name.

    `output` is the folder, or None for a new one in the `default_folder`.
    """

    def __init__(
        self,
        output: str | Path | None,
        inputs: Collection[Path] = (),
        *,
        replace: bool = True,
        default_folder: Path = DEFAULT_FOLDER,
    ) -> None:
        if output is not None and (suffix_of(output) or Path(output).is_file() or str(output) == "-"):
            raise InputError("writing.needs_folder", option="output", output=output)
        super().__init__(
            None if output is None else f"{output}/", inputs, replace=replace, default_folder=default_folder
        )
        self._is_chosen = output is not None

    def _place(self, default_stem: str, undo: ExitStack) -> tuple[Path, ...]:
        if not self._is_chosen:
            self._folder = self._claim_folder(default_stem, undo)
        targets = self._replace({self._folder / name: file for name, file in self._staged.items()}, undo)
        if self._may_replace:
            _warn_of_older(self._folder, self._folder.glob("*.png"), targets)
        return targets

    def _claim_folder(self, stem: str, undo: ExitStack) -> Path:
        """Make a new folder, or find one that holds just these files already."""
        for copy in itertools.count(1):
            folder = self._folder / (f"{stem}-{copy}" if copy > 1 else stem)
            with as_input_error(folder):
                with suppress(FileExistsError):
                    folder.mkdir()
                    undo.callback(folder.rmdir)
                    break
                names = {path.name for path in folder.glob("[!.]*")}
                if names == self._staged.keys() and not self._first_different(folder):
                    break
        return folder

    def _first_different(self, folder: Path) -> Path | None:
        there = ((folder / name, file) for name, file in self._staged.items() if (folder / name).exists())
        return next((old for old, new in there if not filecmp.cmp(old, new, shallow=False)), None)


def replace_file(path: Path, content: bytes) -> None:
    """Write one file that printkit keeps, whole or not at all, even if the disk fills or the power fails."""
    temporary = path.with_name(_temporary_name())
    try:
        with as_input_error(path):
            with temporary.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(path)
    finally:
        _remove(temporary)


def suffix_of(output: str | Path | None, more: Collection[str] = ()) -> str:
    """Return the suffix that `output` asks for, such as `.pdf` or one of `more`, or nothing."""
    _, name = _folder_and_name(output)
    return name.suffix.lower() if name and name.suffix.lower() in (*_OUTPUT_SUFFIXES, *more) else ""


def folder_of(output: str | Path | None) -> Path:
    """Return the folder in which a run with this `output` writes."""
    return _folder_and_name(output)[0]


def _folder_and_name(output: str | Path | None) -> tuple[Path, Path | None]:
    path = DEFAULT_FOLDER if output is None else Path(os.path.expanduser(output))  # noqa: PTH111
    with as_input_error(path):
        if output is None or path.is_dir() or str(output).endswith(("/", os.sep)):
            return path, None
        if str(output) == "-" or (path.exists() and not path.is_file()):
            raise InputError("writing.bad_output", option="output", output=output)
    return path.parent, path


def _require_replaceable(target: Path, inputs: Collection[Path]) -> None:
    with as_input_error(target):
        if not target.exists():
            return
        if not target.is_file():
            code = "writing.not_a_file"
        elif any(source.exists() and target.samefile(source) for source in inputs):
            code = "writing.is_input"
        elif not (target.stat().st_mode & _WRITABLE and os.access(target, os.W_OK)):
            code = "writing.read_only"
        else:
            return
    raise InputError(code, where=Where(target), option="output", file=target)


def _require_no_stale_companion(target: Path, temporary: Path, written: Collection[Path]) -> None:
    """Refuse to change a file if its old solutions, backs or cover would stay, and pass for the new ones."""
    with as_input_error(target):
        for companion in (target.with_name(target.stem + each.format(target.suffix)) for each in _COMPANIONS):
            stays = companion not in written and companion.is_file() and is_made_by_printkit(companion)
            if stays and target.is_file() and not filecmp.cmp(target, temporary, shallow=False):
                raise InputError("writing.stale", option="output", file=companion, main=target)


def _warn_of_older(folder: Path, pictures: Iterable[Path], written: Collection[Path]) -> None:
    if older := set(pictures).difference(written):
        warn("writing.other_pictures", folder=folder, total=len(older), name=min(older).name)


def _claim(target: Path, temporary: Path, claims: ExitStack) -> bool:
    """Take a name, and say whether that worked. A file with the same content counts as ours.

    It is created empty, which only one of two runs can do.
    """
    with as_input_error(target):
        try:
            target.touch(exist_ok=False)
        except FileExistsError:
            with suppress(OSError):
                return target.is_file() and filecmp.cmp(target, temporary, shallow=False)
            return False
    claims.callback(_remove, target)
    return True


def _temporary_name() -> str:
    return f".printkit-{secrets.token_hex(6)}.tmp"


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@contextmanager
def as_input_error(path: Path) -> Iterator[None]:
    """Turn a failure to write into an error that names `path`."""
    try:
        yield
    except OSError as error:
        # Windows denies access to a file that a viewer has open.
        code = "writing.denied" if isinstance(error, PermissionError) else "writing.failed"
        raise InputError(code, where=Where(path), file=path, reason=error.strerror) from None

"""Writing a set of files that belong together in a folder of their own."""

import filecmp
import itertools
from collections.abc import Collection
from contextlib import ExitStack, suppress
from pathlib import Path

from printkit.errors import InputError
from printkit.files.writing import AtomicWriter, reported, suffix_of
from printkit.names import counted
from printkit.run import warn


class FolderWriter(AtomicWriter):
    """Each file is written under its whole name. `output` is the folder, or None for a new one in ./output.

    Unless it may `replace`, it refuses a folder in which one of those names has other content.
    """

    def __init__(
        self, output: str | Path | None, inputs: Collection[Path] = (), *, replace: bool = True
    ) -> None:
        if output is not None and (suffix_of(output) or Path(output).is_file() or str(output) == "-"):
            raise InputError(f"This writes a folder, and {output} is a file's name.", option="output")
        super().__init__(None if output is None else f"{output}/", inputs)
        self._is_chosen, self._may_replace = output is not None, replace

    def finish(self, default_stem: str) -> tuple[Path, ...]:
        with ExitStack() as undo:
            if not self._is_chosen:
                self._folder = self._free_folder(default_stem, undo)
            elif not self._may_replace and (changed := self._changed_in(self._folder)):
                raise InputError(
                    f"{changed} is there already. Choose another folder with `output`.", option="output"
                )
            targets = self._replace({self._folder / name: file for name, file in self._staged.items()}, undo)
            undo.pop_all()
        if self._may_replace and (older := set(self._folder.glob("*.png")).difference(targets)):
            warn(
                f"{self._folder} also holds {counted(len(older), 'picture')} that this run did not make, "
                f"such as {min(older).name}."
            )
        return targets

    def _free_folder(self, stem: str, undo: ExitStack) -> Path:
        """A new folder, or one that holds just these files already."""
        for copy in itertools.count(1):
            folder = self._folder / (f"{stem}-{copy}" if copy > 1 else stem)
            with reported(folder):
                with suppress(FileExistsError):
                    folder.mkdir()
                    undo.callback(folder.rmdir)
                    break
                names = {path.name for path in folder.glob("[!.]*")}
                if names == self._staged.keys() and not self._changed_in(folder):
                    break
        return folder

    def _changed_in(self, folder: Path) -> Path | None:
        there = ((folder / name, file) for name, file in self._staged.items() if (folder / name).exists())
        return next((old for old, new in there if not filecmp.cmp(old, new, shallow=False)), None)

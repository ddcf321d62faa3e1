"""The only files of a user's that exist for a call: uploads, and texts typed in the browser."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from printkit import limits
from printkit.errors import InputError
from printkit.files.suffixes import FONTS, PDF, PUZZLES, TABLES, YAML
from printkit.names import printable
from printkit.web.store import DiskCache, digest

_LIMITS = {
    (".svg", ".svgz"): limits.SVG_BYTES,
    FONTS: limits.FONT_BYTES,
    TABLES: limits.TABLE_BYTES,
    YAML: limits.YAML_BYTES,
    PUZZLES: limits.PUZZLE_FILE_BYTES,
    PDF: limits.PDF_BYTES,
}
_LONGEST_NAME = 255


def limit_for(name: str) -> int:
    """Any other file can only be of use as a picture, since those are known by their content."""
    suffix = PurePosixPath(name).suffix.lower()
    return next((limit for suffixes, limit in _LIMITS.items() if suffix in suffixes), limits.PICTURE_BYTES)


def plain_name(name: str) -> str:
    """`name` as one harmless step of a path, on any system."""
    spelt = "".join(char if printable(char) == char else "_" for char in name)
    plain = re.sub(r'[/\\:*?"<>|\t\n\ud800-\udfff]|^[.~]', "_", spelt.strip())
    return plain[-_LONGEST_NAME:] or "_"


class UserFiles(Mapping[str, bytes]):
    """An upload is read only when it is asked for, so that a folder of photos is never all in memory."""

    def __init__(self, files: Mapping[str, Any], texts: Mapping[str, Any], uploads: DiskCache) -> None:
        self._files, self._texts, self._uploads = files, texts, uploads
        for name, value in (*files.items(), *texts.items()):
            if not isinstance(value, str) or any(step != plain_name(step) for step in name.split("/")):
                raise InputError(f"{name[:80]!r} cannot be the name of a file here. Give it a plainer one.")
        for name, upload in files.items():
            if upload not in uploads:
                raise InputError(f"The file {name} is no longer here. Add it again.")

    def versions(self) -> dict[str, str]:
        return {**self._files, **{name: digest(text) for name, text in self._texts.items()}}

    def __getitem__(self, name: str) -> bytes:
        if name in self._texts:
            return str(self._texts[name]).encode(errors="replace")
        return self._uploads.path(self._files[name]).read_bytes()

    def __iter__(self) -> Iterator[str]:
        return iter({**self._files, **self._texts})

    def __len__(self) -> int:
        return len({**self._files, **self._texts})

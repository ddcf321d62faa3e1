"""The temporary folder that the server and its workers share. No name in it comes from a user."""

import hashlib
import os
import secrets
from contextlib import suppress
from pathlib import Path

from printkit import limits

_BLOCK = 4096  # bytes, which the smallest file takes
_CACHE_BYTES = 350 * limits.MEGABYTE


class DiskStore:
    """Files by key, for any process. A file appears whole or not at all, even if its writer is killed."""

    def __init__(self, folder: Path, most_bytes: int) -> None:
        self.folder, self._most_bytes = folder, most_bytes

    def path(self, key: str) -> Path:
        return self.folder / digest(key)

    def __contains__(self, key: str) -> bool:
        return self.path(key).is_file()

    def get(self, key: str) -> bytes | None:
        try:
            os.utime(path := self.path(key))
            return path.read_bytes()
        except OSError:
            return None

    def put(self, key: str, content: bytes) -> None:
        temporary = self.folder / f"{secrets.token_hex(8)}.tmp"
        try:
            temporary.write_bytes(content)
            # On Windows, the same content may be there already, and be being read.
            with suppress(PermissionError):
                temporary.replace(self.path(key))
        finally:
            temporary.unlink(missing_ok=True)

    def prune(self) -> None:
        """Delete the files that were used longest ago, until the rest fit. The newest always stays."""
        files = []
        for path in self.folder.iterdir():
            with suppress(OSError):
                status = path.stat()
                files.append((status.st_mtime_ns, max(status.st_size, _BLOCK), path))
        total = sum(size for _, size, _ in files)
        for _, size, path in sorted(files)[:-1]:
            if total <= self._most_bytes:
                break
            with suppress(OSError):
                path.unlink()
                total -= size


class Store:
    """The app's temporary files, all of which can be made again."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.downloads = DiskStore(folder / "downloads", limits.DOWNLOADS_BYTES)
        # What the workers' `Cache` shares, and each preview's request and pictures.
        self.cache = DiskStore(folder / "cache", _CACHE_BYTES)
        for part in (self.downloads, self.cache):
            part.folder.mkdir(exist_ok=True)

    def prune(self) -> None:
        self.downloads.prune()
        self.cache.prune()

    def add_download(self, content: bytes = b"") -> str:
        """Keep a file for the browser to fetch, and return its key."""
        self.downloads.put(key := secrets.token_hex(8), content)
        return key


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]

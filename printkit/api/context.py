"""What a build takes besides its options."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from printkit.cache import NO_CACHE, Cache
from printkit.files.reading import DiskFiles, Files, FolderFiles

if TYPE_CHECKING:
    from printkit.pdf.pictures import Pictures


@dataclass(frozen=True)
class Context:
    """The files that may be read, and a cache. `seed` stands in for a random one, so that previews agree."""

    files: Files = field(default_factory=DiskFiles)
    cache: Cache = NO_CACHE
    seed: int | None = None

    @property
    def is_project(self) -> bool:
        """Whether the files are a project's, which stores what must not change when printkit does."""
        return isinstance(self.files, FolderFiles)

    @property
    def pictures(self) -> "Pictures":
        from printkit.pdf.pictures import Pictures

        return Pictures(self.files, self.cache)

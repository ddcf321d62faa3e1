"""Telling which stored section each section of a volume is, though it was moved, retitled or resized."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from printkit.series.record import StoredSection

# What is compared, from the closest match to the loosest.
_MATCHES = (("choices", "title", "count"), ("choices", "title"), ("choices", "count"), ("choices",))


class SectionRequest(Protocol):
    """A request for puzzles or for deals."""

    @property
    def choices(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def count(self) -> int: ...


class StoredSections:
    """The sections of one record. Each is given to one request at most, and none is ever dropped."""

    def __init__(self, stored: Iterable[StoredSection]) -> None:
        self._unused, self._used = list(stored), list[StoredSection]()

    @property
    def all(self) -> list[StoredSection]:
        return [*self._used, *self._unused]

    def take(self, requests: Sequence[SectionRequest]) -> list[StoredSection]:
        """Return the stored section that best matches each request, or else a new one."""
        found: dict[int, StoredSection] = {}
        for compared in _MATCHES:
            for at, request in enumerate(requests):
                if at not in found and (section := self._take_match(request, compared)):
                    found[at] = section
        for at, request in enumerate(requests):
            if at not in found:
                alike = (each for each in (*self.all, *found.values()) if each.choices == request.choices)
                last = max((each.number for each in alike), default=0)
                found[at] = StoredSection(choices=request.choices, number=last + 1)
            found[at].title, found[at].count = request.title, request.count
        sections = [found[at] for at in range(len(requests))]
        self._used += sections
        return sections

    def _take_match(self, request: SectionRequest, compared: Sequence[str]) -> StoredSection | None:
        for at, section in enumerate(self._unused):
            if all(getattr(section, name) == getattr(request, name) for name in compared):
                return self._unused.pop(at)
        return None

"""Placed pages, ready to be rendered: all of them, or only some."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from printkit.geometry.marks import Flip, Mark
from printkit.geometry.plane import Size
from printkit.language import current_language


class Bookmark(NamedTuple):
    title: str
    depth: int = 0


@dataclass(frozen=True)
class Page:
    size: Size
    marks: tuple[Mark, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()


@dataclass(frozen=True)
class Pages:
    """Pages by number, from 1. Each is placed only when it is asked for, which keeps long books small."""

    count: int
    page: Callable[[int], Page]

    @classmethod
    def of(cls, placed: list[Page]) -> Self:
        return cls(len(placed), lambda number: placed[number - 1])

    def __iter__(self) -> Iterator[Page]:
        return map(self.page, range(1, self.count + 1))


@dataclass(frozen=True)
class Document:
    """The pages of one PDF. With no `title` it has no metadata and no transparency, as print services ask."""

    pages: Pages
    title: str | None = None
    author: str | None = None
    language: str = field(default_factory=lambda: current_language().tag)
    duplex: Flip | None = None
    attachments: Mapping[str, bytes] = field(default_factory=dict)
    has_source_pages: bool = False  # whether any mark shows a page of an existing PDF

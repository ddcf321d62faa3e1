"""Adding a kind of puzzle for the length of some tests."""

from contextlib import contextmanager

from printkit.files.reading import TEMPLATE_FOLDERS
from printkit.puzzles.kinds import KINDS, register


@contextmanager
def with_kind(kind):
    folders = list(TEMPLATE_FOLDERS)
    register(kind)
    try:
        yield
    finally:
        del KINDS[kind.name]
        TEMPLATE_FOLDERS[:] = folders

"""Making volumes quickly, and reading their puzzles back."""

import json
from pathlib import Path

import pytest

from printkit.api.books import BOOK_COMMAND, BookOptions
from printkit.puzzles import library
from printkit.puzzles.generate import bulk

DRAWN = "{kind: cardoku, level: easy, library: any, count: 3}"
MADE = "{kind: cardoku, level: easy, grid: 4, count: 2}"
PLAIN = "binding: screen\nlessons: no\n"


@pytest.fixture(autouse=True)
def small_library(monkeypatch):
    """With twelve puzzles to draw from, luck would not keep volumes apart."""
    monkeypatch.setattr(library, "numbers_of", lambda _: range(1, 13))


def change_the_generator(monkeypatch):
    rng = bulk.Rng
    for module in (bulk, library):
        monkeypatch.setattr(module, "Rng", lambda *seed: rng("changed", *seed))


def save(name="b.yaml", keys="title: T\n", sections=(DRAWN, MADE)):
    Path(name).write_text(f"{keys}{PLAIN}sections: [{', '.join(sections)}]\n", encoding="utf-8")
    return name


def build(name="b.yaml", **options):
    return BOOK_COMMAND.build(BookOptions(name, **options))


def grids(built):
    """List a book's puzzles as its PDF carries them."""
    lines = built.job.documents[""].attachments["puzzles.jsonl"].splitlines()
    return [json.dumps(json.loads(line)["grid"]) for line in lines]


def make(name="b.yaml", **options):
    """Record a book without drawing it, and list its puzzles."""
    built = build(name, **options)
    built.write_records()
    return grids(built)


def are_distinct(*volumes):
    every = [grid for volume in volumes for grid in volume]
    return len(set(every)) == len(every) > 0

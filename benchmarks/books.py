"""Books of library puzzles, and a generated paperback: python benchmarks/books.py

Simon Tatham's Solo makes no books. It runs beside them as a measure of the machine's speed.
"""

import tempfile
from pathlib import Path

from timing import SOLO, command, race

PUZZLES_PER_PAGE = {"signatures": 1, "kdp": 2}


def write_book(folder, binding, count):
    """Write a book file of library puzzles, of both kinds and all levels."""
    section = f"level: mixed, count: {count // 2}, library: any, per_page: {PUZZLES_PER_PAGE[binding]}"
    path = Path(folder, f"{binding}-{count}.yaml")
    path.write_text(
        f"title: Benchmark\nseed: 1\nbinding: {binding}\n"
        f"sections: [{{kind: cardoku, {section}}}, {{kind: crosscards, {section}}}]\n"
    )
    return path


def main():
    with tempfile.TemporaryDirectory() as folder:
        books = {
            f"{binding} {count}": [*command("book"), write_book(folder, binding, count)]
            for binding in PUZZLES_PER_PAGE
            for count in (100, 1000)
        }
        paperback = command("book paperback --seed 1 --jobs 1")
        results = race({"sgt-solo": SOLO, **books, "paperback": paperback}, rounds=3)
    solo = results.pop("sgt-solo").seconds
    print(f"{'sgt-solo':<16}{solo:5.1f} s")
    for name, (seconds, megabytes, written) in results.items():
        print(
            f"{name:<16}{seconds:5.1f} s  ratio {seconds / solo:.2f}  "
            f"takes {megabytes:.0f} MB, writes {written / 1e6:.1f} MB"
        )
    for binding in PUZZLES_PER_PAGE:
        growth = results[f"{binding} 1000"].seconds / results[f"{binding} 100"].seconds
        print(f"{binding}: ten times the puzzles take {growth:.1f} times as long")


main()

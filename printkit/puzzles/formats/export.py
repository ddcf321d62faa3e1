"""Many puzzles as the content of text or JSON files."""

from collections.abc import Iterable, Iterator

from printkit.puzzles.formats.json_format import to_json
from printkit.puzzles.formats.text_format import to_text
from printkit.puzzles.solve.graded import Graded

_WRITERS = {"txt": to_text, "json": to_json}


def exported(puzzles: Iterable[Graded], form: str, solutions: str) -> Iterator[tuple[str, bytes]]:
    """The ending of a file's name and its next piece, a puzzle at a time, so that memory stays level."""
    write = _WRITERS[form]
    for graded in puzzles:
        yield f".{form}", write(graded, solution=solutions == "end").encode()
        if solutions == "separate":
            yield f"-solutions.{form}", write(graded, solution=True).encode()

"""Loading puzzles from text, JSON or one of printkit's own PDFs. Only a PDF brings in any PDF code."""

from dataclasses import replace
from pathlib import Path

from printkit import limits
from printkit.cache import NO_CACHE, Cache
from printkit.errors import InputError
from printkit.files.reading import Files, decode
from printkit.notices import Where
from printkit.puzzles.formats.attempts import read_attempt
from printkit.puzzles.formats.files import FilePuzzle, pick, stated_in
from printkit.puzzles.formats.typed_cards import Letters
from printkit.puzzles.solve.graded import Graded
from printkit.sheets.attachment import from_pdf


def load(path: str | Path, files: Files, number: int | None = None) -> list[FilePuzzle]:
    """The puzzles in a file as it states them: all, or those that a sheet calls `number`."""
    file = Path(path)
    content = files.read(
        file, limits.PDF_BYTES if file.suffix.lower() == ".pdf" else limits.PUZZLE_FILE_BYTES
    )
    if content[:1024].lstrip().startswith(b"%PDF-") or len(content) > limits.PUZZLE_FILE_BYTES:
        return pick(from_pdf(content, file), file, number)
    return pick(stated_in(decode(content, str(file)), file), file, number)


def load_graded(path: str | Path, files: Files, cache: Cache = NO_CACHE) -> list[Graded]:
    """Every puzzle in a file, through the validator."""
    return list(
        cache.get_or_compute(
            f"graded {path} {files.version(Path(path))}",
            lambda: [each.graded() for each in load(path, files)],
        )
    )


def load_attempted(
    path: str | Path, files: Files, number: int | None, attempt: str | Path | None
) -> list[FilePuzzle]:
    """As `load`; but given the text file of an `attempt`, the one puzzle that it answers."""
    puzzles = load(path, files, number)
    if attempt is None:
        return puzzles
    if len(puzzles) > 1:
        raise InputError(
            f"{path} holds {len(puzzles):,} puzzles. Say which one was attempted, with `number`.",
            where=Where(Path(path)),
            option="number",
        )
    number, entry = puzzles[0]
    text = decode(files.read(Path(attempt), limits.PUZZLE_FILE_BYTES), str(attempt))
    answers = read_attempt(text, Path(attempt), entry.puzzle, entry.letters or Letters.current())
    return [FilePuzzle(number, replace(entry, answers=answers))]

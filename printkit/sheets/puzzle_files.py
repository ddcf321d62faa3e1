"""Loading puzzles from text, JSON or one of printkit's own PDFs, and attaching them to such a PDF.

Only loading a PDF brings in any PDF code.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from pathlib import Path

from printkit import limits
from printkit.cache import NO_CACHE, Cache
from printkit.cards import PACKS, STANDARD
from printkit.decks.deals.files import without_deals
from printkit.errors import InputError, error_location
from printkit.files import suffixes
from printkit.files.reading import Files, decode
from printkit.notices import Where
from printkit.puzzles.formats.files import pick_puzzles, read_attempt, read_puzzles
from printkit.puzzles.formats.json_format import from_json, to_json
from printkit.puzzles.formats.parsing import BLANKS, ENGLISH_LETTERS, Letters, cell_names, tidy
from printkit.puzzles.formats.stated import Answers, FilePuzzle, StatedPuzzle
from printkit.puzzles.solve.grading import Graded

PUZZLE_FILES = suffixes.PUZZLES + suffixes.PDF  # the endings of the files that can be loaded
_PUZZLES_ATTACHMENT = "puzzles.jsonl"
# Attached only if they are not the English ones, so that reading a sheet does not need its language's file.
_LETTERS_ATTACHMENT = "letters.json"


def load_puzzles(path: str | Path, files: Files, number: int | None = None) -> list[FilePuzzle]:
    """Load the puzzles in a file as it states them: all, or those that a sheet calls `number`."""
    file = Path(path)
    content = files.read(
        file, limits.PDF_BYTES if file.suffix.lower() == ".pdf" else limits.PUZZLE_FILE_BYTES
    )
    if content[:1024].lstrip().startswith(b"%PDF-") or len(content) > limits.PUZZLE_FILE_BYTES:
        return pick_puzzles(_read_pdf(content, file), file, number)
    return pick_puzzles(read_puzzles(without_deals(decode(content, str(file))), file), file, number)


def load_graded_puzzles(path: str | Path, files: Files, cache: Cache = NO_CACHE) -> list[Graded]:
    """Load every puzzle in a file, and prove and grade it."""
    return list(
        cache.get_or_compute(
            f"graded {path} {files.version(Path(path))}",
            lambda: [each.graded() for each in load_puzzles(path, files)],
        )
    )


def load_attempted_puzzles(
    path: str | Path, files: Files, number: int | None, attempt: str | Path | None
) -> list[FilePuzzle]:
    """Load a file's puzzles; or, given the text file of an `attempt`, the one puzzle with those answers."""
    puzzles, file = load_puzzles(path, files, number), Path(path)
    if attempt is None:
        return puzzles
    if len(puzzles) > 1:
        raise InputError(
            "puzzle_files.which_was_attempted",
            where=Where(file),
            option="number",
            file=file,
            total=len(puzzles),
        )
    number, stated = puzzles[0]
    text = files.read_text(Path(attempt), limits.PUZZLE_FILE_BYTES)
    answers = read_attempt(text, Path(attempt), stated.puzzle, stated.letters or Letters.current())
    return [FilePuzzle(number, replace(stated, answers=answers, answers_where=Where(Path(attempt))))]


def build_attachments(puzzles: Iterable[Graded]) -> dict[str, bytes]:
    """Build the files that a PDF carries, by name. They have no solutions, as a handout must not."""
    files = {_PUZZLES_ATTACHMENT: "".join(to_json(graded, solution=False) for graded in puzzles).encode()}
    if (letters := Letters.current()) != ENGLISH_LETTERS:
        files[_LETTERS_ATTACHMENT] = json.dumps(asdict(letters)).encode()
    return files


def field_name(place: int, cell: str) -> str:
    """Name the form field of a cell, such as C4, in the puzzle at `place` in the attachment, from 1."""
    return f"puzzle{place}_{cell}"


def _read_pdf(content: bytes, file: Path) -> Iterator[StatedPuzzle]:
    """Read the puzzles that one of printkit's PDFs carries, each with the answers in its fields."""
    from printkit.pdf.existing import reader

    with error_location(Where(file)):
        pdf = reader.parse_pdf(content, str(file))
        with reader.reading_pdf(str(file)):
            attached = reader.attachment(pdf, _PUZZLES_ATTACHMENT)
            if attached is None:
                raise InputError("puzzle_files.nothing_attached", file=file)
            values = reader.form_values(pdf)
            letters = _read_attached_letters(reader.attachment(pdf, _LETTERS_ATTACHMENT))
    for place, stated in enumerate(_read_attached_puzzles(attached, file), 1):
        typed = (values.get(field_name(place, cell), "") for cell in cell_names(stated.puzzle.size))
        yield replace(
            stated, where=Where(file), answers=_read_fields(typed, letters) or None, letters=letters
        )


def _read_attached_puzzles(attached: bytes, file: Path) -> Iterator[StatedPuzzle]:
    try:
        yield from from_json(decode(attached, _PUZZLES_ATTACHMENT, "utf-8"), Path(_PUZZLES_ATTACHMENT))
    except InputError as error:
        # The error's own line is in the attachment, which the user cannot open.
        raise InputError("puzzle_files.damaged_puzzles", where=Where(file), problem=error.notice) from None


def _read_attached_letters(attached: bytes | None) -> Letters:
    if attached is None:
        return ENGLISH_LETTERS
    try:
        written = json.loads(attached)
        ranks = {rank: str(written["ranks"][rank]) for rank in ENGLISH_LETTERS.ranks}
        suits = {suit: str(written["suits"][suit]) for suit in ENGLISH_LETTERS.suits}
        return Letters(ranks, suits, written["pack"] if written.get("pack") in PACKS else STANDARD)
    except (ValueError, LookupError, TypeError):
        raise InputError("puzzle_files.damaged_letters", name=_LETTERS_ATTACHMENT) from None


def _read_fields(typed: Iterable[str], letters: Letters) -> Answers:
    """Read the answers from the text of each cell. A typo stays as text, so the rest can still be marked."""
    texts = (tidy(text).strip() for text in typed)
    return {
        cell: letters.find(text) or text for cell, text in enumerate(texts) if text and text not in BLANKS
    }

"""What a puzzle PDF carries besides its pages: its puzzles and letters, and the answers in its fields."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from pathlib import Path

from printkit.errors import InputError, error_location
from printkit.files.reading import decode
from printkit.notices import Where
from printkit.puzzles.formats.json_format import from_json, to_json
from printkit.puzzles.formats.marking import read_answers
from printkit.puzzles.formats.notation import cell_names
from printkit.puzzles.formats.stated import StatedPuzzle
from printkit.puzzles.formats.typed_cards import ENGLISH_LETTERS, Letters
from printkit.puzzles.solve.graded import Graded

ATTACHMENT = "puzzles.jsonl"
# Only if they are not the English ones. With them, reading a sheet does not need its language's file.
_LETTERS = "letters.json"


def attached(puzzles: Iterable[Graded]) -> dict[str, bytes]:
    """The puzzles as a PDF carries them: without solutions, so that a handout never holds the answers."""
    files = {ATTACHMENT: "".join(to_json(graded, solution=False) for graded in puzzles).encode()}
    if (letters := Letters.current()) != ENGLISH_LETTERS:
        files[_LETTERS] = json.dumps(asdict(letters)).encode()
    return files


def field_name(place: int, cell: str) -> str:
    """The form field of a cell, such as C4, in the puzzle at `place` in the attachment, counted from 1."""
    return f"puzzle{place}_{cell}"


def from_pdf(content: bytes, file: Path) -> Iterator[StatedPuzzle]:
    """The puzzles that one of printkit's PDFs carries, each with the answers in its fields."""
    from printkit.pdf import reader

    with error_location(Where(file)):
        pdf = reader.parse_pdf(content, str(file))
        with reader.reading_pdf(str(file)):
            carried = reader.attachment(pdf, ATTACHMENT)
            if carried is None:
                raise InputError(
                    f"{file} carries no puzzles. Use a puzzle sheet that printkit made; after filling one in,"
                    " save it rather than printing it to PDF."
                )
            values, letters = reader.form_values(pdf), _carried_letters(reader.attachment(pdf, _LETTERS))
    for place, entry in enumerate(_carried_puzzles(carried, file), 1):
        typed = (values.get(field_name(place, cell), "") for cell in cell_names(entry.puzzle.size))
        yield replace(entry, where=Where(file), answers=read_answers(typed, letters) or None, letters=letters)


def _carried_letters(carried: bytes | None) -> Letters:
    if carried is None:
        return ENGLISH_LETTERS
    try:
        written, groups = json.loads(carried), asdict(ENGLISH_LETTERS).items()
        return Letters(
            **{group: {name: str(written[group][name]) for name in names} for group, names in groups}
        )
    except (ValueError, LookupError, TypeError):
        raise InputError(f"Its attachment {_LETTERS} is damaged. Use the sheet that printkit made.") from None


def _carried_puzzles(carried: bytes, file: Path) -> Iterator[StatedPuzzle]:
    try:
        yield from from_json(decode(carried, ATTACHMENT), Path(ATTACHMENT))
    except InputError as error:
        # The line is one of the attachment, which the user cannot open, and not one of the PDF.
        raise InputError(f"Its attached puzzles are damaged. {error}", where=Where(file)) from None

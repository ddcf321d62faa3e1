"""The list of deals that a PDF carries, and finding the deals in such a PDF or in JSON."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.files.reading import Files, MemoryFiles, decode
from printkit.notices import Where

# A deal's game and its number.
DealName: TypeAlias = tuple[str, int]

_ATTACHMENT = "deals.jsonl"
_BETWEEN_OBJECTS = re.compile(r"[\s,\[\]]*")


def list_deals(deals: Iterable[DealName]) -> bytes:
    """Write deals as JSON Lines, without the cards and moves that a handout must not give away."""
    return "".join(json.dumps({"game": game, "number": number}) + "\n" for game, number in deals).encode()


def deal_attachments(deals: Iterable[DealName]) -> dict[str, bytes]:
    return {_ATTACHMENT: listed} if (listed := list_deals(deals)) else {}


def split_deals(path: Path, files: Files) -> tuple[list[DealName], Files | None]:
    """Return the deals in a file and, if it may hold puzzles too, the files from which to load those."""
    content = files.read(
        path, limits.PDF_BYTES if path.suffix.lower() == ".pdf" else limits.PUZZLE_FILE_BYTES
    )
    if content[:1024].lstrip().startswith(b"%PDF-"):
        from printkit.pdf.existing import reader

        with error_location(Where(path)):
            pdf = reader.parse_pdf(content, str(path))
            with reader.reading_pdf(str(path)):
                attached = reader.attachment(pdf, _ATTACHMENT) or b""
        return _split_text(attached.decode(errors="replace"), path)[0], files
    if len(content) > limits.PUZZLE_FILE_BYTES:
        return [], files
    deals, rest = _split_text(decode(content, str(path)), path)
    if not deals:
        return [], files
    return deals, None if _BETWEEN_OBJECTS.fullmatch(rest) else MemoryFiles({str(path): rest.encode()})


def _split_text(text: str, path: Path) -> tuple[list[DealName], str]:
    """Take the deals out of JSON. What is left keeps its line numbers."""
    deals, pieces, done = [], [], 0
    for found, start, end in _objects(text):
        if isinstance(found, dict) and "game" in found:
            game, number = found["game"], found.get("number")
            if not (isinstance(game, str) and game.isprintable() and type(number) is int):
                raise InputError("deals.not_a_deal", where=Where(path, text.count("\n", 0, start) + 1))
            deals.append((game, number))
            pieces += [text[done:start], "\n" * text.count("\n", start, end)]
            done = end
    return deals, "".join([*pieces, text[done:]])


def _objects(text: str) -> Iterator[tuple[Any, int, int]]:
    """Yield each value of JSON Lines or of a JSON list, with its start and end, up to the first fault."""
    decoder, end = json.JSONDecoder(), 0
    while between := _BETWEEN_OBJECTS.match(text, end):
        try:
            found, end = decoder.raw_decode(text, between.end())
        except (ValueError, RecursionError):
            return
        yield found, between.end(), end

"""The list of deals that a PDF carries, and finding the deals in such a PDF or in JSON."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

from printkit import limits
from printkit.errors import InputError, error_location
from printkit.files.reading import Files, decode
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


def load_deal_names(path: Path, files: Files) -> list[DealName]:
    """Return the deals in one of printkit's PDFs, or in JSON. Any other file has none."""
    content = files.read(
        path, limits.PDF_BYTES if path.suffix.lower() == ".pdf" else limits.PUZZLE_FILE_BYTES
    )
    if content[:1024].lstrip().startswith(b"%PDF-") or len(content) > limits.PUZZLE_FILE_BYTES:
        from printkit.pdf.existing import reader

        with error_location(Where(path)):
            pdf = reader.parse_pdf(content, str(path))
            with reader.reading_pdf(str(path)):
                content = reader.attachment(pdf, _ATTACHMENT) or b""
    text, names = decode(content, str(path)), []
    for deal, start, _ in _find_deals(text):
        game, number = deal["game"], deal.get("number")
        if not (isinstance(game, str) and game.isprintable() and type(number) is int):
            raise InputError("deals.not_a_deal", where=Where(path, text.count("\n", 0, start) + 1))
        names.append((game, number))
    return names


def without_deals(text: str) -> str:
    """Take the deals out of a book's list, which leaves its puzzles on their lines."""
    pieces, done = [], 0
    for _, start, end in _find_deals(text):
        pieces += [text[done:start], "\n" * text.count("\n", start, end)]
        done = end
    rest = "".join([*pieces, text[done:]])
    return "" if pieces and _BETWEEN_OBJECTS.fullmatch(rest) else rest


def _find_deals(text: str) -> Iterator[tuple[Any, int, int]]:
    """Yield each deal of JSON Lines or of a JSON list, with its start and end, up to the first fault."""
    decoder, end = json.JSONDecoder(), 0
    has_deals = '"game"' in text  # which spares parsing a long file of puzzles twice
    while has_deals and (between := _BETWEEN_OBJECTS.match(text, end)):
        try:
            found, end = decoder.raw_decode(text, between.end())
        except (ValueError, RecursionError):
            return
        if isinstance(found, dict) and "game" in found and "grid" not in found:
            yield found, between.end(), end

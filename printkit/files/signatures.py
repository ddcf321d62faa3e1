"""Telling the files that printkit made from a user's own, by what they hold."""

import re
from pathlib import Path

_CELL = rb"(?:(?:10|[2-9AJQK])[SHDC]|\.)"
_PUZZLE_TEXT = (
    rb"(?:[a-z]+ [a-z]+(?:  # library \d+)?\n"
    rb"(?:(?:(?: *CELL)++(?: \| .*)?|columns: .*|cards:(?: CELL)*+|solution:)\n)++\n)++"
).replace(b"CELL", _CELL)
# A text file has no place for a maker's name, so the whole of it must be as printkit writes it.
_SHAPES = {
    ".txt": (_PUZZLE_TEXT, rb".*\n(?:.*: sheet-\d+-faces\.png, .*\n)++"),
    ".csv": (rb"face,back,copies\n(?:\d+[^,\n]*-face\.png,(?:[^,\n]*back\.png)?,\d+\n)++",),
    ".json": (
        rb'(?:\{"kind":"\w+","level":"\w+",.*\]\}\n)++',
        rb'(?s)\{\n  "\$schema": "https://json-schema\.org/.*"(?:extends|words_from)": \{.*\}',
    ),
    ".html": (rb'(?s)<!doctype html>\n.*<script type="application/json" id="page">.*</html>\n?',),
}
_SHAPES[".jsonl"] = _SHAPES[".json"]


def is_made_by_printkit(path: Path) -> bool:
    """Say whether a file is one of printkit's outputs. One of any other sort is taken for the user's."""
    content = path.read_bytes()
    if path.suffix == ".png":
        return b"tEXtSoftware\0printkit" in content
    if path.suffix == ".pdf":
        # Our PDFs for a print service have no metadata, while ReportLab gives any other a /Producer.
        is_for_service = b"ReportLab" in content[:100] and b"/Producer" not in content
        return is_for_service or b"/Creator (printkit" in content
    return any(re.fullmatch(shape, content) for shape in _SHAPES.get(path.suffix, ()))

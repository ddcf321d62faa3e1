"""Tables in plain text: CSV, TSV, and what Anki and Quizlet export."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path

from printkit import limits
from printkit.errors import InputError
from printkit.files.reading import UNICODE, decode_as, detect_encoding
from printkit.files.tables.cells import Cell, Line, RichText, Sheet, with_plain_breaks
from printkit.files.tables.headings import ROWS_SAMPLED, Meanings, count_known, find_headings
from printkit.names import suggest
from printkit.notices import Where
from printkit.run import warn

# What a user may say that a table is saved in.
ENCODINGS = (
    *("utf-8", "utf-16", *(f"windows-{number}" for number in range(1250, 1259)), "mac-roman", "mac-cyrillic"),
    *("iso-8859-1", "iso-8859-2", "iso-8859-15", "cp437", "cp850", "cp866", "cp874", "koi8-r"),
    *("cp932", "shift-jis", "gbk", "gb18030", "big5", "big5-hkscs", "cp949", "euc-kr"),
)
# Offered Windows-1250 too, chardet misreads one small Western table in 17; offered Mac Roman, one in 75.
_DETECTED = (
    *UNICODE,
    *("cp1252", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp874", "cp932", "gb18030", "big5hkscs", "cp949"),
)

_DOS_END_OF_FILE = b"\x1a"
# Of two that suit a table equally, the first is the less likely to stand in its text.
_SEPARATORS = "\t;|,"
_SEPARATOR_NOTE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_CODE_FENCE = re.compile(r"\A```\w*$|^```\s*\Z", re.MULTILINE)  # round a table that was pasted from a chat

_ANKI_NOTE = re.compile(
    r"\s*#(separator|html|columns|tags|deck|notetype|if matches"
    r"|(?:tags|deck|notetype|guid) column):(.*)(?:\n|\Z)",
    re.IGNORECASE,
)
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_ANKI_MEDIA = re.compile(r"\[sound:[^\[\]]*\]|<img\b[^<>]*>")
_ANKI_MEDIA_NAME = re.compile(r"(?:\[sound:|\bsrc=[\"']?)([^\"'<>\[\]]+)")
_TAG_OR_OUR_MARKUP = re.compile(r"""(<[a-zA-Z]++\s++[\w:-]++=[^<>]*+>)|[*:\\]""")
_ANKI_CLOZE = re.compile(r"\{\{c\d+::((?:[^{}]|\{[^{}]*+\})*+)\}\}")  # An answer may hold such as x^{2}.


def parse_encoding(name: str) -> str:
    """Return Python's name for one of the ENCODINGS, however it is spelt."""
    try:
        if (codec := codecs.lookup(name).name) in (codecs.lookup(each).name for each in ENCODINGS):
            return codec
    except (LookupError, ValueError):
        pass
    raise InputError("tables.unknown_encoding", name=name, suggestion=suggest(name, ENCODINGS))


def read_text_table(path: Path, content: bytes, encoding: str | None, known: Meanings) -> Sheet:
    """Read a table of text. The `known` headings help to find its separator."""
    text = _CODE_FENCE.sub("", _decode(path, content.removesuffix(_DOS_END_OF_FILE), encoding))
    sheet = Sheet(Where(path), is_text=True)
    if _ANKI_NOTE.match(text):
        _read_anki(sheet, text, known)
        return sheet
    note = _SEPARATOR_NOTE.match(text)
    rows = (
        _split(sheet, text[note.end() :], note[1])
        if note
        else _split(sheet, text, _find_separator(text, known))
    )
    for number, row in enumerate(rows, 1):
        sheet.add(number, _cells(row))
    return sheet


def _decode(path: Path, content: bytes, encoding: str | None) -> str:
    found = parse_encoding(encoding) if encoding else detect_encoding(content, _DETECTED)
    if (text := decode_as(content, found)) is None:
        raise InputError("tables.wrong_encoding" if encoding else "tables.not_text", file=path, name=encoding)
    if not encoding and found and found not in UNICODE:
        name = next(name for name in ENCODINGS if parse_encoding(name) == parse_encoding(found))
        example = next((word for word in re.findall(r"[^\s,;|\"]+", text) if not word.isascii()), "")
        warn("tables.encoding_taken", Where(path), name=name, example=example)
    return text


def _cells(row: Iterable[str]) -> dict[int, Cell]:
    return {column: Cell(with_plain_breaks(text).strip()) for column, text in enumerate(row) if text}


def _find_separator(text: str, known: Meanings) -> str:
    def likelihood(separator: str) -> tuple[float, ...]:
        """Score a separator. The right one shows known headings, and gives each row as many cells."""
        try:
            sample = islice(_reader(text, separator, strict=False), ROWS_SAMPLED)
            rows = [row[: limits.TABLE_COLUMNS + 1] for row in sample]
        except csv.Error:
            rows = []
        if not (lines := [Line(at, _cells(row)) for at, row in enumerate(rows) if "".join(row).strip()]):
            return (-1,)
        at = find_headings(lines, known)
        widths = [len(rows[line.number]) for line in lines[at:]]
        width = max(widths, key=widths.count) if at is None else widths[0]
        even = widths.count(width) / len(widths)
        splits = width > 1 and even > 0.5
        return 0 if at is None else count_known(lines[at], known), splits, splits and separator == "\t", even

    return max(_SEPARATORS, key=likelihood)


def _reader(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=strict
    )


def _split(sheet: Sheet, text: str, separator: str) -> Iterator[list[str]]:
    if separator == "\t" and _has_bare_quotes(text):
        yield from (line.split("\t") for line in text.split("\n"))
        return
    number = 1
    try:
        for row in _reader(text, separator, strict=True):
            yield row
            number += 1
    except csv.Error as error:
        if "limit" in str(error):  # The csv module has one class for all its errors.
            raise InputError("tables.cell_too_long", where=sheet.at(number), most=limits.BOX_TEXT) from None
        raise InputError("tables.unclosed_quote", where=sheet.at(number)) from None


def _has_bare_quotes(text: str) -> bool:
    """Say whether quotes between tabs are text, as they are from programs that quote nothing."""
    if '"' not in text:
        return False
    try:
        joins_rows = any(
            "\t" in cell and "\n" in cell for row in _reader(text, "\t", strict=True) for cell in row
        )
    except csv.Error:
        return True
    return joins_rows and len({line.count("\t") for line in text.split("\n") if line.strip()}) == 1


def _read_anki(sheet: Sheet, text: str, known: Meanings) -> None:
    """Read Anki's notes in plain text, by the lines such as #separator:tab that they begin with."""
    notes: dict[str, str] = {}
    start = 0
    while note := _ANKI_NOTE.match(text, start):
        notes[note[1].lower()], start = note[2], note.end()
    first, text = text.count("\n", 0, start) + 1, text[start:]
    separator = _anki_separator(notes)
    if not separator or separator not in text:  # A spreadsheet may have saved it again, with another.
        separator = _find_separator(text, known)
    others = {value.strip(f" {_SEPARATORS}") for key, value in notes.items() if key.endswith(" column")}

    def fields(row: list[str]) -> list[str]:
        return [field for column, field in enumerate(row, 1) if str(column) not in others]

    headings = Line(first - 1, _cells(fields(notes.get("columns", "").split(separator))))
    sheet.has_headings = bool(count_known(headings, known))
    if sheet.has_headings:
        sheet.add(*headings)
    is_html = not notes.get("html", "").strip().lower().startswith("false")
    for number, row in enumerate(_split(sheet, text, separator), first):
        texts = list(map(_without_media, fields(row)))
        if texts != fields(row):
            warn("tables.anki_media", sheet.where)
        cells = _cells(_with_cloze(texts, "<br>" if is_html else "\n"))
        sheet.add(number, {column: _with_only_html(cell, is_html) for column, cell in cells.items()})


def _anki_separator(notes: Mapping[str, str]) -> str:
    given = notes.get("separator", "")
    name = given.strip(f" {_SEPARATORS}").lower()
    return _ANKI_SEPARATORS.get(name) or (given[:1] if given[:1] in _SEPARATORS else "")


def _without_media(field: str) -> str:
    """Leave out sounds and pictures. A side that would then be blank names their files."""
    if (text := _ANKI_MEDIA.sub("", field)).strip():
        return text
    return " ".join(f"[{name}]" for name in _ANKI_MEDIA_NAME.findall(field))


def _with_cloze(fields: list[str], line_break: str) -> list[str]:
    """Turn a text with gaps, written {{c1::answer::hint}}, into a front that hides them and a back."""
    if not (fields and _ANKI_CLOZE.search(fields[0])):
        return fields
    front = _ANKI_CLOZE.sub(lambda gap: f"[{gap[1].partition('::')[2] or '…'}]", fields[0])
    back = _ANKI_CLOZE.sub(lambda gap: gap[1].partition("::")[0], fields[0])
    return [front, line_break.join(filter(None, [back, *fields[1:2]])), *fields[2:]]


def _with_only_html(cell: Cell, is_html: bool) -> Cell:
    """Keep our own markup as text, since Anki has none but HTML. Keep that too, unless the file `is_html`."""
    import html  # It loads a large table of entities.

    source = cell.text if is_html else html.escape(cell.text, quote=False)
    markup = _TAG_OR_OUR_MARKUP.sub(lambda found: found[1] or f"&#{ord(found[0])};", source)
    return cell if markup == cell.text else Cell(RichText.of(cell.text, markup))

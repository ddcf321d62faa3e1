"""However a table was saved, it gives the same rows or a message that names the cause."""

import csv
import datetime
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit import InputError
from printkit.files.reading import MemoryFiles
from printkit.files.tables.rows import read_table
from printkit.games.table_cards import COLUMNS
from printkit.run import Run
from tests.files.spreadsheets import save_csv, save_ods, save_xlsx
from tests.from_disk import DISK

HEADINGS = ["Front", "Text", "copies"]
BODY = [["Café", 'Say "hi"; then go, slowly', "2"], ["007", "two\nlines", ""], ["1/2", "1,5 €", "7"]]
CELLS = [dict(zip(("front", "text", "copies"), row, strict=True)) for row in BODY]
UNTIDY = [
    ["My cards", "", ""],
    ["", "", ""],
    [" FRONT", "text ", "Copies"],
    BODY[0],
    ["", "", ""],
    *BODY[1:],
    [],
]


def read(path, sheet=None):
    with Run().active() as run:
        return [row.cells for row in read_table(Path(path), COLUMNS, DISK, sheet)], tuple(
            map(str, run.warnings)
        )


def save(text, name="t.csv"):
    Path(name).write_text(text, encoding="utf-8")
    return read(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_any_separator_and_encoding(separator, encoding):
    assert read(save_csv("t.csv", [HEADINGS, *BODY], separator, encoding)) == (CELLS, ())
    assert read(save_csv("t.tsv", UNTIDY, separator, encoding, quoting=csv.QUOTE_ALL))[0] == CELLS


@pytest.mark.parametrize(
    "save", [lambda rows: save_xlsx("t.xlsx", A=rows), lambda rows: save_ods("t.ods", A=rows)]
)
def test_workbooks_give_the_same_rows(save):
    numeric = [["", *(float(cell) if cell in ("2", "7") else cell for cell in row)] for row in UNTIDY]
    cells, (warning,) = read(save(numeric))
    assert cells == CELLS
    assert "the headings are in row 3" in warning


def test_rows_have_the_numbers_that_a_spreadsheet_shows():
    for path in (save_csv("t.csv", UNTIDY), save_xlsx("t.xlsx", A=UNTIDY), save_ods("t.ods", A=UNTIDY)):
        assert [row.where.line for row in read_table(path, COLUMNS, DISK)] == [4, 6, 7]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("front\nHello, world\nYes; no\n", [["Hello, world"], ["Yes; no"]]),
        ("word\nHello, world\nplain\nother\n", [["Hello, world"], ["plain"], ["other"]]),
        ("```csv\nfront,back\na,b\n```\n", [["a", "b"]]),
        ("Words\n\nfront\ncat\n", [["cat"]]),
        ("sep=;\nname;cost\na;1,5\n", [["a", "1,5"]]),
        ("name;cost\na;1,5\nb;2,5\n", [["a", "1,5"], ["b", "2,5"]]),
        ("Cards, by me\nname;cost\na;1\nb;2\n", [["a", "1"], ["b", "2"]]),
        ("Made on,Monday\nfront,text,back\na,b,c\n", [["a", "b", "c"]]),
        ("English,German\nback,Rücken\ntext,Text\n", [["back", "Rücken"], ["text", "Text"]]),
        ("front,back\na,b\nfront,back\nc\n", [["a", "b"], ["c", ""]]),
        ('front, text\na, "b, c"\n', [["a", "b, c"]]),
        ('front\ttext\n"Hi" she said\t5" long\n', [['"Hi" she said', '5" long']]),
        ("front,text\n=1+1,{title}\n7.0,@A1\n", [["=1+1", "{title}"], ["7.0", "@A1"]]),
    ],
)
def test_typed_tables(text, rows):
    assert [list(row.values()) for row in save(text)[0]] == rows


@settings(max_examples=60)
@given(
    st.lists(st.tuples(*[st.text('ab,;|\t"\n 1').map("x{}y".format)] * 3), min_size=1),
    st.sampled_from(",;\t"),
)
def test_whatever_the_cells_hold_they_come_back(body, separator):
    cells, _ = read(save_csv("t.csv", [HEADINGS, *body], separator))
    assert [tuple(row.values()) for row in cells] == body


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rows under"),
        ("front,back\n", "no rows under"),
        ("front,back\na,b\nc,d,e\n", "row 3: it has more cells than the 2 headings"),
        ('front,back\na,b\n"c,d\ne,f\n', 'row 3: a cell that starts with " must end with one'),
        ("front,Back,back\na,b,c\n", "row 1, column 'back': 2 columns have this heading"),
        ("front\n" + "a\n" * 20_001, "limit of 20,000 rows"),
        ("front," * 300 + "\na\n", "limit of 200 columns"),
        ("front,back\na," + "b" * 200_000, "row 2: a cell passes the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message) as caught:
        save(text)
    assert caught.value.file == Path("t.csv")


def test_a_column_with_no_heading_is_warned_of():
    cells, (warning,) = save("front,,back\na,,b\nc,lost,d\n")
    assert len(cells) == 2
    assert "row 3: a column with no heading" in warning


def test_numbers_read_as_a_spreadsheet_shows_them():
    values = [7.0, 0.1 + 0.2, 1e15, -2.5, True, datetime.time(9, 30), "007"]
    cells, warnings = read(save_xlsx("t.xlsx", A=[["front"], *([value] for value in values)]))
    assert [row["front"] for row in cells] == ["7", "0.3", "1000000000000000", "-2.5", "TRUE", "09:30", "007"]
    assert not warnings


def test_dates_and_formulas_without_a_result_are_warned_of():
    cells, warnings = read(save_xlsx("t.xlsx", A=[["front", "back"], [datetime.date(2024, 1, 2), "=1+1"]]))
    assert cells == [{"front": "2024-01-02", "back": ""}]
    assert "formula in row 2 has no saved result" in warnings[0]
    assert "row 2 of 'A' holds a date" in warnings[1]


def test_the_sheet_is_found_or_asked_for():
    table, notes = [HEADINGS, *BODY], [["Read me"], ["Some notes"]]
    cells, (warning,) = read(save_xlsx("t.xlsx", Notes=notes, Empty=[], Hidden=table, Cards=table))
    assert cells == CELLS
    assert "'Cards' is used, and not 'Notes'" in warning
    path = save_ods("t.ods", One=table[:2], Two=table)
    assert read(path, "two") == (CELLS, ())
    with pytest.raises(InputError, match="Choose 'One' or 'Two' with `sheet`"):
        read(path)
    with pytest.raises(InputError, match="Did you mean 'Two'"):
        read(path, "Twoo")


def test_a_small_file_cannot_ask_for_a_vast_sheet():
    with pytest.raises(InputError, match="past the limit of 20,000 rows"):
        read(save_ods("t.ods", repeated=1_000_000, A=[HEADINGS]))
    with pytest.raises(InputError, match="row 2, column 16,384 lies past the limit"):
        read(save_xlsx("t.xlsx", A=[HEADINGS, {"XFD": 1}]))
    with zipfile.ZipFile("t.xlsx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", b" " * 31_000_000)
    with pytest.raises(InputError, match="unpacked, it passes the limit of 30 MB"):
        read("t.xlsx")


def test_damaged_and_locked_workbooks_are_refused():
    whole = save_xlsx("t.xlsx", A=[HEADINGS, *BODY]).read_bytes()
    for content, message in ((whole[:900], "damaged"), (b"\xd0\xcf\x11\xe0" + bytes(600), "password")):
        Path("t.xlsx").write_bytes(content)
        with pytest.raises(InputError, match=message):
            read("t.xlsx")


def test_a_table_may_be_in_memory():
    content = save_xlsx("t.xlsx", A=[HEADINGS, *BODY]).read_bytes()
    files = MemoryFiles({"other.xlsx": content})
    assert [row.cells for row in read_table(Path("other.xlsx"), COLUMNS, files)] == CELLS

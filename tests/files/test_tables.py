"""However a table was saved, it gives the same rows or a message that names the cause."""

import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit import InputError
from printkit.files.reading import MemoryFiles
from printkit.files.tables.cells import markup_of
from printkit.files.tables.headings import heading_key, parse_columns
from printkit.files.tables.rows import read_table
from printkit.run import Run
from tests.files.spreadsheets import save_csv, save_ods, save_xlsx
from tests.from_disk import DISK

COLUMNS = ("front", "text", "back", "copies", "name", "word")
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


def read(path, **options):
    with Run().active() as run:
        return [row.cells for row in read_table(Path(path), COLUMNS, DISK, **options)], tuple(
            map(str, run.warnings)
        )


def save(text, name="t.csv"):
    Path(name).write_text(text, encoding="utf-8")
    return read(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_any_separator_and_encoding(separator, encoding):
    cells, warnings = read(save_csv("t.csv", [HEADINGS, *BODY], separator, encoding))
    assert (cells, len(warnings)) == (CELLS, encoding == "cp1252")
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
        ('front\tback\n"Look\ta\nleap"\tb\n', [['"Look', "a"], ['leap"', "b"]]),
        ('front\tback\n"two\nlines"\t"5"" long"\n', [["two\nlines", '5" long']]),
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
    if separator == "\t":  # Between tabs, a tab and a line break in quotes can pass for two rows.
        body = [tuple(cell.replace("\t", "") if "\n" in cell else cell for cell in row) for row in body]
    cells, _ = read(save_csv("t.csv", [HEADINGS, *body], separator))
    assert [tuple(row.values()) for row in cells] == body


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rows under"),
        ("front,back\n", "no rows under"),
        ("front,back\na,b\nc,d,e\n", "row 3: it has more cells than the 2 headings"),
        ('front,back\na,b\n"c,d\ne,f\n', 'row 3: a cell that starts with " must end with one'),
        ("front,Back,back\na,b,c\n", "2 columns have the heading 'back'"),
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


def read_cards(text, columns=(), name="t.txt"):
    Path(name).write_text(text, encoding="utf-8")
    cells, warnings = read(name, default_columns=("front", "back"), columns=parse_columns(columns))
    return [{key: markup_of(cell) for key, cell in row.items()} for row in cells], warnings


@pytest.mark.parametrize(
    "rows",
    [
        [["el perro", "the dog"], ["el gato", "the cat"]],
        [["one, two", "a, b"], ["three, four", "c, d"]],
        [["Hund", "dog"], ["Rücken", "back"], ["Wort", "word"], ["Maus", "mouse"], ["text", "word"]],
        [["half", "0,5"], ["quarter", "0,25"]],
        [["only", "one"]],
        [["cat"], ["word"], ["back"], ["Yes, please"]],
    ],
)
@pytest.mark.parametrize("separator", "\t;")
def test_a_table_with_no_known_heading_loses_no_row(rows, separator):
    cards, (warning,) = read_cards("\n".join(map(separator.join, rows)))
    assert cards == [dict(zip(("front", "back"), row, strict=False)) for row in rows]
    assert "every row is a card" in warning
    assert (f"`columns={heading_key(rows[0][0])}=front" in warning) == ("," not in "".join(rows[0]))


@pytest.mark.parametrize(
    ("columns", "cards"),
    [
        (["Spanish=front", "english = Back"], [{"front": "gato", "back": "cat", "text": "2"}]),
        (["back=Spanish", "front=English", "Text=skip"], [{"back": "gato", "front": "cat"}]),
        (["English=text"], [{"spanish": "gato", "text": "cat"}]),
        (["skip", "front", "skip"], [{"front": "English"}, {"front": "cat"}]),
    ],
)
def test_the_user_names_the_columns(columns, cards):
    assert read_cards("Spanish,English,Text\ngato,cat,2\n", columns) == (cards, ())


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        (["Spansh=front"], "heading 'spansh', which the table lacks. Did you mean 'Spanish'"),
        (["Spanish=front", "back"], "'back' should be a heading and its meaning"),
        (["front", "front"], "2 columns have the heading 'front'"),
    ],
)
def test_wrong_names_for_columns_are_refused(columns, message):
    with pytest.raises(InputError, match=message):
        read_cards("Spanish,English\ngato,cat\n", columns)


def test_pasted_line_breaks_are_line_breaks_in_every_kind_of_table():
    rows = [["front"], ["one\u2028two\u2029three"]]
    for path in (
        save_csv("t.csv", rows, ",", "utf-8"),
        save_xlsx("t.xlsx", A=rows),
        save_ods("t.ods", A=rows),
    ):
        assert read(path)[0] == [{"front": "one\ntwo\nthree"}]
    assert read(save_xlsx("t.xlsx", A=[["front"], ["one_x000B_two"]]))[0] == [{"front": "one\ntwo"}]


@pytest.mark.parametrize(
    ("text", "front", "back"),
    [
        ("#separator:tab\n#html:true\nname\t<b>word</b>\n", "name", "<b>word</b>"),
        ("#separator:Semicolon\n#html:false\na, b;<b> is bold\n", "a, b", "&lt;b&gt; is bold"),
        ('#separator:tab\n#guid column:1\n#deck column:2\n#tags column:5\n"x#y"\tD\ta\tb\tt\n', "a", "b"),
        (
            "#html:true\n2 *3* 4\t<i style='color:red'>:a:</i>\n",
            "2 &#42;3&#42; 4",
            "<i style='color:red'>&#58;a&#58;</i>",
        ),
        ("#separator:tab;;\n#tags column:3;;\na;b;t\n", "a", "b"),
        ("#separator:pipe\n#columns:Back|Front\nb|a\n", "a", "b"),
        ("#separator:tab\n#html:true\n{{c1::x^{2} + 1}} is odd\t\n", "[…] is odd", "x^{2} + 1 is odd"),
        ("#separator:,\n#columns:Hund,Dog\na,b\n", "a", "b"),
        (
            "#html:true\n{{c1::Rome}} is in {{c2::Italy::land}}\tx\n",
            "[…] is in [land]",
            "Rome is in Italy<br>x",
        ),
    ],
)
def test_anki_files_are_read_by_their_own_lines(text, front, back):
    assert read_cards(text) == ([{"front": front, "back": back}], ())


def test_anki_sounds_and_pictures_are_left_out_with_a_warning():
    cards, (warning,) = read_cards('#separator:tab\ngato[sound:g.mp3]\t"cat<img src=""c.jpg"">"\n')
    assert cards == [{"front": "gato", "back": "cat"}]
    assert "sounds and pictures are left out" in warning


@pytest.mark.parametrize(
    ("words", "encoding", "is_detected"),
    [
        (["собака", "кошка"], "windows-1251", True),
        (["σκύλος", "γάτα"], "windows-1253", True),
        (["今日は天気がいいです", "私は学校に行きます"], "cp932", True),
        (["café", "Mädchen"], "windows-1252", True),
        (["שלום", "חתול"], "windows-1255", True),
        (["كتاب", "مدرسة"], "windows-1256", True),
        (["kapı", "açık arkadaşım ırmak"], "windows-1254", True),
        (["โรงเรียน", "สวัสดี"], "cp874", True),
        (["我们的学校很大", "谢谢老师"], "gb18030", True),
        (["我們的學校很大", "謝謝老師"], "big5-hkscs", True),
        (["안녕하세요", "선생님"], "cp949", True),
        (["żółw", "gęś"], "windows-1250", False),
        (["café", "Mädchen"], "mac-roman", False),
    ],
)
def test_an_encoding_is_named_and_can_be_overruled(words, encoding, is_detected):
    path = save_csv("t.csv", [["front", "back"], *([word, "a word"] for word in words)], encoding=encoding)
    right = [{"front": word, "back": "a word"} for word in words]
    cells, (warning,) = read(path)
    assert f"gives '{cells[0]['front']}'" in warning
    assert (cells == right and f"read as {encoding}" in warning) == is_detected
    assert read(path, encoding=encoding.upper()) == (right, ())


@pytest.mark.parametrize(
    ("encoding", "message"), [("utf8", "not plain text in utf8"), ("rot13", "no encoding 'rot13'")]
)
def test_a_wrong_encoding_is_refused(encoding, message):
    with pytest.raises(InputError, match=message):
        read(save_csv("t.csv", [["front"], ["café"]], encoding="cp1252"), encoding=encoding)


def test_a_table_may_be_in_memory():
    content = save_xlsx("t.xlsx", A=[HEADINGS, *BODY]).read_bytes()
    files = MemoryFiles({"other.xlsx": content})
    assert [row.cells for row in read_table(Path("other.xlsx"), COLUMNS, files)] == CELLS


def test_an_anki_side_that_is_only_a_picture_names_it():
    cards, _ = read_cards('#separator:tab\n"<img src=""my cat.jpg"">"\t[sound:cat.mp3]\n')
    assert cards == [{"front": "[my cat.jpg]", "back": "[cat.mp3]"}]

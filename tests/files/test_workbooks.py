"""A workbook gives what a spreadsheet shows, or a message that names the cause."""

import datetime
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from printkit import InputError
from printkit.files.tables.cells import markup_of
from printkit.files.tables.number_formats import SHORT_DATE, format_number
from printkit.files.tables.rows import read_table
from printkit.run import Run
from tests.files.spreadsheets import save_ods, save_xlsx
from tests.from_disk import DISK

TABLE = [["front", "back"], ["a", "b"], ["c", "d"]]
ROWS = TABLE[1:]


def read(path, sheet=None, **options):
    with Run().active() as run:
        rows = read_table(Path(path), ("front", "back", "copies"), DISK, sheet, **options)
    return [list(map(markup_of, row.cells.values())) for row in rows], list(map(str, run.warnings))


def edited_xlsx(rows, edit):
    workbook = openpyxl.load_workbook(save_xlsx("t.xlsx", A=rows))
    edit(workbook.active)
    workbook.save("t.xlsx")
    return "t.xlsx"


def save_zip(name, parts, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(name, "w", method, compresslevel=1) as archive:
        for part, content in parts.items():
            archive.writestr(part, content)
    return name


def raw_xlsx(rows, after="", strings="", styles="", book="", prolog=""):
    """Write a workbook whose first row is the heading `front`, with XML that no library would write."""

    def links(**targets):
        each = (f'<Relationship Id="{kind}" Type="x/{kind}" Target="{to}"/>' for kind, to in targets.items())
        return f"<Relationships>{''.join(each)}</Relationships>"

    heading = '<row><c t="inlineStr"><is><t>front</t></is></c></row>'
    sheets = '<sheets><sheet name="A" xmlns:r="r" r:id="worksheet"/></sheets>'
    parts = {
        "_rels/.rels": links(officeDocument="xl/book.xml"),
        "xl/_rels/book.xml.rels": links(worksheet="/xl/a.xml", sharedStrings="s.xml", styles="f.xml"),
        "xl/book.xml": f"<workbook>{sheets}{book}</workbook>",
        "xl/a.xml": f"{prolog}<worksheet><sheetData>{heading}{rows}</sheetData>{after}</worksheet>",
        "xl/s.xml": f"<sst>{strings}</sst>",
        "xl/f.xml": f"<styleSheet>{styles}</styleSheet>",
    }
    return save_zip("t.xlsx", parts)


def raw_ods(*rows, columns="", styles=""):
    """Write a sheet as LibreOffice does. A row is its cells, or else its attributes and its cells."""
    spaces = {"o": "office", "t": "table", "x": "text", "s": "style", "f": "xsl-fo-compatible"}
    names = " ".join(f'xmlns:{k}="urn:oasis:names:tc:opendocument:xmlns:{v}:1.0"' for k, v in spaces.items())
    pairs = (row if isinstance(row, tuple) else ("", row) for row in (cell("front") + cell("back"), *rows))
    table = columns + "".join(
        f"<t:table-row {attributes}>{cells}</t:table-row>" for attributes, cells in pairs
    )
    body = f'<o:body><o:spreadsheet><t:table t:name="A">{table}</t:table></o:spreadsheet></o:body>'
    return save_zip("t.ods", {"content.xml": f"<o:document {names}>{styles}{body}</o:document>"})


def cell(text, attributes=""):
    return f"<t:table-cell {attributes}>{text and f'<x:p>{text}</x:p>'}</t:table-cell>"


def test_numbers_dates_and_times_have_their_formats():
    day = datetime.date(2026, 3, 4)
    cases = [
        *((7.0, "General", "7"), (0.1 + 0.2, "General", "0.3"), (1e15, "General", "1000000000000000")),
        *((2 / 3, "General", "0.666666667"), (-100 / 3, "General", "-33.33333333"), (0.0, "General", "0")),
        *((1 / 300, "General", "0.003333333"), (1.5e-12, "General", "0.0000000000015")),
        (4006381333931, "General", "4006381333931"),
        *((True, "General", "TRUE"), ("007", "0.00", "007"), (1e300, "d mmm", "1" + "0" * 300)),
        *((0.5, "0%", "50%"), (12.5, "$0.00", "$12.50"), (2, "+0;-0", "+2"), (7, "000", "007")),
        *((1 / 3, "0.00", "0.33"), (1.75, "# ?/?", "1 3/4"), (-1234, "#,##0_);(#,##0)", "(1,234)")),
        (datetime.time(15, 30, 45), "h:mm AM/PM", "3:30 PM"),
        (datetime.timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
        *((day, "d mmm", "4 Mar"), (day, "dd.mm.yyyy", "04.03.2026"), (day, "[$-407]d. mmmm", "4. März")),
    ]

    def set_formats(sheet):
        for number, (_, code, _) in enumerate(cases, 2):
            sheet.cell(number, 1).number_format = code

    path = edited_xlsx([["front"], *([value] for value, _, _ in cases)], set_formats)
    assert read(path) == ([[shown] for _, _, shown in cases], [])


@pytest.mark.parametrize(
    ("locale", "code", "shown"),
    [
        ("en", SHORT_DATE, "1 May 2026"),
        ("de", SHORT_DATE, "01.05.2026"),
        ("fr", "dddd d mmmm", "vendredi 1 mai"),
        ("es", "[$-en-US]mmmm", "May"),
        ("de", "#,##0.00 [$€-407]", "46.143,50 €"),
        ("es", "General", "46143,5"),
    ],
)
def test_the_language_gives_what_the_file_leaves_to_the_computer(locale, code, shown):
    assert format_number(46143.5, code, locale) == shown


def test_a_date_with_no_format_of_its_own_is_warned_of():
    styles, book = '<cellXfs><xf numFmtId="14"/></cellXfs>', '<workbookPr date1904="1"/>'
    rows, (warning,) = read(raw_xlsx("<row><c><v>1</v></c></row>", styles=styles, book=book))
    assert rows == [["2 Jan 1904"]]
    assert "row 2: the file does not say how to write this date" in warning


def test_styled_cells_and_runs_become_markup():
    def style(sheet):
        sheet["A2"] = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "3"))
        sheet["B2"] = CellRichText("C:\\", TextBlock(InlineFont(b=True, i=True), " :coin: "), "x")
        sheet["A3"].font = Font(u="single")
        sheet["B3"] = CellRichText("H", TextBlock(InlineFont(vertAlign="subscript"), "2"))
        sheet["B3"].font = Font(b=True)

    assert read(edited_xlsx(TABLE, style))[0] == [
        ["10<sup>3</sup>", "C:&#92; <i><b>:coin:</b></i> x"],
        ["<u>c</u>", "<b>H</b><sub>2</sub>"],
    ]


@pytest.mark.parametrize("line", ['style="solid"', 'type="single"'])
def test_struck_type_is_kept(line):
    struck = CellRichText("I ", TextBlock(InlineFont(strike=True), "goed"), " went")
    style = f'<s:style s:name="x"><s:text-properties s:text-line-through-{line}/></s:style>'
    ods = raw_ods(cell('I <x:span x:style-name="x">goed</x:span> went') + cell("b"), styles=style)
    for path in (save_xlsx("t.xlsx", A=[TABLE[0], [struck, "b"]]), ods):
        assert read(path) == ([["I <s>goed</s> went", "b"]], [])


@pytest.mark.parametrize(
    ("edit", "has_headings"),
    [
        (lambda sheet: setattr(sheet, "freeze_panes", "A2"), True),
        (lambda sheet: setattr(sheet, "freeze_panes", "B1"), False),
        (lambda sheet: [setattr(each, "font", Font(b=True)) for each in sheet[1]], True),
        (lambda sheet: [setattr(each, "font", Font(b=True)) for row in sheet for each in row], False),
    ],
)
def test_a_bold_or_frozen_first_row_holds_headings(edit, has_headings):
    own = ["Land", "Stadt"]
    rows, warnings = read(edited_xlsx([own, *ROWS], edit), default_columns=TABLE[0])
    assert (rows, len(warnings)) == ((ROWS, 0) if has_headings else ([own, *ROWS], 1))


def test_an_ods_says_which_rows_are_frozen():
    path = save_ods("t.ods", A=[["Land", "Stadt"], *ROWS])
    items = '<c:config-item c:name="VerticalSplitMode">2</c:config-item>'
    items += '<c:config-item c:name="VerticalSplitPosition">1</c:config-item>'
    space = 'xmlns:c="urn:oasis:names:tc:opendocument:xmlns:config:1.0"'
    view = f'<c:config-item-map-entry {space} c:name="A">{items}</c:config-item-map-entry>'
    with zipfile.ZipFile(path) as archive:
        content = archive.read("content.xml")
    save_zip(path, {"content.xml": content, "settings.xml": view})
    assert read(path, default_columns=TABLE[0]) == (ROWS, [])


def test_a_merged_title_is_no_card():
    xlsx = edited_xlsx([["Class 5"], *ROWS], lambda sheet: sheet.merge_cells("A1:B1"))
    with zipfile.ZipFile(save_ods("t.ods", A=[["Class 5"], *ROWS])) as archive:
        content = archive.read("content.xml").decode()
    merged = content.replace("<table:table-cell ", '<table:table-cell table:number-columns-spanned="2" ', 1)
    for path in (xlsx, save_zip("t.ods", {"content.xml": merged})):
        rows, (title, no_headings) = read(path, default_columns=TABLE[0])
        assert rows == ROWS
        assert "above row 2 are taken for a title" in title
        assert "`columns=a=front,b=back`" in no_headings


def test_a_whole_column_keeps_only_its_italics():
    def style(sheet):
        for first, second in sheet:
            first.font, second.font = Font(b=True, u="single"), Font(b=True, i=True)

    assert read(edited_xlsx(TABLE, style))[0] == [["a", "<i>b</i>"], ["c", "<i>d</i>"]]


def test_an_ods_gives_its_shown_text_and_styles():
    styles = """<s:style s:name="bold"><s:text-properties f:font-weight="bold"/></s:style>
        <s:style s:name="child" s:parent-style-name="bold"/>
        <s:style s:name="up"><s:text-properties s:text-position="33%" f:font-weight="normal"/></s:style>"""
    path = raw_ods(
        cell("25:30:00", 'o:time-value="PT25H30M00S"') + cell("one</x:p><x:p>two<x:s/>2"),
        cell('10<x:span x:style-name="up">3</x:span>', 't:style-name="child"') + cell("", 'o:value="4"'),
        styles=styles,
    )
    assert read(path) == ([["25:30:00", "one\ntwo 2"], ["<b>10</b><sup>3</sup>", "4"]], [])


def test_a_merged_cell_belongs_to_every_card_that_it_spans():
    def merge(sheet):
        for cells in ("A1:B1", "B3:B4", "A5:A6", "B5:B6", "A7:B7"):
            sheet.merge_cells(cells)

    rows = [["Title"], TABLE[0], ["a", "b"], ["c"], ["tall", "row"], [], ["wide"]]
    assert read(edited_xlsx(rows, merge))[0] == [["a", "b"], ["c", "b"], ["tall", "row"], ["wide", ""]]
    path = raw_ods(cell("a") + cell("b", 't:number-rows-spanned="2"'), cell("c") + "<t:covered-table-cell/>")
    assert read(path)[0] == [["a", "b"], ["c", "b"]]


def test_what_is_hidden_is_left_out_unless_it_is_named():
    def hide(sheet):
        sheet.row_dimensions[3].hidden = sheet.column_dimensions["A"].hidden = True

    path = edited_xlsx([["ID", "front"], [1, "a"], [2, "=1+1"], [3, "c"]], hide)
    assert read(path) == (
        [["a"], ["c"]],
        [
            "t.xlsx: the column 'ID' is hidden, and so is left out.",
            "t.xlsx: row 3 is hidden, and so is left out.",
        ],
    )
    assert read(path, even_if_hidden=["id"])[0] == [["1", "a"], ["3", "c"]]
    columns = '<t:table-column/><t:table-column t:visibility="collapse"/>'
    path = raw_ods(('t:visibility="filter"', cell("a")), cell("c") + cell("d"), columns=columns)
    assert read(path)[0] == [["c"]]


@pytest.mark.parametrize(
    ("save", "message"),
    [
        (lambda: save_xlsx("t.xlsx", A=[["front"], ["=1+1"]]), "the formula in A2 has no saved result"),
        (lambda: save_xlsx("t.xlsx", A=[["front"], ["#N/A"]]), "the cell A2 shows the error #N/A"),
        (
            lambda: raw_xlsx("<row><c><f>6*7</f><v>0</v></c></row>", book='<calcPr fullCalcOnLoad="1"/>'),
            "the formula in A2 has no saved result",
        ),
        (lambda: raw_ods(cell("#DIV/0!", 't:formula="of:=1/0"')), "the cell A2 shows the error #DIV/0!"),
        (lambda: raw_ods(cell("", 't:formula="of:=1"')), "the formula in A2 has no saved result"),
    ],
)
def test_a_cell_with_no_value_is_refused(save, message):
    with pytest.raises(InputError, match=f"row 2, column 'front': {message}"):
        read(save())


def test_saved_results_are_used():
    rows = '<row><c><f>1-1</f><v>0</v></c></row><row><c t="str"><f>""</f><v></v></c></row>'
    assert read(raw_xlsx(rows)) == ([["0"]], [])


def test_the_sheet_is_found_or_asked_for():
    rows, (warning,) = read(
        save_xlsx("t.xlsx", Notes=[["Read me"], ["Hello"]], Empty=[], Hidden=TABLE, Cards=TABLE)
    )
    assert rows == ROWS
    assert "'Cards' is used, and not 'Notes'" in warning
    path = save_ods("t.ods", One=TABLE[:2], Two=TABLE)
    assert read(path, "two") == (ROWS, [])
    with pytest.raises(InputError, match="Choose 'One' or 'Two' with `sheet`"):
        read(path)
    with pytest.raises(InputError, match="Did you mean 'Two'"):
        read(path, "Twoo")


def test_only_the_sheet_in_use_counts_and_messages_name_it():
    workbook = openpyxl.load_workbook(save_xlsx("t.xlsx", Cards=TABLE, Data=[["=1/0"], {"XFD": 1}], Long=[]))
    workbook["Long"]["A20100"] = 1
    workbook.save("t.xlsx")
    assert read("t.xlsx")[0] == ROWS
    assert read("t.xlsx", "Cards") == (ROWS, [])
    with pytest.raises(InputError, match=r"^t.xlsx, sheet 'Data': the cell XFD2 lies past the limit"):
        read("t.xlsx", "Data")
    with pytest.raises(InputError, match=r"^t.xlsx, sheet 'Long': it reaches past the limit of 20,000 rows"):
        read("t.xlsx", "Long")


SHARED = '<row><c t="s"><v>0</v></c></row>'
WIDE = 't:number-columns-repeated="{}"'.format
TALL = 't:number-rows-repeated="{}"'.format
EVERYTHING = '<mergeCell ref="A2:XFD1048576"/>'


NUMBERS = "".join(f"<row><c><v>{number}</v></c></row>" for number in range(9000))
LONG_FORMAT = (
    f'<numFmts><numFmt numFmtId="200" formatCode="0&quot;{"x" * 240}&quot;"/></numFmts>'
    '<cellXfs><xf numFmtId="200"/></cellXfs>'
)


@pytest.mark.parametrize(
    ("save", "message"),
    [
        (lambda: raw_xlsx(SHARED * 500, strings=f"<si><t>{'x' * 30_000}</t></si>"), "10,000,000 characters"),
        (
            lambda: raw_xlsx(SHARED * 600, strings=f"<si>{'<r><rPr><b/></rPr><t>x</t></r>' * 999}</si>"),
            "cells",
        ),
        (lambda: raw_xlsx(SHARED, strings=" " * 31_000_000), "limit of 30 MB"),
        (lambda: raw_xlsx(SHARED, styles="<xf/>" * 1_600_000), "pieces of XML"),
        (
            lambda: raw_xlsx(
                "<row><c><v>1</v></c></row>" * 99, f"<mergeCells>{EVERYTHING * 99}</mergeCells>"
            ),
            "cells",
        ),
        (lambda: raw_xlsx(NUMBERS, styles=LONG_FORMAT), "too many numbers"),
        (lambda: raw_xlsx("", prolog='<!DOCTYPE a [<!ENTITY b "c">]>'), "damaged"),
        (lambda: save_zip("t.ods", {"content.xml": "<a/>"}, zipfile.ZIP_BZIP2), "damaged"),
        (lambda: raw_ods((TALL(10**12), cell("a"))), "20,000 rows"),
        (lambda: raw_ods(cell("a", WIDE(10**12))), "GS2 lies past the limit of 200 columns"),
        (lambda: raw_ods((TALL(19_000), cell("a", WIDE(200)))), "500,000 cells"),
    ],
)
def test_a_small_file_cannot_ask_for_a_vast_sheet(save, message):
    with pytest.raises(InputError, match=message):
        read(save())


def test_damaged_and_locked_workbooks_are_refused():
    whole = save_xlsx("t.xlsx", A=TABLE).read_bytes()
    locked = b"\xd0\xcf\x11\xe0" + bytes(600)
    for content, message in (
        (whole[:900], "damaged"),
        (b"Not found\nSorry", "damaged"),
        (locked, "password"),
    ):
        Path("t.xlsx").write_bytes(content)
        with pytest.raises(InputError, match=message):
            read("t.xlsx")
    for rows in (SHARED, '<row><c r="7"><v>1</v></c></row>', "<row><c><v>one</v></c></row>", "<row>"):
        with pytest.raises(InputError, match="damaged"):
            read(raw_xlsx(rows))

"""Tables saved as spreadsheets save them."""

import csv
from pathlib import Path


def save_csv(name, rows, separator=",", encoding="utf-8", **dialect):
    with Path(name).open("w", newline="", encoding=encoding) as file:
        csv.writer(file, delimiter=separator, **dialect).writerows(rows)
    return Path(name)


def save_xlsx(name, **sheets):
    import openpyxl

    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    workbook.save(name)
    return Path(name)


def save_ods(name, repeated=1, **sheets):
    """Each row ends in empty cells and each sheet in empty rows, as LibreOffice writes them."""
    from odf.opendocument import OpenDocumentSpreadsheet
    from odf.table import Table, TableCell, TableRow
    from odf.text import P

    document = OpenDocumentSpreadsheet()
    for title, rows in sheets.items():
        table = Table(name=title)
        for row in rows:
            line = TableRow(numberrowsrepeated=repeated)
            for value in row:
                kind = (
                    {"valuetype": "string"}
                    if isinstance(value, str)
                    else {"valuetype": "float", "value": value}
                )
                cell = TableCell(**kind if value != "" else {})
                for paragraph in (value if isinstance(value, str) else f"{value:g}").splitlines():
                    cell.addElement(P(text=paragraph))
                line.addElement(cell)
            line.addElement(TableCell(numbercolumnsrepeated=1000))
            table.addElement(line)
        table.addElement(rest := TableRow(numberrowsrepeated=1_000_000))
        rest.addElement(TableCell(numbercolumnsrepeated=1024))
        document.spreadsheet.addElement(table)
    document.save(name)
    return Path(name)

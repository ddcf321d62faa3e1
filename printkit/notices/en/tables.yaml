# A table, in a CSV file or a workbook.
no_rows: it has no rows under a row of headings. Put the headings first, then a row a card.
rows_above_headings: the headings are in row {row}, and what stands above them is left out.
repeated_heading: "{count} columns have this heading. Give each its own."
no_heading: a column with no heading is left out. Give it one.
extra_cells: 'it has more cells than the {count} headings. Head every column, and put "quotes" round a cell that holds the separator.'
too_many_rows: it has more than the limit of {most:,} rows.
too_many_columns: row {row} passes the limit of {most} columns.

# CSV files
csv_has_no_sheets: it is plain text, so it has no sheet '{name}'. Leave that out.
cell_too_long: a cell passes the limit of {most:,} characters, or lacks a closing quote.
unclosed_quote: 'a cell that starts with " must end with one. Inside it, write each " twice.'

# Workbooks
old_format: it has a password, or an old format. Save it as .xlsx or .csv, with no password.
damaged: it is damaged, or no workbook. Save it again as .xlsx, .ods or .csv.
too_large: unpacked, it passes the limit of {megabytes} MB.
far_cell: a cell in row {row:,}, column {column:,} lies past the limit of {most_rows:,} rows and {most_columns} columns. Delete it.
several_sheets: it has several sheets. Choose {names:'or'} with `sheet`, or a game file's 'sheet' key.
sheet_chosen: the sheet '{name}' is used, and not {others:'and'}. Choose another with `sheet`.
date: row {row} of '{sheet}' holds a date, which prints as {date}. To print such cells as typed, format them as text and type them again.
formula_failed: the formula in row {row} has no saved result, or an error, and so counts as empty. Open the file in a spreadsheet, mend it and save it.

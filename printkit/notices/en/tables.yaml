# A table, in a text file or a workbook.
no_rows: it has no rows under a row of headings. Put the headings first, then a row a card.
no_headings: "no heading is known, so every row is a card, with its {names:and}. {advice} If it has none, `columns={order}` names the columns in order. A game file has the key 'columns' for this."
name_headings: If the table has headings, say what they mean, as in `columns={pairs}`.
retype_headings: If the table has headings, change them to front and back.
title: the merged cells above row {row} are taken for a title, and left out.
rows_above_headings: the headings are in row {row}, and what stands above them is left out.
repeated_heading: "{count} columns have the heading '{name}'. Give each its own."
no_heading: a column with no heading is left out. Give it one.
extra_cells: 'it has more cells than the {count} headings. Head every column, and put "quotes" round a cell that holds the separator.'
mixed_columns: "'{entry:.60}' should be a heading and its meaning, such as Spanish=front, like the others. For a table with no headings, give only names, such as front,back."
no_such_heading: "`columns` names the heading '{name:.60}', which the table lacks. {suggestion}"
too_many_rows: it reaches past the limit of {most:,} rows. Delete those that hold no cards.
too_many_columns: the cell {cell} lies past the limit of {most} columns. Delete it.
too_many_cells: it fills more than the limit of {most:,} cells.
too_many_numbers: it has too many numbers to format. Copy the cards to a new workbook.
too_much_text: its cells hold more than the limit of {most:,} characters in all.

# Text files
csv_has_no_sheets: it is plain text, so it has no sheet '{name}'. Leave that out.
cell_too_long: a cell passes the limit of {most:,} characters, or lacks a closing quote.
unclosed_quote: 'a cell that starts with " must end with one. Inside it, write each " twice.'
not_text: "{file} is not a plain text file, or is in an unusual encoding. Save it in UTF-8, or name its `encoding`."
encoding_taken: "it is not in Unicode, and is read as {name}, which gives '{example:.40}'. If that is wrong, save it in UTF-8, or name its `encoding`."
wrong_encoding: "{file} is not plain text in {name}. Choose another `encoding`, or save it in UTF-8."
unknown_encoding: there is no encoding '{name:.60}' for tables. {suggestion}
anki_media: its sounds and pictures are left out, since Anki keeps those files to itself. To print pictures, name them in a column 'picture'.

# Workbooks
old_format: it has a password, or an old format. Save it as .xlsx or .csv, with no password.
damaged: it is damaged, or no workbook. Save it again as .xlsx, .ods or .csv.
too_large: unpacked, it passes the limit of {megabytes} MB. Copy the cards to a new workbook.
too_many_nodes: unpacked, it passes the limit of {most:,} pieces of XML. Copy the cards to a new workbook.
sheet_count: it has {count:,} sheets, and should have from {least} to {most}.
several_sheets: it has several sheets. Choose {names:'or'} with `sheet`, or a game file's 'sheet' key.
sheet_chosen: the sheet '{name}' is used, and not {others:'and'}. Choose another with `sheet`.
encoding_ignored: "`encoding` has no effect on a workbook."
error_cell: the cell {cell} shows the error {error:.20}. Mend its formula.
no_result: the formula in {cell} has no saved result. Open the file in a spreadsheet, let it recalculate, and save it.
unformatted_date: the file does not say how to write this date, so it prints like 4 Mar 2026. For another way, give it a date format. If you typed a fraction such as 1/2, format the cell as text and type it again.
hidden_rows:
  one: row {rows:and} is hidden, and so is left out.
  other: rows {rows:and} are hidden, and so are left out.
hidden_columns:
  one: the column {names:'and'} is hidden, and so is left out.
  other: the columns {names:'and'} are hidden, and so are left out.

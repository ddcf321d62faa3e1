# Places in a user's file.
sheet: "{file}, sheet '{sheet}'"
line: "{file}, line {line}"
line_and_column: "{file}, line {line}, column '{column}'"
row: "{file}, row {line}"
row_and_column: "{file}, row {line}, column '{column}'"

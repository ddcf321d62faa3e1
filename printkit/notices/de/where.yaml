# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/where.yaml.
sheet: "{file}, Tabellenblatt „{sheet}“"
line: "{file}, Zeile {line}"
line_and_column: "{file}, Zeile {line}, Spalte „{column}“"
row: "{file}, Zeile {line}"
row_and_column: "{file}, Zeile {line}, Spalte „{column}“"

# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/where.yaml.
sheet: "{file}, hoja «{sheet}»"
line: "{file}, línea {line}"
line_and_column: "{file}, línea {line}, columna «{column}»"
row: "{file}, fila {line}"
row_and_column: "{file}, fila {line}, columna «{column}»"

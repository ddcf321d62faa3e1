# Traduit par un modèle de langage. Les explications sont dans ../en/where.yaml.
sheet: "{file}, feuille « {sheet} »"
line: "{file}, ligne {line}"
line_and_column: "{file}, ligne {line}, colonne « {column} »"
row: "{file}, ligne {line}"
row_and_column: "{file}, ligne {line}, colonne « {column} »"

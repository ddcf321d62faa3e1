# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/counts.yaml.
back: {one: "{count:,} Rückseite", other: "{count:,} Rückseiten"}
box: {one: "{count:,} Box", other: "{count:,} Boxen"}
card: {one: "{count:,} Karte", other: "{count:,} Karten"}
cell: {one: "{count:,} Feld", other: "{count:,} Felder"}
character: {one: "{count:,} Zeichen", other: "{count:,} Zeichen"}
check: {one: "{count:,} Prüfung", other: "{count:,} Prüfungen"}
clue: {one: "{count:,} Vorgabe", other: "{count:,} Vorgaben"}
column: {one: "{count:,} Spalte", other: "{count:,} Spalten"}
copy: {one: "{count:,} Exemplar", other: "{count:,} Exemplare"}
deal: {one: "{count:,} Partie", other: "{count:,} Partien"}
face: {one: "{count:,} Vorderseite", other: "{count:,} Vorderseiten"}
file: {one: "{count:,} Datei", other: "{count:,} Dateien"}
item: {one: "{count:,} Eintrag", other: "{count:,} Einträge"}
line: {one: "{count:,} Zeile", other: "{count:,} Zeilen"}
message: {one: "{count:,} Text", other: "{count:,} Texte"}
page: {one: "{count:,} Seite", other: "{count:,} Seiten"}
picture: {one: "{count:,} Bild", other: "{count:,} Bilder"}
puzzle: {one: "{count:,} Rätsel", other: "{count:,} Rätsel"}
rank: {one: "{count:,} Wert", other: "{count:,} Werte"}
row: {one: "{count:,} Zeile", other: "{count:,} Zeilen"}
sheet: {one: "{count:,} Bogen", other: "{count:,} Bögen"}
side: {one: "{count:,} Seite", other: "{count:,} Seiten"}
signature: {one: "{count:,} Lage", other: "{count:,} Lagen"}
solution: {one: "{count:,} Lösung", other: "{count:,} Lösungen"}
suit: {one: "{count:,} Sorte", other: "{count:,} Sorten"}
walkthrough: {one: "{count:,} Lösungsweg", other: "{count:,} Lösungswege"}
empty_cell: {one: "{count:,} leeres Feld", other: "{count:,} leere Felder"}
more: "{count:,} weitere"

# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/tables.yaml.
no_rows: unter den Überschriften stehen keine Zeilen. Schreibe zuerst die Überschriften, dann eine Zeile je Karte.
no_headings: >-
  keine Überschrift ist bekannt, daher ist jede Zeile eine Karte mit {names:and}. {advice} Hat sie keine, benennt
  `columns={order}` die Spalten der Reihe nach. Eine Spieldatei hat dafür den Schlüssel „columns“.
name_headings: Hat die Tabelle Überschriften, gib ihre Bedeutung an, etwa mit `columns={pairs}`.
retype_headings: Hat die Tabelle Überschriften, ändere sie in front und back.
title: die verbundenen Zellen über Zeile {row} gelten als Titel und entfallen.
rows_above_headings: die Überschriften stehen in Zeile {row}. Was darüber steht, entfällt.
repeated_heading: "{count} Spalten haben die Überschrift „{name}“. Gib jeder eine eigene."
no_heading: eine Spalte ohne Überschrift entfällt. Gib ihr eine.
extra_cells: >-
  die Zeile hat mehr Zellen, als es Überschriften gibt ({count}). Gib jeder Spalte eine Überschrift, und setze eine
  Zelle, die das Trennzeichen enthält, in "Anführungszeichen".
mixed_columns: >-
  „{entry:.60}“ muss wie die anderen eine Überschrift mit ihrer Bedeutung sein, etwa Spanisch=front. Gib bei einer
  Tabelle ohne Überschriften nur Namen an, etwa front,back.
no_such_heading: "`columns` nennt die Überschrift „{name:.60}“, die in der Tabelle fehlt. {suggestion}"
too_many_rows: die Tabelle hat mehr als die erlaubten {most:,} Zeilen. Lösche die, in denen keine Karten stehen.
too_many_columns: die Zelle {cell} liegt jenseits der erlaubten {most} Spalten. Lösche sie.
too_many_cells: die Tabelle füllt mehr als die erlaubten {most:,} Zellen.
too_many_numbers: die Tabelle hat zu viele Zahlen zum Formatieren. Kopiere die Karten in eine neue Arbeitsmappe.
too_much_text: die Zellen enthalten zusammen mehr als die erlaubten {most:,} Zeichen.
csv_has_no_sheets: die Datei ist reiner Text und hat daher kein Tabellenblatt „{name}“. Lass die Angabe weg.
cell_too_long: eine Zelle hat mehr als die erlaubten {most:,} Zeichen, oder ihr fehlt das schließende Anführungszeichen.
unclosed_quote: eine Zelle, die mit " beginnt, muss auch damit enden. Schreibe darin jedes " doppelt.
not_text: "{file} ist keine reine Textdatei oder ungewöhnlich kodiert. Speichere sie in UTF-8, oder gib `encoding` an."
encoding_taken: >-
  die Datei ist nicht in Unicode und wird als {name} gelesen. Das ergibt „{example:.40}“. Stimmt das nicht,
  speichere sie in UTF-8, oder gib `encoding` an.
wrong_encoding: "{file} ist kein reiner Text in {name}. Ändere `encoding`, oder speichere die Datei in UTF-8."
unknown_encoding: für Tabellen gibt es keine Kodierung „{name:.60}“. {suggestion}
anki_media: >-
  Töne und Bilder entfallen, weil Anki diese Dateien für sich behält. Um Bilder zu drucken, nenne sie in einer
  Spalte „picture“.
old_format: die Datei hat ein Passwort oder ein altes Format. Speichere sie ohne Passwort als .xlsx oder .csv.
damaged: die Datei ist beschädigt oder keine Arbeitsmappe. Speichere sie neu als .xlsx, .ods oder .csv.
too_large: entpackt ist die Datei größer als die erlaubten {megabytes} MB. Kopiere die Karten in eine neue Arbeitsmappe.
too_many_nodes: >-
  entpackt hat die Datei mehr als die erlaubten {most:,} XML-Elemente. Kopiere die Karten in eine neue Arbeitsmappe.
sheet_count: die Datei hat {count:,} Tabellenblätter, erlaubt sind {least} bis {most}.
several_sheets: >-
  die Datei hat mehrere Tabellenblätter. Wähle {names:'or'} bei `sheet` oder mit dem Schlüssel „sheet“ einer
  Spieldatei.
sheet_chosen: verwendet wird das Tabellenblatt „{name}“, nicht {others:'and'}. Ein anderes wählst du bei `sheet`.
encoding_ignored: "`encoding` hat bei einer Arbeitsmappe keine Wirkung."
error_cell: die Zelle {cell} zeigt den Fehler {error:.20}. Korrigiere ihre Formel.
no_result: >-
  zur Formel in {cell} ist kein Ergebnis gespeichert. Öffne die Datei in einer Tabellenkalkulation, lass sie neu
  berechnen und speichere sie.
unformatted_date: >-
  die Datei sagt nicht, wie dieses Datum zu schreiben ist, daher wird es wie 4 Mar 2026 gedruckt. Für eine andere
  Schreibweise gib ihm ein Datumsformat. Hast du einen Bruch wie 1/2 getippt, formatiere die Zelle als Text und
  tippe ihn neu.
hidden_rows:
  one: Zeile {rows:and} ist ausgeblendet und entfällt.
  other: die Zeilen {rows:and} sind ausgeblendet und entfallen.
hidden_columns:
  one: die Spalte {names:'and'} ist ausgeblendet und entfällt.
  other: die Spalten {names:'and'} sind ausgeblendet und entfallen.

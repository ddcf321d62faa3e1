# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/puzzle_text.yaml.
line_too_long: Die Zeile ist länger als die erlaubten {most:,} Zeichen. Ist das eine Rätseldatei?
too_many_lines: In {most:,} Zeilen steht kein Rätsel. Ist das eine Rätseldatei?
no_such_size: Ein {size}×{size}-{kind} gibt es nicht.
label_twice: Das Rätsel hat „{label}:“ schon. Entferne eines von beiden.
unknown_label: "{text} ist hier kein Stichwort eines Rätsels. {suggestion}"
not_one_attempt: "{file} muss genau ein {kind}-Gitter enthalten, mit einem Punkt für jedes noch leere Feld."
no_grid: Schreibe nach „{label}:“ ein Gitter, oder entferne die Zeile.
misnumbered_row: >-
  {part:@}: Das ist Zeile {row}, sie trägt aber die Nummer {number}. Fehlt eine Zeile oder die Farbe einer Karte?
wrong_width: >-
  Zeile {row} ({first} bis {last}) hat {total:#cell}, aber ein {size}×{size}-{kind} hat {size} je Zeile. Schreibe
  für jedes leere Feld einen Punkt.
uneven_row: >-
  Die Felder dieser Zeile stehen nicht unter denen der anderen. Prüfe, ob eines fehlt oder zu viel ist, und schreibe
  für jedes leere Feld einen Punkt.
too_small: >-
  Das Gitter hat {total:#row}, aber ein {kind} hat {sizes:or}, mit je ebenso vielen Feldern. Schreibe für jedes
  leere Feld einen Punkt.
wrong_height: "{part:@}: Hier gibt es {total:#row}, aber ein {size}×{size}-{kind} hat {size}."
label_missing: "{problem} Fehlt ein Stichwort wie „cards:“?"
not_a_row: "{text} ist keine Kartenzeile und beendet den Teil „{part:@}“. {problem}"
larger_deck: "{problem} Nicht alle Karten gehören zum Kartensatz eines kleineren Gitters."
row_may_be_empty: "{problem} Ist eine Zeile leer, schreibe Punkte in ihre Felder, oder nummeriere die Zeilen."
row_missing: "{problem} Fehlt eine Zeile? Schreibe für jedes leere Feld einen Punkt."
text_after_row: "{text} in Zeile {row} ist keine Karte. Beginne eine Notiz mit #."
skipped_after_row: "{part:@}: {text} hinter dieser Zeile wurde übergangen."
no_row_clue: "Zeile {row} hat keine Vorgabe. Schreibe eine ans Ende, etwa: | {example}"
no_column_clues: Unter das Gitter gehört eine Zeile „columns:“ mit {wanted} Vorgaben.
wrong_clue_count: Die Spalten brauchen {wanted} Vorgaben, nicht {found}. Trenne sie mit Kommas.
unwanted_clues: Ein {kind} hat keine Vorgaben. Entferne sie, oder korrigiere die Überschrift.
not_of_suit: "{text} ist keine Karte der Farbe {suit:@}. Schreibe hinter eine Farbe ihre Werte, etwa 2 J."
too_many_cards: Das sind zu viele Karten für ein Rätsel. Fehlt eine Überschrift?
skipped_cards: >-
  {text} wurde als Notiz übergangen. Sind es zu legende Karten, schreibe sie hinter „cards:“, etwa als 10S.
skipped_note: "{text} wurde als Notiz übergangen. Ist es eine, beginne sie mit #."
stray_cards: >-
  Diese Karten gehören zu keinem Rätsel. Schreibe über ein Gitter eine Zeile, in der nur {kinds:or} steht, und vor
  andere Karten „cards:“, „solution:“ oder „attempt:“.
cards_after_note: >-
  Diese Karten gehören zu keinem Rätsel. Sie folgen auf {text} in Zeile {line}. Schreibe über ein Gitter eine Zeile,
  in der nur {kinds:or} steht, und vor andere Karten „cards:“, „solution:“ oder „attempt:“.

# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/games.yaml.
is_starter: "Das Spiel {name} ist eine Startvorlage. Kopiere sie zum Bearbeiten mit: printkit templates {name}"
is_puzzle: "Das Spiel {name} ist ein Rätsel. Drucke es mit: printkit puzzles {kind}"
long_range: Der Bereich „{range}“ hat {count:,} Zahlen, erlaubt sind höchstens {most:,} Karten.
not_a_range: „{text:.60}“ ist kein Bereich. Schreibe etwa 1-20, „0-100 by 5“ oder A-Z.
no_ranks: "{title} hat keine Werte, die sich ändern ließen. Einzelne Karten druckst du mit `only`."
no_jokers: "`jokers` gilt nicht für {title}, nur für Spiele mit dem klassischen Blatt."
no_cards: der Schlüssel „ranks“ fehlt. Ein Satz Karten braucht ihn, „file“ oder „rows“.
card_count: ein Spiel muss 1 bis {most:,} Karten haben.
repeated_suit: jede Sorte braucht einen eigenen Namen und ein eigenes Symbol.
some_pairs: gib „pair“ bei allen Sorten an oder bei keiner.
no_shape: es gibt keine Form „{name}“. {suggestion}
no_other_form: eine der Pluralformen muss „other“ heißen.
not_a_table: >-
  „{text:.60}“ ist keine Tabelle. Nenne eine Datei mit der Endung .csv, .tsv, .txt, .xlsx oder .ods, oder schreibe
  {{ranks: ...}}.
key_without_file: „{name}“ sagt, wie eine Datei zu lesen ist, aber „file“ fehlt.
not_a_row: "jede Karte besteht aus Zeilen der Form „Spalte: Wert“ oder nur aus ihrer Vorderseite."
cell_not_text: „{key}“ muss Text sein. Beginnt er mit einer Klammer, setze ihn in gerade Anführungszeichen.
no_suit: das Spiel hat keine Sorte „{name:.60}“. {suggestion}
wrong_copies: „{text:.60}“ muss eine ganze Zahl von 0 bis {most:,} sein.
column_on_back: >-
  neben den Namen der Karten steht nur die Spalte „{name:.60}“, daher kommt sie auf die Rückseiten. Soll sie
  wegfallen, nenne sie bei `columns` skip.
total_row: diese Zeile ist die Summe der Exemplare und wird nicht als Karte gedruckt.
too_many_places: der Tisch hat mehr als die erlaubten {most:,} Plätze.
letter_not_unique: genau ein Eintrag in „places“ muss den Buchstaben „{letter}“ haben.
letter_not_drawn: auf dem Tisch fehlt „{letter}“. Zeichne den Buchstaben dort ein.
values_for_places: >-
  die Zahl der Werte in „{name}“ ({given}) passt nicht zur Zahl solcher Plätze auf dem Tisch ({places}).
not_among: unter „{list}“ hat das Spiel kein „{name}“. {suggestion}
several_rests: nur ein Platz auf dem Tisch kann die übrigen Karten aufnehmen.
wrong_deal: ausgeteilt werden {dealt} Karten, aber der Kartensatz hat {cards}. Gleiche beides an.

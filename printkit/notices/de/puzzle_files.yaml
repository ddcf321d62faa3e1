# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/puzzle_files.yaml.
not_a_card: >-
  {text} ist keine Karte. Schreibe einen Wert (A, 2 bis 10, J, Q, K) und eine Farbe (S für ♠, H für ♥, D für ♦, C
  für ♣), etwa 10S.
not_a_card_in_cell: >-
  {text} in Feld {cell} ist keine Karte. Schreibe einen Wert (A, 2 bis 10, J, Q, K) und eine Farbe (S für ♠, H für
  ♥, D für ♦, C für ♣), etwa 10S.
not_a_cell: "{text} ist kein Feld. Die Felder gehen von A1 oben links bis {last}."
not_a_line: "{text} ist weder eine Zeile (1 bis {last_row}) noch eine Spalte (A bis {last_column})."
unknown_clue: Unbekannte Vorgabe {text}. {suggestion}
cards_typed_alike: >-
  Mit diesen Buchstaben für die Farben würden zwei Karten gleich geschrieben. Gib jeder Farbe einen eigenen.
no_puzzle: "{file} enthält kein Rätsel. Ein Rätsel beginnt mit einer Zeile, in der {kinds:or} steht."
no_such_number: "{file} enthält kein Rätsel {number}. {held}"
holds_numbers: "Die Datei enthält {total:#puzzle} (Nr.\_{numbers:and})."
holds_range: Die Datei enthält {total:#puzzle} mit Nummern zwischen {low} und {high}.
in_puzzle: "Rätsel {number}: {problem}"
missing_clues: Für {lines:and} fehlt noch die Vorgabe.
wrong_solution: Die angegebene Lösung ist in {cells:and} falsch. Korrigiere oder entferne sie.
which_was_attempted: "{file} enthält {total:#puzzle}. Gib mit `number` an, zu welchem der Versuch gehört."
changed_given: >-
  Der Versuch ändert die feste Karte {card} in {cell}. Lege sie zurück, oder prüfe, ob der Versuch zu diesem Rätsel
  gehört.
doubtful_letters: >-
  Die Karten wurden mit den Buchstaben des Bogens gelesen, daher ist {cell} die Karte {card}. Die Symbole ♠ ♥ ♦ ♣
  sind eindeutig.
nothing_attached: >-
  {file} enthält keine Rätsel. Nimm einen Rätselbogen von printkit. Speichere ihn nach dem Ausfüllen, statt ihn als
  PDF zu drucken.
damaged_puzzles: Die angehängten Rätsel sind beschädigt. {problem}
damaged_letters: Der Anhang {name} ist beschädigt. Nimm den Bogen, den printkit erstellt hat.
not_json: Das ist kein Rätsel in JSON ({reason}, Spalte {column}).
json_too_large: Ein Wert ist für ein Rätsel zu groß oder zu tief verschachtelt.
key_twice: Der Schlüssel {key} kommt zweimal vor. Entferne einen.
not_an_object: Ein Rätsel ist ein Objekt mit "kind" und "grid".
cards_not_a_list: "\"cards\" muss eine Liste von Karten sein, etwa [\"10S\", \"AH\"]."
bad_number: "\"number\" muss eine Nummer der Sammlung sein, nicht {text}."
misspelt_key: Der Schlüssel {key} wurde übergangen. Meintest du „{name}“?
key_with_cards: Der Schlüssel {key} wurde samt seinen Karten übergangen. Die zu legenden Karten gehören in „cards“.
rows_not_a_list: "\"{key}\" muss bei einem {size}×{size}-{kind} eine Liste mit {size} Zeilen sein."
row_not_a_list: Zeile {row} von "{key}" muss eine Liste mit {size} Einträgen sein, jeder eine Karte oder null.
unwanted_clues_key: Ein {kind} hat keine Vorgaben. Entferne "{key}", oder korrigiere "kind".
clues_not_a_list: "\"{key}\" muss eine Liste mit {size} Vorgaben sein."

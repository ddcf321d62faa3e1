# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/photos.yaml.
name_them: >-
  Benenne Bilder nach einer Karte, einer Sorte oder einem Wert, etwa {examples:or}, oder nummeriere alle der Reihe
  nach.
no_match: Kein Bild in {folder} passt zu einer Karte. {advice}
unused: Keine Karte verwendet {names:and} aus {folder}. {advice}
by_name: "Nach dem Namen zugeordnete Bilder: {uses:and}."
on_cards: "{name} ({count:#card})"
chance_match: >-
  {name} wird wie die anderen Bilder der Reihe nach verteilt. Soll es auf alle Karten dieses Namens, nenne es
  {plural}.
only_on_backs: >-
  {name} ist auf den Rückseiten und kommt daher nicht auf die Vorderseiten. Soll es auf beide, lege eine Kopie in
  den Ordner.
unreadable: printkit kann {names:and} in {folder} nicht lesen. Speichere solche Bilder als JPEG oder PNG.
too_many: "{folder} enthält {count:#picture} zu viel. Ab {first} fallen sie weg."
large_folder: >-
  {folder} enthält mit seinen Unterordnern mehr als die erlaubten {most:,} Dateien. Wähle einen kleineren Ordner.
not_on_faces: "{file} fehlt auf einigen Vorderseiten, die ein eigenes Bild oder ein Layout ohne {{picture}} haben."
not_on_backs: "{file} ist auf keiner Rückseite, weil jede Karte eine eigene hat oder ein Layout ohne {{picture}}."
not_in_folder: der Ordner enthält kein Bild „{name:.80}“. {suggestion}
name_it: Nenne es in einer Spalte „picture“.
unused_column: keine Karte verwendet „{name}“. {suggestion}
no_captions: Die Bildunterschriften entfallen, weil das Layout kein {{picture_caption}} hat.

# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/reading.yaml.
missing: Die Datei {file} gibt es nicht. Prüfe Namen und Ordner.
not_added: Die Datei {file} fehlt. Füge sie hinzu, oder prüfe den Namen.
too_large: "{file} ist größer als die {megabytes} MB, die für eine solche Datei erlaubt sind."
unreadable: "{file} lässt sich nicht lesen: {reason}."
unreadable_folder: "Der Ordner {file} lässt sich nicht lesen: {reason}."
bad_name: "{name} kann kein Dateiname sein."
not_text: "{file} ist keine reine Textdatei. Speichere sie als reinen Text in UTF-8."
alike: „{name:.80}“ kann {files:or} bedeuten. Behalte eine Datei, und entferne die anderen oder benenne sie um.
outside_folder: >-
  {file} liegt außerhalb des Projekts, das nur seine eigenen Dateien liest. Kopiere die Datei in den Projektordner
  und gib die Kopie an.

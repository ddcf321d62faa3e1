# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/app.yaml.
books.fill_in: Fülle es in einem PDF-Programm aus, speichere es und ziehe es zum Prüfen auf die Seite „Lösen“.
options.not_flag: Hier geht nur an oder aus.
printing.actual_size: "Drucke mit 100\_% („Tatsächliche Größe“, nicht „Anpassen“)"
printing.damaged_settings: "{file} ist beschädigt. Lösche die Datei und kalibriere deinen Drucker neu."
series.volumes_missing: >-
  Band {volume} könnte ein Rätsel wiederholen, da diesem Projekt frühere Bände fehlen ({missing:and}).
  Erstelle sie zuerst, oder gib ihre PDFs bei `exclude` an.
series.weeks_missing: >-
  Woche {volume} könnte ein Rätsel wiederholen, da frühere Wochen fehlen ({missing:and}). Erstelle sie zuerst,
  oder gib ihre PDFs bei `exclude` an. Nimmst du Wiederholungen in Kauf, setze `first_volume={volume}`.
sheets.fillable: >-
  Oder fülle die Datei in einem PDF-Programm aus, speichere sie und ziehe sie zum Prüfen auf die Seite „Lösen“.
sheets.hints_need_pages: >-
  `hints` braucht Seiten, und das Format {format} hat keine. Tipps bekommst du, wenn du die gespeicherte Datei unter
  „Lösen“ öffnest.
decks.no_picture: Das Bild {file} fehlt. Ziehe es oder seinen Ordner hierher, oder prüfe den Namen.
tables.encoding_taken: >-
  die Datei ist nicht in Unicode und wird als {name} gelesen. Das ergibt „{example:.40}“. Stimmt das nicht, wähle
  ihre Sprache bei `encoding` unter „Weitere Optionen“.
tables.not_text: >-
  {file} ist keine reine Textdatei oder ungewöhnlich kodiert. Speichere sie in UTF-8, oder wähle ihre Sprache bei
  `encoding` unter „Weitere Optionen“.
books.too_short: >-
  Dieses Buch kommt auf {pages} Seiten, aber {binding:@} braucht mindestens {least}. Ergänze {more:#page} mit
  Rätseln, oder wähle eine andere Bindung.
books.with_advice: "{problem} Oder wähle eine andere Bindung."
books.text_and_file: "Gib entweder `key=text` oder `key=file` an, nicht beides."
books.pages_without_pdf: "`key=pages` gilt für ein PDF. Füge eines hinzu oder lass das Feld leer."
books.puzzles_and_own_pages: "`key={name}` gilt für Rätsel, aber dieser Abschnitt enthält eigene Seiten."
books.no_own_text: "Diese Seiten sind leer. Gib Text ein oder füge eine Datei mit Text hinzu."
books.no_symbol_left: "Nur {most} Gruppen bekommen von selbst ein Symbol. Wähle eines für diese Gruppe."
deals.number_without_game: "`key=number` nennt Partien, also wähle auch eine Patience."
deals.key_for_puzzles: "`key={name}` gilt für Rätsel, aber dieser Abschnitt enthält Partien."
deals.named_and_chosen: "`key={name}` hat bei Partien nach Nummer keine Wirkung. Leere eines der beiden Felder."
books.unused_key: "`key={key}` hat für {binding:@} keine Wirkung."
spec.invalid: "`key={key}` ist ungültig."
spec.missing_key: die Angabe `key={key}` fehlt.
spec.wrong_shape: "Für `key={key}` wird erwartet: {expected}."
spec.wrong_value: "Bei `key={key}` steht „{value:.60}“. Erwartet wird: {expected}."

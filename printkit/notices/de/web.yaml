# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/web.yaml.
port_in_use: Port {port} ist belegt. Wähle einen anderen, oder lass `port` weg, um einen freien zu bekommen.
port_not_allowed: Port {port} ist nicht erlaubt. Wähle einen anderen, oder lass `port` weg, um einen freien zu bekommen.
foreign_page: printkit antwortet nur seinen eigenen Seiten.
no_secret: >-
  Diese Adresse ist unvollständig oder veraltet. Starte printkit web noch einmal, dann öffnet sich die richtige.
running_on_another_port: >-
  printkit läuft für diese Projekte schon, auf Port {port}. Lass `port` weg, um es zu öffnen, oder beende es zuerst.
new_address: >-
  Die Adresse ist neu, weil printkit auf einem anderen Port läuft als zuletzt. Ältere Tabs und Lesezeichen erreichen
  es nicht. Deine gespeicherten Projekte sind alle da.
address_lost: printkit läuft für diese Projekte schon, aber seine Adresse ist verloren. Beende es und starte es neu.
cannot_keep_address: "printkit konnte seine Adresse nicht in {folder} speichern: {reason}."
http_error: "{reason}."
built_in_file: "{name} (eingebaut)"
not_json: Die Anfrage ist kein JSON-Objekt, das printkit lesen kann.
request_too_large: Die Angaben und Texte sind größer als die erlaubten {megabytes} MB.
wrong_type: „{name}“ muss in der Anfrage vom Typ {type} sein.
bad_card_side: „card“ muss in der Anfrage front oder back sein.
bad_view: „page“ und „width“ müssen in der Anfrage ganze Zahlen sein.
unknown_option: Eine Option „{name:.80}“ gibt es hier nicht.
required_option: Wähle zuerst etwas bei `{name}`.
not_text_or_number: Hier gehört Text oder eine Zahl hin.
hidden_character: Darin steht das unsichtbare Zeichen U+{number:04X}. Entferne es.
no_pages: Hier gibt es keine Seiten zum Anzeigen.
bad_file_name: "{name} geht hier nicht als Dateiname. Wähle einen einfacheren."
file_removed: Eine Datei wurde entfernt.
download_gone: Diese Datei ist nicht mehr da. Drücke noch einmal auf „Herunterladen“.
preview_gone: Diese Vorschau ist nicht mehr da. Ändere etwas, dann entsteht sie neu.
worker_lost: Die Arbeit wurde unerwartet abgebrochen, vielleicht aus Speichermangel. Versuche etwas Kleineres.
out_of_memory: printkit hat nicht genug Arbeitsspeicher. Versuche es mit weniger Rätseln oder kleineren Bildern.
temporary_folder: "printkit konnte seinen temporären Ordner nicht nutzen: {reason}."
internal_error: printkit ist an einem eigenen Fehler gescheitert. Die Einzelheiten stehen im Terminal.
unknown_book_key: unbekannter Schlüssel „{name}“ für ein Buch. {suggestion}
not_sections: "„{name}“ muss eine Liste sein, etwa [{{kind: cardoku, count: 10}}]."
not_mapping: "„{name}“ muss aus Zeilen der Form „Schlüssel: Wert“ bestehen."
not_text: >-
  „{name}“ muss Text sein. Enthält er einen Doppelpunkt oder beginnt er mit einer Klammer, setze ihn in gerade
  Anführungszeichen.
answers_left_off: "Nicht unter den zu legenden Karten und daher nicht im Gitter: {answers:and}."
answer_in_cell: „{answer}“ in {cell} von Rätsel {number}

# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/projects_folder.yaml.
not_a_folder: "{path} kann kein Ordner für Projekte sein, weil dort eine Datei liegt. Wähle einen anderen."
not_found: >-
  Es gibt kein Projekt namens „{name:.130}“. Vielleicht wurde es außerhalb von printkit verschoben oder umbenannt.
deleted: Das Projekt „{name}“ wurde gelöscht. Du kannst es auf der Startseite wiederherstellen.
not_deleted: Dieses Projekt wurde schon wiederhergestellt oder endgültig gelöscht.
name_taken: Ein anderes Projekt heißt schon „{name}“. Wähle einen anderen Namen.
name_empty: Der Name eines Projekts braucht einen Buchstaben oder eine Ziffer.
name_unreadable: Der Name hat eine unbekannte Kodierung. Ändere ihn.
name_not_text: Der Name von {file} eignet sich nicht für eine ZIP-Datei. Wähle einen einfacheren.
zip_damaged: >-
  „{name}“ ist beschädigt oder keine ZIP-Datei. Bitte um eine neue Kopie, oder packe den Projektordner noch einmal.
zip_without_project: >-
  „{name}“ enthält kein Projekt, denn {file} fehlt. Um die Dateien darin zu nutzen, entpacke sie und ziehe sie
  hierher.
zip_leads_outside: >-
  „{name}“ wurde nicht importiert, weil „{entry:.80}“ darin auf einen Ort außerhalb des Projekts verweist.
zip_has_password: „{name}“ hat ein Passwort. Entpacke die Datei selbst in den Ordner deiner Projekte.
zip_unusual: „{name}“ ist ungewöhnlich gepackt. Entpacke die Datei selbst in den Ordner deiner Projekte.
zip_too_large: >-
  „{name}“ enthält mehr als {megabytes:,} MB. Wenn du der Datei vertraust, entpacke sie selbst in den Ordner deiner
  Projekte.
zip_too_many: >-
  „{name}“ enthält mehr als {most:,} Dateien. Wenn du der ZIP-Datei vertraust, entpacke sie selbst in den Ordner
  deiner Projekte.

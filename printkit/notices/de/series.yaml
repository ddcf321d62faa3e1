# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/series.yaml.
volumes_missing:
  one: >-
    Band {volume} könnte ein Rätsel aus Band {missing:and} wiederholen, zu dem {folder} unter diesem Titel oder
    Dateinamen kein Verzeichnis hat. Gib sein PDF oder seine Rätseldatei bei `exclude` an. Gibt es ihn noch nicht,
    erstelle ihn zuerst.
  other: >-
    Band {volume} könnte ein Rätsel aus den Bänden {missing:and} wiederholen, zu denen {folder} unter diesem Titel
    oder Dateinamen kein Verzeichnis hat. Gib von jedem das PDF oder die Rätseldatei bei `exclude` an. Erstelle
    zuerst die, die es noch nicht gibt.
book_volumes_missing: >-
  {problem} Nimmst du Wiederholungen aus einem verlorenen Band in Kauf, setze `first_volume={volume}`.
weeks_missing: >-
  Woche {volume} könnte ein Rätsel wiederholen, da in {folder} unter diesem Titel frühere Wochen fehlen
  ({missing:and}). Erstelle sie zuerst,
  oder gib ihre PDFs bei `exclude` an. Nimmst du Wiederholungen in Kauf, setze `first_volume={volume}`.
recorded: Die Rätsel sind in {folder} verzeichnet. Behalte diesen Ordner, damit kein anderer Band sie wiederholt.
made_again: Das sind dieselben Rätsel wie beim letzten Mal für Band {volume}. Neue gibt es mit `volume={next}`.
isbn_taken: Diese ISBN gehört zu Band {volume} und wird daher weggelassen. Jeder Band braucht eine eigene.
changed: Ein anderer Vorgang hat inzwischen die Verzeichnisse in {folder} geändert. Erstelle es noch einmal.
damaged: >-
  Dieses Verzeichnis eines Bandes ist beschädigt. Ersetze es durch eine Kopie. Oder entferne es und gib beim
  nächsten Band das PDF dieses Bandes bei `exclude` an.
newer_format: Dieses Verzeichnis hat das Format {format} eines neueren printkit. Aktualisiere printkit, um es zu lesen.
too_many: Ein Band oder Projekt bewahrt seine Rätsel auf und fasst daher höchstens {most:,}, nicht {count:,}.
no_next_volume: Einen nächsten Band gibt es nur für ein Buch oder für Rätselbögen.
section_ruled_out: "`exclude` oder ein anderer Band schließt alle Rätsel dieses Abschnitts aus. Gib andere an."
part_ruled_out: "`exclude` oder ein anderer Band schließt {count:,} der {total:,} Rätsel dieses Abschnitts aus."
excluded_yaml: >-
  {name} beschreibt ein Buch, enthält aber nicht seine Rätsel. Gib bei `exclude` das daraus erstellte PDF an oder
  die Datei NAME{ending} daneben.
no_list: >-
  {file} enthält keine Rätsel. Ist es ein Buch für einen Druckdienst, stehen sie in {list}: Lege diese Datei
  daneben, oder gib die ZIP-Datei an, in der beide kamen.
in_excluded: "{problem}"
in_zip: "In {file}: {problem}"
empty_zip: "{file} enthält keine Rätsel. Gib die ZIP-Datei eines Buchs oder von Bögen als PDF, Text oder JSON an."
large_zip: "{file} ist entpackt größer als {megabytes:,} MB. Entpacke die Datei und gib die Dateien mit den Rätseln an."
bad_zip: "{file} lässt sich nicht als ZIP-Datei lesen. Entpacke sie und gib die Dateien mit den Rätseln an."

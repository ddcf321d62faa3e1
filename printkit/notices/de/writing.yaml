# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/writing.yaml.
failed: "{file} lässt sich nicht schreiben: {reason}. Keine vorhandene Datei wurde beschädigt."
denied: >-
  {file} lässt sich nicht schreiben: {reason}. Ist die Datei in einem anderen Programm geöffnet, schließe sie. Keine
  vorhandene Datei wurde beschädigt.
read_only_folder: Der Ordner {folder} ist schreibgeschützt. Wähle bei `output` einen anderen.
bad_output: Nach {output} lässt sich nicht schreiben. Gib eine gewöhnliche Datei oder einen Ordner an.
not_a_file: >-
  {file} lässt sich nicht schreiben, weil es keine gewöhnliche Datei ist. Wähle bei `output` einen anderen Namen.
is_input: "{file} ist eine der Eingabedateien. Wähle bei `output` einen anderen Namen."
read_only: "{file} ist schreibgeschützt. Wähle bei `output` einen anderen Namen."
needs_folder: Hier entsteht ein Ordner, aber {output} ist ein Dateiname.
exists: "{file} gibt es schon. Entferne die Datei, oder wähle bei `output` einen anderen Namen."
not_ours: >-
  Das würde {file} ersetzen, und die Datei stammt nicht erkennbar von printkit. Entferne sie, oder wähle bei
  `output` einen anderen Namen.
stale: >-
  {file} bliebe liegen und würde nicht zur neuen Datei {main} passen. Entferne die alte, oder wähle bei `output`
  einen anderen Namen.
other_pictures: "{folder} enthält außerdem {total:#picture} aus anderer Quelle, etwa {name}."
busy: Ein anderes printkit ändert gerade {folder}. Versuche es gleich noch einmal.

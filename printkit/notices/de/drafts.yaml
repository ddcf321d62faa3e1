# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/drafts.yaml.
number_needs_file: Eine Nummer wählt ein Rätsel aus einer Datei. Gib bei `source` auch die Datei an.
no_such_kind: "{file} enthält kein solches {kind}. Lass die Art weg, um zu nehmen, was darin steht."
no_such_size: "{file} enthält kein solches {size}×{size}-Rätsel. Lass `grid` weg, um zu nehmen, was darin steht."
several_puzzles: "{file} enthält {count:,} Rätsel. Wähle eines mit `number`."
no_clues: Ein {kind} hat keine Vorgaben.
impossible: Der Entwurf hat keine Lösung und lässt sich daher nicht vervollständigen.
impossible_because: Der Entwurf hat keine Lösung und lässt sich daher nicht vervollständigen. {reason}
no_clue_fits: Keine Vorgabe passt zu den Karten in {line}. Ändere eine Karte.
not_completed: >-
  Der Entwurf ließ sich nicht vervollständigen. Entferne oder lockere eine Vorgabe, oder lege eine weitere Karte.

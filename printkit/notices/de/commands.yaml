# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/commands.yaml.
offset_saved: Ab jetzt werden Rückseiten beim Wenden über die {flip:@} Kante um {offset} verschoben.
scale_saved: Ab jetzt gleichen Kartensätze und Spielsets einen Druck mit {scale} aus.
paper_saved: Ab jetzt ist {paper:@} das Standardpapier.
paper_forgotten: Ab jetzt gilt das Standardpapier deines Systems.
explain_needs_pages: >-
  `explain` zeichnet Seiten, und das Format {format} hat keine. Erstelle ein PDF, oder lass `output` weg, um Text zu
  bekommen.
with_solutions: "{total:#puzzle} mit Lösung."

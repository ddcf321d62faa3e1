# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/sheets.yaml.
handout: "{total:#puzzle} auf {sheets:#sheet} ({paper:@}): {parts:and}."
pages_of_lessons: "{total:#page} mit Lektionen"
pages_of_puzzles: "{total:#page} mit Rätseln"
pages_of_hints: "{total:#page} mit Tipps"
pages_of_solutions: "{total:#page} mit Lösungen"
solutions: "{total:#solution} auf {sheets:#sheet} ({paper:@})."
walkthroughs: "{total:#walkthrough} auf {sheets:#sheet} ({paper:@})."
single_sided: "{actual_size}, einseitig."
fillable: Oder fülle die Datei in einem PDF-Programm aus, speichere sie und prüfe sie mit „printkit check“.
bare: "{total:#puzzle}, jeweils zugeschnitten in einer eigenen Datei, ohne Regeln."
bare_with_solutions: "{total:#puzzle} und {total:#solution}, jeweils zugeschnitten in einer eigenen Datei, ohne Regeln."
html_with_hints: >-
  {total:#puzzle} zum Lösen in jedem Browser, auch offline. Die Seite gibt Tipps und enthält daher die Lösungen.
html: "{total:#puzzle} zum Lösen in jedem Browser, auch offline. Die Seite enthält keine Lösungen."
text: "{total:#puzzle} mit nachweislich genau einer Lösung."
seed: "Startwert {seed}: Mit `seed={seed}` entstehen dieselben Rätsel wieder."
pack_too_short: >-
  Der Kartensatz „{pack}“ hat keine Buben, Damen und Könige, die ein {size}×{size}-{kind} braucht. Er eignet sich
  für Cardoku mit `grid=4`, 5 oder 6.
pieces_need_a_page: Karten zum Ausschneiden brauchen eine Seite je Rätsel. Lass `per_page` oder `pieces` weg.
layout_without_pieces: >-
  Dieses Layout hat keine Box namens piece und kann `pieces` daher nicht drucken. Lass es das eingebaute Layout
  seines Rätsels erweitern.
fillable_needs_pdf: Nur ein PDF lässt sich ausfüllen. Lass `fillable` oder das Format {format} weg.
hints_need_pages: >-
  `hints` braucht Seiten, und das Format {format} hat keine. Versuche „printkit hint“ mit der gespeicherten Datei.
lesson_needs_pages: >-
  `lesson` braucht Seiten, und das Format {format} hat keine. Erstelle ein PDF, oder lass die Lektion weg.
bare_alone: "`bare` liefert nur Rätsel und Lösungen. Lass `hints` und `lesson` weg."
per_page: Eine Seite fasst {choices:or} Rätsel, nicht {given}.
layout_for_other_part: Das Layout {layout} ist für „{part}“. Nimm eines, das {kind} erweitert.
layout_for_other_kind: Das Layout {layout} ist für {other}. Nimm eines, das {kind} erweitert.
layout_not_for_lessons: Das Layout {layout} ist nicht für diese Seiten. Nimm eines, das lesson erweitert.
too_large_for_paper:
  one: Ein {size}×{size}-{kind} passt nicht auf {paper:@}.
  other: "{count} {kind}-Rätsel mit {size}×{size} Feldern passen nicht auf {paper:@}."
too_large_for_paper_with_options:
  one: Ein {size}×{size}-{kind} passt mit dieser Wahl für {options:and} nicht auf {paper:@}.
  other: "{count} {kind}-Rätsel mit {size}×{size} Feldern passen mit dieser Wahl für {options:and} nicht auf {paper:@}."
too_large_for_book:
  one: Ein {size}×{size}-{kind} passt nicht in den Textbereich dieses Buchs ({area:@}).
  other: "{count} {kind}-Rätsel mit {size}×{size} Feldern passen nicht in den Textbereich dieses Buchs ({area:@})."
too_large_for_book_with_options:
  one: >-
    Ein {size}×{size}-{kind} passt mit dieser Wahl für {options:and} nicht in den Textbereich dieses Buchs
    ({area:@}).
  other: >-
    {count} {kind}-Rätsel mit {size}×{size} Feldern passen mit dieser Wahl für {options:and} nicht in den
    Textbereich dieses Buchs ({area:@}).
crowded_large_print: Mit mehreren {kind} auf einer Seite dieser Größe wird der Großdruck eng. Mit `per_page=1` liest er sich leichter.
try_fewer:
  one: eines pro Seite drucken
  other: "{count} pro Seite drucken"
try_larger_page: eine größere Seite wählen
try_paper: "`paper={paper}` wählen (das kleinste, das reicht)"

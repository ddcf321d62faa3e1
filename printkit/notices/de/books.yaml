# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/books.yaml.
not_isbn: "„{text}“ ist keine ISBN: Sie hat 13 oder 10 Ziffern und endet mit der Prüfziffer."
isbn_prefix: "„{text}“ kann keine ISBN sein: Mit 13 Ziffern beginnt sie mit 978 oder 979."
wrong_per_page: Bei `per_page` steht „{text:.60}“, möglich ist aber nur {choices:or}.
no_cover_picture: gib bei `cover_picture` auch das Bild an.
empty_cover: >-
  ein Umschlag ohne Text braucht ein Bild: Stelle `cover_picture_fills` auf front (Vorderseite) oder wrap (rundum).
no_language_file: die Sprachdatei {file} gibt es nicht.
no_spine_figure: für das Papier „{stock}“ fehlt die Dicke.
wrong_layout: >-
  Das Layout {layout} ist für „{part}“. Das Layout eines Buchs erweitert book, und der Schlüssel `puzzle_layouts`
  nennt die seiner Rätsel.
wrong_hints: Bei `hints` steht „{name:.60}“. Möglich sind yes, no oder eine Auswahl aus {levels:and}.
no_hinted_puzzles: Das Buch hat kein Rätsel der Stufe {levels:@or} und daher keine Tipps.
not_values: "`{key}` muss ein Wert oder eine Liste von Werten sein."
no_puzzles: ein Buch braucht mindestens einen Abschnitt mit Rätseln oder Partien.
text_and_file: gib entweder „text“ oder „file“ an, nicht beides.
wrong_own_file: >-
  {name} muss ein PDF oder eine Textdatei mit der Endung {endings:or} sein. Exportiere die Datei als PDF.
pages_without_pdf: „pages“ wählt Seiten aus einem PDF. Gib es mit „file“ an.
puzzles_and_own_pages: >-
  „{name}“ gilt für Rätsel, aber dieser Abschnitt hat „text“ oder „file“. Mache daraus zwei Abschnitte.
no_own_text: diese eigenen Seiten sind leer. Gib ihnen „text“ oder mit „file“ eine Datei, die Text enthält.
no_such_pages: „{text:.60}“ nennt keine Seiten von {file}. Die Datei hat {total:#page}. Schreibe zum Beispiel 1-2,5.
own_pages_limit: Ein Buch nimmt aus einem PDF höchstens {most:,} Seiten auf, nicht {count:,}.
class_not_loose: >-
  `days` ergibt lose Blätter für eine Klasse und eignet sich nicht für {binding:@}. Wähle `binding=loose` oder
  `binding=screen`.
days_limit: "`days` muss {least} bis {most} Tage nennen, nicht {count:,}."
wrong_copies: Bei `copies` steht „{text:.60}“, möglich sind aber nur ganze Zahlen von 1 bis {most}.
copies_for_groups: >-
  Bei `copies` stehen {given} Zahlen. Gib eine für alle Gruppen an oder eine je Gruppe: Diese Klasse hat {groups}.
uneven_days: >-
  diese Gruppe hat {total:#puzzle}, und das geht bei {days} Tagen nicht auf. Gib für jeden Tag gleich viele an.
symbol_twice: zwei Gruppen haben das Symbol {symbol}. Gib jeder ein eigenes.
no_symbol_left: nur {most} Gruppen bekommen von selbst ein Symbol. Gib dieser eines mit „symbol“.
unused_key: „{key}“ hat für {binding:@} keine Wirkung.
not_fillable: Nur ein Buch für den Bildschirm lässt sich ausfüllen. Für {binding:@} gibt es keine Formularfelder.
backs_not_at_home: "`backs` gilt für Bücher, die du zu Hause beidseitig druckst, nicht für {binding:@}."
page_reduced: >-
  Seiten von {wanted:@} passen bei dieser Bindung nicht auf das Papier ({paper:@}). Sie messen daher {size:@}.
margins_too_wide: >-
  Eine Seite von {size:@} ist zu klein für ihre Ränder. Wähle eine größere Seite oder einen schmaleren Rand.
lessons_left_out: Einige Lektionen entfallen, weil ihre Bilder nicht auf Seiten von {size:@} passen.
too_long: >-
  Dieses Buch kommt auf {pages:,} Seiten, aber {binding:@} erlaubt höchstens {most:,}. Nimm weniger Rätsel, oder
  erhöhe `per_page`. Auch bei `hints`, `lessons` oder `openers` lassen sich Seiten sparen.
too_many_puzzles: >-
  Dieses Buch kommt auf über {pages:,} Seiten, aber {binding:@} erlaubt höchstens {most:,}. Nimm weniger Rätsel,
  oder erhöhe `per_page`.
with_advice: "{problem} {advice:@}"
too_short: >-
  Dieses Buch kommt auf {pages} Seiten, aber {binding:@} braucht mindestens {least}. Ergänze {more:#page} mit
  Rätseln, oder schreibe „binding: booklet“.
no_kind: >-
  ein Abschnitt braucht `kind` ({kinds:or}), bei `game` ein Spiel zum Austeilen oder bei `source` eine Datei mit
  Rätseln.
in_puzzle_file: "{problem}"
repeated_puzzle: Rätsel {number} steht schon in Abschnitt {section}. Nimm eines heraus.
puzzles: "{total:#puzzle}"
deals: "{total:#deal}"
summary: "{held:and} in einem Buch im Format {page:@}, mit Startwert {seed}."
class_summary: Ein Klassensatz mit {days} × {groups} (Tage × Gruppen), mit Startwert {seed}.
teachers_pages:
  one: Seite {first} enthält die Lösungen und verrät, welche Gruppe welche ist. Teile sie nicht aus.
  other: >-
    Die Seiten {first} bis {last} enthalten die Lösungen und verraten, welche Gruppe welche ist. Teile sie nicht
    aus.
parts: "Seiten: {parts:commas}."
part_covers: Umschlag {total:,}
part_title: Titel {total:,}
part_contents: Inhalt {total:,}
part_own: Text und eigene {total:,}
part_lessons: Lektionen {total:,}
part_openers: Auftaktseiten {total:,}
part_puzzles: Rätsel {total:,}
part_deals: Partien {total:,}
part_hints: Tipps {total:,}
part_solutions: Lösungen {total:,}
part_notes: Notizen {total:,}
part_blank: leer {total:,}
on_screen: "{pages:,} Seiten. {instructions:@}"
fill_in: Fülle es in einem PDF-Programm aus, speichere es und prüfe es mit „printkit check“.

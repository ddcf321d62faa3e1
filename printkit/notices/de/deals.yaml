# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/deals.yaml.
level_without_levels: Für `level` müssen die Partien eingestuft werden. Lass `level` oder `no_levels` weg.
not_a_number: „{given:.60}“ ist keine Nummer einer Partie. Schreibe zum Beispiel 1-20,617.
comma_in_number: >-
  „{given}“ kann eine Nummer sein oder mehrere. Schreibe {number}, oder setze hinter jedes Komma ein Leerzeichen.
too_many: Auf einmal gehen höchstens {most:,} Partien, nicht {count:,}.
too_many_to_print: Ein Dokument fasst höchstens {most:,} Partien, nicht {count:,}.
unwinnable:
  one: Partie {numbers:and} von {title} geht nicht auf, wie man sie auch spielt.
  other: Die Partien {numbers:and} von {title} gehen nicht auf, wie man sie auch spielt.
undecided:
  one: "Ob Partie {numbers:and} von {title} aufgeht, ist offen: Die Suche gab auf, bevor sie eine Lösung fand."
  other: "Ob die Partien {numbers:and} von {title} aufgehen, ist offen: Die Suche gab auf, bevor sie eine Lösung fand."
both_verdicts: "{first} {second}"
not_printed: "{problem} Gedruckt werden nur Partien, die aufgehen. Gib daher andere an."
all_ruled_out: Jede dieser Partien ist ausgeschlossen oder steht in einem anderen Band oder Abschnitt. Gib andere an.
some_ruled_out:
  one: "Partie {numbers:and} von {game} entfällt: Sie ist ausgeschlossen oder steht in einem anderen Band oder Abschnitt."
  other: "Die Partien {numbers:and} von {game} entfallen: Sie sind ausgeschlossen oder stehen in einem anderen Band oder Abschnitt."
not_a_deal: eine Partie braucht bei „game“ den Namen ihres Spiels und bei „number“ eine ganze Zahl.
cards_too_small: Die Karten von {title} wären in einem Bild von {room:@} zu klein zum Lesen.
number_without_game: „number“ nennt Partien, daher braucht der Abschnitt „game“. Für fertige Rätsel nimm „library“.
key_for_puzzles: „{name}“ gilt für Rätsel, aber dieser Abschnitt hat „game“. Mache daraus zwei Abschnitte.
named_and_chosen: „{name}“ hat keinen Einfluss auf Partien, die „number“ nennt. Lass eines von beiden weg.
in_class_pack: ein Klassensatz nimmt nur Rätsel auf. Bögen mit Partien druckst du mit „printkit deals“.
needs_own_cards: "{title} lässt sich nicht mit einem gewöhnlichen Blatt spielen. Wer das Buch kauft, muss die Karten selbst herstellen."
handout: "{total:#deal} auf {sheets:#sheet} ({paper:@}): {parts:and}."
pages_of_guide: "{total:#page} zum Auslegen"
pages_of_deals: "{total:#page} mit Partien"
pages_of_solutions: "{total:#page} mit Lösungen"
winnable: "{total:#deal}, jeweils mit einer nach den Regeln nachgespielten Lösung."
judged: "{total:#deal}, jeweils mit Ergebnis."
seed: "Startwert {seed}: Mit `seed={seed}` werden dieselben Partien wieder gewählt."
larger_page: ein größeres Seitenformat wählen

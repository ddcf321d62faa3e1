# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/moves.yaml.
nowhere: Eine Karte muss auf einen anderen Stapel wechseln.
no_card: Diese Karte liegt dort nicht.
no_score_left: Der Punktestand ist bei 0, das Spiel ist verloren.
only_turned: Die Karten des Talons werden einzeln aufgedeckt.
no_redeal: Du darfst den Talon nicht noch einmal durchgehen.
early_redeal: Die aufgedeckten Karten gehen alle zusammen zurück, sobald der Talon leer ist.
stays: Eine Karte, die dort liegt, bleibt dort.
face_down: Eine verdeckte Karte darf nicht bewegt werden.
covered: Auf dieser Karte liegen andere, daher darf sie nicht bewegt werden.
takes_nothing: Dorthin darf keine Karte.
wrong_source: Eine Karte von diesem Stapel darf nicht dorthin.
full:
  one: Auf diesen Platz passt nur eine Karte.
  other: Auf diesen Stapel passen nur {count} Karten.
not_built_on: Dort darf keine Karte auf eine andere.
wrong_rank: Die nächste Karte dort muss den Wert {ranks:or} haben.
nothing_follows: Auf die Karte dort folgt kein Wert mehr.
same_suit: Die nächste Karte dort muss dasselbe Symbol haben.
alternate: Die nächste Karte dort muss die andere Farbe haben.
stays_empty: Dieser Platz bleibt leer.
wrong_first_rank: Die erste Karte dort muss den Wert {rank} haben.
wrong_first_suit: Die erste Karte dort muss zur Sorte {suit:@} gehören.
out_of_order: Diese Stapel müssen der Reihe nach begonnen werden.
wrong_gap: Diese Karte passt nicht zu den Nachbarn der Lücke.
one_at_a_time: Dorthin darf immer nur eine Karte auf einmal.
not_a_run: Diese Karten sind keine Folge und dürfen nicht zusammen bewegt werden.
run_too_long:
  one: Der freie Platz reicht nur, um eine Karte zu bewegen.
  other: Der freie Platz reicht nur, um {count} Karten zusammen zu bewegen.
no_move: Diese Karte hat keinen erlaubten Zug.
table_closed: printkit hat dieses Spiel nicht mehr geöffnet. Lade die Seite neu.
no_win: Mit diesen Zügen geht Partie {number} nicht auf.

# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/layout_parts.yaml.
unknown: die Seite
back: die Rückseite einer Karte
book: eine Buchseite oder ein Teil des Umschlags
book_marks: der Bereich der Marken auf einem Buchbogen
box: eine Fläche der Schachtel
calibration: eine Seite des Kalibrierbogens
deal_card: eine kleine Karte im Bild einer Partie
deals: eine Seite mit Partien oder ihren Lösungen
face: die Vorderseite einer Karte
joins: der Bereich der Marken um ein Teilstück des Spielplans
lane: der Bereich für eine Kartenspalte auf dem Spielplan
lesson: eine Seite einer Lektion oder eines Lösungswegs
mat: der Rahmen eines Spielplans
move: der Bereich um die Karten eines Regelbeispiels
pattern: eine Kachel im Muster eines Spielplans
pile: eine Karte, ein leerer Platz oder eine Überschrift im Schaubild der Regeln
place: ein Platz auf dem Spielplan oder der Hinweis darüber
puzzles: eine Seite mit Rätseln, Tipps oder Lösungen
record: der Ergebnisbogen
ruler: der Streifen neben den Karten
rules: eine Seite der Regeln
rules_card: eine Seite der Regelkarte
score: der Wertungsbogen
sheet: ein Bogen mit einem Spielplan oder einer Schachtel

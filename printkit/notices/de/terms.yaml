# Von einem Sprachmodell übersetzt. Erläuterungen stehen in ../en/terms.yaml.
easy: Leicht
medium: Mittel
hard: Schwer
expert: Profi
long: lange
short: kurze
grid: Gitter
solution: Lösung
attempt: Versuch
rules: Regeln
cards: Karten
mat: Spielplan
score: Wertungsbogen
box: Schachtel
starter_deals: Partien
record: Ergebnisbogen
rules_card: Regelkarte
spades: Pik
hearts: Herz
diamonds: Karo
clubs: Kreuz
flowers: Blumen
drops: Tropfen
trees: Bäume
stars: Sterne
moons: Monde
bells: Glocken
leaves: Blätter
gems: Edelsteine
shields: Schilde
colour: Farbe
black: Schwarz
red: Rot
blue: Blau
green: Grün
yellow: Gelb
orange: Orange
purple: Lila
pink: Rosa
brown: Braun
teal: Petrol
booklet: ein geklammertes Heft
signatures: ein fadengeheftetes Buch
punched: ein gelochtes Buch
loose: eine Loseblattsammlung
screen: ein Buch für den Bildschirm
booklet_too_long: Oder nimm als Bindung signatures, punched, kdp oder lulu.
booklet_instructions: >-
  Staple die Bögen der Reihe nach, falte sie zusammen und klammere sie an den beiden Marken in der Mitte durch den
  Falz.
signatures_instructions: >-
  Falte die Bögen jeder Lage zusammen, staple die Lagen nach den Nummern am Falz und nähe durch die markierten
  Löcher.
punched_instructions: Staple die Bögen der Reihe nach und loche den breiten Rand für ein Ringbuch oder eine Spirale.
screen_instructions: Inhaltsverzeichnis und Seitenverweise sind Links, und jedes Rätsel hat ein Lesezeichen.
kdp_instructions: >-
  Lade die erste Datei als Manuskript hoch und die zweite als Umschlag, auf den KDP den Barcode druckt. Druckdienste
  ändern ihre Regeln: Prüfe beide in der Vorschau von KDP.
lulu_instructions: >-
  Lade die erste Datei als Innenteil hoch und die zweite als Umschlag. Druckdienste ändern ihre Regeln: Prüfe beide
  in der Vorschau von Lulu.
checking: Prüfen
deals: Partien
files: Dateien
hints: Tipps
levels: Stufen
pages: Seiten
pictures: Bilder
positions: Stellungen
puzzles: Rätsel
solving: Lösen
zipping: Packen
royal_flush: Royal Flush
straight_flush: Straight Flush
straight_suit: Flush
full_house_value: Full House
full_house_suit: Farbenhaus
straight_sequence: Große Straße
quad_sequence: Kleine Straße
quad_suit: Farbvierer
quad_values: Vierling
triple_sequence: Ministraße
triple_suit: Farbdreier
triple_value: Drilling
two_pairs: Doppelpaar
a_pair: Paar
Playing cards: Spielkarten
Number cards: Zahlenkarten

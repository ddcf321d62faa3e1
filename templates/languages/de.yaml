# Alles, was printkit auf Deutsch druckt. Von einem Sprachmodell übersetzt, nicht muttersprachlich geprüft.
# Ändere nur den Text hinter den Doppelpunkten; Schlüssel und {Platzhalter} bleiben. Gedruckt wird mit --language DATEI.
# **Das** wird fett, und {A}, {J}, {Q} und {K} stehen für die Buchstaben unter `letters`.
# In "geraden Anführungszeichen" beginnt \n eine neue Zeile, und \_ ist ein Leerzeichen ohne Umbruch.
# `one` ist die Einzahl, `other` die Mehrzahl. Wo ein Text steht, erklärt die englische Datei: printkit templates en
description: Deutsch
locale: de
letters: {A: A, J: B, Q: D, K: K}
spine: up

# Begriffe der Rätsel: Feld, Zeile, Spalte, Reihe (Zeile oder Spalte), Lücke, Wert, Farbe (♠ ♥ ♦ ♣), Folge, Nachbar,
# Vorrat (die einzusetzenden Karten), Notiz, Vorgabe (was eine Reihe enthalten muss), Tipp (eine Hilfe).

kind: {cardoku: Cardoku, crosscards: CrossCards}
level: {easy: Leicht, medium: Mittel, hard: Schwer, expert: Profi, beyond: Extrem}

technique:
  only_card: Einzige Karte
  only_place: Einziger Platz
  forced_gap: Pflichtfeld
  either_way: So oder so
  reserved_cards: Reservierte Karten
  partner_cells: Partnerfelder
  partner_cards: Partnerkarten
  what_if: Probezug
  on_trust: Ohne Beweis

technique_meaning:
  only_card: "Alle übrigen Karten bis auf eine verletzen in diesem Feld eine Regel."
  only_place: "Eine der übrigen Karten passt in kein anderes leeres Feld, also gehört sie hierher."
  forced_gap: "Nur bestimmte Lücken können aufnehmen, was eine Vorgabe verlangt. Also muss es dorthin."
  either_way: "Welche Karte ein Feld auch bekommt, sie verbietet in der Nähe dieselbe Karte. Streiche diese dort."
  reserved_cards: "Ohne bestimmte Karten geht eine Vorgabe nicht auf. Streiche sie überall sonst."
  partner_cells: "Zwei oder drei Felder teilen sich ebenso viele Karten. Kein anderes Feld bekommt sie."
  partner_cards: "Zwei oder drei Karten passen nur in ebenso viele Felder. Keine andere Karte darf dorthin."
  what_if: "Trage eine Karte zur Probe ein und verfolge, was sie erzwingt. Geht es nicht auf, streiche sie."
  on_trust: "Kein kurzer Schluss führt zu dieser Karte. Nimm sie aus der Lösung."

clue_meaning:
  royal_flush: "10 bis Ass\nin einer Farbe"
  straight_flush: "5er-Folge\nin einer Farbe"
  straight_suit: "5 einer Farbe,\nkeine 5er-Folge"
  full_house_value: "3 gleiche Werte\nund ein Paar"
  full_house_suit: "2 Farben:\n3\_+\_2 Karten"
  straight_sequence: 5er-Folge
  quad_sequence: 4er-Folge
  quad_suit: 4 einer Farbe
  quad_values: 4 gleiche Werte
  triple_sequence: 3er-Folge
  triple_suit: 3 einer Farbe
  triple_value: 3 gleiche Werte
  two_pairs: 2 Paare
  a_pair: 2 gleiche Werte
clue_name:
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

typing:
  suits: {spades: P, hearts: H, diamonds: Ka, clubs: Kr}
  advice: "Am Bildschirm: erst den Wert eingeben, dann {spades} (Pik), {hearts} (Herz), {diamonds} (Karo) oder {clubs}
    (Kreuz), etwa 5{spades}."
field_label: "Rätsel {number}, Feld {cell}"

sheet:
  numbered: "{kind} {number}"
  name: Name
  date: Datum
  cards_to_place: Kartenvorrat
  cards_with_spares: Kartenvorrat (einige bleiben übrig)
  cut_out: "Schneide diese Karten aus und lege sie ins Gitter"
  how_to_play: So geht’s
  stuck: "**Du steckst fest?** Passt eine Karte nur in ein Feld, gehört sie dorthin. Notiere, was in jedes Feld passt."
  glossary_entry: "**{clue}:** {meaning}"
  source_and_seed: "printkit {version} · Startzahl {seed}"
  hints_on_page: Tipps auf Seite {hint_page}
  hints_on_page_short: "Tipps: S. {hint_page}"
  solution_on_page: Lösung auf Seite {solution_page}
  solution_on_page_short: "Lösung: S. {solution_page}"
  puzzle_on_page: S. {puzzle_page}
  worked_example: Ein Beispiel
  carry_on: Diese Karten sind im Gitter umrandet. Streiche sie im Vorrat und mach so weiter.
  solutions: Lösungen
  solutions_note: "Fett gedruckt: die eingesetzten Karten."
  hints: Tipps
  hints_note: Hier geht’s weiter.
  route_key: "Fülle die Felder in der Reihenfolge ihrer Nummern; das sind keine Kartenwerte. **C4** heißt Spalte C,
    Zeile 4. Ein Tipp trägt die Nummer seines Felds."
  route_key_short: Fülle die Felder in dieser Reihenfolge. Die Nummern sind keine Werte.
  only_card_sign: "**Einzige Karte**"
  only_place_sign: "**Einziger Platz**"
  ruling_out_sign: Erst Karten ausschließen
  continued: Fortsetzung

sheet_title:
  solutions: Lösungen
  walkthroughs: Lösungswege
  solutions_of: "{title}: Lösungen"
  solution_of: "{title}: Lösung"

cardoku:
  about: Im Gitter fehlen Karten. Setze sie so in die leeren Felder ein, dass drei Regeln erfüllt sind. Es gibt nur eine
    Lösung, und du musst nie raten.
  rules:
    - Setze in jedes leere Feld eine Karte aus dem **Vorrat**, aber keine doppelt.
    - Kein **Wert** (Zahl oder Buchstabe) steht zweimal in einer Zeile oder Spalte.
    - "Nachbarn haben nie **dieselbe Farbe** (das Symbol:\_♠\_♥\_♦\_♣)."
    - "Werte von Nachbarn **folgen nie aufeinander** wie 3\_und\_4."
  all_used: Keine bleibt übrig.
  tips:
    - "**Nachbarn** grenzen mit einer Seite aneinander. Ecken zählen nicht."
    - "**So fängst du an:** Probiere in einem leeren Feld jede Karte. Passt nur eine, trage sie ein und streiche sie im
      Vorrat. Sonst nimm ein anderes Feld."
  brief_rules:
    - Setze in jedes leere Feld eine Karte, aber keine doppelt.
    - Kein **Wert** steht zweimal in einer Zeile oder Spalte.
    - "Nachbarn (Seite an Seite) haben nie **dieselbe Farbe**\_(♠\_♥\_♦\_♣)."
    - Die Werte von Nachbarn **folgen nie aufeinander**.
  ring_note: "Die Werte bilden einen Kreis: **{A}** darf weder neben **2** noch neben **{K}**."
  ace_note: "**{A}** zählt als 1, darf also nicht neben **2** liegen."

crosscards:
  about: Im Gitter fehlen Karten. Setze sie so in die leeren Felder ein, dass jede Zeile und jede Spalte ihre Vorgabe
    erfüllt. Es gibt nur eine Lösung, und du musst nie raten.
  rules:
    - Setze Karten aus dem **Vorrat** so in die leeren Felder, dass jede Zeile und Spalte ihre Vorgabe erfüllt. Nimm
      keine doppelt.
    - Die Vorgabe ist **fett** gedruckt, darunter steht nur ihr Name. „3 einer Farbe“ heißt **mindestens** 3.
    - "In einer **Folge** schließen die Werte aneinander an: {A}, 2, 3 … 10, {J}, {Q}, {K}. Die Anordnung ist immer egal."
    - Ein **Ass** kann niedrig sein und vor der 2 stehen.
    - Oder es ist hoch und steht nach dem König.
    - "Beides zugleich geht nicht: {K}-{A}-2 ist keine Folge."
  all_used: Keine bleibt übrig.
  tips:
    - "Der **Wert** ist die Zahl oder der Buchstabe, die **Farbe** das Symbol (♠\_♥\_♦\_♣). Ein **Paar** sind 2
      gleiche Werte."
    - "**So fängst du an:** Suche eine Zeile oder Spalte mit wenigen Lücken. Welche Karten fehlen ihr noch?"
  brief_rules:
    - Erfülle die Vorgabe jeder Zeile und Spalte. Nimm keine Karte doppelt.
    - "„3 einer Farbe“ (♠\_♥\_♦\_♣) heißt **mindestens** 3. Die Anordnung ist egal."
    - "7-8-9, {A}-2-3 und {Q}-{K}-{A} sind Folgen, {K}-{A}-2 ist keine."

notation:
  row: {one: "Zeile\_{names}", other: "Zeile\_{names}"}
  column: {one: "Spalte\_{names}", other: "Spalte\_{names}"}
  opening_row: {one: "Zeile\_{names}", other: "Zeile\_{names}"}
  opening_column: {one: "Spalte\_{names}", other: "Spalte\_{names}"}
  steps: {one: "Schritt {numbers}", other: "Schritt {numbers}"}
  # `subject` ist der Nominativ, `object` der Akkusativ.
  sort:
    A: {subject: ein Ass, object: ein Ass, none: kein Ass, only: {one: ein Ass, other: diese Asse}}
    2: {subject: eine 2, object: eine 2, none: keine 2, only: {one: eine 2, other: diese Zweien}}
    3: {subject: eine 3, object: eine 3, none: keine 3, only: {one: eine 3, other: diese Dreien}}
    4: {subject: eine 4, object: eine 4, none: keine 4, only: {one: eine 4, other: diese Vieren}}
    5: {subject: eine 5, object: eine 5, none: keine 5, only: {one: eine 5, other: diese Fünfen}}
    6: {subject: eine 6, object: eine 6, none: keine 6, only: {one: eine 6, other: diese Sechsen}}
    7: {subject: eine 7, object: eine 7, none: keine 7, only: {one: eine 7, other: diese Siebenen}}
    8: {subject: eine 8, object: eine 8, none: keine 8, only: {one: eine 8, other: diese Achten}}
    9: {subject: eine 9, object: eine 9, none: keine 9, only: {one: eine 9, other: diese Neunen}}
    10: {subject: eine 10, object: eine 10, none: keine 10, only: {one: eine 10, other: diese Zehnen}}
    J: {subject: ein Bube, object: einen Buben, none: kein Bube, only: {one: ein Bube, other: diese Buben}}
    Q: {subject: eine Dame, object: eine Dame, none: keine Dame, only: {one: eine Dame, other: diese Damen}}
    K: {subject: ein König, object: einen König, none: kein König, only: {one: ein König, other: diese Könige}}
    spades: {subject: ein Pik, object: ein Pik, none: kein Pik, only: {one: ein Pik, other: diese Pikkarten}}
    hearts: {subject: ein Herz, object: ein Herz, none: kein Herz, only: {one: ein Herz, other: diese Herzkarten}}
    diamonds: {subject: ein Karo, object: ein Karo, none: kein Karo, only: {one: ein Karo, other: diese Karokarten}}
    clubs: {subject: ein Kreuz, object: ein Kreuz, none: kein Kreuz, only: {one: ein Kreuz, other: diese Kreuzkarten}}
  other_than: "{suit} außer {cards}"
  or_else: "{first} oder {second}"
  plus: "{common} und dazu {choices}"
  # Die Verneinung steht hier und nicht in den Sätzen.
  none_of: {several: "weder {others} noch {last}", single: "nicht {list}", sort: "{none}"}

reasoning:
  named: "{technique}: {sentence}"
  wrong_answers:
    one: "Leere zuerst {cells}: Diese Karte ist falsch."
    other: "Leere zuerst {cells}: Diese Karten sind falsch."

  cell:
    same_suit: "{cell} grenzt an {suits}, muss also {open} sein."
    all_suits: "{cell} grenzt an alle vier Farben."
    same_rank:
      one: "{cell} kann {ranks} sein: Der Wert steht schon in der Zeile oder Spalte."
      other: "{cell} kann {ranks} sein: Die Werte stehen schon in der Zeile oder Spalte."
    next_rank: "{cell} grenzt an {neighbours}, kann also {ranks} sein."
    taken: {one: "{cards} ist nun vergeben.", other: "{cards} sind nun vergeben."}
    candidates: {one: "In {cells} passt nur {cards}.", other: "In {cells} passt jeweils nur {cards}."}
    same_candidates: "Für {cell} bleibt die Auswahl gleich."
    recalled: "Wie schon gezeigt, muss {cell} {wanted} sein."
    recalled_from: "Laut {steps} muss {cell} {wanted} sein."
    step_before: Der vorige Schritt schließt jede andere Karte aus.
    steps_before:
      one: Schritt {numbers} schließt jede andere Karte aus.
      other: Die Schritte {numbers} schließen jede andere Karte aus.

  card:
    question: "Wohin passt {card}?"
    same_suit: {one: "{cells} grenzt an {suit}.", other: "{cells} grenzen an {suit}."}
    next_rank: {one: "{cells} grenzt an {neighbours}.", other: "{cells} grenzen an {neighbours}."}
    taken: {one: "{cells} ist nun belegt.", other: "{cells} sind nun belegt."}
    places: {one: "{cards} passt nur in {cells}.", other: "{cards} passen jeweils nur in {cells}."}
    step_before: Der vorige Schritt schließt jedes andere Feld aus.
    steps_before:
      one: Schritt {numbers} schließt jedes andere Feld aus.
      other: Die Schritte {numbers} schließen jedes andere Feld aus.
  lines:
    same_rank: {one: "{opening_lines} hat schon {rank}.", other: "{opening_lines} haben schon {rank}."}
    clue:
      one: "{opening_lines} braucht alle Lücken für andere Karten."
      other: "{opening_lines} brauchen alle Lücken für andere Karten."
    crossing: "Prüfe ihre Lücken anhand der Vorgaben von {lines}."

  noted:
    exactly: {other: "Wie schon gezeigt, kann in {cells} {cards} liegen."}
    exactly_from: {other: "Laut {steps} kann in {cells} {cards} liegen."}
    roughly: "Denk daran, was in {cells} schon ausgeschlossen ist."
    step_before: Denk an den vorigen Schritt.
    steps_before: {one: "Denk an Schritt {numbers}.", other: "Denk an die Schritte {numbers}."}

  line:
    needs: "{opening_line} ({clue}) braucht {fillings}."
    lacks_a_sort: "{opening_line} ({clue}) braucht {fillings}, denn im Vorrat ist {first} mehr."
    lacks_two_sorts: "{opening_line} ({clue}) braucht {fillings}, denn im Vorrat ist {first} und {second} mehr."
    lacks_a_card: "{opening_line} ({clue}) braucht {fillings}, denn {first} ist nicht im Vorrat."
    lacks_two_cards: "{opening_line} ({clue}) braucht {fillings}, denn {first} und {second} sind nicht im Vorrat."
    lacks_more: "{opening_line} ({clue}) braucht bei diesem Vorrat {fillings}."
    needs_the_same: "{opening_line} braucht noch immer dasselbe."
    impossible: "{opening_line} ({clue}) geht mit diesem Vorrat nicht auf."
    takers: {other: "In {line} ist für {wanted} nur in {cells} Platz."}
    few_takers_defeat: {other: "In {line} ist für {wanted} nur in {cells} Platz. Das reicht nicht für {fillings}."}
    no_taker: "In {line} ist für {wanted} kein Platz."
    no_taker_defeats: "In {line} ist für {wanted} kein Platz. Das schließt {fillings} aus."
    stock: {one: "Im Vorrat ist nur noch {sort}: {cards}.", other: "Im Vorrat sind nur noch {sort}: {cards}."}
    stock_that_fits:
      one: "{opening_line} hat keinen Platz für {unfit}. Braucht sie {wanted}, bleibt nur {cards}."
      other: "{opening_line} hat keinen Platz für {unfit}. Braucht sie {wanted}, bleiben nur {cards}."
    stock_defeats: "{opening_line} hat keinen Platz für {unfit}, und der Rest reicht nicht für {fillings}."
    both: "{cell} müsste zugleich {first} und {second} sein. Das schließt {fillings} aus."
    idle: "{cell} kann {choices} sein. Das schließt {fillings} aus."
    reserved:
      one: "Also ist {cards} für {line} reserviert und scheidet überall sonst aus."
      other: "Also sind {cards} für {line} reserviert und scheiden überall sonst aus."

  clash:
    same_suit:
      other: "Jedenfalls kann in {cells} {cards} liegen: Das wäre dieselbe Farbe wie in {source}."
    same_rank:
      other: "Jedenfalls kann in {cells} {cards} liegen: Das wäre derselbe Wert wie in {source}."
    next_rank:
      other: "Jedenfalls kann in {cells} {cards} liegen: Der Wert hätte Abstand 1 zu dem in {source}."
    same_suit_same_rank:
      other: "Jedenfalls kann in {cells} {cards} liegen: Farbe oder Wert wären wie in {source}."
    same_suit_next_rank:
      other: "Jedenfalls kann in {cells} {cards} liegen: Die Farbe wäre wie in {source}, oder die Werte hätten
        Abstand 1."
    same_rank_next_rank:
      other: "Jedenfalls kann in {cells} {cards} liegen: Der Wert wäre wie in {source} oder hätte dazu Abstand 1."
    same_suit_same_rank_next_rank:
      other: "Jedenfalls kann in {cells} {cards} liegen: Farbe oder Wert wären wie in {source}, oder die Werte
        hätten Abstand 1."

  cases:
    question: {other: "Passt {cards} in {cells}?"}
    same_suit: "Nicht mit {choices} in {source}: Die Farbe wäre gleich."
    same_rank: "Nicht mit {choices} in {source}: Der Wert wäre doppelt."
    next_rank: "Nicht mit {choices} in {source}: Die Werte würden aufeinanderfolgen."
    so: {other: "Also kann in {cells} {cards} liegen."}

  so:
    last_card: "Die letzte Karte, {card}, kommt in {cell}."
    only_card: "Also passt nur {card} in {cell}."
    only_place: "Also gehört {card} in {cell}."
    forced_gap: {one: "In {cells} gehört also {wanted}.", other: "In {cells} gehört also jeweils {wanted}."}
    partner_cells: "{cells} teilen sich diese Karten, kein anderes Feld bekommt sie."
    partner_cards: "{cards} teilen sich diese Felder, keine andere Karte kommt hinein."
    what_if: "Eine Sackgasse! Also scheidet {card} in {cell} aus."
    on_trust: "Hier hilft kein kurzer Schluss, darum ohne Beweis: In {cell} gehört {card}."

  what_if:
    suppose: "Angenommen, in {cell} liegt {card}."
    cell_had: "Für {cell} blieb nur {cards}."
    card_had: "{card} passte nur in {cells}."
    cell_forced: "Dann bliebe für {cell} nur {card}."
    card_forced: "Dann käme {card} in {cell}."
    no_card: "Dann bliebe für {cell} keine Karte."
    no_place: "Dann bliebe für {card} kein Platz."

nudge:
  line_needs:
    rank: {one: "Welchen Wert braucht {line} für „{clue}“?", other: "Mit welchen Werten kommt {line} auf „{clue}“?"}
    suit:
      one: "Welche Farbe braucht {line} für „{clue}“?"
      other: "Zähle die Farben in {line}: Was fehlt für „{clue}“?"
    card: {one: "Was fehlt in {line} noch für „{clue}“?", other: "Welche Karten fehlen in {line} für „{clue}“?"}
  which_card: "Welche Karte passt also in {cell}?"
  only_card: "Prüfe Nachbarn, Zeile und Spalte von {cell}: Welche Karte passt noch?"
  only_card_by_clues:
    one: "Überlege, was {lines} braucht: Welche Karte passt dann in {cell}?"
    other: "Überlege, was {lines} brauchen: Welche Karte passt dann in {cell}?"
  find_cards: "Notiere, was in {cells} passt."
  find_suit: "Suche jede {suit}-Karte, die in {cell} passt."
  find_few: {one: "Suche die Karte, die in {cell} passt.", other: "Suche die {count} Karten, die in {cell} passen."}
  which_place: "Probiere sie in {places}: Welche passt nur in {cell}?"
  other_gaps: den anderen Lücken
  kept_out:
    one: "Notiere, was in {cell} passt: Welche dieser Karten lässt {lines} in keine andere Lücke?"
    other: "Notiere, was in {cell} passt: Welche dieser Karten lassen {lines} in keine andere Lücke?"
  forced_gap: "Prüfe, was {line} braucht: Was folgt daraus für {cell}?"
  reserved_cards: "Prüfe, was {line} braucht: Welche Karten sind dafür reserviert?"
  crossed:
    forced_gap:
      one: "Prüfe, was {line} braucht und was {lines} in {gaps} erlaubt: Was folgt für {cell}?"
      other: "Prüfe, was {line} braucht und was {lines} in {gaps} erlauben: Was folgt für {cell}?"
    reserved_cards:
      one: "Prüfe, was {line} braucht und was {lines} in {gaps} erlaubt: Welche Karten sind für {line} reserviert?"
      other: "Prüfe, was {line} braucht und was {lines} in {gaps} erlauben: Welche Karten sind für {line} reserviert?"
  either_way: {other: "Suche die {count} Karten für {source}: Welche Karte schließen sie alle in {cells} aus?"}
  either_way_suit: {other: "Suche die {count} Karten für {source}: Welche Farbe schließen sie alle in {cells} aus?"}
  either_way_rank: {other: "Suche die {count} Karten für {source}: Welchen Wert schließen sie alle in {cells} aus?"}
  partner_cells: "Notiere, was in {cells} passt, und streiche diese Karten überall sonst."
  filling_cards: {other: "Finde {count} Karten, die nur in {cells} passen, und streiche dort alle anderen."}
  try_each: "Probiere in {cell} jede passende Karte und streiche sie, wenn {dead_end}."
  try_and_follow: "Probiere in {cell} jede passende Karte, fülle dann {cells} und streiche sie, wenn {dead_end}."
  dead_end:
    cell: "für {cell} nichts bleibt"
    card: "einer Karte, die in {cells} muss, kein Platz bleibt"
    line: "{line} nicht aufgeht"
  on_trust: "Hier hilft kein kurzer Schluss. Schlag {cell} in der Lösung nach."
  once_more: "Zurück zu {places}: Was kannst du jetzt noch streichen?"
  then_only_card: "Dann passt in {cell} nur eine Karte."
  then_one_place: "Dann bleibt einer Karte nur {cell}."
  then_on_trust: "Schlag dann {cell} nach."
  then_by_clues:
    only_card: "Prüfe dann {lines}: Welche Karte bleibt für {cell}?"
    only_place: "Prüfe dann {lines}: Welche Karte passt nur in {cell}?"
  other_clues: {one: "Beachte die Vorgabe von {lines}.", other: "Beachte die Vorgaben von {lines}."}
  other_hints: {other: "Nutze deine Notizen aus Tipp {numbers}."}

  stop: "{number}"
  route: "Fülle die Felder in dieser Reihenfolge: {stops}."

lesson:
  rules_heading: So geht {kind}
  deck_heading: "{kind} im größeren Gitter"
  techniques_heading: Neue Techniken für {kind}
  right_word: Richtig
  wrong_word: Falsch
  cards_left: Noch im Vorrat
  cards_tried: Im eingekreisten Feld ausprobiert
  row_clue: "**Zeile {line}:** {meaning}."
  column_clue: "**Spalte {line}:** {meaning}."

  suits_title: Werte und Farben
  suits: ["Die Karte 5♥ hat den **Wert** 5 und die **Farbe** Herz. „Farbe“ meint das Symbol, nicht Rot oder Schwarz."]
  spades: Pik
  hearts: Herz
  diamonds: Karo
  clubs: Kreuz
  short_ranks: ["Das sind die **Werte**, der Größe nach. {A} ist das Ass und zählt als 1."]
  all_ranks: ["Das sind die **Werte**, der Größe nach. {A} steht für Ass, {J} für Bube, {Q} für Dame und {K} für König."]
  top_rank: "Bei {size}×{size} reichen sie bis {top}."

  own_rules_title: Die Regeln in Kürze
  advice_title: Gut zu wissen

  writing_title: Karten von Hand schreiben
  writing: ["Buchstaben sind schneller und klarer als Zeichnungen. Schreibe **{spades}** für ♠, **{hearts}** für ♥, **{diamonds}** für ♦ und **{clubs}** für ♣. Aus 5♥ wird **5{hearts}**."]
  pieces_title: So spielst du mit den Karten
  pieces: ["Schneide die Karten unter dem Rätsel aus. Lege eine in ein leeres Feld und prüfe jede Regel. Passt sie nicht, nimm sie weg und probiere eine andere."]

  notes_title: Mach dir Notizen
  notes: ["Rate nie. Bleiben für ein Feld zwei oder drei Karten, notiere sie mit Bleistift und nimm ein anderes Feld."]
  notes_captions:
    - Notiere klein, was passen könnte.
    - Streiche durch, was ausscheidet.
    - Nur noch eine? Die ist es!

  technique_title: "Technik: {technique}"
  only_card_caption: Das Feld mit dem Kreis war leer. Achte auf die markierten Felder.
  partner_cards_caption: Einige Notizen sind weggelassen.
  what_if_caption: "Gepunktet: nur zur Probe gelegt."
  only_place_tip: "**So erkennst du es:** Passen in jedes Feld noch mehrere Karten, wähle eine Karte und probiere sie in
    jedem leeren Feld."
  spares_note: Das geht nicht, wenn ein Rätsel mehr Karten als leere Felder hat.
  partner_cells_tip: "**So erkennst du es:** Suche irgendwo im Gitter zwei Felder, in denen nur dieselben zwei Karten
    notiert sind. Das geht auch mit drei Feldern und drei Karten."
  partner_cards_tip: "**So erkennst du es:** Suche zwei Karten, die in denselben zwei Feldern notiert sind und sonst
    nirgends. Das geht auch mit drei Karten und drei Feldern."
  what_if_tip: "**So erkennst du es:** Hilft sonst nichts, nimm ein Feld mit zwei Notizen oder eine Karte mit zwei
    Plätzen. Trage eine Möglichkeit dünn ein und verfolge sie ein paar Züge. Nur eine Sackgasse beweist etwas. Kommt
    keine, radiere und probiere etwas anderes."

  practice_title: Jetzt du!
  practice:
    - Hier ist dasselbe Rätsel, die erste Karte steht schon drin. Schaffst du den Rest?
    - Mach mit {cell} weiter. Streiche jede eingesetzte Karte im Vorrat durch.
    - Steckst du fest, nimm ein anderes Feld. Hier gibt es immer eines, in das nur eine Karte passt.
  practice_aloud:
    - "Hier ist dasselbe Rätsel, die erste Karte liegt schon. Schaffst du den Rest?"
    - "Zeige auf {cell}. Welche Karte passt dorthin? Sag es laut."
    - "Suche dann für jede andere Karte ein Feld."
  practice_answer: "Lösung: {answers}."
  practice_card: "{card} in {cell}"

  walkthrough_heading: "{kind} {number}, Schritt für Schritt"
  walkthrough_key:
    - "{size}×{size}, Stufe {level}. Achte auf die **markierten** Felder. Eine **eingekreiste** Karte wurde gerade
      eingesetzt, eine **durchgestrichene** scheidet dort aus. Kleine Karten sind Notizen, **…** steht für weitere.
      **C4** heißt Spalte C, Zeile 4."
  what_if_key: ["Eine Karte im **gepunkteten Kreis** liegt nur zur Probe."]
  plain_steps_title: "{technique}: {count} Schritte"
  solution_title: Die Lösung

cardoku_lesson:
  cardoku_cells_title: Felder und ihre Nachbarn
  cardoku_cells:
    - "Eine **Zeile** läuft waagerecht, eine **Spalte** senkrecht. Ein Feld heißt nach Spalte und Zeile: Der Kreis ist
      in **B2**."
    - "**Nachbarn** grenzen mit einer Seite aneinander. **B2** grenzt an die vier markierten Felder. Ecken zählen nicht."

  same_rank_title: Kein Wert zweimal in einer Zeile oder Spalte
  same_rank: [Prüfe die ganze Zeile und die ganze Spalte.]
  same_rank_captions: [Kein Wert doppelt, Zweimal 5 in einer Zeile]
  same_suit_title: Nachbarn haben verschiedene Farben
  same_suit: ["Herz und Karo sind verschiedene Farben, ebenso Pik und Kreuz."]
  same_suit_captions: [Herz neben Karo, Herz neben Herz]
  next_rank_title: Die Werte von Nachbarn folgen nie aufeinander
  next_rank: ["Eine 3 darf also weder neben einer 2 noch neben einer 4 liegen, egal in welcher Farbe."]
  next_rank_captions: ["3 und 5: Abstand 2", "3 und 4: Abstand 1"]
  low_ace_title: Bis 6×6 ist das Ass eine 1
  low_ace: ["Ein Ass darf nicht neben einer 2 liegen, aber neben jedem höheren Wert."]
  low_ace_captions: ["1 und {top}: weit entfernt", "1 und 2: Abstand 1"]
  ring_title: Bei 7×7 folgt das Ass auch auf den König
  ring: ["Die Werte bilden einen Kreis: {Q}, {K}, {A}, 2, 3. Ein Ass darf weder neben einem König noch neben einer 2 liegen."]
  ring_captions: ["{Q} und {A}: Abstand 2", "{K} und {A}: Abstand 1"]

  cardoku_only_card:
    - Wähle ein Feld und probiere dort jede Karte. **A3** etwa grenzt an {A}♠ und 5♣.
    - Pik und Kreuz gehen also nicht. 3♠, 5♠, 2♣ und 6♣ scheiden aus.
    - Spalte A hat schon ein Ass. {A}♦ scheidet aus.
    - Neben einer 5 darf keine 4 liegen. 4♥ scheidet aus.
    - Nur 3♥ passt! Trage sie in **A3** ein. Der Rest kommt in andere Felder.
  cardoku_only_card_caption: 4×4, Werte von {A} bis 6. Das eingekreiste Feld war leer.
  cardoku_only_card_tip: "**So erkennst du es:** Beginne mit einem leeren Feld, das an viele Karten grenzt. Schließe erst
    Farben aus, dann Werte. Passen noch zwei Karten, nimm ein anderes Feld und komm später zurück."
  cardoku_only_place:
    - Wähle eine Karte und probiere sie in jedem leeren Feld. Wohin passt 4♦?
    - "Nicht in **D4**: Zeile 4 hat schon eine 4."
    - "Weder in **B1** noch in **A2**: Beide grenzen an eine 5."
    - Jede Karte braucht einen Platz, also gehört 4♦ in **A1**.
  cardoku_either_way:
    - "**A3** grenzt an ein Karo, dort passt also nur 3♥ oder 4♥."
    - Welche von beiden, weißt du nicht. Aber so oder so ist es ein Herz.
    - "**A4** grenzt an **A3** und kann darum kein Herz sein. Streiche dort 3♥ und 4♥."
    - Für **A4** bleibt nur {A}♦.
  either_way_tip: "**So erkennst du es:** Suche ein Feld mit wenigen Notizen. Was verbieten sie alle? Nur Herzen? Dann
    darf kein Herz daneben liegen. Nur Fünfen? Dann keine weitere 5 in der Zeile oder Spalte und weder 4 noch 6 daneben.
    Nur Vieren und Sechsen? Dann keine 5 daneben."
  two_reasons_title: So oder so, aus zwei verschiedenen Gründen
  two_reasons:
    - In ein Feld passt nur 3♥ oder 6♣. Darf 4♣ daneben liegen? Probiere beides.
    - Beides verletzt eine Regel. Streiche dort also 4♣.
  two_reasons_captions: ["3 und 4: Abstand 1", Kreuz neben Kreuz]
  cardoku_partner_cells:
    - Aus dem Vorrat passt nur 5♠ oder 6♦ in **D2**. Auch in **A4** passen nur diese beiden.
    - Einer der Partner bekommt 5♠, der andere 6♦. Für alle anderen Felder scheiden beide aus.
    - In **C3** passt 4♥ oder 6♦. Streiche 6♦.
    - Für **C3** bleibt nur 4♥.
  cardoku_partner_cards:
    - Wohin passen 5♥ und 5♣? Nicht in Zeile 4, die schon eine 5 hat, und weder neben eine 4 noch eine 6. Es bleiben **D1**
      und **A3**.
    - Die Partner belegen beide Felder. Alle anderen Karten scheiden dort aus.
    - 6♣ passte nur in **D1** oder **D4**. Streiche sie in **D1**.
    - Also gehört 6♣ in **D4**.
  cardoku_what_if:
    - In **B2** passt nur 4♥ oder 4♦. Was wäre mit 4♥?
    - "{A}♥ passt nur in **B1** oder **C4**. Nun grenzt **B1** an ein Herz, also kommt {A}♥ in **C4**."
    - 6♥ passt nur in **A2**, **C4** oder **D4**. Nun ist **C4** belegt, und die anderen beiden grenzen an ein Herz.
    - "Für 6♥ bleibt kein Platz: eine Sackgasse! In **B2** gehört also nicht 4♥, sondern 4♦."

crosscards_lesson:
  crosscards_cells_title: Zeilen, Spalten und Felder
  crosscards_cells:
    - Eine **Zeile** läuft waagerecht, eine **Spalte** senkrecht. Jede ist eine **Reihe** aus fünf Karten, und ihre
      leeren Felder heißen **Lücken**.
    - "Ein Feld heißt nach Spalte und Zeile: Der Kreis ist in **B2**. Die Karte dort muss zu den Vorgaben beider
      markierten Reihen passen."

  run_title: In einer Folge fehlt kein Wert
  run: [Die Karten dürfen durcheinanderliegen und verschiedene Farben haben.]
  run_captions: ["7, 8, 9: eine 3er-Folge", Ohne 8 keine 3er-Folge]
  end_ace_title: Ein Ass beginnt oder beendet eine Folge
  end_ace: ["{A}, 2, 3 ist eine Folge, ebenso {Q}, {K}, {A}. Aber eine Folge geht nie um die Ecke."]
  end_ace_captions: ["{Q}, {K}, {A}: eine 3er-Folge", "{K}, {A}, 2: keine Folge"]

  clues_title: Die Vorgaben
  more_clues_title: Weitere Vorgaben
  clues:
    - "Die markierten Karten erfüllen die Vorgabe. Der Rest ist beliebig, also zählen auch drei Dreien als
      „2\_gleiche\_Werte“."
  clue_name: "**{meaning}** · {clue}"

  crosscards_key:
    - "Kurzschrift für das, was eine Reihe braucht: {J} {J} 4 sind zwei Buben und eine 4, ♥ ♥ zweimal Herz, 5–9 alle
      Werte von 5 bis 9."

  crosscards_only_card:
    - Zeile 2 hat 8, {J} und {Q}. Zur 5er-Folge fehlen ihr eine 9 und eine 10.
    - Spalte A hat schon zweimal Herz. Für 4 einer Farbe muss in beide Lücken, **A1** und **A2**, ein Herz.
    - "**A2** liegt in beiden Reihen, ist also eine 9 oder 10 und zugleich ein Herz."
    - Aus dem Vorrat passt nur 10♥ in **A2**. Trage sie ein.
  crosscards_only_card_tip: "**So erkennst du es:** Beginne mit einer Reihe, die nur eine oder zwei Lücken hat. Überlege,
    was sie braucht, und prüfe dann bei jeder Lücke die kreuzende Reihe."
  crosscards_only_place:
    - Wähle eine Karte und probiere sie in jeder Lücke. Wohin passt {K}♠?
    - "Nicht in **D2**: Zeile 2 braucht nur Herz."
    - "Nicht in **B5** oder **D5**: Zeile 5 hat eine 8, und keine 5er-Folge reicht von 8 bis {K}."
    - Jede Karte braucht einen Platz, also gehört {K}♠ in **B4**.
  crosscards_forced_gap:
    - Spalte B hat dreimal Kreuz und braucht ein viertes, in **B2** oder **B5**.
    - In **B5** geht das nicht, denn Zeile 5 braucht nur Pik.
    - Also muss **B2** ein Kreuz sein. Streiche dort alle Pikkarten.
    - Das einzige Kreuz im Vorrat ist 6♣. Es gehört in **B2**.
  forced_gap_tip: "**So erkennst du es:** Suche einen Wert oder eine Farbe, die eine Reihe unbedingt braucht. Welche ihrer
    Lücken kommt dafür infrage? Die kreuzenden Reihen lassen oft nur eine übrig."
  crosscards_reserved_cards:
    - Spalte B hat eine 10 und einen König. Zur 4er-Folge fehlen ihr Bube und Dame.
    - Der einzige Bube im Vorrat ist {J}♦. Er ist für Spalte B reserviert. Streiche ihn in **C3**.
    - Spalte C braucht noch ein Karo. Für **C3** bleibt nur {Q}♦.
  reserved_cards_tip: "**So erkennst du es:** Zähle die Vorratskarten, die eine Reihe brauchen kann. Reichen sie gerade
    aus, sind sie für diese Reihe reserviert."
  crosscards_partner_cells:
    - Kreuz ist nicht mehr im Vorrat, also braucht Spalte B die vier übrigen Pikkarten.
    - Jede Karte in einer Lücke von Zeile 1 oder 4 braucht eine zweite ihres Werts. Ein zweites Ass oder eine zweite 10
      gibt es im Vorrat nicht. In **B1** und **B4** passt also nur 6♠ oder {J}♠.
    - Die Partner teilen sich beide Karten. Für alle anderen Felder scheiden sie aus.
    - Im Vorrat ist keine 8, also braucht Spalte A für ihre Folge einen Buben. Streiche {J}♠ in **A1**. Es bleibt {J}♦.
  crosscards_partner_cards:
    - Wohin passen {Q}♦ und {K}♦? Nicht in Zeile 1 oder Spalte A, deren Lücken Kreuz brauchen.
    - Nicht in Spalte B, die eine 10 und einen Buben braucht. Es bleiben **E2** und **E4**.
    - Die Partner belegen beide Felder. Alle anderen Karten scheiden dort aus.
    - "{J}♠ passt also nicht in **E2**. Die anderen Lücken brauchen Kreuz, also bleibt nur **B2**."
  crosscards_what_if:
    - Zeile 1 braucht 6♣ und 7♣. Was wäre mit 7♣ in **A1**? Dann kommt 6♣ in **D1**.
    - Nun braucht Spalte A zwei Fünfen für ihr Paar und Spalte D eine 4 und eine 5 für ihre Folge.
    - "Alle Lücken liegen in diesen zwei Spalten. Für 6♠ bleibt kein Platz: eine Sackgasse!"
    - In **A1** gehört also nicht 7♣, sondern 6♣.

play:
  no_script: Dieses Rätsel braucht JavaScript. Öffne die Datei im Browser statt in einer Vorschau oder schalte
    JavaScript ein.
  not_saved: Dieser Browser speichert deinen Spielstand nicht. Lass die Seite geöffnet.

  tools:
    undo: Zurück
    redo: Vor
    notes: Notizen
    check: Prüfen
    hint: Tipp

  erase: Feld leeren
  close: Schließen
  more: Darstellung und mehr
  restart: Neu beginnen
  reveal: Lösung zeigen
  start: Spielen
  next_puzzle: Nächstes Rätsel

  colours: Darstellung
  themes:
    classic: Klassisch
    four_colour: Vierfarbig
    colour_blind: Für Farbenblinde
    mono: Schwarz-Weiß
    own: Wie erhalten

  puzzles: Rätsel
  puzzle: "Rätsel {number}"
  puzzles_solved: {other: "{count} von {total} gelöst"}
  progress: {other: "{count} von {total} eingesetzt"}

  choices: "Karte für {cell}"

  spoken:
    card: {spades: "Pik {rank}", hearts: "Herz {rank}", diamonds: "Karo {rank}", clubs: "Kreuz {rank}"}
    courts: {A: Ass, J: Bube, Q: Dame, K: König}
    grid: Gitter
    empty: "{cell}, leer"
    given: "{cell}, {card}, liegt fest"
    filled: "{cell}, {card}"
    noted: "{cell}, leer. Notizen: {cards}"
    used: "{card}, in {cell}"
    broken: Verletzt eine Regel
    wrong: Falsche Karte
    met: Vorgabe erfüllt

  prompt:
    idle: Wähle eine Karte und dann ein Feld oder umgekehrt.
    card: "Wähle nun ein Feld für {card}."
    cell: "Wähle nun eine Karte für {cell}."
    notes: "Notizen sind an: Gewählte Karten werden nur notiert."
    given: "Die Karte in {cell} liegt fest."
    suit: "Gib nun die Farbe ein: {keys}"
    not_to_place: "{card} ist nicht im Vorrat."
    restarted: Das Gitter ist geleert. „Zurück“ holt deine Karten wieder.
    revealed: Das ist die Lösung.

  broken:
    twice: "In {first} und {second} liegt dieselbe Karte."
    same_rank: "{first} und {second} haben denselben Wert in einer Zeile oder Spalte."
    same_suit: "{first} und {second} sind Nachbarn und haben dieselbe Farbe."
    next_rank: "{first} und {second} sind Nachbarn, und ihre Werte folgen aufeinander."
    row: "So kann Zeile {line} ihre Vorgabe nicht erfüllen: {clue}."
    column: "So kann Spalte {line} ihre Vorgabe nicht erfüllen: {clue}."
    more: {one: "Es gibt noch {count} weiteren Fehler.", other: "Es gibt noch {count} weitere Fehler."}

  check:
    nothing: Setze erst eine Karte ein und prüfe sie dann.
    right: {one: "Deine Karte stimmt.", other: "Deine {count} Karten stimmen."}
    wrong: {one: "Die Karte in {cells} ist falsch.", other: "Die Karten in {cells} sind falsch."}
    take_back: {one: Karte zurücknehmen, other: Karten zurücknehmen}
    by_rules: Bisher ist keine Regel verletzt. Mehr lässt sich nicht prüfen, denn diese Datei enthält keine Lösungen.

  hint:
    look: Achte auf die markierten Felder.
    faded: Für diesen Tipp gelten die blassen Karten als noch nicht eingesetzt.
    next: Nächster Schritt
    tell: Karte verraten
    place: Karte einsetzen

  finish:
    heading: Gelöst!
    saw_solution: "Alle Karten liegen richtig, nach einem Blick auf die Lösung."
    unaided: Alle Karten liegen richtig, ganz ohne Tipp.
    hints: {one: "Alle Karten liegen richtig, mit {count} Tipp.", other: "Alle Karten liegen richtig, mit {count} Tipps."}
    all: "Das war das letzte Rätsel: Du hast alle gelöst."

  controls:
    heading: Bedienung
    place: Wähle eine Karte und dann ein Feld oder umgekehrt. Du kannst die Karte auch auf ihr Feld ziehen.
    choices: Ein Rechtsklick oder langes Drücken auf ein Feld öffnet die Kartenauswahl.
    notes: Schalte **Notizen** ein, um mögliche Karten in einem Feld zu notieren.
    keyboard: Tastatur
    arrows: Im Gitter bewegen
    type: "Karte eingeben: erst Wert, dann Farbe"
    enter: Kartenauswahl öffnen
    keys: {enter: Enter, delete: Entf, control: Strg}

packs:
  numbers:
    sheet:
      route_key: "Fülle die Felder in der Reihenfolge dieser Nummern. Es sind nicht die Zahlen der Karten. **C4** heißt Spalte C, Zeile 4."
      route_key_short: "Das ist die Reihenfolge der Felder, nicht was auf den Karten steht."
    nudge:
      stop: "{number}."
      either_way_suit: {other: "Suche die {count} Karten für {source}: Welches Bild schließen sie alle in {cells} aus?"}
      either_way_rank: {other: "Suche die {count} Karten für {source}: Welche Zahl schließen sie alle in {cells} aus?"}
    typing:
      suits: {spades: S, hearts: Bl, diamonds: T, clubs: Ba}
      advice: "Am Bildschirm: erst die Zahl eingeben, dann {spades} (Stern), {hearts} (Blume), {diamonds} (Tropfen) oder {clubs} (Baum), etwa 5{spades}."
    cardoku:
      rules:
        - "Setze in jedes leere Feld eine Karte aus dem **Vorrat**, aber keine doppelt."
        - "Keine **Zahl** steht zweimal in einer Zeile oder Spalte."
        - "Nachbarn haben nie **dasselbe Bild**."
        - "Zahlen von Nachbarn **folgen nie aufeinander** wie 3 und 4."
      brief_rules:
        - "Setze in jedes leere Feld eine Karte, aber keine doppelt."
        - "Keine **Zahl** steht zweimal in einer Zeile oder Spalte."
        - "Nachbarn (Seite an Seite) haben nie **dasselbe Bild**."
        - "Die Zahlen von Nachbarn **folgen nie aufeinander**."
      ace_note: ""
    notation:
      sort:
        A: {subject: eine 1, object: eine 1, none: keine 1, only: {one: eine 1, other: diese Einsen}}
        spades: {subject: ein Stern, object: einen Stern, none: kein Stern, only: {one: ein Stern, other: diese Sterne}}
        hearts: {subject: eine Blume, object: eine Blume, none: keine Blume, only: {one: eine Blume, other: diese Blumen}}
        diamonds: {subject: ein Tropfen, object: einen Tropfen, none: kein Tropfen, only: {one: ein Tropfen, other: diese Tropfen}}
        clubs: {subject: ein Baum, object: einen Baum, none: kein Baum, only: {one: ein Baum, other: diese Bäume}}
    reasoning:
      cell: {all_suits: "{cell} grenzt an alle vier Bilder."}
      clash:
        same_suit: {other: "In keinem Fall passt {cards} in {cells}: Das wäre dasselbe Bild wie in {source}."}
        same_rank: {other: "In keinem Fall passt {cards} in {cells}: Das wäre dieselbe Zahl wie in {source}."}
        next_rank: {other: "In keinem Fall passt {cards} in {cells}: Die Zahl hätte Abstand 1 zu der in {source}."}
        same_suit_same_rank: {other: "In keinem Fall passt {cards} in {cells}: Bild oder Zahl wären wie in {source}."}
        same_suit_next_rank:
          other: "In keinem Fall passt {cards} in {cells}: Das Bild wäre wie in {source}, oder die Zahlen hätten Abstand 1."
        same_rank_next_rank:
          other: "In keinem Fall passt {cards} in {cells}: Die Zahl wäre wie in {source} oder hätte dazu Abstand 1."
        same_suit_same_rank_next_rank:
          other: "In keinem Fall passt {cards} in {cells}: Bild oder Zahl wären wie in {source}, oder die Zahlen hätten Abstand 1."
      cases:
        same_suit: "Nicht mit {choices} in {source}: Das Bild wäre gleich."
        same_rank: "Nicht mit {choices} in {source}: Die Zahl wäre doppelt."
        next_rank: "Nicht mit {choices} in {source}: Die Zahlen würden aufeinanderfolgen."
    lesson:
      suits_title: Zahlen und Bilder
      suits: ["Die Karte 5♥ hat die **Zahl** 5 und als **Bild** eine Blume."]
      spades: Stern
      hearts: Blume
      diamonds: Tropfen
      clubs: Baum
      short_ranks: ["Das sind die **Zahlen**, der Größe nach."]
    cardoku_lesson:
      same_rank_title: Keine Zahl zweimal in einer Zeile oder Spalte
      same_rank_captions: [Keine Zahl doppelt, Zweimal 5 in einer Zeile]
      same_suit_title: Nachbarn haben verschiedene Bilder
      same_suit: ["Es gibt vier Bilder: Stern, Blume, Tropfen und Baum."]
      same_suit_captions: [Blume neben Tropfen, Blume neben Blume]
      next_rank_title: Die Zahlen von Nachbarn folgen nie aufeinander
      next_rank: ["Eine 3 darf also nicht neben einer 2 oder 4 liegen, egal mit welchem Bild."]
      cardoku_only_card:
        - "Wähle ein Feld und probiere dort jede Karte. **A3** etwa grenzt an 1♠ und 5♣."
        - "Stern und Baum gehen also nicht. 3♠, 5♠, 2♣ und 6♣ scheiden aus."
        - "Spalte A hat schon eine 1. 1♦ scheidet aus."
        - "Neben einer 5 darf keine 4 liegen. 4♥ scheidet aus."
        - "Nur 3♥ passt! Sie kommt in **A3**. Der Rest kommt in andere Felder."
      cardoku_only_card_caption: "4×4, Zahlen von 1 bis 6. Das eingekreiste Feld war leer."
      cardoku_only_card_tip: "**So erkennst du es:** Beginne mit einem leeren Feld, das an viele Karten grenzt. Schließe erst Bilder aus, dann Zahlen. Passen noch zwei Karten, nimm ein anderes Feld und komm später zurück."
      cardoku_either_way:
        - "**A3** grenzt an einen Tropfen, dort passt also nur 3♥ oder 4♥."
        - "Welche von beiden, weißt du nicht. Aber so oder so ist es eine Blume."
        - "**A4** grenzt an **A3** und kann darum keine Blume sein. Streiche dort 3♥ und 4♥."
        - "Für **A4** bleibt nur 1♦."
      either_way_tip: "**So erkennst du es:** Suche ein Feld mit wenigen Notizen. Was verbieten sie alle? Nur Blumen? Dann darf keine Blume daneben liegen. Nur Fünfen? Dann keine weitere 5 in der Zeile oder Spalte und keine 4 oder 6 daneben. Nur Vieren und Sechsen? Dann keine 5 daneben."
      two_reasons_captions: ["3 und 4: Abstand 1", Baum neben Baum]
      cardoku_what_if:
        - "In **B2** passt nur 4♥ oder 4♦. Was wäre mit 4♥?"
        - "1♥ passt nur in **B1** oder **C4**. Nun grenzt **B1** an eine Blume, also kommt 1♥ in **C4**."
        - "6♥ passt nur in **A2**, **C4** oder **D4**. Nun ist **C4** belegt, und die anderen beiden grenzen an eine Blume."
        - "Für 6♥ bleibt kein Platz: eine Sackgasse! In **B2** gehört also nicht 4♥, sondern 4♦."
    play:
      spoken:
        card: {spades: "Stern {rank}", hearts: "Blume {rank}", diamonds: "Tropfen {rank}", clubs: "Baum {rank}"}
        courts: {A: "1"}
      prompt: {suit: "Gib nun das Bild ein: {keys}"}
      broken:
        same_rank: "{first} und {second} haben dieselbe Zahl in einer Zeile oder Spalte."
        same_suit: "{first} und {second} sind Nachbarn und haben dasselbe Bild."
        next_rank: "{first} und {second} sind Nachbarn, und ihre Zahlen folgen aufeinander."
      controls: {type: "Karte eingeben: erst Zahl, dann Bild"}
    cover:
      cardoku:
        - "Setze die fehlenden Karten ein. Jede hat eine **Zahl** und ein **Bild**."
        - "Keine Zahl steht zweimal in einer Zeile oder Spalte."
        - "Nachbarn (Seite an Seite) haben verschiedene Bilder."
        - "Ihre Zahlen folgen nie aufeinander wie 3 und 4."

book:
  volume: "Band {volume}"
  isbn: "ISBN {isbn}"
  promise: Jedes Rätsel in diesem Buch hat genau eine Lösung.
  deals_promise: Jede Partie in diesem Buch lässt sich gewinnen.
  made_with: "Erstellt mit printkit {version}, Startzahl {seed}."

  contents: Inhalt
  introduction: Vorwort
  how_to_play: "So geht {kind}"
  sized_title: "{kind} {size}×{size}"
  level_title: "{kind}: {level}"
  hints: Tipps
  solutions: Lösungen
  about_author: Wer dahintersteckt
  also_by: "Mehr von {author}"
  other_books: Weitere Bücher
  notes: Notizen

  lesson_entry: "Lektion: {subject}"
  subjects: "{others}, {last}"

  puzzle_name: "Rätsel {number}"
  puzzle_range: "Rätsel {first}–{last}"
  one_grid: "Gitter mit {smallest}×{smallest} Feldern"
  grid_range: "Gitter von {smallest}×{smallest} bis {largest}×{largest}"
  easy_note: Finde ein Feld, in das nur eine Karte passt.
  medium_note: Nimm eine Karte und überlege, wohin sie passt.
  hard_note: Notiere, was in jedes Feld passt, und sieh, was dadurch ausscheidet.
  expert_note: Probiere eine Karte im Kopf und denk weiter, bis es nicht mehr aufgeht.
  beyond_note: Für diese Rätsel reicht keine Lektion.
  hints_note: Hier geht’s weiter. Den Rest machst du.
  solutions_note: Die eingesetzten Karten sind fett gedruckt.
  progress: Hake jedes gelöste Rätsel ab

  how_to_play_alone: So geht’s
  one_puzzle: Rätsel
  many_puzzles: Rätsel

cover:
  large_print: GROSSDRUCK
  puzzles: {other: "{count} Rätsel"}
  under_count: {other: Rätsel}
  under_deals: {one: Partie, other: Partien}
  summary_with_deals: "{held} · {levels}"
  and_deals: {one: "+ {count} Patience · {levels}", other: "+ {count} Patiencen · {levels}"}
  deals:
    - Wähle eine Partie und nimm die Karten des Spiels zur Hand.
    - Lege sie nach dem Bild oder nach dem Code aus.
    - Spiel los. Kommst du nicht weiter, nimm die Starthilfe oder die Lösung.
  level_range: "{easiest} – {hardest}"
  one_level: "Stufe: {easiest}"
  summary: {other: "{count} Rätsel · {levels}"}

  how_it_works: "So geht {kind}"
  cardoku:
    - "Setze die fehlenden Karten ein. Der **Wert** einer Karte ist ihre Zahl ({A}\_ist\_1), die **Farbe** ihr Symbol."
    - "Kein Wert steht zweimal in einer Zeile\_oder\_Spalte."
    - "Nachbarn (Seite an Seite) haben verschiedene\_Farben."
    - "Ihre Werte folgen nie aufeinander wie\_3\_und\_4."
  cardoku_7:
    - "Setze die fehlenden Karten ein. Die **Werte** bilden einen Kreis: {A}, 2 bis 10, {J}, {Q}, {K}, {A}. Die
      **Farbe** ist\_das\_Symbol."
    - "Kein Wert steht zweimal in einer Zeile\_oder\_Spalte."
    - "Nachbarn (Seite an Seite) haben verschiedene\_Farben."
    - "Ihre Werte folgen nie aufeinander wie 3\_und\_4 oder\_{K}\_und\_{A}."
  crosscards:
    - "Setze die fehlenden Karten ein. Der **Wert** ist die Zahl oder der Buchstabe, die **Farbe** das\_Symbol."
    - "Jede Zeile und Spalte erfüllt ihre Vorgabe, in beliebiger\_Anordnung."
    - "In einer Folge wie 7-8-9 fehlt kein Wert. Das Ass ist hoch\_oder\_niedrig."
  cards_to_place: Kartenvorrat
  worked: "In das eingekreiste Feld passt nur {worked}. So geht es weiter."
  with_deals: "Dazu gibt es Partien für {games}."
  promises:
    - Eindeutig lösbar, ganz ohne Raten
    - Jede Technik in Bildern erklärt
    - Alle Lösungen im Anhang

books:
  both_kinds: Cardoku und CrossCards
  blurb: |
    Du magst Sudoku? Dann misch die Karten neu!

    Zwei Arten von Logikrätseln mit ganz normalen Spielkarten. Du musst kein Kartenspiel kennen, ein Bleistift genügt.
  booklet:
    title: Kartenrätsel
  large_print:
    title: Kartenrätsel im Großdruck
  solitaire:
    title: Patiencen, die aufgehen
    subtitle: Partien für echte Karten
    blurb: |
      War es Pech, oder hättest du gewinnen können? Mit diesem Buch weißt du es.

      Jede Partie lässt sich gewinnen, und ihre Lösung steht hinten. Ein kurzer Code legt sie aus, ohne die verdeckten Karten zu verraten.
  pocket:
    title: Kartenrätsel für unterwegs
    subtitle: Knobeln in Bus und Bahn
  children:
    title: Mein erstes Cardoku
    subtitle: Kartenrätsel für schlaue Köpfe
    dedication: |
      Dieses Buch gehört

      ______________________
    introduction: |
      Aus diesen Rätseln sind Karten herausgepurzelt. Findest du ihren Platz?

      Du brauchst einen Bleistift und einen Radiergummi. Kartenspiele musst du nicht kennen: Die nächsten Seiten zeigen
      dir alles.

      Die ersten Rätsel sind klein, und sie wachsen mit dir. Jedes hat genau eine richtige Lösung, und du musst nie
      raten.

      Du steckst fest? Das passiert allen mal. Die Tipps hinten im Buch zeigen dir, mit welchem Feld es weitergeht.
    blurb: |
      Hoppla, da sind Karten herausgepurzelt! Findest du ihren Platz?

      Fang mit den kleinen Gittern an und arbeite dich zu den großen vor. Bilder zeigen dir, wie es geht, und wenn du
      feststeckst, helfen dir Tipps.
    small: Erste Schritte
    middling: Schon größer
    large: Die Großen
    harder: Harte Nüsse
  paperback:
    title: Cardoku & CrossCards
    subtitle: Logikrätsel mit Spielkarten
    introduction: |
      Für dieses Buch brauchst du nur einen Bleistift. Jedes Rätsel ist ein Gitter aus Spielkarten, von denen einige
      fehlen. Deine Aufgabe ist es, sie wieder einzusetzen.

      Es geht Stufe für Stufe nach oben: Das Buch beginnt mit kleinen Gittern, jedes Kapitel mit seinen leichtesten
      Rätseln, und eine kurze Lektion zeigt dir jede neue Technik, bevor du sie brauchst.

      Jedes Rätsel hat genau eine Lösung, und du findest sie allein durch Logik. Wenn du feststeckst, sieh erst bei den
      Tipps nach und dann bei den Lösungen. Die Tipps zeigen, wo es weitergeht. Den Rest machst du.
    blurb: |
      Du magst Sudoku? Dann misch die Karten neu!

      Bei Cardoku setzt du Karten so ins Gitter, dass sich in keiner Reihe ein Wert wiederholt und Nachbarn einander nie
      ähneln. Bei CrossCards verlangt jede Zeile und Spalte zum Beispiel ein Paar oder vier Karten einer Farbe.
  instead:
    deals: Jede Patience in diesem Buch lässt sich mit echten Karten gewinnen.
    deals_promise: Jede Partie geht auf
    pencil_for_puzzles: Für die Rätsel brauchst du nur einen Bleistift.
    title: Kartenrätsel
    one_cousin: Du magst Sudoku? Dann misch die Karten neu!
    one_kind: Ein Logikrätsel mit ganz normalen Spielkarten. Du musst kein Kartenspiel kennen, ein Bleistift genügt.
    cardoku: Bei Cardoku setzt du Karten so ins Gitter, dass sich in keiner Reihe ein Wert wiederholt und Nachbarn einander nie ähneln.
    crosscards: Bei CrossCards verlangt jede Zeile und Spalte zum Beispiel ein Paar oder vier Karten einer Farbe.
    lessons: Eine kurze Lektion zeigt dir jede neue Technik, bevor du sie brauchst.
    pictures: Bilder zeigen dir, wie es geht.
    one_solution: Jedes Rätsel hat genau eine Lösung.
    one_answer: Jedes Rätsel hat genau eine richtige Lösung.
    hints: Gibt es zu einem Rätsel Tipps, steht auf seiner Seite, wo du sie findest.
    some_hints: Achte auf die Rätsel mit Tipps.
    solutions: Die Lösungen stehen im Anhang.
    answers: Die Lösungen stehen hinten im Buch.
    pencil_and_eraser: Du brauchst einen Bleistift und einen Radiergummi.
    stuck: Du steckst fest? Das passiert allen mal.
    hints_promise: Tipps, wenn du feststeckst
    some_hints_promise: Tipps zu einem Teil der Rätsel

classes:
  title: Rätsel des Tages
  week_title: "{title} · Woche {volume}"
  key: Lösungsblatt
  caption: "Rätsel {number}, Seite {page}"
  copies: {one: "{count} Kopie", other: "{count} Kopien"}
  day: "Tag {number}"
  monday: Montag
  tuesday: Dienstag
  wednesday: Mittwoch
  thursday: Donnerstag
  friday: Freitag
  saturday: Samstag
  sunday: Sonntag

deals:
  title: "{game}: Partien"
  subtitle: Partien, die aufgehen
  subtitle_of_game: "{title}: Partien, die aufgehen"
  deal: "Partie {number}"
  record: Gewonnene Partien abhaken
  date_and_notes: Datum, Notizen
  guide_to: "{game}: eine Partie auslegen"
  counted: {one: "{count} Partie", other: "{count} Partien"}
  code_row: "Zeile {letter}"
  nudge: "Starthilfe: {moves}"
  set_up: "So beginnt das Spiel. Zu den nummerierten Partien siehe „Eine Partie auslegen“."
  no_shuffling: "Das gilt für eine eigene Partie. Für eine nummerierte mischst du nicht, sondern folgst „Eine Partie auslegen“."
  your_cards: "Diese Karten brauchst du"
  stand_ins: "Ein gewöhnliches Blatt genügt. Seine Karten vertreten die des Spiels wie folgt, die übrigen legst du weg."
  own_cards: "Dieses Spiel hat {cards} eigene Karten, ein gewöhnliches Blatt genügt also nicht. Du kannst Blankokarten nach der folgenden Liste beschriften."
  laying_out: Eine Partie auslegen
  with_hidden_cards: Jede Partie hat einen Code, der die Karten ungesehen in die richtige Reihenfolge bringt. Dabei wird nie gemischt.
  with_open_cards: Alle Karten liegen offen, also kannst du einfach das Bild nachlegen. Oder du nimmst den Code der Partie, der die Karten für dich ordnet. Dabei wird nie gemischt.
  take_out: "Nimm {cards} heraus und lege sie so hin, wie das Bild der Partie es zeigt."
  sort: "Ordne diese {cards} Karten, Zeile für Zeile. Halte sie **verdeckt**, die erste zuoberst."
  first_row: "Lass Platz für {piles} Stapel, nummeriert wie hier. Lies Zeile A des Codes, eine Ziffer je Karte: Nimm die oberste Karte und lege sie verdeckt auf den Stapel mit dieser Nummer."
  gather: "Sammle die Stapel ein, ohne sie umzudrehen: Stapel 1 auf Stapel 2, beide auf Stapel 3 und so weiter bis Stapel {piles}. Leere Stapel lässt du aus."
  other_rows: Verteile und sammle ebenso für die nächste Zeile des Codes, bis keine mehr übrig ist.
  deal_out: "Gib die Karten einzeln von oben, in der folgenden Reihenfolge. Geh Reihe für Reihe von links nach rechts und überspringe jeden Stapel, der alle seine Karten hat. Vergleiche dann mit dem Bild."
  nothing_to_deal: "Zu geben ist nichts. Lege die Karten als einen verdeckten Stapel hin."
  dealt: "**{place}:** {dealt}"
  rest: "**{place}:** die übrigen Karten, so wie sie liegen."
  remove: "Nimm zuletzt jede Karte „{card}“ weg."
  stuck: Wenn du nicht weiterkommst
  about_nudges: "Die kopfstehende Zeile unter einer Partie nennt die ersten Züge. Züge werden so geschrieben:"
  about_nudges_briefly: "Die kopfstehende Zeile unter einer Partie nennt die ersten Züge. Erklärt werden sie vor den Lösungen."
  reading: "{game}: So liest du die Lösungen"
  about_columns: Beginne mit der frisch ausgelegten Partie und lies Spalte für Spalte von oben nach unten.
  key:
    onto_card: "{card} → {other} heißt: Lege die erste Karte auf die zweite."
    onto_place: "{card} → {place} heißt: Lege die Karte auf diesen Platz. Gleichartige Plätze werden von links gezählt, Reihe für Reihe."
    marked: "**{place}** ist der Stapel, der mit {rank} beginnt."
    into_gap: "{card} → {place} heißt: Lege die Karte in diese Lücke. Zähle die Reihen von oben und die Plätze von links."
    run: "{card} +2 heißt, dass die zwei Karten darauf mitwandern."
    twins: Gibt es eine Karte mehrmals, steht in Klammern, von welchem Platz du sie nimmst.
    turn: "**Ziehe bis** {card} (3) heißt: Decke einzeln Karten auf, bis diese erscheint. Hier ist es die dritte."
    redeal: "**Wenden** heißt: Dreh den offenen Stapel um, um ihn erneut durchzugehen."
    always_obvious: "**{place}:** Passt eine Karte dorthin, lege sie sofort ab. Solche Züge stehen nicht in der Liste."
    obvious: "**{place}:** Lege eine Karte sofort dort ab, wenn sie passt und alle Karten, die anderswo auf sie dürften, schon dort liegen. Solche Züge stehen nicht in der Liste."
    turned_cards_wait: "Nur die Karten auf dem Platz „{place}“ warten, bis ein Zug sie nennt."
  turn: {one: "Ziehe {card}", other: "Ziehe bis {card} ({count})"}
  redeal: Wenden
  pile: "{place}\_{number}"
  marked_pile: "{place}\_„{rank}“"
  gap: "Reihe {row}, Nr. {place}"
  steps: {one: "{count} Schritt", other: "{count} Schritte"}
  after: "Nach Schritt {number}"
  continued: "{deal_name}, Fortsetzung"

deck:
  players: 1 Person
  metric_ruler: 50 mm
  imperial_ruler: "2 Zoll bei Druck mit 100\_%"
  caption: "{title} · Bogen {sheet} von {sheets}"
  backs_title: "{title}: Rückseiten"
  names: {cards: Karten}

standard_names:
  playing_cards: Spielkarten
  spades: Pik
  hearts: Herz
  diamonds: Karo
  clubs: Kreuz
  ace: Ass
  jack: Bube
  queen: Dame
  king: König
  red_joker: Roter Joker
  black_joker: Schwarzer Joker
  blank: Leerkarte

symbol_names:
  number_cards: Zahlenkarten
  flowers: Blumen
  drops: Tropfen
  trees: Bäume
  stars: Sterne
  moons: Monde
  leaves: Blätter
  bells: Glocken
  gems: Edelsteine
  shields: Wappen
  hearts: Herzen

mendicot_names:
  skip: Aussetzen
  reverse: Umkehr
  draw_two: Zieh 2
  wild: Joker
  wild_draw_four: Zieh-4-Joker
  bells: Glocken
  moons: Monde
  leaves: Blätter
  stars: Sterne

globalcafe_names:
  lady: Dame
  gentleman: Herr
  australia: Australien
  brazil: Brasilien
  canada: Kanada
  china: China
  egypt: Ägypten
  france: Frankreich
  greece: Griechenland
  india: Indien
  japan: Japan
  kenya: Kenia
  mexico: Mexiko
  norway: Norwegen
  united_nations: Vereinte Nationen

joker:
  index: "J\nO\nK\nE\nR"
  tag: Joker

calibration:
  title: Drucker kalibrieren
  heading: Kartenrückseiten ausrichten
  front: "**Vorderseite.** Zum Ablesen den Bogen umdrehen."
  rulers: "Jedes Lineal sollte 100 mm messen. Wenn nicht, speichere die gemessene Länge im Browser oder etwa
    mit:\n**{rulers_command}**"
  ruler_across: Lineal quer (across)
  ruler_down: Lineal längs (down)
  across: Quer
  down: Längs
  steps:
    - "Drucke beide Seiten mit 100\_% auf einen Bogen, über die {edge} gewendet. Ohne Duplexdruck legst du den Bogen
      noch einmal ein, genau wie später für die Karten."
    - Halte den Bogen mit dieser Seite zu dir vor ein Fenster oder eine Lampe, sodass die zwei langen Linien
      durchscheinen.
    - "Lies an jeder Skala den Strich ab, der auf der Linie liegt. Feine Striche sind halbe Schritte. Zum Beispiel: Quer
      (across) +1,5 und Längs (down) -0,5."
    - "Gib deine zwei Zahlen im Browser in printkit ein oder setze sie in diesen Befehl (Punkt statt Komma):\n\
      **{offset_command}**"

kit:
  cards: {one: "{count} Karte", other: "{count} Karten"}
  # Teilen sich mehrere Symbole eine Druckfarbe, sprechen die Regeln von Sorten. Beide Wörter müssen weiblich sein.
  by_colour: {suit: Farbe, suits: Farben}
  by_symbol: {suit: Sorte, suits: Sorten}

bookmarks: {rules: Regeln, cards: Karten, mat: Spielplan, score: Wertung, box: Schachtel,
            rules_card: Regelkarte, deals: Einstiegspartien, record: Spielprotokoll}

rule_sheet:
  making: "**So bastelst du dein Spiel.** Drucke mit 100\_% („Tatsächliche Größe“), nicht mit „Anpassen“."
  on_paper: "**Auf Papier,** 80–120\_g/m²: {on_paper}."
  this_file_on_paper: "**Diese Datei auf Papier,** 80–120\_g/m²: {on_paper}."
  on_card: "**Auf Karton,** 200–300\_g/m²: {on_card}."
  other_file_on_card: "**Die andere Datei auf Karton,** 200–300\_g/m²: {on_card}."
  the_rest: Schneide, falte und klebe den Rest, wie es auf den Bögen steht.
  key: "**{label}:** {dealt}{about}"
  illegal: "**Nein.** {caption}"
  approved: "**Ja.** {caption}"
  odds: "Computertest mit {deals} Partien: {winnable} gewonnen, {unwinnable} nachweislich unlösbar, {undecided}
    offen."
  odds_hidden: "Computertest mit {deals} Partien und allen Karten bekannt: {winnable} gewonnen, {unwinnable}
    nachweislich unlösbar, {undecided} offen. Ein einfaches Programm, das nur sah, was du siehst, gewann
    {player_wins}."

kit_words:
  deal_nothing: leer.
  deal: "{cards}, {facing}."
  deal_to_each: "je {cards}, {facing}."
  deal_to_one: "{cards} auf einen dieser Plätze, {facing}."
  deal_to_some: "je {cards} auf {filled} dieser Plätze, {facing}."
  deal_unevenly: "{counts} Karten, {facing}."
  deal_the_rest: der Rest, {facing}.
  face_up_all: offen
  face_up_top: nur die jeweils letzte offen
  face_up_none: verdeckt

  outlined: Hohl
  solid: Gefüllt
  first_colour: Farbton 1
  second_colour: Farbton 2
  colour_black: Schwarz
  colour_grey: Grau
  colour_red: Rot
  colour_orange: Orange
  colour_brown: Braun
  colour_yellow: Gelb
  colour_green: Grün
  colour_blue: Blau
  colour_purple: Lila
  colour_pink: Rosa

  part_on_page: "{part} (S.\_{first})"
  part_on_pages: "{part} (S.\_{first}–{last})"
  part_rules: Regeln
  part_cards: Karten
  part_mat: Spielplan
  part_score: Wertungsbogen
  part_box: Schachtel
  part_rules_card: Regelkarte
  part_deals: Einstiegspartien
  part_record: Protokoll
  long_edge: lange Kante
  short_edge: kurze Kante
  print_duplex: Beidseitig drucken (über die {edge}), dann ausschneiden.
  print_separate: Bögen über die {edge} wenden, Rückseiten drucken, ausschneiden.
  print_fold: Jeden Bogen an der gestrichelten Linie falten, kleben, ausschneiden.
  print_none: An den Hilfslinien ausschneiden.

score_sheet:
  title: Wertungsbogen
  name: Name

record_sheet:
  title: Spielprotokoll
  note: Trage jede Partie ein und hake sie ab, wenn du gewinnst.
  note_with_starters: Zuerst kommen die Einstiegspartien. Trage danach jede Partie ein und hake sie ab, wenn du
    gewinnst.
  deal: Partie
  level: Stufe
  date: Datum
  minutes: Minuten
  won: Gewonnen
  notes: Notizen
  played: Gespielt
  wins: Gewonnen
  streak: Längste Siegesserie

rules_card:
  place: "**{label}:** {text}"
  the_place: "„{place}“"
  start_with: Beginne mit {ranks}.
  start_only_with: "Wenn leer: nur {ranks}."
  start_with_any: "Wenn leer: jede Karte."
  start_as_dealt: Beginne immer mit dem hier ausgelegten Wert.
  stay_empty: Leere Plätze bleiben leer.
  one_card: Platz für je eine Karte.
  in_order: Eröffne sie der Reihe nach.
  build_up: Aufwärts um {steps}.
  build_down: Abwärts um {steps}.
  build_both_ways: Auf- oder abwärts um {steps}.
  build_each: "Von links nach rechts in Schritten von {steps}."
  build_each_up: "Von links nach rechts aufwärts um {steps}."
  build_level: Lege den gleichen Wert an.
  build_any: Jeder Wert passt auf jeden.
  suit: Farbe
  suit_any: "{suit} beliebig."
  suit_same: Bleibe in einer {suit}.
  suit_alternate: Wechsle {red} und {black} ab.
  wrap: "{highest} und {lowest} schließen aneinander an."
  capacity: {one: "Höchstens {count} Karte.", other: "Höchstens {count} Karten."}
  sources: "Hierher darf nur eine Karte von {places}."
  turn: "Decke einzeln auf {place} auf."
  passes: {one: Nur ein Durchgang., other: "{count} Durchgänge."}
  endless: Beliebig viele Durchgänge.
  stay: Karten bleiben hier.
  runs_never: Spielbar ist nur die oberste Karte.
  play_to: "Die oberste Karte darf auf {places}."
  runs_any: Folgen ziehen gemeinsam.
  runs_by_cells: "Folgen ziehen gemeinsam: leere Zellen plus eine Karte."
  runs_doubled: Jeder weitere leere Stapel hier verdoppelt das.
  turn_up: Decke frei gewordene Karten auf.
  turn_up_one: "Decke die Karten einzeln auf."
  gaps: Ziehe eine Karte in eine Lücke, wenn eines zutrifft.
  after_lower: Sie folgt farbgleich auf die Karte links.
  before_higher: Sie kommt farbgleich vor der Karte rechts.
  lowest_after_highest: "{lowest} liegt dann direkt nach {highest}."
  beside_gap: Daneben ist eine Lücke.
  at_ends: Es ist der erste oder letzte Platz.
  win_all_on: "Ziel: alle Karten hierher."
  win_clear: "Ziel: hier alles abräumen."
  win_in_runs: "Ziel: jede Farbe in einer steigenden Folge, ab beliebigem Wert."
  aim_all_on: "Zum Sieg bringst du alle Karten auf {places}."
  aim_clear: "Zum Sieg räumst du {places} ab."
  aim_in_runs: "Bringe jede Farbe in eine steigende Folge, ab beliebigem Wert."
  score: "{points} Punkte, minus 1 pro Zug; bei 0 verloren."
  about_moves: "Eine Karte ist frei, wenn keine andere auf ihr liegt. Ziehe immer eine freie Karte auf einen Platz, dessen Regel das erlaubt. Angelegt wird an die freie Karte dort."
  about_runs: "Eine Folge sind offene Karten, die bis zur freien Karte regelgerecht aufeinanderliegen. Sie darf dorthin, wo ihre erste Karte passt."

mat:
  whole: "**{title}.** Schneide den Spielplan aus oder spiele direkt auf dem Bogen."
  tiled: "**{title}: Bogen {sheet} von {sheets},** je {across} nebeneinander. An gestrichelten Linien schneiden und die
    Kante Raute an Raute auf den grauen Streifen des Nachbarbogens kleben."

box:
  folding: "**Schachtel für {title}.** An der durchgezogenen Linie ausschneiden, an den gestrichelten nach hinten falten.\n\
    **1.** Lasche 1 innen an den anderen Rand kleben, sodass eine Hülse entsteht.\n\
    **2.** Unten die kleinen Klappen und dann Lasche 2 einfalten, den Boden daraufkleben. Der Deckel wird eingesteckt."
  stacks: Hinein passen {stacks} gleich hohe Stapel nebeneinander.
  first_tab: Lasche 1
  second_tab: Lasche 2

# Begriffe der Spiele: Talon, Ablage, Grundstapel, Spalte, Zelle, Folge, frei (keine Karte liegt darauf), Spielplan.
# Die Zahlenspiele für Kinder sagen Arbeitsstapel und Zielstapel.

headings:
  cards: Karten
  aim: Spielziel
  set_up: Aufbau
  winning: Spielende
  moves: Züge
  working_stacks: Arbeitsstapel
  common_stack: Talon
  limits: Beachte
  runs: Folgen
  counting: Zählweise
  scoring: Wertung
  your_turn: Dein Zug
  actions: Aktionen
  pieces: Material
  seating: Sitzregeln
  tips: Tipps
  odds: Chancen

places:
  cell: {name: Zelle, plural: Zellen, counted: {one: "{count} Zelle", other: "{count} Zellen"}}
  cell_about: In jede passt eine Karte.
  cell_rule: Platz für eine Karte.
  foundation: {name: Grundstapel, plural: Grundstapel, counted: {other: "{count} Grundstapel"}}
  stock: {name: Talon, plural: Talons, counted: {one: "{count} Talon", other: "{count} Talons"}}
  stock_rule: "Einzeln aufdecken.\nNur ein Durchgang."
  discard_pile: {name: Ablage, plural: Ablagen, counted: {one: "{count} Ablage", other: "{count} Ablagen"}}
  top_card_rule: Die oberste Karte ist spielbar.
  hand: {name: Hand, plural: Hände, counted: {one: "{count} Hand", other: "{count} Hände"}}

tips:
  solution_at_once: "Lege auf die Zielstapel, sobald es geht: Das schadet nie."
  foundation_at_once: "Lege auf die Grundstapel, sobald es geht: Das schadet nie."
  low_cards: Asse und Zweien dürfen sofort auf die Grundstapel. Höhere Karten brauchst du oft noch.
  empty_column: "Eine leere Spalte ist mindestens eine Zelle wert: Sie verdoppelt die Länge deiner Züge."
  way_out: Bevor du eine Karte in eine Zelle legst, überlege, wie sie wieder herauskommt.
  nines: Ein leerer Arbeitsstapel nützt nur mit einer 9. Leere einen, wenn eine 9 in Reichweite ist.
  empty_stack: Ein leerer Arbeitsstapel ist besser als eine Zelle, denn dort kannst du weiter anlegen.
  kings_only: Eine leere Spalte nützt nur mit einem König. Leere eine, wenn ein König in Reichweite ist.
  look_first: "Sieh dir den Talon ruhig erst ganz an: Seine Reihenfolge ändert sich nie."
  kings_last: Ein König geht erst als letzte Karte eines Grundstapels. Was unter ihm liegt, wartet lange.
  backwards: "Lege rückwärts zur Zählfolge ab: Eine 6 auf einer 8 geht in Zweierschritten wieder weg."
  empty_cross: Einen leeren Hilfsstapel musst du nicht sofort füllen. Spare ihn für eine störende Karte auf.
  needed_first: Die Werte knapp über dem Startwert brauchst du zuerst. Lass sie nicht verschüttet werden.
  open_early: "Kann eine Karte den nächsten Grundstapel eröffnen, nutze das: Alle späteren warten darauf."
  second_pass: Im zweiten Durchgang kommen die abgelegten Karten in gleicher Folge. Merke dir die ersten.
  two_gaps: In zwei Lücken nebeneinander passt jede Karte. Halte Lücken also beisammen.
  plan_runs: "Plane zuerst, wo jede Folge liegen soll: Jede Karte, die schon richtig liegt, spart einen Zug."

standard_pack:
  without_jokers: Die Joker spielen nicht mit. Nimm sie vor dem Mischen heraus.
  pieces: "{cards} Karten in vier Farben (Symbolen). Aufsteigend: Ass ({A}), 2 bis 10, Bube ({J}), Dame ({Q}),
    König\_({K})."
  description: Das klassische Blatt für jedes Spiel
  players: Für jedes Spiel

number_cards:
  description: Karten für jeden Zahlenraum, in so vielen Farben, wie du willst
  players: Für Zähl- und Zahlenspiele
  pieces_of_four: "{cards} Karten: 0 bis X in vier {suits}. X steht für 10. Die 6 und die 9 sind unterstrichen.
    Das Symbol zeigt die {suit}."
  pieces_of_five: "{cards} Karten: 0 bis 9 in fünf {suits}. 6 und 9 sind unterstrichen. Das Symbol zeigt die {suit}."

base_numbers:
  working_stack: {name: Arbeitsstapel, plural: Arbeitsstapel, counted: {other: "{count} Arbeitsstapel"}}
  stacks_about: Versetzt legen, sodass jede Zahl zu sehen ist.
  stacks_rule: "Abwärts in einer {suit}.\nWenn leer: jede Karte."
  solution_stack: {name: Zielstapel, plural: Zielstapel, counted: {other: "{count} Zielstapel"}}
  solutions_about: Einer pro {suit}, von 0 aufwärts.
  solutions_rule: "Mit 0 beginnen.\nAufwärts in einer {suit}."
  aim: "Bringe alle Karten auf die Zielstapel: auf jeden eine {suit}, der Reihe nach von 0 aufwärts."
  setup: Mische gut und lege wie im Bild aus. Die Arbeitsstapel dürfen über den Spielplan hinausragen.
  winning: Du gewinnst, wenn alle Karten auf den Zielstapeln liegen. Punkte gibt es nicht. Du verlierst, wenn kein Zug
    mehr geht oder du Karten nur noch hin- und herlegen kannst.
  examples:
    one_lower: Gleiche {suit}, eins tiefer.
    other_suit: Die {suits} sind verschieden.
    one_higher: Auf Arbeitsstapeln geht es abwärts.
    zero: Eine 0 eröffnet ihren Zielstapel.

base_klondike:
  common_stack: {name: Talon, plural: Talons, counted: {one: "{count} Talon", other: "{count} Talons"}}
  common_rule: Einzeln aufdecken.
  open_pile: {name: Ablage, plural: Ablagen, counted: {one: "{count} Ablage", other: "{count} Ablagen"}}
  turned_rule: Die freie Karte ist spielbar.
  setup: Mische gut. Lege die Arbeitsstapel wie im Bild aus und eine Karte auf die Ablage. Der Rest ist der
    Talon.
  winning: Du gewinnst, wenn alle Karten auf den Zielstapeln liegen. Punkte gibt es nicht. Du verlierst, wenn ein ganzer
    Durchgang durch den Talon keine spielbare Karte und keinen neuen Zug bringt.
  moves:
    - "Eine Karte ist frei, wenn keine andere auf ihr liegt. Lege eine freie Karte von einem Arbeitsstapel oder der
      Ablage an einen dieser Plätze:"
    - "**Auf einen Arbeitsstapel:** Seine freie Karte muss dieselbe {suit} haben und um eins höher sein."
    - "**Auf ihren Zielstapel:** zuerst die 0, dann die 1 usw. Dort bleibt sie."
  runs:
    - Offene Karten einer {suit}, die bis zur freien Karte absteigen, etwa 7-6-5, sind eine Folge. Jede Folge, auch
      den Teil einer längeren, darfst du am Stück auf einen Arbeitsstapel legen, auf den ihre höchste Karte passt.
    - Auf einen leeren Arbeitsstapel darf jede freie Karte oder Folge. Wird eine verdeckte Karte frei, decke sie auf.
  common: Du darfst jederzeit eine Karte vom Talon offen auf die Ablage legen. Ist er leer, drehe die Ablage
    um, ohne zu mischen. Sie ist der neue Talon. Das geht, sooft du willst.

base_cells:
  moves:
    - "Eine Karte ist frei, wenn keine andere auf ihr liegt. Lege jeweils eine freie Karte von einem Arbeitsstapel oder
      aus einer Zelle an einen dieser Plätze:"
    - "**Auf einen Arbeitsstapel:** Seine freie Karte muss dieselbe {suit} haben und um eins höher sein."
    - "**In eine leere Zelle:** Dort darf sie warten, solange du willst."
    - "**Auf ihren Zielstapel:** zuerst die 0, dann die 1 usw. Dort bleibt sie."

nsolitaire:
  description: Die klassische Patience mit Zahlen von 0 bis 10

nklondike:
  description: Klondike mit Zahlen in fünf Farben
  stacks_about: Der erste ist anfangs leer.

nfreecell:
  description: Zahlen in fünf Farben ordnen, mit fünf Zellen als Hilfe
  stacks_rule: "Abwärts in einer {suit}.\nWenn leer: nur eine 9."
  runs: Verschiebe Karten immer einzeln, auch wenn sie geordnet liegen. Auf einen leeren Arbeitsstapel darf nur eine 9.

nfreecell2:
  description: Vier Farben, vier Zellen und verschiebbare Folgen
  runs:
    - Karten einer {suit}, die bis zur freien Karte absteigen, etwa 7-6-5, sind eine Folge. Jede Folge, auch den
      Teil einer längeren, darfst du am Stück auf einen Arbeitsstapel legen, auf den ihre höchste Karte passt. Auf einen
      leeren Arbeitsstapel darf jede freie Karte oder Folge.
    - "So viele Karten darfst du auf einmal verschieben: die Zahl der leeren Zellen plus eins, verdoppelt für jeden leeren
      Arbeitsstapel außer dem, auf den du legst. Zwei leere Zellen und ein weiterer leerer Stapel erlauben sechs Karten."

freenumcell:
  description: Zahlen in fünf Farben ordnen; auf leere Stapel darf jede Karte
  runs: Verschiebe Karten immer einzeln, auch wenn sie geordnet liegen. Auf einen leeren Arbeitsstapel darf jede freie
    Karte.

freecelllight:
  description: Eine erste Patience, bei der alle Karten offen liegen

freecell:
  description: Alle Karten liegen offen, und fast jede Partie geht auf
  column: {name: Spalte, plural: Spalten, counted: {one: "{count} Spalte", other: "{count} Spalten"}}
  columns_about: Versetzt legen, sodass jeder Wert zu sehen ist.
  columns_rule: "Abwärts, {red} und {black} im Wechsel.\nWenn leer: jede Karte."
  foundations_about: Einer pro Farbe.
  foundations_rule: "Vom Ass aufwärts bis\nzum König, in einer Farbe."
  aim: "Bringe alle Karten auf die Grundstapel: auf jeden eine Farbe, der Reihe nach vom Ass bis zum König."
  setup: Mische gut und lege wie im Bild aus. Die Spalten dürfen über den Spielplan hinausragen.
  moves:
    - "Eine Karte ist frei, wenn keine andere auf ihr liegt. Lege jeweils eine freie Karte aus einer Spalte oder Zelle an
      einen dieser Plätze:"
    - "**An eine Spalte:** Deren freie Karte muss um einen Wert höher sein. Lege {red} (♥\_♦) auf {black} (♠\_♣) oder
      {black} auf {red}. In eine leere Spalte darf jede freie Karte."
    - "**In eine leere Zelle:** Dort darf sie warten, solange du willst."
    - "**Auf ihren Grundstapel:** zuerst das Ass, dann die 2 usw. Dort bleibt sie."
  runs:
    - Karten, die abwechselnd ({red}, {black}) bis zur freien Karte absteigen, etwa 8♠ 7♥ 6♣, sind eine Folge. Jede
      Folge, auch den
      Teil einer längeren, darfst du am Stück an eine Spalte legen, an die ihre höchste Karte passt.
    - "So viele Karten darfst du auf einmal verschieben: die Zahl der leeren Zellen plus eins, verdoppelt für jede
      leere Spalte
      außer der, in die du legst. Zwei leere Zellen und eine weitere leere Spalte erlauben sechs Karten."
  winning: Du gewinnst, wenn alle vier Könige auf den Grundstapeln liegen. Punkte gibt es nicht. Du verlierst, wenn kein
    Zug mehr geht oder du Karten nur noch hin- und herlegen kannst.
  examples:
    alternating: Hier kommt {red} auf {black}, eins tiefer.
    same_pair: Hier käme {red} auf {red}.
    one_higher: In einer Spalte geht es abwärts.
    ace: Ein Ass eröffnet seinen Grundstapel.

8off:
  description: Abwärts in einer Farbe, mit acht Zellen als Hilfe
  columns_rule: "Abwärts in einer Farbe.\nWenn leer: nur ein König."
  moves:
    - "Eine Karte ist frei, wenn keine andere auf ihr liegt. Lege jeweils eine freie Karte aus einer Spalte oder Zelle an
      einen dieser Plätze:"
    - "**An eine Spalte:** Deren freie Karte muss dieselbe Farbe (dasselbe Symbol) haben und um einen Wert höher sein.
      In eine leere
      Spalte darf nur ein König."
    - "**In eine leere Zelle:** Dort darf sie warten, solange du willst."
    - "**Auf ihren Grundstapel:** zuerst das Ass, dann die 2 usw. Dort bleibt sie."
  runs: "Karten einer Farbe, die bis zur freien Karte absteigen, etwa 8♥ 7♥ 6♥, sind eine Folge. Jede Folge, auch den
    Teil einer längeren, darfst du am Stück an eine Spalte legen, an die ihre höchste Karte passt. Bewege höchstens eine
    Karte mehr, als Zellen leer sind: Drei leere Zellen erlauben vier Karten."
  examples:
    same_suit: Gleiche Farbe, eins tiefer.
    other_suit: Die Farben sind verschieden.
    empty_column: In eine leere Spalte darf nur ein König.

broken:
  description: Zählen in 1er-, 2er-, 3er- und 4er-Schritten; auch „Calculation“ genannt
  foundations_about: Sie beginnen mit Ass, 2, 3 und 4.
  foundations_rule: "Werte wie oben,\nFarbe beliebig."
  discards_about: Versetzt legen, sodass du siehst, was dort wartet.
  discards_rule: "Jede aufgedeckte Karte\ndarf hier warten."
  aim: Baue vier Grundstapel aus je dreizehn Karten. Jeder zählt in eigenen Schritten und endet mit einem König. Die
    Farben spielen keine Rolle.
  setup: Lege ein Ass, eine 2, eine 3 und eine 4 (Farben egal) als Grundstapel aus. Mische die übrigen
    Karten; sie sind der Talon.
  counting:
    - "**Einerschritte:** {A}, 2, 3, 4, 5, 6, 7, 8, 9, 10, {J}, {Q}, {K}"
    - "**Zweierschritte:** 2, 4, 6, 8, 10, {Q}, {A}, 3, 5, 7, 9, {J}, {K}"
    - "**Dreierschritte:** 3, 6, 9, {Q}, 2, 5, 8, {J}, {A}, 4, 7, 10, {K}"
    - "**Viererschritte:** 4, 8, {Q}, 3, 7, {J}, 2, 6, 10, {A}, 5, 9, {K}"
  moves:
    - Decke die oberste Karte des Talons auf. Lege sie auf einen Grundstapel, der diesen Wert als nächsten braucht, oder
      offen auf eine beliebige Ablage. Ablegen darfst du sie auch, wenn sie auf einen Grundstapel passt.
    - Die oberste Karte einer Ablage darf jederzeit auf einen Grundstapel, der sie braucht, aber nirgendwohin sonst.
    - Karten auf einem Grundstapel bleiben dort. Den Talon spielst du nur einmal durch.
  winning: Du gewinnst, wenn jeder Grundstapel seinen König erreicht hat. Punkte gibt es nicht. Du verlierst, wenn der
    Talon leer ist und keine oberste Karte passt. Die Könige kommen zuletzt, halte also am besten eine Ablage für sie
    frei.
  examples:
    in_twos: In Zweierschritten folgt auf die 6 die 8, egal in welcher Farbe.
    wrong_step: In Zweierschritten braucht die 6 eine 8.
    past_the_king: "In Dreierschritten über den König hinaus: Auf die Dame folgt die 2."

fours:
  description: Ein Kreuz aus fünf Stapeln und vier Ecken; auch „Vier Jahreszeiten“ genannt
  cross_pile: {name: Hilfsstapel, plural: Hilfsstapel, counted: {other: "{count} Hilfsstapel"}}
  cross_rule: "Abwärts, Farbe beliebig.\nWenn leer: jede Karte."
  corner: {name: Ecke, plural: Ecken, counted: {one: "{count} Ecke", other: "{count} Ecken"}}
  corners_about: Ihr Wert ist der Startwert.
  corners_rule: "Erst der Startwert, dann\naufwärts in einer Farbe."
  waste: {name: Ablage, plural: Ablagen, counted: {one: "{count} Ablage", other: "{count} Ablagen"}}
  waste_about: Hier landen die Karten vom Talon.
  aim: "Bringe alle Karten in die vier Ecken: in jede die dreizehn Karten einer Farbe, der Reihe nach."
  setup: Mische. Lege fünf Karten kreuzförmig als Hilfsstapel aus und eine sechste in die Ecke oben links.
  moves:
    - "Du darfst jederzeit die oberste Karte des Talons offen auf die Ablage legen. Den Talon spielst du nur einmal
      durch, und eine passende Karte musst du nie spielen. Lege die oberste Karte der Ablage oder eines Hilfsstapels,
      immer einzeln, an einen dieser Plätze:"
    - "**In eine Ecke:** In eine leere darf nur der Startwert. Dann geht es in dieser Farbe aufwärts, und auf den König
      folgt das Ass. Beim Startwert 7 also 7, 8, 9, 10, {J}, {Q}, {K}, {A} und weiter bis 6. Karten in einer Ecke
      bleiben dort."
    - "**Auf einen Hilfsstapel:** Deine Karte muss um einen Wert niedriger sein als seine oberste, die Farbe ist egal.
      Ein König darf auf ein Ass. Auf einen leeren Hilfsstapel darf jede oberste Karte."
  winning: Du gewinnst, wenn in jeder Ecke dreizehn Karten liegen. Punkte gibt es nicht. Du verlierst, wenn der Talon
    leer ist und kein Zug mehr geht oder du Karten nur noch hin- und herlegen kannst.
  examples:
    cross_down: Auf Hilfsstapeln geht es abwärts, Farbe egal.
    cross_up: Auf Hilfsstapeln geht es nie aufwärts.
    corner_ace: In der Ecke folgt das Ass auf seinen König.
    corner_suit: Eine Ecke bleibt bei einer Farbe.

friday13:
  description: Dreizehn Viererstapel, der Reihe nach eröffnet
  foundations_about: Jeder leere wartet auf den gezeigten Wert.
  foundations_rule: "Farbe egal. Zeilenweise\nnacheinander eröffnen."
  stock_rule: "Einzeln aufdecken.\nZwei Durchgänge."
  aim: Baue dreizehn Grundstapel aus je vier Karten, Wert für Wert aufwärts. Die Farben spielen keine Rolle.
  setup: Eröffne die ersten vier Grundstapel mit Bube, Dame, König und Ass (Farben egal). Mische die übrigen Karten;
    sie sind der Talon.
  moves:
    - Decke die oberste Karte des Talons auf. Lege sie auf einen Grundstapel, der sie braucht, oder offen auf die
      Ablage. Ablegen darfst du sie auch, wenn sie auf einen Grundstapel passt.
    - Auf einen Grundstapel kommt der nächsthöhere Wert, nach dem König das Ass, bis er vier Karten hat. Der Spielplan
      zeigt die vier Werte jedes Stapels. Karten auf einem Grundstapel bleiben dort.
    - "Die leeren Grundstapel werden der Reihe nach eröffnet: der erste mit einer 2, der nächste mit einer 3 und so
      weiter bis 10. Eine 5 darf ihren Stapel erst eröffnen, wenn eine 4 den davor eröffnet hat."
    - Die oberste Karte der Ablage darf jederzeit auf einen Grundstapel.
    - Ist der Talon leer, drehe die Ablage um, ohne zu mischen, und spiele sie noch einmal durch.
  winning: Du gewinnst, wenn jeder Grundstapel seine vier Karten hat. Punkte gibt es nicht. Du verlierst, wenn der Talon
    zum zweiten Mal leer ist und die oberste Karte der Ablage nirgends passt.
  examples:
    past_the_king: Auf den König folgt das Ass, egal in welcher Farbe.
    in_order: Die 2 liegt, also darf die 3 den nächsten Stapel eröffnen.
    out_of_order: Die 4 muss warten, bis eine 3 den Stapel davor eröffnet.

mazeking:
  description: Karten von Lücke zu Lücke legen, bis jede Farbe geordnet ist
  place: {name: Platz, plural: Plätze, counted: {one: "{count} Platz", other: "{count} Plätze"}}
  any_card: Hierher darf jede Karte.
  next_row: Weiter in der nächsten Zeile
  row_above: Von der Zeile darüber
  grid_about: Gestrichelt sind die Lücken, die die Leerkarten hinterlassen.
  aim: Ordne jede Farbe zu einer lückenlosen Folge, in möglichst wenigen Zügen.
  pieces: "{cards} Karten: 11 Leerkarten und vier Farben (Symbole) mit Ass ({A}), 2 bis 10, Bube ({J}), Dame ({Q}),
    König\_({K})."
  setup: "Mische die Leerkarten unter, lege auf jeden Platz eine Karte und nimm die Leerkarten wieder weg. Lies die
    Auslage wie eine Buchseite: Das Ende einer Zeile gilt als linker Nachbar des nächsten Zeilenanfangs. Vom letzten
    Platz geht es
    nicht zurück zum ersten."
  moves:
    - "Lege eine beliebige Karte in eine Lücke; so entsteht eine neue. Erlaubt ist das in jedem dieser Fälle:"
    - Die Karte hat dieselbe Farbe wie die Karte links von der Lücke und ist um einen Wert höher.
    - Sie hat dieselbe Farbe wie die Karte rechts von der Lücke und ist um einen Wert niedriger.
    - Sie ist ein Ass und kommt rechts neben irgendeinen König, oder ein König links neben irgendein Ass.
    - Die Lücke ist der allererste oder allerletzte Platz der Auslage.
    - Links oder rechts der Lücke ist eine weitere Lücke. Ohne diese Regel wird das Spiel schwerer.
  winning: "Du gewinnst, wenn die dreizehn Karten jeder Farbe eine Folge bilden: aufsteigend und ohne Lücke. Eine Folge
    darf mit jedem Wert beginnen und vom König zum Ass weitergehen, etwa 7 bis {K} und dann {A} bis 6. Sie darf in die
    nächste Zeile reichen, und die Reihenfolge der Farben ist egal."
  scoring: Führe auf dem Wertungsbogen eine Strichliste deiner Züge. Ein Sieg bringt 100 Punkte, minus einen pro Zug.
    Erreichst du 100 Züge oder geht kein Zug mehr, hast du verloren.
  examples:
    after: Sie folgt auf die 6 ihrer Farbe.
    before: Sie kommt vor der 10 ihrer Farbe.
    neither: Sie passt zu keinem Nachbarn.
  score:
    row: Partie
    columns: [Name, Strichliste der Züge, Züge, Punkte]
    note: Ein Sieg bringt 100 Punkte, minus einen pro Zug. Bei 0 hast du verloren.

mendicot:
  description: Passend ablegen und vor allen anderen fertig sein
  players: 2 bis 10 Personen
  hands_about: Alle halten ihre Karten geheim.
  stock_rule: Eine Karte ziehen, statt abzulegen.
  discards_rule: "Gleiche {suit}, Zahl oder Aktion\noder ein beliebiger Joker."
  aim: Werde in jeder Runde vor allen anderen deine Karten los und kassiere Punkte für die Karten der anderen.
  pieces: "{cards} Karten. In jeder der vier {suits} gibt es einmal die 0 und je zweimal 1 bis 9, „Aussetzen“, „Umkehr“
    und „Zieh\_2“. Dazu kommen vier Joker und vier Zieh-4-Joker. Das Symbol zeigt die {suit}."
  setup: "Der Geber mischt, gibt und deckt eine Karte als Ablage auf. Wer links von ihm sitzt, beginnt; dann geht es
    im Uhrzeigersinn weiter. Liegt „Aussetzen“, „Umkehr“ oder „Zieh\_2“ auf, gilt das als vom Geber gespielt: Nach
    „Umkehr“ beginnt also, wer rechts von ihm sitzt (zu zweit der Geber). Bei einem Joker wählt die {suit}, wer beginnt.
    Ein Zieh-4-Joker kommt zurück in den Talon, und eine neue Karte wird aufgedeckt."
  turn:
    - Spiele eine Karte, die in {suit}, Zahl oder Aktion zur obersten der Ablage passt, oder einen Joker oder
      Zieh-4-Joker.
    - Oder ziehe eine Karte, auch wenn du ablegen könntest. Passt sie, darfst du sie sofort spielen, aber keine andere.
    - Rufe „Letzte Karte!“, wenn du deine vorletzte spielst. Vergisst du es und jemand sagt es, bevor die nächste Person
      spielt oder zieht, ziehst du zwei Karten.
    - Ist der Talon leer, mische die Ablage bis auf ihre oberste Karte zu einem neuen. Reicht er nicht, ziehe, was da
      ist. Ist nichts da, lege ab, wenn du kannst, oder passe.
  actions:
    - "**Aussetzen:** Die nächste Person setzt aus."
    - "**Zieh 2:** Die nächste Person zieht zwei Karten und setzt aus."
    - "**Umkehr:** Die Spielrichtung wechselt. Zu zweit wirkt die Karte wie „Aussetzen“."
    - "**Joker:** Er passt auf jede Karte. Du bestimmst, welche {suit} folgen muss."
    - "**Zieh-4-Joker:** wie ein Joker, und die nächste Person zieht vier Karten und setzt aus. Erlaubt ist er nur, wenn
      du keine Karte der aktuellen {suit} hast, aber du darfst bluffen."
    - "**Anzweifeln:** Wer die vier ziehen soll, darf vorher Einsicht in deine Hand verlangen. Hast du geblufft, ziehst
      du die vier, und die Person spielt normal. Sonst zieht sie sechs und setzt aus. In beiden Fällen gelten Karte und
      {suit}."
    - "**Kein Weitergeben:** Wer zwei oder vier ziehen muss, kann das nicht mit einer weiteren Ziehkarte abwälzen."
  scoring: "Die Runde endet, wenn jemand die letzte Karte spielt. Ist es „Zieh\_2“ oder ein Zieh-4-Joker, zieht die
    nächste Person noch. Wer fertig ist, erhält Punkte für alle Handkarten der anderen: Zahlen zählen ihren Wert,
    „Aussetzen“, „Umkehr“ und „Zieh\_2“ je 20, alle Joker je 50. Die nächste Runde gibt, wer links vom Geber sitzt."
  winning: Wer zuerst mehr als 500 Punkte hat, gewinnt.
  examples:
    suit: Die {suit} passt.
    number: Die Zahl passt.
    action: Die Aktion passt.
    nothing: Nichts passt.
  score:
    row: Runde
    last_rows: Summe
    note: Zahlen zählen ihren Wert, Aktionen 20 und alle Joker 50. Wer zuerst mehr als 500 Punkte hat, gewinnt.

globalcafe:
  description: Gäste aus zwölf Nationen suchen einen Platz im Café
  players: 2 bis 4 Personen
  credit: Nach einer Spielidee von Rudi Hoffmann. Spielplan, Texte und Bilder sind eigenständig; es besteht keine
    Verbindung zu ihm oder seinen Verlagen.
  table: {name: Tisch, plural: Tische, counted: {one: "{count} Tisch", other: "{count} Tische"}}
  tables_about: rund, mit dem Zeichen einer Nation. Jede Nation hat zwei.
  chair: {name: Stuhl, plural: Stühle, counted: {one: "{count} Stuhl", other: "{count} Stühle"}}
  chairs_about: vier an jedem Tisch. Ein Stuhl zwischen zwei Tischen gehört zu beiden.
  bar_stool: {name: Barhocker, plural: Barhocker, counted: {other: "{count} Barhocker"}}
  stools_about: Sie werden von links nach rechts besetzt, die obere Reihe zuerst.
  hands_about: Alle legen ihre Gäste sichtbar vor sich aus.
  words:
    cards_counted: {one: "{count} Gast", other: "{count} Gäste"}
    part_cards: Gäste
    part_mat: Spielplan
  aim: Sammle die meisten Punkte, indem du Gäste zusammen an Tische setzt, am besten mit ihren Landsleuten.
  pieces: "Spielplan, Wertungsbogen und {cards} Gäste: je vier Damen und vier Herren aus zwölf Nationen, dazu zwei Damen
    und zwei Herren der Vereinten Nationen als Joker."
  setup: Mische die Gäste verdeckt; sie sind der Talon. Alle ziehen fünf. Die jüngste Person beginnt, dann geht es im
    Uhrzeigersinn weiter.
  turn:
    - "Fülle am Ende jedes Zuges deine Hand vom Talon auf, anfangs auf fünf Gäste. Wähle vorher eine dieser drei
      Aktionen; geht keine, passt du:"
    - "**Platzieren:** Setze einen oder zwei deiner Gäste auf freie Stühle und werte nach jedem."
    - "**Bar:** Setze einen Gast, aber nie einen Joker, auf den nächsten Barhocker. Du erhältst dessen Plus- oder
      Minuspunkte."
    - "**Tauschen:** Nimm einen sitzenden Joker auf die Hand und ersetze ihn durch einen deiner Gäste, der kein Joker
      ist, dasselbe Geschlecht hat und dort sitzen darf. Punkte gibt es dafür nicht."
  seating:
    - Ein Gast muss zur Nation mindestens eines Tisches an seinem Stuhl gehören. Zwischen zwei Tischen sitzt er an beiden.
    - "Ab zwei Gästen sind an einem Tisch nur erlaubt: eine Dame und ein Herr, zwei Damen und ein Herr oder umgekehrt,
      zwei Damen und zwei Herren. Das gilt für beide Tische eines Stuhls."
    - Allein am Tisch darf ein Gast nur sitzen, wenn er am anderen Tisch seines Stuhls punktet, dein zweiter Gast im
      selben Zug dazukommt oder noch kein Stuhl besetzt ist.
    - Ein Joker behält sein Geschlecht und nimmt eine Nation an, die der Stuhl erlaubt. Drehe ihn mit dem Kopf zu einem
      Tisch dieser Nation.
  scoring:
    - Hast du einen Gast platziert, werte jeden Tisch an seinem Stuhl. Ab zwei Gästen bringt dir dort jeder Gast einen
      Punkt, ein
      einzelner nichts. Gehören alle am Tisch zu einer Nation, zählt der Tisch doppelt.
    - Immer wenn du einen Tisch mit vier Gästen einer Nation füllst, hat deine volle Hand fortan einen Gast weniger.
  winning:
    - Das Spiel endet, sobald nach einem Zug die Bar voll ist, alle Stühle besetzt sind, höchstens vier Gäste im Talon
      liegen oder eine Hand auf null geschrumpft ist. Es endet auch, wenn alle nacheinander passen.
    - Jeder Gast auf deiner Hand kostet 5 Punkte, ein Joker stattdessen 10. Wer die meisten Punkte hat, gewinnt; bei
      Gleichstand wird der Sieg geteilt.
  examples:
    couple: Dame und Herr teilen sich den Tisch ihrer Nation.
    two_ladies: Zwei Damen brauchen erst einen Herrn am Tisch.
    alone: Sie sitzt allein, außer dein zweiter Gast kommt dazu.
    two_tables: Er passt zum Frankreich-Tisch und darf dort allein sein, weil er am Kenia-Tisch punktet.
    wrong_nation: Er passt zu keinem Tisch an diesem Stuhl.
    joker: Dieser Joker gilt als Herr aus Kenia.
    one_nation: "6 Punkte: drei Gäste einer Nation, also verdoppelt."
    mixed: "3 Punkte: drei Gäste, Nationen gemischt, also nicht verdoppelt."
    both_tables: "6 Punkte: zwei Gäste am Kenia-Tisch und zwei verdoppelt am Frankreich-Tisch."
  score:
    row: Zug
    last_rows: [Hand, Summe]
    note: Notiere die Punkte jedes Zugs. Am Ende kostet jeder Gast auf der Hand 5 Punkte, ein Joker stattdessen 10.

title: Fours
description: "Ein Kreuz aus fünf Stapeln und vier Ecken; auch „Vier Jahreszeiten“ genannt"
extends: pack-standard
mat: {emblem: clover, pattern: petals, colour: "#4a6b2a"}

table: |
  S  F T F
  W  T T T
  .  F T F

places:
  cross:
    letter: T
    label: {name: Hilfsstapel, plural: Hilfsstapel, counted: {other: "{count} Hilfsstapel"}}
    deal: 1
    rule: {sign: down, cards: [2H, AS, KD], text: "Abwärts, Farbe beliebig.\nWenn leer: jede Karte."}
  corners:
    letter: F
    label: {name: Ecke, plural: Ecken, counted: {one: "{count} Ecke", other: "{count} Ecken"}}
    deal: [1, 0, 0, 0]
    about: Ihr Wert ist der Startwert.
    rule: {sign: up, cards: ["?", "+1", "+2"], text: "Erst der Startwert, dann\naufwärts in einer Farbe."}
  stock:
    letter: S
    label: {name: Talon, plural: Talons, counted: {one: "{count} Talon", other: "{count} Talons"}}
    rest: yes
    face_up: none
    rule: {sign: turn, text: "Einzeln aufdecken.\nNur ein Durchgang."}
  waste:
    letter: W
    label: {name: Ablage, plural: Ablagen, counted: {one: "{count} Ablage", other: "{count} Ablagen"}}
    about: Hier landen die Karten vom Talon.
    rule: {sign: land, text: Die oberste Karte ist spielbar.}

rules:
  aim: {heading: Spielziel, text: "Bringe alle Karten in die vier Ecken: in jede die dreizehn Karten
    einer Farbe, der Reihe nach."}
  setup: {heading: Aufbau, text: "Mische. Lege fünf Karten kreuzförmig als Hilfsstapel aus und
    eine sechste in die Ecke oben links.", show: table}
  moves:
    heading: Züge
    text:
      - "Du darfst jederzeit die oberste Karte des Talons offen auf die Ablage legen. Den Talon spielst du nur
        einmal durch, und eine passende Karte musst du nie spielen. Lege die oberste Karte der Ablage oder
        eines Hilfsstapels, immer einzeln, an einen dieser Plätze:"
      - "**In eine Ecke:** In eine leere darf nur der Startwert. Dann geht es in dieser Farbe aufwärts, und
        auf den König folgt das Ass. Beim Startwert 7 also 7, 8, 9, 10, B, D, K, A und weiter bis 6. Karten in
        einer Ecke bleiben dort."
      - "**Auf einen Hilfsstapel:** Deine Karte muss um einen Wert niedriger sein als seine oberste, die Farbe
        ist egal. Ein König darf auf ein Ass. Auf einen leeren Hilfsstapel darf jede oberste Karte."
    examples:
      - {move: 6H, to: 7C, text: "Auf Hilfsstapeln geht es abwärts, Farbe egal."}
      - {move: 8C, to: 7C, legal: no, text: Auf Hilfsstapeln geht es nie aufwärts.}
      - {move: AD, to: KD, text: In der Ecke folgt das Ass auf seinen König.}
      - {move: 10S, to: 9H, legal: no, text: Eine Ecke bleibt bei einer Farbe.}
  winning: {heading: Spielende, text: "Du gewinnst, wenn in jeder Ecke dreizehn Karten liegen.
    Punkte gibt es nicht. Du verlierst, wenn der Talon leer ist und kein Zug mehr geht oder du Karten nur noch
    hin- und herlegen kannst."}

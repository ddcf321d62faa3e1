title: GlobalCafe
description: !say globalcafe.description
extends: pack-globalcafe
mat: {emblem: cup, pattern: tiles, colour: "#8c2f39"}
players: !say globalcafe.players
players_vary: yes
multiplayer: globalcafe
credit: !say globalcafe.credit
mat_gap: 1mm
box_stacks: 4
words: !say globalcafe.words
layouts: {mat: kit-cafe, pattern: kit-floor}

table: |
  . c . c . c . c . c .
  c T c T c T c T c T c
  . c . c . c . c . c .
  c T c T c T c T c T c
  . c . c . c . c . c .
  c T c T c . c T c T c
  . c . c . c . c . c .
  c T c T c T c T c T c
  . c . c . c . c . c .
  c T c T c T c T c T c
  . c . c . c . c . c .
  B B B B B B B B B B
  B B B B B B B B B B
     H H   S

places:
  tables:
    letter: T
    label: !say globalcafe.table
    look: table
    about: !say globalcafe.tables_about
    # A nation's two tables lie apart, and no two nations are neighbours twice.
    suits: [Greece, Japan, Brazil, China, Greece,
            France, China, Egypt, Norway, India,
            Australia, Canada, Brazil, Canada,
            Mexico, Norway, Japan, France, Kenya,
            India, Australia, Kenya, Mexico, Egypt]
  chairs: {letter: c, label: !say globalcafe.chair, look: chair, about: !say globalcafe.chairs_about}
  stools:
    letter: B
    label: !say globalcafe.bar_stool
    look: stool
    notes: ["+1", "+2", "+3", "+4", "+5", "−2", "−4", "−6", "−8", "−10",
            "−4", "−6", "−8", "−10", "−12", "−6", "−8", "−10", "−12", "−14"]
    about: !say globalcafe.stools_about
  hands: {letter: H, label: !say places.hand, deal: 5, on_mat: no, about: !say globalcafe.hands_about}
  stock: {letter: S, label: !say places.stock, rest: yes, face_up: none, on_mat: no}

rules:
  aim: {heading: !say headings.aim, text: !say globalcafe.aim}
  pieces: {heading: !say headings.pieces, text: !say globalcafe.pieces, show: suits}
  setup: {heading: !say headings.set_up, text: !say globalcafe.setup, show: table}
  turn: {heading: !say headings.your_turn, text: !say globalcafe.turn}
  seating:
    heading: !say headings.seating
    text: !say globalcafe.seating
    examples:
      - {move: Gentleman Kenya, to: "Lady Kenya, tables Kenya, here", text: !say globalcafe.examples.couple}
      - {move: Lady Kenya, to: "Lady Kenya, tables Kenya, here", legal: no, text: !say globalcafe.examples.two_ladies}
      - {move: Lady Kenya, to: "chairs, tables Kenya, here", legal: no, text: !say globalcafe.examples.alone}
      - move: Gentleman France
        to: Lady Kenya, tables Kenya, here, tables France
        text: !say globalcafe.examples.two_tables
      - move: Gentleman Japan
        to: Lady Kenya, tables Kenya, here, tables France
        legal: no
        text: !say globalcafe.examples.wrong_nation
      - {move: Gentleman United Nations, to: "Lady Kenya, tables Kenya, here", text: !say globalcafe.examples.joker}
  scoring:
    heading: !say headings.scoring
    text: !say globalcafe.scoring
    examples:
      - move: Lady Kenya
        to: ["., here", "Lady Kenya, tables Kenya, Gentleman Kenya", "., chairs"]
        text: !say globalcafe.examples.one_nation
      - move: Lady Kenya
        to: ["., here", "Lady Kenya, tables Kenya, Gentleman France, tables France", "., chairs"]
        text: !say globalcafe.examples.mixed
      - move: Gentleman France
        to: ["., Lady Kenya, ., Lady France", "chairs, tables Kenya, here, tables France", "., chairs, ., chairs"]
        text: !say globalcafe.examples.both_tables
  winning: {heading: !say headings.winning, text: !say globalcafe.winning}

score:
  players: 4
  row: !say globalcafe.score.row
  rows: 24
  last_rows: !say globalcafe.score.last_rows
  note: !say globalcafe.score.note

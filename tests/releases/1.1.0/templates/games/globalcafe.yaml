words_from: games/globalcafe  # Words that you leave unchanged follow the run's language.
title: GlobalCafe
description: Seat guests from twelve nations at the tables of a café
extends: pack-globalcafe
mat: {emblem: cup, pattern: tiles, colour: "#8c2f39"}
players: "2 to 4 players"
players_vary: yes
credit: "After a design by Rudi Hoffmann. This kit has its own board, words and art, and no tie to him or his
  publishers."
mat_gap: 1mm
box_stacks: 4
words: {cards_counted: {one: "{count} guest", other: "{count} guests"}, part_cards: guests, part_mat: board}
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
    label: {name: Table, plural: Tables, counted: {one: "{count} table", other: "{count} tables"}}
    look: table
    about: "round, with the emblem of a nation. Each nation has two."
    # A nation's two tables lie apart, and no two nations are neighbours twice.
    suits: [Greece, Japan, Brazil, China, Greece,
            France, China, Egypt, Norway, India,
            Australia, Canada, Brazil, Canada,
            Mexico, Norway, Japan, France, Kenya,
            India, Australia, Kenya, Mexico, Egypt]
  chairs: {letter: c, label: {name: Chair, plural: Chairs, counted: {one: "{count} chair", other: "{count} chairs"}}, look: chair, about: "four round each table. A chair
    between two tables belongs to both."}
  stools:
    letter: B
    label:
      name: Bar stool
      plural: Bar stools
      counted: {one: "{count} bar stool", other: "{count} bar stools"}
    look: stool
    notes: ["+1", "+2", "+3", "+4", "+5", "−2", "−4", "−6", "−8", "−10",
            "−4", "−6", "−8", "−10", "−12", "−6", "−8", "−10", "−12", "−14"]
    about: "they fill from left to right, upper row first."
  hands: {letter: H, label: {name: Hand, plural: Hands, counted: {one: "{count} hand", other: "{count} hands"}}, deal: 5, on_mat: no, about: "One for each player, laid out for
    all to see."}
  stock: {letter: S, label: {name: Stock, plural: Stocks, counted: {one: "{count} stock", other: "{count} stocks"}}, rest: yes, face_up: none, on_mat: no}

rules:
  aim: {heading: Aim, text: "Score the most points by seating guests together, best of all with
    others of their own nation."}
  pieces: {heading: Pieces, text: "The board, a score sheet and {cards} guests: four ladies and
    four gentlemen from each of twelve nations, and two of each from the United Nations, who are jokers.", show: suits}
  setup: {heading: Set up, text: "Mix the guests face down as the stock, and draw five each. The
    youngest starts, and play goes clockwise.", show: table}
  turn: {heading: Your turn, text: [
    "Do one of these three things, or pass if you can do none of them. Then draw from the stock until your
     hand is full again, which at first is five guests:",
    "**Seat:** put one or two guests from your hand on empty chairs, scoring after each.",
    "**Bar:** put one guest, but never a joker, on the next bar stool, and add or take off the points that it
     shows.",
    "**Swap:** take a seated joker into your hand, and put a guest of yours in its place, who must be of the
     same sex and allowed on that chair. You score nothing.",
    ]}
  seating:
    heading: Seating
    text:
      - "A guest must match the nation of at least one table beside their chair. On a chair between two
        tables, they count as sitting at both."
      - "Two or more at a table must be one lady and one gentleman, two of one and one of the other, or two of
        each. That holds at either table of a shared chair."
      - "A guest may sit alone at a table only if they score at the chair’s other table, or are joined by your
        second guest in the same turn, or are the first guest of the game."
      - "A joker keeps their sex, and takes one nation that the chair allows. Turn the joker’s head to a table
        of that nation."
    examples:
      - {move: Gentleman Kenya, to: "Lady Kenya, tables Kenya, here", text: "One lady and one gentleman share
          their nation’s table."}
      - {move: Lady Kenya, to: "Lady Kenya, tables Kenya, here", legal: no, text: "Two ladies need a gentleman
          at the table first."}
      - {move: Lady Kenya, to: "chairs, tables Kenya, here", legal: no, text: "She is alone, unless your
          second guest joins her."}
      - move: Gentleman France
        to: Lady Kenya, tables Kenya, here, tables France
        text: "He matches France’s table. He may be alone there, since he scores at Kenya’s."
      - move: Gentleman Japan
        to: Lady Kenya, tables Kenya, here, tables France
        legal: no
        text: He matches neither table beside this chair.
      - {move: Gentleman United Nations, to: "Lady Kenya, tables Kenya, here", text: "This joker counts as a
          gentleman from Kenya."}
  scoring:
    heading: Scoring
    text:
      - "After seating a guest, score each table beside their chair. Two or more guests there score one point
        each, and a guest alone scores nothing. Double the table’s score if all its guests are of one nation."
      - "Each time you fill a table with four of one nation, your full hand is one guest smaller for the rest
        of the game."
    examples:
      - move: Lady Kenya
        to: ["., here", "Lady Kenya, tables Kenya, Gentleman Kenya", "., chairs"]
        text: "6 points: three guests, doubled since all are of one nation."
      - move: Lady Kenya
        to: ["., here", "Lady Kenya, tables Kenya, Gentleman France, tables France", "., chairs"]
        text: "3 points: three guests of mixed nations, so not doubled."
      - move: Gentleman France
        to: ["., Lady Kenya, ., Lady France", "chairs, tables Kenya, here, tables France", "., chairs, ., chairs"]
        text: "6 points: two guests at Kenya’s table, and two doubled at France’s."
  winning: {heading: Winning, text: [
    "Play stops after any turn that leaves the bar full, every chair taken, four or fewer guests in the stock,
     or someone’s hand shrunk to nothing. It also stops if everyone passes in turn.",
    "Take off 5 points for each guest still in your hand, or 10 instead for a joker. The most points wins, and
     a tie is shared.",
    ]}

score:
  players: 4
  row: Turn
  rows: 24
  last_rows: [In hand, Total]
  note: "Write each turn’s points. At the end, take off 5 for each guest in hand, or 10 instead for a joker."

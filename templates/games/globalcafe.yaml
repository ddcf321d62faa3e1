title: GlobalCafe
description: Seat guests from twelve nations at the tables of a café
extends: pack-globalcafe
mat: {emblem: cup, pattern: tiles, colour: "#8c2f39"}
players: 2 to 4 players
players_vary: yes
credit: After a design by Rudi Hoffmann. This kit has its own board, words and art, and no tie to him or his publishers.
mat_gap: 1mm
box_stacks: 4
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
    label: Table
    look: table
    about: round, with the emblem of a nation. Each nation has two.
    # A nation's two tables lie apart, and no two nations are neighbours twice.
    suits: [Greece, Japan, Brazil, China, Greece,
            France, China, Egypt, Norway, India,
            Australia, Canada, Brazil, Canada,
            Mexico, Norway, Japan, France, Kenya,
            India, Australia, Kenya, Mexico, Egypt]
  chairs: {letter: c, label: Chair, look: chair, about: "four round each table. A chair between two tables belongs to both."}
  stools:
    letter: B
    label: Bar stool
    look: stool
    notes: ["+1", "+2", "+3", "+4", "+5", "−2", "−4", "−6", "−8", "−10",
            "−4", "−6", "−8", "−10", "−12", "−6", "−8", "−10", "−12", "−14"]
    about: they fill from left to right, upper row first.
  hands: {letter: H, label: Hand, deal: 5, on_mat: no, about: "One for each player, laid out for all to see."}
  stock: {letter: S, label: Stock, rest: yes, face_up: none, on_mat: no}

rules:
  aim:
    heading: Aim
    text: Score the most points by seating guests together, best of all with others of their own nation.
  pieces:
    heading: Pieces
    text: >-
      The board, a score sheet and {cards} guests: four ladies and four gentlemen from each of twelve nations, and two of
      each from the United Nations, who are jokers.
    show: suits
  setup:
    heading: Set up
    text: Mix the guests face down as the stock, and draw five each. The youngest starts, and play goes clockwise.
    show: table
  turn:
    heading: Your turn
    text:
      - "Do one of these three things, or pass if you can do none of them. Then draw from the stock until your hand is full
        again, which at first is five guests:"
      - "Seat: put one or two guests from your hand on empty chairs, scoring after each."
      - "Bar: put one guest, but never a joker, on the next bar stool, and add or take off the points that it shows."
      - "Swap: replace a seated joker with a guest of yours of the same sex who may sit on that chair. The joker joins your
        hand, and you score nothing."
  seating:
    heading: Seating
    text:
      - A guest must be of the table’s nation. A chair between two tables takes either nation.
      - Ladies and gentlemen who share a table must be one and one, two and one, one and two, or two and two. This must hold
        at both tables of a shared chair.
      - A guest may sit alone at a table only if they score at the chair’s other table, or are joined by your second guest
        in the same turn, or are the first guest of the game.
      - A joker keeps their sex, and takes one nation that the chair allows. Turn the tile so that the joker’s head points
        to a table of that nation.
    examples:
      - move: Gentleman Kenya
        to: ["., chairs", "Lady Kenya, tables Kenya, here", "., chairs"]
        text: A gentleman joins a lady at their nation’s table.
      - move: Lady Kenya
        to: ["., chairs", "Lady Kenya, tables Kenya, here", "., chairs"]
        legal: no
        text: Two ladies need a gentleman at the table first.
      - move: Gentleman Japan
        to: ["., chairs", "Lady Kenya, tables Kenya, here, tables France", "., chairs"]
        legal: no
        text: This chair takes only Kenya or France.
  scoring:
    heading: Scoring
    text:
      - After seating a guest, score each table that the chair belongs to. Two or more guests there score one point each,
        and a guest alone scores nothing.
      - Double the table’s score if all its guests are of one nation.
      - Each time you fill a table with four of one nation, your full hand is one guest smaller for the rest of the game.
    examples:
      - move: Lady Kenya
        to: ["., here", "Lady Kenya, tables Kenya, Gentleman Kenya", "., chairs"]
        text: "Three of one nation score 3, doubled to 6."
      - move: Lady Kenya
        to: ["., here", "Lady Kenya, tables Kenya, Gentleman France, tables France", "., chairs"]
        text: "Three of mixed nations score 3, not doubled."
      - move: Gentleman France
        to: ["., Lady Kenya, ., Lady France", "chairs, tables Kenya, here, tables France", "., chairs, ., chairs"]
        text: "He scores at both tables: 2 at Kenya’s, and 2 doubled at France’s. That makes 6."
  winning:
    heading: Winning
    text: >-
      The game ends when the bar is full, every chair is taken, only four guests are left to draw, someone’s hand has
      shrunk to nothing, or everyone passes in turn. Take off 5 points for each guest still in your hand, and 10 for each joker. The most points
      wins, and a tie is shared.

score:
  players: 4
  row: Turn
  rows: 24
  last_rows: [In hand, Total]
  note: Write each turn’s points. At the end, take off 5 for each guest in hand, and 10 for each joker.

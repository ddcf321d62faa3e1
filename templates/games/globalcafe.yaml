title: GlobalCafe
description: Seat guests from twelve nations at the tables of a café
extends: pack-globalcafe
players: 2 to 4 players
players_vary: yes
credit: After a design by Rudi Hoffmann. This kit has its own board, words and art, and no tie to him or his publishers.
mat_gap: 1mm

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
    notes: ["+1", "+2", "+3", "+4", "+5", "−2", "−4", "−6", "−8", "−10",
            "−4", "−6", "−8", "−10", "−12", "−6", "−8", "−10", "−12", "−14"]
    about: They fill from left to right, upper row first.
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
    text: Mix the guests face down, and draw a hand each. The youngest starts, and play goes clockwise.
    show: table
  turn:
    heading: Your turn
    text:
      - "You may not pass. Do one of these three things, then draw until your hand is full again:"
      - Seat one or two guests on empty chairs, scoring after each.
      - Put one guest, but never a joker, on the next bar stool, and add or take off the points that it shows.
      - Swap a seated joker for a guest of yours of the same sex who may sit on that chair. The joker joins your hand,
        and you score nothing.
  seating:
    heading: Seating
    text:
      - A guest must be of the table’s nation. A chair between two tables takes either nation.
      - Ladies and gentlemen who share a table must be one and one, two and one, one and two, or two and two. This must hold
        at both tables of a shared chair.
      - A guest may sit alone at a table only if they score at the chair’s other table, or are joined by your second guest
        in the same turn, or are the first guest of the game.
      - A joker keeps their sex, and takes one nation that the chair allows. Say which when you seat them.
  scoring:
    heading: Scoring
    text:
      - After seating a guest, score each table that the chair belongs to. Two or more guests there score one point each,
        and a guest alone scores nothing.
      - Double the table’s score if all its guests are of one nation. So three from Kenya score 6, and three of mixed
        nations score 3.
      - Each time you fill a table with four of one nation, your full hand is one guest smaller for the rest of the game.
  winning:
    heading: Winning
    text: >-
      The game ends when the bar is full, every chair is taken, only four guests are left to draw, or someone’s hand has
      shrunk to nothing. Take off 5 points for each guest still in your hand, and 10 for each joker. The most points wins.

score:
  players: 4
  row: Turn
  rows: 24
  last_rows: [In hand, Total]
  note: Write each turn’s points. At the end, take off 5 for each guest in hand, and 10 for each joker.

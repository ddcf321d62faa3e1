title: GlobalCafe
description: Seat guests from twelve nations at the tables of a café
players: 2 to 4 players
players_vary: yes
credit: After a design by Rudi Hoffmann. This kit has its own board, words and art, and no tie to him or his publishers.
mat_gap: 1mm
size: 28x28mm
large_print_size: 48x48mm
recolour: no

layouts:
  face: face-guest

suits:
  - {name: Australia, symbol: boomerang, colour: teal}
  - {name: Brazil, symbol: palm, colour: green}
  - {name: Canada, symbol: maple, colour: red}
  - {name: China, symbol: lantern, colour: orange}
  - {name: Egypt, symbol: pyramid, colour: brown}
  - {name: France, symbol: tower, colour: blue}
  - {name: Greece, symbol: temple, colour: teal}
  - {name: India, symbol: lotus, colour: pink}
  - {name: Japan, symbol: fan, colour: purple}
  - {name: Kenya, symbol: acacia, colour: orange}
  - {name: Mexico, symbol: cactus, colour: green}
  - {name: Norway, symbol: longship, colour: blue}
  - {name: United Nations, symbol: globe, colour: ink, copies: 2}

cards:
  ladies: {ranks: Lady, copies: 4, icon: lady, look: lady}
  gentlemen: {ranks: Gentleman, copies: 4, icon: gentleman, look: gentleman}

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

shapes:
  boomerang: M 4 86 C 14 50 30 10 50 10 C 70 10 86 50 96 86 C 97 95 86 96 82 88 C 72 66 62 42 50 42 C 38 42 28 66 18 88 C 14 96 3 95 4 86 Z
  palm: >-
    M 50 24 C 54 2 78 -2 88 12 C 76 12 66 16 60 25 C 80 18 100 30 99 50 C 88 38 76 34 62 36 C 76 42 82 56 76 70
    C 72 56 66 48 56 43 C 62 62 62 82 58 100 H 40 C 48 82 50 62 46 43 C 36 48 29 56 25 70 C 18 56 24 42 38 36
    C 24 34 12 38 1 50 C 0 30 20 18 40 25 C 34 16 24 12 12 12 C 22 -2 46 2 50 24 Z
  maple: >-
    M 50 0 L 59 19 L 70 14 L 65 44 L 79 31 L 82 40 L 97 37 L 92 55 L 99 60 L 73 76 L 76 85 L 53 81 V 100 H 47 V 81
    L 24 85 L 27 76 L 1 60 L 8 55 L 3 37 L 18 40 L 21 31 L 35 44 L 30 14 L 41 19 Z
  lantern: >-
    M 47 0 H 53 V 7 H 66 V 15 H 34 V 7 H 47 Z M 34 18 C 14 36 14 56 34 74 C -6 68 -6 24 34 18 Z
    M 66 18 C 106 24 106 68 66 74 C 86 56 86 36 66 18 Z M 41 18 H 59 C 79 36 79 56 59 74 H 41 C 21 56 21 36 41 18 Z
    M 34 77 H 66 V 84 H 54 L 57 100 H 43 L 46 84 H 34 Z
  pyramid: M 47 16 L 60 92 H 0 Z M 52 17 L 100 84 L 65 92 Z M 74 16 a 11 11 0 1 1 22 0 a 11 11 0 1 1 -22 0 Z
  tower: >-
    M 48 0 H 52 C 53 20 55 36 59 48 H 65 V 54 H 62 L 67 66 H 75 V 73 H 71 L 88 100 H 68 C 64 74 36 74 32 100 H 12
    L 29 73 H 25 V 66 H 33 L 38 54 H 35 V 48 H 41 C 45 36 47 20 48 0 Z M 47 54 L 44 66 H 56 L 53 54 Z
  temple: >-
    M 50 6 L 98 30 V 35 H 2 V 30 Z M 10 39 H 22 V 80 H 10 Z M 33 39 H 45 V 80 H 33 Z M 55 39 H 67 V 80 H 55 Z
    M 78 39 H 90 V 80 H 78 Z M 5 83 H 95 V 88 H 100 V 95 H 0 V 88 H 5 Z
  lotus: >-
    M 50 8 C 70 30 70 58 50 78 C 30 58 30 30 50 8 Z M 12 24 Q 23 26 31 33 Q 27 60 44 80 C 20 72 11 50 12 24 Z
    M 88 24 C 89 50 80 72 56 80 Q 73 60 69 33 Q 77 26 88 24 Z M 0 62 H 13 Q 24 81 45 85 C 24 94 6 82 0 62 Z
    M 100 62 C 94 82 76 94 55 85 Q 76 81 87 62 Z
  fan: >-
    M 0 38 Q 7 28 17 22 L 39 62 L 33 68 Z M 21 19 Q 33 12 48 11 V 59 L 43 60 Z M 52 11 Q 67 12 79 19 L 57 60 L 52 59 Z
    M 83 22 Q 93 28 100 38 L 67 68 L 61 62 Z M 36 71 Q 50 57 64 71 L 54 82 L 58 92 H 42 L 46 82 Z
  acacia: >-
    M 0 38 C 2 26 14 24 22 24 C 28 8 72 8 78 24 C 86 24 98 26 100 38 H 76 L 55 66 L 57 90 H 82 V 96 H 18 V 90 H 44
    L 46 66 L 24 38 Z M 33 38 L 47 56 V 38 Z M 54 38 V 56 L 67 38 Z
  cactus: >-
    M 39 11 A 11 11 0 0 1 61 11 V 48 H 68 Q 73 48 73 43 V 26 A 8 8 0 0 1 89 26 V 46 Q 89 63 72 63 H 61 V 100 H 39 V 76
    H 28 Q 11 76 11 59 V 39 A 8 8 0 0 1 27 39 V 56 Q 27 61 32 61 H 39 Z
  longship: >-
    M 0 44 Q 4 32 14 38 L 10 46 Q 10 70 30 70 H 47 V 62 H 24 Q 32 38 24 14 H 47 V 4 H 53 V 14 H 74 Q 82 38 74 62 H 53
    V 70 H 70 Q 90 70 90 46 L 88 34 L 100 40 Q 102 94 66 94 H 34 Q 0 94 4 48 Z
  globe: >-
    M 50 1 A 49 49 0 0 1 50 99 A 49 49 0 0 1 50 1 Z M 47 9 Q 33 24 32 47 H 47 Z M 53 9 V 47 H 68 Q 67 24 53 9 Z
    M 47 53 H 32 Q 33 76 47 91 Z M 53 53 V 91 Q 67 76 68 53 Z M 37 10 Q 10 20 8 47 H 26 Q 27 26 37 10 Z
    M 63 10 Q 73 26 74 47 H 92 Q 90 20 63 10 Z M 8 53 Q 10 80 37 90 Q 27 74 26 53 Z M 74 53 Q 73 74 63 90 Q 90 80 92 53 Z
  lady: >-
    M 36 13 a 14 10 0 1 1 28 0 a 14 10 0 1 1 -28 0 Z M 18 9 Q 50 -6 82 9 Q 50 13 18 9 Z
    M 38 26 H 62 Q 70 26 73 32 L 86 54 L 78 56 L 64 37 L 61 46 L 86 80 H 62 V 100 H 53 V 80 H 47 V 100 H 38 V 80 H 14
    L 39 46 L 36 37 L 22 56 L 14 54 L 27 32 Q 30 26 38 26 Z
  gentleman: >-
    M 37 17 a 13 9 0 1 1 26 0 a 13 9 0 1 1 -26 0 Z M 37 0 H 63 V 9 H 73 V 12.5 H 27 V 9 H 37 Z
    M 32 28 H 42 L 50 44 L 58 28 H 68 Q 81 28 81 37 V 64 H 72 V 40 H 69 V 100 H 53 V 67 H 47 V 100 H 31 V 40 H 28 V 64
    H 19 V 37 Q 19 28 32 28 Z

title: MazeKing
description: Shift cards from gap to gap until every suit is in order
extends: pack-standard
kit_size: 38x53mm
mat_gap: 2mm

cards:
  blanks: {ranks: Blank, copies: 11, suited: no, look: blank}

table: |
  P P P P P P P P P
  P P P P P P P P P
  P P P P P P P P P
  P P P P P P P P P
  P P P P P P P P P
  P P P P P P P P P
  P P P P P P P P P

places:
  grid: {letter: P, label: Place, deal: 1, about: "The dashed ones are the gaps that the blanks leave."}

rules:
  aim:
    heading: Aim
    text: Arrange each suit in one unbroken run, in as few moves as you can.
  pieces:
    text: "{cards} cards: 11 blanks, and four suits that run ace (A), 2 to 10, jack (J), queen (Q), king (K)."
  setup:
    heading: Set up
    text: >-
      Shuffle in the blanks, deal a card to every place, then take the blanks away. Read the grid like a page: the end of
      one row is to the left of the start of the next.
    show: table
  moves:
    heading: Moves
    text:
      - "Move any one card into a gap, which leaves a new gap behind. It may go there if any one of these is true:"
      - It is the same suit as the card on the gap’s left, and one rank higher.
      - It is the same suit as the card on the gap’s right, and one rank lower.
      - It is an ace with any king on the gap’s left, or a king with any ace on the gap’s right.
      - The gap is the very first or very last place of the grid.
      - The gap has another gap on its left or right. For a harder game, leave this one out.
  winning:
    heading: Winning
    text: >-
      You win when each suit’s thirteen cards lie in rising order with no gap among them. A run may start at any rank and
      go on from king to ace, and the suits may come in any order.
  scoring:
    heading: Scoring
    text: Count your moves. A win scores 100, less one for each move.

score:
  row: Game
  columns: [Player, Tally of moves, Moves, Score]
  note: A win scores 100, less one for each move.
  rows: 16

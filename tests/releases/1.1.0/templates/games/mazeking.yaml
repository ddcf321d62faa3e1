words_from: games/mazeking  # Words that you leave unchanged follow the run's language.
title: MazeKing
description: Shift cards from gap to gap until every suit is in order
extends: pack-standard
mat: {emblem: crown, pattern: maze, colour: "#1f3a68"}
kit_size: 38x53mm
mat_gap: 2mm
layouts: {place: kit-maze}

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
  grid: {letter: P, label: {name: Place, plural: Places, counted: {one: "{count} place", other: "{count} places"}}, deal: 1, about: "The dashed ones are the gaps that the blanks
    leave.", rule: {sign: onward}}

rules:
  aim: {heading: Aim, text: "Arrange each suit in one unbroken run, in as few moves as you can."}
  pieces: {text: "{cards} cards: 11 blanks, and four suits that run ace (A), 2 to 10, jack (J), queen (Q),
    king (K)."}
  setup: {heading: Set up, text: "Shuffle in the blanks, deal a card to every place, then take
    the blanks away. Read the grid like a page: the end of one row counts as left of the start of the next.
    The last place does not lead back to the first.", show: table}
  moves:
    heading: Moves
    text:
      - "Move any one card into a gap, which leaves a new gap behind. It may go there if any one of these is
        true:"
      - "It is the same suit as the card on the gap’s left, and one rank higher."
      - "It is the same suit as the card on the gap’s right, and one rank lower."
      - "It is an ace with any king on the gap’s left, or a king with any ace on the gap’s right."
      - The gap is the very first or very last place of the grid.
      - "The gap has another gap on its left or right. For a harder game, leave this one out."
    examples:
      - {move: 7H, to: "6H, here, 2S", text: It follows the 6 of its suit.}
      - {move: 9C, to: "3D, here, 10C", text: It comes before the 10 of its suit.}
      - {move: 7S, to: "6H, here, 2S", legal: no, text: It fits neither neighbour.}
  winning: {heading: Winning, text: "You win when each suit’s thirteen cards lie in one run: in
    rising order, with no gap among them. A run may start at any rank and go on from king to ace, such as 7 up
    to K and then A up to 6. It may carry on into the next row, and the suits may come in any order."}
  scoring: {heading: Scoring, text: "Tally your moves on the score sheet. A win scores 100, less
    one for each move. If you reach 100 moves, or cannot move, you have lost."}

score:
  row: Game
  columns: [Player, Tally of moves, Moves, Score]
  note: "A win scores 100, less one for each move. At 0 you have lost."
  rows: 16

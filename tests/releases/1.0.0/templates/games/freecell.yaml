title: Freecell
description: Every card is in view, and nearly every deal can be won
extends: pack-standard
alternating: yes

table: |
  C C C C F F F F
  T T T T T T T T

places:
  columns: {letter: T, label: Column, deal: [7, 7, 7, 7, 6, 6, 6, 6], spread: yes, about: "Overlap them so that every rank shows."}
  cells: {letter: C, label: Cell, about: Each holds one card.}
  foundations: {letter: F, label: Foundation, suits: [Spades, Hearts, Diamonds, Clubs], about: One for each suit.}

rules:
  aim:
    heading: Aim
    text: Move every card to the foundations, so that each holds one suit in order from ace to king.
  setup:
    heading: Set up
    text: Shuffle well and deal as shown. The columns run off the foot of the mat as they grow.
    show: table
  moves:
    heading: Moves
    text:
      - A card is free if it is in a cell, or at the foot of a column with nothing on it. Move one free card at a time.
      - Hearts and diamonds are one pair of suits; spades and clubs are the other. Put a card on a column’s free card if
        that is one rank higher and of the other pair. The 6 of hearts goes on the 7 of spades or of clubs.
      - Or put it in any empty cell, to wait there as long as you like. Any card may also start an empty column.
      - Or put it on the foundation of its suit, first the ace, then the 2, and so on. There it stays.
  runs:
    heading: Runs
    text: >-
      Cards at the foot of a column that already lie in such an order are a run, and may move as one. It may be as long as
      the empty cells plus one. Double that for each empty column, apart from the one that you move it to.
  winning:
    heading: Winning
    text: >-
      You win when all four kings are on the foundations. There is no score. If no move helps, that deal is lost:
      shuffle and try again.

title: 8off
description: Build down in suit, with eight cells to help
extends: freecell
alternating: no

table: |
  C C C C F F F F
  C C C C
  T T T T T T T T

places:
  columns: {deal: 6}
  cells: {deal: [1, 1, 1, 1, 0, 0, 0, 0]}

rules:
  moves:
    text:
      - A card is free if it is in a cell, or at the foot of a column with nothing on it. Move one free card at a time.
      - Put it on a column’s free card if that is the same suit and one rank higher. The 6 of hearts goes on the 7 of hearts.
      - Or put it in any empty cell, to wait there as long as you like. Only a king may start an empty column.
      - Or put it on the foundation of its suit, first the ace, then the 2, and so on. There it stays.
  runs:
    text: >-
      Cards of one suit that count down at the foot of a column are a run, and may move as one to where their highest
      card could go. It may be as long as the empty cells plus one.

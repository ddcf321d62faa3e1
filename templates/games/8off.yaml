title: 8off
description: Build down in suit, with eight cells to help
extends: freecell
mat: {emblem: wheel, pattern: waves, colour: blue}
alternating: no

table: |
  C C C C F F F F
  C C C C
  T T T T T T T T

places:
  columns: {deal: 6, rule: {cards: [KS, QS, JS], text: "Down in suit.\nOnly a king starts."}}
  cells: {deal: [1, 1, 1, 1, 0, 0, 0, 0]}

rules:
  moves:
    text:
      - "A card is free if no other card lies on it. Move a free card from a column or a cell to one of these:"
      - "A column: put it on the free card there, which must be the same suit and one rank higher. Only a king may start
        an empty column."
      - "An empty cell: it may wait there as long as you like."
      - "Its foundation: the ace goes first, then the 2, and so on. There it stays."
    examples:
      - {move: 6H, to: 7H, text: "It is the same suit, and one lower."}
      - {move: 6H, to: 7S, legal: no, text: The suits are different.}
      - {move: 9C, to: columns, legal: no, text: Only a king starts an empty column.}
      - {move: AD, to: foundations Diamonds, text: An ace starts its foundation.}
  runs:
    text: >-
      Cards of one suit that count down to the free card, such as 8♥ 7♥ 6♥, are a run. You may move a run, or just 7♥ 6♥,
      as one to any column where its highest card could go. It may hold one card more than there are empty cells.

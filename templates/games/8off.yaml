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
  columns: {deal: 6, rule: {cards: [K, Q, J], text: "Down in suit.\nWhen empty: only a king."}}
  cells: {deal: [1, 1, 1, 1, 0, 0, 0, 0]}

rules:
  moves:
    text:
      - "A card is free if no other card lies on it. Move one free card at a time, from a column or a cell, to one of these:"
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
      Cards of one suit that count down to the free card, such as 8♥ 7♥ 6♥, are a run. You may move any run as one, even
      part of a longer one, to a column where its highest card could go. Move at most one card more than there are empty
      cells: three empty cells allow four cards.

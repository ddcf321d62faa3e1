description: Twenty-two puzzles of both kinds on half pages, to fold and staple.
title: Card Puzzles
subtitle: Cardoku and CrossCards
blurb: |
  Love Sudoku? Meet its cousins from the card table.
  Two kinds of logic puzzle, made from an ordinary deck of cards. You need no card game, only a pencil.
binding: booklet
sections:
  - {kind: cardoku, grid: 4, level: easy, count: 2}
  - {kind: cardoku, grid: 5, level: easy, count: 2}
  - {kind: cardoku, grid: 6, level: easy, count: 1}
  - {kind: cardoku, level: medium, count: 4}
  - {kind: cardoku, level: hard, count: 3}
  - {kind: crosscards, level: easy, count: 4}
  - {kind: crosscards, level: medium, count: 4}
  - {kind: crosscards, level: hard, count: 2}

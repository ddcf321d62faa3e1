description: Whole pages with no type under 16 pt, to punch for a ring binder.
title: Card Puzzles in Large Print
subtitle: Cardoku and CrossCards
cover: classic
theme: large-print
blurb: |
  Love Sudoku? Meet its cousins from the card table.
  Two kinds of logic puzzle, made from an ordinary deck of cards. You need no card game, only a pencil.
binding: punched
sections:
  - {kind: cardoku, grid: 4, level: easy, count: 2}
  - {kind: cardoku, grid: 5, level: easy, count: 2}
  - {kind: cardoku, grid: 6, level: easy, count: 1}
  - {kind: cardoku, level: medium, count: 3}
  - {kind: crosscards, level: easy, count: 5}
  - {kind: crosscards, level: medium, count: 3}

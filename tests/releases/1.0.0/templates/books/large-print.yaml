description: Whole pages with no type under 16 pt, to punch for a ring binder.
title: Card Puzzles in Large Print
subtitle: Cardoku and CrossCards
theme: large-print
blurb: |
  Two kinds of logic puzzle, made from an ordinary deck of cards. Put the missing cards back on the grid.
  Each puzzle has exactly one solution, and none needs a guess. All you need is a pencil.
binding: punched
sections:
  - {kind: cardoku, level: easy, count: 5}
  - {kind: cardoku, level: medium, count: 3}
  - {kind: crosscards, level: easy, count: 5}
  - {kind: crosscards, level: medium, count: 3}

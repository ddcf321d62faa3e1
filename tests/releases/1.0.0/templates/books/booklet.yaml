description: Twenty-two puzzles of both kinds on half pages, to fold and staple.
title: Card Puzzles
subtitle: Cardoku and CrossCards, from easy to hard
blurb: |
  Two kinds of logic puzzle, made from an ordinary deck of cards. Put the missing cards back on the grid.
  Each puzzle has exactly one solution, and none needs a guess. All you need is a pencil.
binding: booklet
sections:
  - {kind: cardoku, level: easy, count: 5}
  - {kind: cardoku, level: medium, count: 3}
  - {kind: cardoku, level: hard, count: 3}
  - {kind: crosscards, level: easy, count: 5}
  - {kind: crosscards, level: medium, count: 3}
  - {kind: crosscards, level: hard, count: 3}

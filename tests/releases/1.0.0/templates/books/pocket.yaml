description: A small stapled booklet for a coat pocket.
title: Pocket Card Puzzles
subtitle: For the bus, the queue and the waiting room
page: 108x165mm
blurb: |
  Two kinds of logic puzzle, made from an ordinary deck of cards. Put the missing cards back on the grid.
  Each puzzle has exactly one solution, and none needs a guess. All you need is a pencil.
binding: booklet
sections:
  - {kind: cardoku, level: easy, count: 5}
  - {kind: cardoku, level: medium, count: 5}
  - {kind: crosscards, level: easy, count: 5}
  - {kind: crosscards, level: medium, count: 5}

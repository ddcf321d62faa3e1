description: A small stapled booklet for a coat pocket.
title: Pocket Card Puzzles
subtitle: For the bus and the queue
cover: tiles
page: 108x165mm
blurb: |
  Love Sudoku? Meet its cousins from the card table.
  Two kinds of logic puzzle, made from an ordinary deck of cards. You need no card game, only a pencil.
binding: booklet
sections:
  - {kind: cardoku, grid: 4, level: easy, count: 2}
  - {kind: cardoku, grid: 5, level: easy, count: 3}
  - {kind: cardoku, grid: 5, level: medium, count: 2}
  - {kind: cardoku, grid: 6, level: medium, count: 3}
  - {kind: crosscards, level: easy, count: 5}
  - {kind: crosscards, level: medium, count: 5}

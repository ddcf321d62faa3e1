language: de
description: A small stapled booklet for a coat pocket.
title: Kartenrätsel für unterwegs
subtitle: Knobeln in Bus und Bahn
cover: tiles
page: 108x165mm
blurb: |
  Du magst Sudoku? Dann misch die Karten neu!

  Zwei Arten von Logikrätseln mit ganz normalen Spielkarten. Du musst kein Kartenspiel kennen, ein Bleistift genügt.
binding: booklet
sections:
  - {kind: cardoku, grid: 4, level: easy, count: 2}
  - {kind: cardoku, grid: 5, level: easy, count: 3}
  - {kind: cardoku, grid: 5, level: medium, count: 2}
  - {kind: cardoku, grid: 6, level: medium, count: 3}
  - {kind: crosscards, level: easy, count: 5}
  - {kind: crosscards, level: medium, count: 5}

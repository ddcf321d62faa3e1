description: Twenty-two puzzles of both kinds on half pages, to fold and staple.
title: !say books.booklet.title
subtitle: !say books.both_kinds
blurb: !say books.blurb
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

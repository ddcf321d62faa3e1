description: Whole pages with no type under 16 pt, to punch for a ring binder.
title: !say books.large_print.title
subtitle: !say books.both_kinds
cover: classic
cover_colour: "#1c3049"
theme: large-print
blurb: !say books.blurb
binding: punched
sections:
  - {kind: cardoku, grid: 4, level: easy, count: 2}
  - {kind: cardoku, grid: 5, level: easy, count: 2}
  - {kind: cardoku, grid: 6, level: easy, count: 1}
  - {kind: cardoku, level: medium, count: 3}
  - {kind: crosscards, level: easy, count: 5}
  - {kind: crosscards, level: medium, count: 3}

description: A small stapled booklet for a coat pocket.
title: !say books.pocket.title
subtitle: !say books.pocket.subtitle
cover: tiles
page: 108x165mm
blurb: !say books.blurb
binding: booklet
openers: no
sections:
  - {kind: cardoku, grid: 4, level: easy, count: 2}
  - {kind: cardoku, grid: 5, level: easy, count: 3}
  - {kind: cardoku, grid: 5, level: medium, count: 2}
  - {kind: cardoku, grid: 6, level: medium, count: 3}
  - {kind: crosscards, level: easy, count: 5}
  - {kind: crosscards, level: medium, count: 5}

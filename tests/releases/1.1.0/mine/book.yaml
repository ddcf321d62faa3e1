extends: booklet
title: Fireside Puzzles
author: The Tuesday Club
isbn: 978-0-306-40615-7
cover: tiles
cover_colour: "#206040"
volume: 2
exclude: [../puzzles/book-puzzles.jsonl]
also_by: [Seaside Puzzles]
seed: 7
hints: yes
binding: screen
layout: book-pages.yaml
theme: theme.yaml
puzzle_layouts: {cardoku: sheet.yaml}
sections:
  - {kind: cardoku, grid: 4, level: easy, count: 1}
  - {kind: cardoku, library: 1-2}
  - {from: ../puzzles/crosscards.txt, title: From a file, per_page: 2}

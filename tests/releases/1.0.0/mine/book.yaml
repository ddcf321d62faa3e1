extends: booklet
title: Fireside Puzzles
author: The Tuesday Club
isbn: 978-0-306-40615-7
seed: 7
hints: yes
binding: screen
layout: book-pages.yaml
theme: theme.yaml
puzzle_layouts: {cardoku: sheet.yaml}
sections:
  - {kind: cardoku, library: 1-2}
  - {from: ../puzzles/crosscards.txt, title: From a file, per_page: 2}

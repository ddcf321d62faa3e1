description: Small grids with big cells for children of about eight and up, to fold and staple.
title: My First Cardoku
subtitle: Card puzzles for clever kids
cover: playful
dedication: |
  This book belongs to

  ______________________
introduction: |
  Some cards have fallen out of these puzzles. Can you put them back?

  You need a pencil and an eraser. You do not need to know any card games: the next pages show you everything.

  The first puzzles are small, and they grow as you get better. Each one has just one right answer, and you never
  have to guess.

  Stuck? That happens to everyone. The hints at the back show you which cell to try next.
blurb: |
  Some cards have fallen out. Can you put them back?

  Start with the tiny grids and work up to the big ones. Pictures show you how, and there are hints if you get stuck.
binding: booklet
text_size: 10pt
hints: yes
sections:
  - {title: First steps, kind: cardoku, grid: 4, level: easy, count: 7}
  - {title: Getting bigger, kind: cardoku, grid: 5, level: easy, count: 7}
  - {title: The big ones, kind: cardoku, grid: 6, level: easy, count: 5}
  - {title: Brain stretchers, kind: cardoku, grid: 4, level: medium, count: 2}
  - {title: Brain stretchers, kind: cardoku, grid: 5, level: medium, count: 2}
  - {title: Brain stretchers, kind: cardoku, grid: 6, level: medium, count: 1}

description: A puzzle a day for three groups of pupils, on loose sheets with name lines and one answer key.
title: !say classes.title
# volume: 2  # the next week, with other puzzles
# seed: 1  # fixes the puzzles, so that you can make the same week again
days: 5  # from Monday, or their names: [Tuesday, Thursday]
copies: 1  # of each sheet, or for each group: [8, 12, 6]
order: days  # or groups
binding: loose
margin: 12mm
lessons: no  # yes or rules adds them after the key
sections:  # One for each group. Each may have a `symbol`, and a `title` for the key.
  - {kind: cardoku, grid: 4, level: easy}  # for the youngest, add: pack: numbers, pieces: yes
  - {kind: cardoku, grid: 5, level: easy}
  - {kind: cardoku, grid: 6, level: medium}

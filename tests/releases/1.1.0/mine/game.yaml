extends: freecell
title: Roomy Freecell
mat: {emblem: sun, pattern: steps, colour: blue}
names: {spades: Pikes}
table: |
  C C C C C F F F F
  T T T T T T T T
places:
  cells: {label: Parking space, plural: Parking spaces}
rules:
  runs: null
  winning: {text: The winner makes the tea.}

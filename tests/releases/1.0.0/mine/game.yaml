extends: freecell
title: Roomy Freecell
table: |
  C C C C C F F F F
  T T T T T T T T
places:
  cells: {label: Parking space}
rules:
  runs: null
  winning: {text: The winner makes the tea.}

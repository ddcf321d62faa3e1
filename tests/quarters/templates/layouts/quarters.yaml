description: Quarters pages, with their hints and solutions.
extends: sheet

words:
  game: quarters
  about: [!say quarters.about]
  rules: !say quarters.rules
  brief_rules: !say quarters.rules

boxes:
  # Heavy lines mark off the quarters.
  across_the_middle: {in: grid, left: 0, right: 0, top: 50%, height: 0, shape: line, stroke: ink, line: 2pt}
  down_the_middle: {in: grid, top: 0, bottom: 0, left: 50%, width: 0, shape: line, stroke: ink, line: 2pt}

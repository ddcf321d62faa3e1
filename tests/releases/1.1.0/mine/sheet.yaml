extends: cardoku
words:
  rules: ["Mind the **neighbours**."]
lengths:
  card_size: 1.2em
  puzzle_gap: {usual: 1em, wide: 0.8em}
boxes:
  meter: null
  rank_note: {face: italic}
  kind: {text: Puzzle of the day, colour: "#a03030"}
  tray_heading: {text: Still to place}
  part_name: {text: Answers}
  level: null
  source: {text: Oak Class, cases: null}
  motto: {in: panel, text: "Good luck with number {number}"}

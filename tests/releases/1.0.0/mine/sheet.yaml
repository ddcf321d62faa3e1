extends: cardoku
words:
  rules: ["Mind the **neighbours**."]
boxes:
  kind: {text: Puzzle of the day, colour: "#a03030"}
  tray_heading: {text: Still to place}
  part_name: {text: Answers}
  level: null
  source: {text: Oak Class, cases: null}
  motto: {in: panel, text: "Good luck with number {number}"}

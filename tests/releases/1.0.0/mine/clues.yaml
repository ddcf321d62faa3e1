extends: crosscards
words:
  A Pair: twins
  Two Pairs: twice twins
boxes:
  rules_heading: {text: What to do}
  row_clue: {text: "({clue})"}
  cell: {cases: {given: {fill: "#ffff00"}}}

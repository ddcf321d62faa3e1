extends: crosscards
words:
  a_pair: twins
  two_pairs: twice twins
boxes:
  rules_heading: {text: What to do}
  row_clue: {text: "({clue})"}
  cell: {cases: {given: {fill: "#ffff00"}}}

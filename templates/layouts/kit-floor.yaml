description: One tile of the floor of GlobalCafe's board.
extends: kit-pattern

boxes:
  motif: {stroke: "#e2d0ab", line: 0.7pt}

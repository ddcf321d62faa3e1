with: game
flags:
  folded: the backs are folded behind the fronts
blanks:
  sheet: the number of this sheet
  sheets: how many sheets there are

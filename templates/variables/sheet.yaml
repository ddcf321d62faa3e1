with: game
flags:
  mat: it carries the mat
  box: it carries the box
  joined: there are several sheets to join
  stacked: the box holds several stacks side by side
blanks:
  stacks: how many stacks that is
  sheet: the number of this sheet
  sheets: how many sheets there are
  across: how many of them lie in a row
drawings:
  piece: the mat or box, or this sheet's tile of it

with: [game, cloth]
flags:
  named: the game names the columns
blanks:
  emblem: the name of the game's emblem
  row: what a row stands for
  note: how to keep the score
lists:
  columns: {description: the heading of each column}
  rows: {description: the number of each row}
  last_rows: {description: the name of each row at the foot}

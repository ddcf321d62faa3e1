with: [game, cloth]
flags:
  has_starters: the first rows are those of the starter deals
blanks:
  emblem: the name of the game's emblem
lists:
  rows:
    description: a row for each game
    blanks: {deal: "its number, if it is a starter deal", level: that deal's level}

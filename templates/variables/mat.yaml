with: [game, cloth]
flags:
  narrow: it is less than 125 mm wide
blanks:
  emblem: the name of the game's emblem
drawings:
  places: all the places
  pattern: the game's pattern, repeated to fill the box

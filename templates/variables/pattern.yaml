with: [game, cloth]
blanks:
  pattern: the name of the game's pattern

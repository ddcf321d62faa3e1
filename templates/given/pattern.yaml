description: one tile of a mat's pattern
with: [game, cloth]
blanks:
  pattern: the name of the game's pattern

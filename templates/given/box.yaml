description: one panel of the tuck box
with: game
flags:
  front: the panel is the front
  side: it is a side
  lid: it is the top or the bottom
  glue: it is a glue tab
  flap: it is the glue tab under the front
blanks:
  emblem: the name of the game's emblem

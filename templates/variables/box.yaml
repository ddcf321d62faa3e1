with: game
flags:
  front: the panel is the front
  side: it is a side
  lid: it is the top or the bottom
  glue: it is a glue tab
  flap: it is the glue tab under the front
  top: it is the top
  many_suits: the deck has more than six suits
blanks:
  contents: the number of cards, in words
  emblem: the name of the game's emblem

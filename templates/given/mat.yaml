description: the frame of a mat or board
with: game
drawings:
  places: all the places

description: the back of the cards
with: game
blanks:
  picture: the file of the back's picture

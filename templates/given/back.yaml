description: the back of a card
with: game
with_unless_a_word: [card, side, number]
blanks:
  picture: the file of the back's picture

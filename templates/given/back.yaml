description: the back of a card
with: game
with_unless_a_word: [card, side, number]
flags:
  one_frame: no number in the deck is over ten
blanks:
  picture: the file of the back's picture

description: the face of a card
with: [game, card]
with_unless_a_word: [side, number]
flags:
  one_frame: no number in the deck is over ten
blanks:
  picture: the file of the card's picture

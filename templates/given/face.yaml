description: the face of a card
with: [game, card]
with_unless_a_word: [side, number]
blanks:
  picture: the file of the card's picture

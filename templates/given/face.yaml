description: the face of a card
with: [game, card]
blanks:
  picture: the file of the card's picture

with: [game, card, spot]
flags:
  empty: the place has no card
  under: this is the edge of the cards that lie under the top one
  face_up: the card lies face up
  face_down: the card lies face down
  free: no card lies on it
  strip: this is the strip of the card that shows when another lies on it
  small: the card is no larger than its name
blanks:
  index: the card's rank and its suit's symbol
  count: how many cards the pile has, if they are not spread

with: [game, card]
overridable: [side, number]
flags:
  one_frame: no number in the deck is over ten
  tall_picture: the user's picture is much taller than it is wide
  very_tall_picture: it is even taller, as from a phone's screen
  square_picture: it is about square
  wide_picture: it is wider than it is tall
  very_wide_picture: it is even wider, like a panorama
  whole_picture: the user asks for it whole
  whole_and_tall: it is both whole and tall
blanks:
  picture_focus: the point of it to keep in view
  picture_caption: its caption
  picture: the file of the card's picture

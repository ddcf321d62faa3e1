with: game
overridable: [card, side, number]
flags:
  one_frame: no number in the deck is over ten
  titled: the user wants the title on the backs
  whole_picture: the user asks for the picture whole
blanks:
  picture_focus: the point of it to keep in view
  picture_caption: its caption
  picture: the file of the back's picture

with: [game, card, spot]
flags:
  empty: nothing is dealt to the place
  named: the place has no heading, and so needs its label
  face_up: the card lies face up
  face_down: the card lies face down
  apart: no other heading stands close beside this one
  stacked: more cards lie under it
blanks:
  count: how many cards are dealt to the place
  heading: the name over a run of places

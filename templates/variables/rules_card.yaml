with: [game, cloth]
flags:
  front: this is the side with the rules
  first: it is the first card
  several: the rules take more than one card
blanks:
  emblem: the name of the game's emblem
  number: the number of this card
  total: how many there are
lists:
  places:
    description: the kinds of place on this card
    lists:
      paragraphs:
        description: its rules
        flags: {listed: the paragraph is an item of a list, goal: it says how to win}
        blanks: {label: "the place's name, in its first paragraph", text: the paragraph's sentences}

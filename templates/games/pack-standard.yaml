description: The standard 52 cards, for games to extend.
title: Playing cards
names: !say standard_names
kit_size: patience

layouts:
  face: face-standard

suits:
  - {name: Spades, symbol: spade, colour: spades, pair: 2}
  - {name: Hearts, symbol: heart, colour: hearts, pair: 1}
  - {name: Diamonds, symbol: diamond, colour: diamonds, pair: 1}
  - {name: Clubs, symbol: club, colour: clubs, pair: 2}

cards:
  aces: {ranks: A, name: Ace, look: ace}
  numbers: {ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10]}
  jacks: {ranks: J, name: Jack, look: court}
  queens: {ranks: Q, name: Queen, look: court}
  kings: {ranks: K, name: King, look: court}

jokers:
  ranks: [Red joker, Black joker]
  icon: star
  note: !say standard_pack.without_jokers

rules:
  pieces: {heading: !say headings.cards, text: !say standard_pack.pieces, show: suits}

description: The standard 52 cards, for games to extend.
title: Playing cards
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

rules:
  pieces:
    heading: Cards
    text: "{cards} cards in four suits. From low to high: ace (A), 2 to 10, jack (J), queen (Q), king (K)."
    show: suits

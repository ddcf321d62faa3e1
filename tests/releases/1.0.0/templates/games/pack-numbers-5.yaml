description: 50 number cards, 0 to 9 in five colours, for games to extend.
title: Number cards
kit_size: patience

suits:
  - {name: Flowers, symbol: flower, colour: red}
  - {name: Drops, symbol: drop, colour: blue}
  - {name: Trees, symbol: tree, colour: green}
  - {name: Stars, symbol: star, colour: orange}
  - {name: Moons, symbol: moon, colour: purple}

cards:
  numbers: {ranks: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}

rules:
  pieces:
    heading: Cards
    text: "{cards} cards: 0 to 9 in each of five {suit}s. 6 and 9 are underlined. The symbol shows the {suit}."
    show: suits

description: 44 number cards, 0 to X in four colours, for games to extend.
title: Number cards
kit_size: patience

suits:
  - {name: Flowers, symbol: flower, colour: red}
  - {name: Drops, symbol: drop, colour: blue}
  - {name: Trees, symbol: tree, colour: green}
  - {name: Stars, symbol: star, colour: orange}

cards:
  numbers: {ranks: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, X]}

rules:
  pieces:
    heading: Cards
    text: "{cards} cards: 0 to X in each of four {suit}s. X is ten, and 6 and 9 are underlined. The symbol shows the {suit}."
    show: suits

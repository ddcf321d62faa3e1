title: Number cards
names: !say symbol_names
description: !say number_cards.description
players: !say number_cards.players
default_suits: 1

suits:
  - {name: Stars, symbol: star, colour: blue}
  - {name: Flowers, symbol: flower, colour: red}
  - {name: Trees, symbol: tree, colour: green}
  - {name: Drops, symbol: drop, colour: orange}
  - {name: Moons, symbol: moon, colour: purple}
  - {name: Leaves, symbol: leaf, colour: teal}
  - {name: Bells, symbol: bell, colour: brown}
  - {name: Gems, symbol: gem, colour: pink}
  - {name: Shields, symbol: shield, colour: black}
  - {name: Hearts, symbol: heart, colour: yellow}

cards:
  numbers: {ranks: 0-20}

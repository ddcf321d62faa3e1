description: 108 number, action and wild cards in four colours, for games to extend.
title: Mendicot

layouts:
  face: face-mendicot

suits:
  - {name: Bells, symbol: bell, colour: orange}
  - {name: Shields, symbol: shield, colour: blue}
  - {name: Leaves, symbol: leaf, colour: green}
  - {name: Gems, symbol: gem, colour: purple}

cards:
  zeros: {ranks: 0}
  numbers: {ranks: [1, 2, 3, 4, 5, 6, 7, 8, 9], copies: 2}
  skips: {ranks: Skip, copies: 2, icon: skip}
  reverses: {ranks: Reverse, copies: 2, icon: reverse}
  draw_twos: {ranks: Draw Two, copies: 2, icon: draw_two}
  wilds: {ranks: Wild, copies: 4, suited: no, icon: wild, look: wild}
  wild_draw_fours: {ranks: Wild Draw Four, copies: 4, suited: no, icon: draw_four, look: wild}

shapes:
  skip: M 0 70 A 45 45 0 0 1 80 45 L 95 35 L 92 80 L 52 62 L 66 54 A 30 30 0 0 0 16 74 Z
  reverse: M 10 95 V 40 A 35 35 0 0 1 80 40 V 60 H 98 L 70 95 L 42 60 H 60 V 40 A 15 15 0 0 0 30 40 V 95 Z
  draw_two: M 5 20 H 45 V 80 H 5 Z M 55 20 H 95 V 80 H 55 Z
  draw_four: M 15 0 H 45 V 45 H 15 Z M 55 0 H 85 V 45 H 55 Z M 15 55 H 45 V 100 H 15 Z M 55 55 H 85 V 100 H 55 Z
  wild: M 50 0 L 62 38 L 100 50 L 62 62 L 50 100 L 38 62 L 0 50 L 38 38 Z

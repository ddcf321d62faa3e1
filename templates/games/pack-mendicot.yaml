description: Mendicot's 108 number, action and wild cards, for games to extend.
title: Mendicot
names: !say mendicot_names

layouts:
  face: face-mendicot

suits:
  - {name: Bells, symbol: bell, colour: orange}
  - {name: Moons, symbol: moon, colour: blue}
  - {name: Leaves, symbol: leaf, colour: green}
  - {name: Stars, symbol: star, colour: purple}

cards:
  zeros: {ranks: 0}
  numbers: {ranks: [1, 2, 3, 4, 5, 6, 7, 8, 9], copies: 2}
  skips: {ranks: Skip, copies: 2, icon: skip}
  reverses: {ranks: Reverse, copies: 2, icon: reverse}
  draw_twos: {ranks: Draw Two, copies: 2, icon: draw_two, short: "+2"}
  wilds: {ranks: Wild, copies: 4, suited: no, icon: wild, look: wild}
  wild_draw_fours: {ranks: Wild Draw Four, copies: 4, suited: no, icon: draw_four, short: "+4", look: wild}

shapes:
  # A hand that says stop, a U-turn, a pile of two cards, a rainbow, and a pile of four.
  skip: >-
    M 30 61 V 16 A 6 6 0 0 1 42 16 V 46 H 45.5 V 7 A 6 6 0 0 1 57.5 7 V 46 H 61 V 12 A 6 6 0 0 1 73 12 V 49 H 76.5 V 26
    A 5.5 5.5 0 0 1 87.5 26 V 68 C 87.5 88 75 100 58 100 C 44 100 37 94 30 84 L 11 57 C 6 49 16 43 22 50 Z
  reverse: M 8 96 V 38 A 36 36 0 0 1 80 38 V 60 H 98 L 70 96 L 42 60 H 60 V 38 A 16 16 0 0 0 28 38 V 96 Z
  draw_two: >-
    M 14 2 H 56 Q 62 2 62 8 V 20 H 42 Q 31 20 31 31 V 74 H 14 Q 8 74 8 68 V 8 Q 8 2 14 2 Z
    M 44 27 H 86 Q 92 27 92 33 V 92 Q 92 98 86 98 H 44 Q 38 98 38 92 V 33 Q 38 27 44 27 Z
    M 60 45 V 58 H 47 V 68 H 60 V 81 H 70 V 68 H 83 V 58 H 70 V 45 Z
  wild: >-
    M 0 78 V 70 A 50 50 0 0 1 100 70 V 78 H 88 V 70 A 38 38 0 0 0 12 70 V 78 Z
    M 17 78 V 70 A 33 33 0 0 1 83 70 V 78 H 72 V 70 A 22 22 0 0 0 28 70 V 78 Z
    M 33 78 V 70 A 17 17 0 0 1 67 70 V 78 H 57 V 70 A 7 7 0 0 0 43 70 V 78 Z
  draw_four: >-
    M 0 2 H 44 V 7 H 6 V 68 H 0 Z M 13 13 H 58 V 18 H 19 V 78 H 13 Z M 26 24 H 72 V 29 H 32 V 88 H 26 Z
    M 45 35 H 88 Q 94 35 94 41 V 94 Q 94 100 88 100 H 45 Q 39 100 39 94 V 41 Q 39 35 45 35 Z
    M 62 50 V 63 H 49 V 73 H 62 V 86 H 72 V 73 H 85 V 63 H 72 V 50 Z

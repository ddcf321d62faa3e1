title: nKlondike
description: Klondike with five colours of numbers
extends: [pack-numbers-5, base-klondike]

table: |
  S T . F F F F F
  W W W W W W W W

places:
  stacks: {deal: [0, 1, 2, 3, 4, 5, 6, 7]}
  solutions: {suits: [Flowers, Drops, Trees, Stars, Moons]}

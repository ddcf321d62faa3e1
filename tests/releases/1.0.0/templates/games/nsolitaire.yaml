title: nSolitaire
description: The classic solitaire, with numbers from 0 to ten
extends: [pack-numbers-4, base-klondike]

table: |
  S T F F F F
  W W W W W W

places:
  stacks: {deal: [1, 2, 3, 4, 5, 6]}
  solutions: {suits: [Flowers, Drops, Trees, Stars]}

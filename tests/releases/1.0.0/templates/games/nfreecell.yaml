title: nFreeCell
description: Sort five colours of numbers, with five cells to help
extends: [pack-numbers-5, base-cells]

table: |
  C C C C C F F F F F
  W W W W W W W W W W

places:
  stacks: {deal: 5}
  solutions: {suits: [Flowers, Drops, Trees, Stars, Moons]}

rules:
  runs:
    heading: Gaps
    text: Only a 9 may go into an empty working stack. Cards never move together, even when they are in order.

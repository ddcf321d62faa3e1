title: nFreeCell
description: Sort five colours of numbers, with five cells to help
extends: [pack-numbers-5, base-cells]
mat: {emblem: honeycomb, pattern: honeycomb, colour: green}

table: |
  C C C C C F F F F F
  W W W W W W W W W W

places:
  stacks: {deal: 5, rule: {cards: [9 drop, 8 drop, 7 drop], text: "Down in one {suit}.\nOnly a 9 starts."}}
  solutions: {suits: [Flowers, Drops, Trees, Stars, Moons]}

rules:
  runs:
    heading: Empty stacks
    text: Only a 9 may start an empty working stack. Cards never move together, even when they are in order.

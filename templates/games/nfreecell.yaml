title: nFreeCell
description: Sort five colours of numbers, with five cells to help
extends: [pack-numbers-5, base-cells]
mat: {emblem: honeycomb, pattern: honeycomb, colour: green}

table: |
  C C C C C F F F F F
  W W W W W W W W W W

places:
  stacks: {deal: 5, rule: {cards: [9, 8, 7], text: "Down in one {suit}.\nWhen empty: only a 9."}}
  solutions: {suits: [Flowers, Drops, Trees, Stars, Moons]}

rules:
  runs:
    heading: Limits
    text: Cards never move together, even when they are in order. Only a 9 may start an empty working stack.

title: nFreecell2
description: Four colours, four cells, and runs that move together
extends: [pack-numbers-4, base-cells]
mat: {emblem: keys, pattern: bricks, colour: accent}

table: |
  C C C C F F F F
  W W W W W W W W

places:
  stacks: {deal: [5, 5, 6, 6, 6, 6, 5, 5]}
  solutions: {suits: [Flowers, Drops, Trees, Stars]}

rules:
  runs:
    heading: Runs
    text:
      - Cards of one {suit} that count down to the free card, such as 7-6-5, are a run. You may move any run as one,
        even part of a longer one, to wherever its highest card could go on a working stack. An empty working stack takes any free card or run.
      - To find how many cards may move as one, add one to the number of empty cells. Double that for each empty working
        stack, except one that you are moving to. Two empty cells and one other empty stack allow six cards.

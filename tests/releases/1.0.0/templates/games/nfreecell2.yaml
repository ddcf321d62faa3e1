title: nFreecell2
description: Four colours, four cells, and runs that move together
extends: [pack-numbers-4, base-cells]

table: |
  C C C C F F F F
  W W W W W W W W

places:
  stacks: {deal: [5, 5, 6, 6, 6, 6, 5, 5]}
  solutions: {suits: [Flowers, Drops, Trees, Stars]}

rules:
  runs:
    heading: Runs and gaps
    text:
      - Cards of one {suit} that count down by ones, such as 7-6-5, are a run. A run at the foot of a stack may move as one
        onto the card that its highest card could go on.
      - It may be as long as the empty cells plus one. Double that for each empty working stack, apart from the one that
        you move it to. With two empty cells and one such stack, six cards may move.
      - An empty working stack takes any card or run.

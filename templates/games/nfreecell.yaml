title: nFreeCell
description: !say nfreecell.description
extends: [pack-numbers-5, base-cells]
mat: {emblem: honeycomb, pattern: honeycomb, colour: green}

table: |
  C C C C C F F F F F
  W W W W W W W W W W

places:
  stacks: {deal: 5, rule: {cards: [9, 8, 7], text: !say nfreecell.stacks_rule}, play: {empty: 9}}
  solutions: {suits: [Flowers, Drops, Trees, Stars, Moons]}

rules:
  runs: {heading: !say headings.limits, text: !say nfreecell.runs}

tips: [!say tips.solution_at_once, !say tips.nines, !say tips.way_out]

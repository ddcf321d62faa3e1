title: nFreecell2
description: !say nfreecell2.description
extends: [pack-numbers-4, base-cells]
mat: {emblem: keys, pattern: bricks, colour: accent}

table: |
  C C C C F F F F
  W W W W W W W W

places:
  stacks: {deal: [5, 5, 6, 6, 6, 6, 5, 5], play: {runs: by_free_space}}
  solutions: {suits: [Flowers, Drops, Trees, Stars]}

rules:
  runs: {heading: !say headings.runs, text: !say nfreecell2.runs}

tips: [!say tips.solution_at_once, !say tips.empty_stack]

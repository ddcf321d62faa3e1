title: FreeNumCell
description: !say freenumcell.description
extends: nfreecell
mat: {emblem: padlock, pattern: rings, colour: purple}

places:
  stacks: {rule: {cards: [7, 6, 5], text: !say base_numbers.stacks_rule}, play: {empty: any}}

rules:
  runs: {text: !say freenumcell.runs}

tips: [!say tips.solution_at_once, !say tips.empty_stack, !say tips.way_out]

words_from: games/nsolitaire  # Words that you leave unchanged follow the run's language.
title: nSolitaire
description: "The classic solitaire, with numbers from 0 to ten"
extends: [pack-numbers-4, base-klondike]
mat: {emblem: sun, pattern: scales, colour: teal}

table: |
  S T F F F F
  W W W W W W

places:
  stacks: {deal: [1, 2, 3, 4, 5, 6]}
  solutions: {suits: [Flowers, Drops, Trees, Stars]}

title: nKlondike
description: !say nklondike.description
extends: [pack-numbers-5, base-klondike]
mat: {emblem: mountains, pattern: peaks, colour: brown}

table: |
  S T . F F F F F
  W W W W W W W W

places:
  stacks: {deal: [0, 1, 2, 3, 4, 5, 6, 7], about: !say nklondike.stacks_about}
  solutions: {suits: [Flowers, Drops, Trees, Stars, Moons]}

title: 8off
description: !say 8off.description
extends: freecell
mat: {emblem: wheel, pattern: waves, colour: blue}
alternating: no

table: |
  C C C C F F F F
  C C C C
  T T T T T T T T

places:
  columns:
    deal: 6
    rule: {cards: [K, Q, J], text: !say 8off.columns_rule}
    play: {build: {suit: same}, empty: K}
  cells: {deal: [1, 1, 1, 1, 0, 0, 0, 0]}

rules:
  moves:
    text: !say 8off.moves
    examples:
      - {move: 6H, to: 7H, text: !say 8off.examples.same_suit}
      - {move: 6H, to: 7D, legal: no, text: !say 8off.examples.other_suit}
      - {move: 9C, to: columns, legal: no, text: !say 8off.examples.empty_column}
      - {move: AD, to: foundations Diamonds, text: !say freecell.examples.ace}
  runs: {text: !say 8off.runs}

tips: [!say tips.foundation_at_once, !say tips.kings_only, !say tips.way_out]

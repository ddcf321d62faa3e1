title: Freecell
description: !say freecell.description
extends: pack-standard
mat: {emblem: swallow, pattern: lattice, colour: green}
alternating: yes

table: |
  C C C C F F F F
  T T T T T T T T

places:
  columns:
    letter: T
    label: !say freecell.column
    deal: [7, 7, 7, 7, 6, 6, 6, 6]
    spread: yes
    about: !say freecell.columns_about
    rule: {sign: down, cards: [8S, 7H, 6C], text: !say freecell.columns_rule}
    play: {build: {step: -1, suit: alternate}, empty: any, runs: by_free_space}
  cells:
    letter: C
    label: !say places.cell
    about: !say places.cell_about
    rule: {sign: hold, text: !say places.cell_rule}
    play: {capacity: 1}
  foundations:
    letter: F
    label: !say places.foundation
    suits: [Spades, Hearts, Diamonds, Clubs]
    about: !say freecell.foundations_about
    rule: {sign: up, cards: [A, 2, 3], text: !say freecell.foundations_rule}
    play: {build: {step: 1, suit: same}, empty: A, take: never}
win: {all_on: foundations}

rules:
  aim: {heading: !say headings.aim, text: !say freecell.aim}
  setup: {heading: !say headings.set_up, text: !say freecell.setup, show: table}
  moves:
    heading: !say headings.moves
    text: !say freecell.moves
    examples:
      - {move: 6H, to: 7S, text: !say freecell.examples.alternating}
      - {move: 6H, to: 7D, legal: no, text: !say freecell.examples.same_pair}
      - {move: 8H, to: 7S, legal: no, text: !say freecell.examples.one_higher}
      - {move: AD, to: foundations Diamonds, text: !say freecell.examples.ace}
  runs: {heading: !say headings.runs, text: !say freecell.runs}
  winning: {heading: !say headings.winning, text: !say freecell.winning}

tips: [!say tips.low_cards, !say tips.empty_column]

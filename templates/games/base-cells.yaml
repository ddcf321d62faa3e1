description: Number-card games with every card face up and cells to park them in, for games to extend.
extends: base-numbers

places:
  cells:
    letter: C
    label: !say places.cell
    about: !say places.cell_about
    rule: {sign: hold, text: !say places.cell_rule}
    play: {capacity: 1}

rules:
  moves:
    heading: !say headings.moves
    text: !say base_cells.moves
    examples:
      - {move: 4 drop, to: 5 drop, text: !say base_numbers.examples.one_lower}
      - {move: 4 flower, to: 5 drop, legal: no, text: !say base_numbers.examples.other_suit}
      - {move: 6 drop, to: 5 drop, place: stacks, legal: no, text: !say base_numbers.examples.one_higher}
      - {move: 0 tree, to: solutions Trees, text: !say base_numbers.examples.zero}

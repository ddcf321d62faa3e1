description: Number-card games with hidden cards and a common stack, for games to extend.
extends: base-numbers

places:
  stacks: {face_up: top, about: "", play: {runs: any}}
  common:
    letter: S
    label: !say base_klondike.common_stack
    rest: yes
    face_up: none
    rule: {sign: turn, text: !say base_klondike.common_rule}
    play: {turn: turned, redeals: unlimited}
  turned:
    letter: T
    label: !say base_klondike.open_pile
    deal: 1
    rule: {sign: land, text: !say base_klondike.turned_rule}
    play: {take: top}

rules:
  setup: {text: !say base_klondike.setup}
  winning: {text: !say base_klondike.winning}
  moves:
    heading: !say headings.moves
    text: !say base_klondike.moves
    examples:
      - {move: 4 drop, to: 5 drop, text: !say base_numbers.examples.one_lower}
      - {move: 4 flower, to: 5 drop, legal: no, text: !say base_numbers.examples.other_suit}
      - {move: 6 drop, to: 5 drop, place: stacks, legal: no, text: !say base_numbers.examples.one_higher}
      - {move: 0 tree, to: solutions Trees, text: !say base_numbers.examples.zero}
  runs: {heading: !say headings.working_stacks, text: !say base_klondike.runs}
  common: {heading: !say headings.common_stack, text: !say base_klondike.common}

tips: [!say tips.solution_at_once, !say tips.look_first]

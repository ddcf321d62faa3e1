description: The places and rules that the number-card games share, for games to extend.

places:
  stacks:
    letter: W
    label: !say base_numbers.working_stack
    spread: yes
    about: !say base_numbers.stacks_about
    rule: {sign: down, cards: [7, 6, 5], text: !say base_numbers.stacks_rule}
    play: {build: {step: -1, suit: same}, empty: any}
  solutions:
    letter: F
    label: !say base_numbers.solution_stack
    about: !say base_numbers.solutions_about
    rule: {sign: up, cards: [0, 1, 2], text: !say base_numbers.solutions_rule}
    play: {build: {step: 1, suit: same}, empty: 0, take: never}
win: {all_on: solutions}

rules:
  aim: {heading: !say headings.aim, text: !say base_numbers.aim}
  setup: {heading: !say headings.set_up, text: !say base_numbers.setup, show: table}
  moves: null
  runs: null
  common: null
  winning: {heading: !say headings.winning, text: !say base_numbers.winning}

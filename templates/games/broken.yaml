title: Broken
description: !say broken.description
extends: pack-standard
mat: {emblem: abacus, pattern: steps, colour: "#8c2f39"}

table: |
  S F F F F
  . D D D D

places:
  foundations:
    letter: F
    label: !say places.foundation
    deal: 1
    ranks: [A, 2, 3, 4]
    notes:
      - A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K
      - 2, 4, 6, 8, 10, Q, A, 3, 5, 7, 9, J, K
      - 3, 6, 9, Q, 2, 5, 8, J, A, 4, 7, 10, K
      - 4, 8, Q, 3, 7, J, 2, 6, 10, A, 5, 9, K
    about: !say broken.foundations_about
    rule: {sign: up, text: !say broken.foundations_rule}
    play: {build: {step: [1, 2, 3, 4], wrap: yes}, capacity: 13, take: never}
  stock:
    letter: S
    label: !say places.stock
    rest: yes
    face_up: none
    rule: {sign: turn, text: !say places.stock_rule}
    play: {take: top}
  discards:
    letter: D
    label: !say places.discard_pile
    spread: yes
    about: !say broken.discards_about
    rule: {sign: wait, cards: [9C, 4H, JS], text: !say broken.discards_rule}
    play: {build: any, from: stock}
win: {all_on: foundations}

rules:
  aim: {heading: !say headings.aim, text: !say broken.aim}
  setup: {heading: !say headings.set_up, text: !say broken.setup, show: table}
  counting: {heading: !say headings.counting, text: !say broken.counting}
  moves:
    heading: !say headings.moves
    text: !say broken.moves
    examples:
      - {move: 8H, to: 6S, place: foundations 2, text: !say broken.examples.in_twos}
      - {move: 7S, to: 6S, place: foundations 2, legal: no, text: !say broken.examples.wrong_step}
      - {move: 2C, to: QC, place: foundations 3, text: !say broken.examples.past_the_king}
  winning: {heading: !say headings.winning, text: !say broken.winning}

tips: [!say tips.kings_last, !say tips.backwards]

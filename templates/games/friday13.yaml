title: Friday13
description: !say friday13.description
extends: pack-standard
mat: {emblem: cat, pattern: stars, colour: "#3b2a63"}

table: |
  S F F F F F F F
  D F F F F F F

places:
  foundations:
    letter: F
    label: !say places.foundation
    deal: [1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    ranks: [J, Q, K, A, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    notes: [J · Q · K · A, Q · K · A · 2, K · A · 2 · 3, A · 2 · 3 · 4, 2 · 3 · 4 · 5, 3 · 4 · 5 · 6,
            4 · 5 · 6 · 7, 5 · 6 · 7 · 8, 6 · 7 · 8 · 9, 7 · 8 · 9 · 10, 8 · 9 · 10 · J,
            9 · 10 · J · Q, 10 · J · Q · K]
    about: !say friday13.foundations_about
    rule: {sign: up, text: !say friday13.foundations_rule}
    play: {build: {step: 1, wrap: yes}, capacity: 4, in_order: yes, take: never}
  stock:
    letter: S
    label: !say places.stock
    rest: yes
    face_up: none
    rule: {sign: turn, text: !say friday13.stock_rule}
    play: {turn: discards, redeals: 1}
  discards:
    letter: D
    label: !say places.discard_pile
    rule: {sign: land, text: !say places.top_card_rule}
    play: {take: top}
win: {all_on: foundations}

rules:
  aim: {heading: !say headings.aim, text: !say friday13.aim}
  setup: {heading: !say headings.set_up, text: !say friday13.setup, show: table}
  moves:
    heading: !say headings.moves
    text: !say friday13.moves
    examples:
      - {move: AH, to: KS, text: !say friday13.examples.past_the_king}
      - {move: 3D, to: "2C, here, foundations", text: !say friday13.examples.in_order}
      - {move: 4S, to: "2C, foundations, here", legal: no, text: !say friday13.examples.out_of_order}
  winning: {heading: !say headings.winning, text: !say friday13.winning}

tips: [!say tips.open_early, !say tips.second_pass]

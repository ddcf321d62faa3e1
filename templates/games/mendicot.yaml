title: Mendicot
description: !say mendicot.description
extends: pack-mendicot
mat: {emblem: cards, pattern: confetti, colour: purple}
players: !say mendicot.players
players_vary: yes
multiplayer: mendicot

table: |
  H  S D  H

places:
  hands: {letter: H, label: !say places.hand, deal: 7, face_up: none, on_mat: no, about: !say mendicot.hands_about}
  stock:
    letter: S
    label: !say places.stock
    rest: yes
    face_up: none
    rule: {sign: draw, text: !say mendicot.stock_rule}
  discards:
    letter: D
    label: !say places.discard_pile
    deal: 1
    rule: {sign: wait, cards: [7 moon, 7 bell, 3 bell], text: !say mendicot.discards_rule}

rules:
  aim: {heading: !say headings.aim, text: !say mendicot.aim}
  pieces: {heading: !say headings.cards, text: !say mendicot.pieces, show: suits}
  setup: {heading: !say headings.set_up, text: !say mendicot.setup, show: table}
  turn:
    heading: !say headings.your_turn
    text: !say mendicot.turn
    examples:
      - {move: 3 bell, to: 7 bell, text: !say mendicot.examples.suit}
      - {move: 7 moon, to: 7 bell, text: !say mendicot.examples.number}
      - {move: Skip leaf, to: Skip star, text: !say mendicot.examples.action}
      - {move: 3 moon, to: 7 bell, legal: no, text: !say mendicot.examples.nothing}
  actions: {heading: !say headings.actions, text: !say mendicot.actions, show: icons}
  scoring: {heading: !say headings.scoring, text: !say mendicot.scoring}
  winning: {heading: !say headings.winning, text: !say mendicot.winning}

score:
  players: 10
  row: !say mendicot.score.row
  last_rows: !say mendicot.score.last_rows
  note: !say mendicot.score.note

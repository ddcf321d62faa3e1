title: Fours
description: !say fours.description
extends: pack-standard
mat: {emblem: clover, pattern: petals, colour: "#4a6b2a"}

table: |
  S  F T F
  W  T T T
  .  F T F

places:
  cross:
    letter: T
    label: !say fours.cross_pile
    deal: 1
    rule: {sign: down, cards: [2H, AS, KD], text: !say fours.cross_rule}
    play: {build: {step: -1, wrap: yes}, empty: any}
  corners:
    letter: F
    label: !say fours.corner
    deal: [1, 0, 0, 0]
    about: !say fours.corners_about
    rule: {sign: up, cards: ["?", "+1", "+2"], text: !say fours.corners_rule}
    play: {build: {step: 1, suit: same, wrap: yes}, empty: dealt, take: never}
  stock:
    letter: S
    label: !say places.stock
    rest: yes
    face_up: none
    rule: {sign: turn, text: !say places.stock_rule}
    play: {turn: waste}
  waste:
    letter: W
    label: !say fours.waste
    about: !say fours.waste_about
    rule: {sign: land, text: !say places.top_card_rule}
    play: {take: top}
win: {all_on: corners}

rules:
  aim: {heading: !say headings.aim, text: !say fours.aim}
  setup: {heading: !say headings.set_up, text: !say fours.setup, show: table}
  moves:
    heading: !say headings.moves
    text: !say fours.moves
    examples:
      - {move: 6H, to: 7C, place: cross, text: !say fours.examples.cross_down}
      - {move: 8C, to: 7C, place: cross, legal: no, text: !say fours.examples.cross_up}
      - {move: AD, to: KD, place: corners, text: !say fours.examples.corner_ace}
      - {move: 10S, to: 9H, place: corners, legal: no, text: !say fours.examples.corner_suit}
  winning: {heading: !say headings.winning, text: !say fours.winning}

tips: [!say tips.empty_cross, !say tips.needed_first]

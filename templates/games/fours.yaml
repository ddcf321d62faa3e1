title: Fours
description: A cross of five piles and four corners to fill; also called Four Seasons
extends: pack-standard
mat: {emblem: clover, pattern: petals, colour: "#4a6b2a"}

table: |
  S  F T F
  W  T T T
  .  F T F

places:
  cross: {letter: T, label: Cross pile, deal: 1, rule: {sign: down, cards: [2H, AS, KD], text: "Down in any suit.\nWhen empty: any card."}}
  corners:
    letter: F
    label: Corner
    deal: [1, 0, 0, 0]
    about: That card’s rank is the starting rank.
    rule: {sign: up, cards: ["?", "+1", "+2"], text: "The starting rank first,\nthen up in suit."}
  stock: {letter: S, label: Stock, rest: yes, face_up: none, rule: {sign: turn, text: "Turn one card at a time.\nGo through it once."}}
  waste: {letter: W, label: Waste, about: Cards from the stock land here., rule: {sign: land, text: Play the top card.}}

rules:
  aim:
    heading: Aim
    text: Move every card to the four corners, so that each holds all thirteen cards of one suit in order.
  setup:
    heading: Set up
    text: Shuffle. Deal five cards as a cross, and a sixth into the top left corner.
    show: table
  moves:
    heading: Moves
    text:
      - "Whenever you like, turn the top card of the stock face up onto the waste. You go through the stock only once, and never
        have to play a card that fits. Move the
        top card of the waste or of a cross pile, one card at a time, to one of these:"
      - "A corner: an empty one takes only the starting rank. Then build up in that suit, going on from king to ace. With a
        starting rank of 7, each runs 7, 8, 9, 10, J, Q, K, A and on to 6. Cards in a corner stay there."
      - "A cross pile: your card must be one rank lower than the pile’s top card, in any suit. A king may go on an ace. An empty cross pile takes
        any top card."
    examples:
      - {move: 6H, to: 7C, text: A cross pile builds down in any suit.}
      - {move: 8C, to: 7C, legal: no, text: A cross pile never builds up.}
      - {move: AD, to: KD, text: "In a corner, the ace follows its king."}
      - {move: 10S, to: 9H, legal: no, text: A corner keeps to one suit.}
  winning:
    heading: Winning
    text: >-
      You win when every corner holds thirteen cards. There is no score. You lose if the stock is gone and you cannot move,
      or can only move cards back and forth.

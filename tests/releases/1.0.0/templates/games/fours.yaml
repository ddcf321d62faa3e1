title: Fours
description: A cross of five piles and four corners to fill; also called Four Seasons
extends: pack-standard

table: |
  S  F T F
  W  T T T
  .  F T F

places:
  cross: {letter: T, label: Cross pile, deal: 1}
  corners: {letter: F, label: Corner, deal: [1, 0, 0, 0], about: That card’s rank is the starting rank.}
  stock: {letter: S, label: Stock, rest: yes, face_up: none}
  waste: {letter: W, label: Waste, about: Cards from the stock land here.}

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
      - You may play the top card of any pile in the cross, or of the waste. Move one card at a time.
      - An empty corner takes only the starting rank. Build each corner up in its suit, going on from king to ace. If the
        sixth card was a 9, each runs 9, 10, J, Q, K, A, 2 and on to 8. Cards in a corner stay there.
      - In the cross, put a card on one that is a rank higher, of any suit. A king may go on an ace.
      - An empty place in the cross takes any card that you may play.
      - Whenever you like, turn the top card of the stock face up onto the waste. You go through the stock only once.
  winning:
    heading: Winning
    text: >-
      You win when every corner holds thirteen cards. There is no score. You lose if the stock is gone and no move helps.

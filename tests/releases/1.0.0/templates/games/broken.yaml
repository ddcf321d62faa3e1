title: Broken
description: Count in ones, twos, threes and fours; also called Calculation
extends: pack-standard

table: |
  S F F F F
  . D D D D

places:
  foundations:
    letter: F
    label: Foundation
    deal: 1
    ranks: [A, 2, 3, 4]
    notes:
      - A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K
      - 2, 4, 6, 8, 10, Q, A, 3, 5, 7, 9, J, K
      - 3, 6, 9, Q, 2, 5, 8, J, A, 4, 7, 10, K
      - 4, 8, Q, 3, 7, J, 2, 6, 10, A, 5, 9, K
    about: They start with an ace, a 2, a 3 and a 4.
  stock: {letter: S, label: Stock, rest: yes, face_up: none}
  discards: {letter: D, label: Discard pile, spread: yes, about: "Overlap their cards, so that you can see what waits."}

rules:
  aim:
    heading: Aim
    text: Build four foundations of thirteen cards, each counting in its own steps and ending on a king. Suits never matter.
  setup:
    heading: Set up
    text: Take out any ace, 2, 3 and 4 to start the foundations. Shuffle the rest to make the stock.
    show: table
  counting:
    heading: Counting
    text:
      - "In ones: A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K"
      - "In twos: 2, 4, 6, 8, 10, Q, A, 3, 5, 7, 9, J, K"
      - "In threes: 3, 6, 9, Q, 2, 5, 8, J, A, 4, 7, 10, K"
      - "In fours: 4, 8, Q, 3, 7, J, 2, 6, 10, A, 5, 9, K"
  moves:
    heading: Moves
    text:
      - Turn over the top card of the stock. Put it on a foundation that needs that rank next, or face up on any discard pile.
      - At any time, the top card of a discard pile may go to a foundation that needs it. It may go nowhere else.
      - Cards on a foundation stay there. You go through the stock only once.
  winning:
    heading: Winning
    text: >-
      You win when every foundation has reached its king. There is no score. You lose if the stock is gone and no discard
      can move. Kings come last, so it pays to keep one discard pile for them.

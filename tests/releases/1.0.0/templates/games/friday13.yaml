title: Friday13
description: Thirteen little piles of four, opened in order
extends: pack-standard

table: |
  F F F F F F F
   F F F F F F
       S D

places:
  foundations:
    letter: F
    label: Foundation
    deal: [1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    ranks: [J, Q, K, A, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    notes: [J · Q · K · A, Q · K · A · 2, K · A · 2 · 3, A · 2 · 3 · 4, 2 · 3 · 4 · 5, 3 · 4 · 5 · 6,
            4 · 5 · 6 · 7, 5 · 6 · 7 · 8, 6 · 7 · 8 · 9, 7 · 8 · 9 · 10, 8 · 9 · 10 · J,
            9 · 10 · J · Q, 10 · J · Q · K]
    about: The rest wait for the rank shown.
  stock: {letter: S, label: Stock, rest: yes, face_up: none}
  discards: {letter: D, label: Discard pile}

rules:
  aim:
    heading: Aim
    text: Build thirteen foundations of four cards each, rising by one rank at a time. Suits never matter.
  setup:
    heading: Set up
    text: Take out any jack, queen, king and ace to start the first four foundations. Shuffle the rest to make the stock.
    show: table
  moves:
    heading: Moves
    text:
      - Turn over the top card of the stock, and put it on a foundation or face up on the discard pile.
      - A foundation takes the next rank up, going on from king to ace, until it has four cards. The mat shows each one’s
        four ranks. Cards on a foundation stay there.
      - The empty foundations must be opened in order, the first with a 2, the next with a 3, and so on to 10. A 5 cannot
        open its foundation until a 4 has opened the one before.
      - At any time, the top card of the discard pile may go to a foundation.
      - When the stock runs out, turn the discard pile over, without shuffling, and go through it once more.
  winning:
    heading: Winning
    text: >-
      You win when every foundation has its four cards. There is no score. You lose if the stock has run out twice and the
      top discard cannot move.

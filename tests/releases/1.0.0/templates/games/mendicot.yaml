title: Mendicot
description: Match the top card, and be first to empty your hand
players: 2 to 10 players
players_vary: yes

layouts:
  face: face-mendicot

suits:
  - {name: Bells, symbol: bell, colour: orange}
  - {name: Moons, symbol: moon, colour: blue}
  - {name: Leaves, symbol: leaf, colour: green}
  - {name: Stars, symbol: star, colour: purple}

cards:
  zeros: {ranks: 0}
  numbers: {ranks: [1, 2, 3, 4, 5, 6, 7, 8, 9], copies: 2}
  skips: {ranks: Skip, copies: 2, icon: skip}
  reverses: {ranks: Reverse, copies: 2, icon: reverse}
  draw_twos: {ranks: Draw Two, copies: 2, icon: draw_two}
  wilds: {ranks: Wild, copies: 4, suited: no, icon: wild, look: wild}
  wild_draw_fours: {ranks: Wild Draw Four, copies: 4, suited: no, icon: draw_four, look: wild}

table: |
  .   H
  H  S D  H
  .   H

places:
  hands: {letter: H, label: Hand, deal: 7, face_up: none, on_mat: no, about: "One for each player, to look at in secret."}
  stock: {letter: S, label: Stock, rest: yes, face_up: none}
  discards: {letter: D, label: Discard pile, deal: 1, about: Turned up from the stock.}

rules:
  aim:
    heading: Aim
    text: Win each round by playing all your cards first, and score the cards that the others still hold.
  pieces:
    heading: Cards
    text: >-
      {cards} cards. Each of four {suit}s has one 0 and two each of 1 to 9, Skip, Reverse and Draw Two. There are also four
      Wild and four Wild Draw Four. The symbol shows the {suit}.
    show: suits
  setup:
    heading: Set up
    text: >-
      Choose a dealer, who shuffles and deals. The player on the dealer’s left starts, and play goes clockwise. If the first
      discard is an action card, it acts as if the dealer had played it. If it is a Wild, the first player names the {suit}.
      A Wild Draw Four goes back into the stock: turn up another.
    show: table
  turn:
    heading: Your turn
    text:
      - Play one card that matches the top discard in {suit}, number or action, or play a wild card.
      - Otherwise draw one card. If it can be played, you may play it at once.
      - When you are down to one card, call “Last card!” If you are caught not calling before the next turn, draw two.
      - When the stock runs out, shuffle all but the top discard to make a new one.
  actions:
    heading: Actions
    text:
      - "Skip: the next player misses a turn."
      - "Draw Two: the next player draws two cards and misses a turn."
      - "Reverse: play changes direction. With two players it is a Skip."
      - "Wild: play it on any card, and name the {suit} that must follow."
      - "Wild Draw Four: as Wild, and the next player draws four and misses a turn. You may play it only if you hold no card
        of the current {suit}. That player may challenge you, and see your hand. If you broke the rule, you draw the four
        instead. If not, the challenger draws six and misses the turn."
    show: icons
  scoring:
    heading: Scoring
    text: >-
      Whoever plays their last card scores every card left in the other hands: a number at its face value, Skip, Reverse
      and Draw Two at 20, and a wild card at 50. Then the player on the dealer’s left deals a new round.
  winning:
    heading: Winning
    text: The first player whose total passes 500 wins.

score:
  players: 10
  row: Round
  last_rows: Total
  note: Numbers score their face value, actions 20 and wild cards 50. The first player past 500 wins.

shapes:
  # An arrow that hops over a player, a U-turn, a pile of two cards, a spark, and a pile of four.
  skip: >-
    M 0 80 C 0 14 70 -2 86 46 L 100 43 L 84 84 L 56 53 L 70 50 C 58 18 17 32 17 80 Z
    M 28 72 a 13 13 0 1 1 26 0 a 13 13 0 1 1 -26 0 Z
  reverse: M 8 96 V 38 A 36 36 0 0 1 80 38 V 60 H 98 L 70 96 L 42 60 H 60 V 38 A 16 16 0 0 0 28 38 V 96 Z
  draw_two: >-
    M 14 2 H 56 Q 62 2 62 8 V 20 H 42 Q 31 20 31 31 V 74 H 14 Q 8 74 8 68 V 8 Q 8 2 14 2 Z
    M 44 27 H 86 Q 92 27 92 33 V 92 Q 92 98 86 98 H 44 Q 38 98 38 92 V 33 Q 38 27 44 27 Z
    M 60 45 V 58 H 47 V 68 H 60 V 81 H 70 V 68 H 83 V 58 H 70 V 45 Z
  wild: M 50 0 Q 57 43 100 50 Q 57 57 50 100 Q 43 57 0 50 Q 43 43 50 0 Z
  draw_four: >-
    M 0 2 H 44 V 7 H 6 V 68 H 0 Z M 13 13 H 58 V 18 H 19 V 78 H 13 Z M 26 24 H 72 V 29 H 32 V 88 H 26 Z
    M 45 35 H 88 Q 94 35 94 41 V 94 Q 94 100 88 100 H 45 Q 39 100 39 94 V 41 Q 39 35 45 35 Z
    M 62 50 V 63 H 49 V 73 H 62 V 86 H 72 V 73 H 85 V 63 H 72 V 50 Z

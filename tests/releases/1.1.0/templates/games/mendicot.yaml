words_from: games/mendicot  # Words that you leave unchanged follow the run's language.
title: Mendicot
description: "Match the top card, and be first to empty your hand"
extends: pack-mendicot
mat: {emblem: cards, pattern: confetti, colour: purple}
players: "2 to 10 players"
players_vary: yes

table: |
  H  S D  H

places:
  hands: {letter: H, label: {name: Hand, plural: Hands, counted: {one: "{count} hand", other: "{count} hands"}}, deal: 7, face_up: none, on_mat: no, about: "One for each player,
    to look at in secret."}
  stock:
    letter: S
    label: {name: Stock, plural: Stocks, counted: {one: "{count} stock", other: "{count} stocks"}}
    rest: yes
    face_up: none
    rule: {sign: draw, text: Draw one card instead of playing.}
  discards:
    letter: D
    label:
      name: Discard pile
      plural: Discard piles
      counted: {one: "{count} discard pile", other: "{count} discard piles"}
    deal: 1
    rule: {sign: wait, cards: [7 moon, 7 bell, 3 bell], text: "Match the {suit}, number or action,\nor play
      either kind of Wild."}

rules:
  aim: {heading: Aim, text: "Win each round by playing all your cards first, and score the cards
    that the others still hold."}
  pieces: {heading: Cards, text: "{cards} cards. Each of four {suits} has one 0 and two each of
    1 to 9, Skip, Reverse and Draw Two. There are also four Wild and four Wild Draw Four. The symbol shows the
    {suit}.", show: suits}
  setup: {heading: Set up, text: "Choose a dealer, who shuffles, deals and turns up one card to
    start the discard pile. The player on the dealer’s left starts, and play goes clockwise. A Skip, Reverse
    or Draw Two turned up acts as if the dealer had played it, so after a Reverse the player on the dealer’s
    right starts. For a Wild, the first player names the {suit}. A Wild Draw Four goes back into the stock:
    turn up another.", show: table}
  turn:
    heading: Your turn
    text:
      - "Play one card that matches the top card of the discard pile in {suit}, number or action, or play a
        Wild or a Wild Draw Four."
      - "Or draw one card, even if you could have played. You may play that card at once if it fits, but no
        other."
      - "As you play your last card but one, call “Last card!” If you forget, and someone says so before the
        next player plays or draws, draw two."
      - "When the stock runs out, shuffle the discard pile, all but its top card, to make a new one."
    examples:
      - {move: 3 bell, to: 7 bell, text: "The {suit} matches."}
      - {move: 7 moon, to: 7 bell, text: The number matches.}
      - {move: Skip leaf, to: Skip star, text: The action matches.}
      - {move: 3 moon, to: 7 bell, legal: no, text: Nothing matches.}
  actions: {heading: Actions, text: [
    "**Skip:** the next player misses a turn.",
    "**Draw Two:** the next player draws two cards and misses a turn.",
    "**Reverse:** play changes direction. With two players it is a Skip.",
    "**Wild:** play it on any card, and name the {suit} that must follow.",
    "**Wild Draw Four:** as Wild, and the next player draws four and misses a turn. It is fair only if you
     hold no card of the current {suit}, but you may bluff.",
    "**Challenge:** before drawing those four, the next player may ask to see your hand. If you bluffed, you
     draw the four and they play as usual. If not, they draw six and miss the turn. Either way, your card and
     {suit} stand.",
    "**No stacking:** a player who must draw two or four cannot pass that on by playing another such card.",
    ], show: icons}
  scoring: {heading: Scoring, text: "The round ends when someone plays their last card. If that
    is a Draw Two or a Wild Draw Four, the next player draws first. The winner scores every card left in the
    other hands: a number at its face value, Skip, Reverse and Draw Two at 20, and either kind of Wild at 50.
    Then the player on the dealer’s left deals a new round."}
  winning: {heading: Winning, text: The first player with more than 500 points wins.}

score:
  players: 10
  row: Round
  last_rows: Total
  note: "Numbers score their face value, actions 20 and either kind of Wild 50. The first player with more
    than 500 wins."

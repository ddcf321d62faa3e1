title: Hedge Wizards
description: A ten-minute duel of spells and allies
players: 2 players

cards: wizards.csv
layouts:
  face: wizards-face.yaml
  back: back-stars

rules:
  aim: {heading: Aim, text: Bring the other wizard's life down from 20 to 0.}
  pieces:
    heading: Cards
    text:
      - "There are {cards} cards. The coins at the top of a card are its cost. In its text, a sword is damage and a heart is life."
      - "A spell: Do what it says, and then discard it."
      - "An ally: It stays in front of you. The number on its shield is its strength."
      - "A charm: It stays in front of you, and works for the rest of the game."
  setup:
    heading: Set up
    text: Shuffle, and deal four cards each. The rest are the stock. Write 20 for each wizard on the score sheet. The younger starts.
  turn:
    heading: Your turn
    text:
      - Each of your allies deals damage equal to its strength to the other wizard, who loses that much life.
      - Draw a card. When the stock runs out, shuffle the discards to make a new one.
      - Play any cards that you can pay for. You have three coins to spend each turn, and cannot save them.
      - Aim a card's damage at the other wizard or at one ally. An ally is discarded if the damage is at least its strength.
  winning: {heading: Winning, text: You win as soon as the other wizard has no life left.}

score: {players: 2, row: Turn, rows: 20, note: Write each wizard's life after every turn.}

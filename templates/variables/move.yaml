with: game
flags:
  under: this lies under a card's face
  over: it lies over a card's face
  arrow: it lies between the cards that move and where they go
  played: it lies over a card that has just been played
  legal: the move is allowed

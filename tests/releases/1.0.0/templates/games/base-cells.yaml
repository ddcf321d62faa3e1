description: Number-card games with every card face up and cells to park them in, for games to extend.
extends: base-numbers

places:
  cells: {letter: C, label: Cell, about: Each holds one card.}

rules:
  moves:
    heading: Moves
    text:
      - A card is free if it is in a cell, or at the foot of a working stack with nothing on it. Move one free card at a time.
      - Put it on a working stack’s free card if that is the same {suit} and one higher. A 4 goes on the 5 of its {suit}.
      - Or put it in any empty cell, to wait there as long as you like.
      - Or put it on the solution stack of its {suit}, first the 0, then the 1, and so on. There it stays.

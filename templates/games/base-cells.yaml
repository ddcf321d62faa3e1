description: Number-card games with every card face up and cells to park them in, for games to extend.
extends: base-numbers

places:
  cells: {letter: C, label: Cell, about: Each holds one card., rule: {sign: hold, text: Holds one card.}}

rules:
  moves:
    heading: Moves
    text:
      - "A card is free if no other card lies on it. Move one free card at a time, from a working stack or a cell, to one of these:"
      - "A working stack: put it on the free card there, which must be the same {suit} and one higher."
      - "An empty cell: it may wait there as long as you like."
      - "Its solution stack: the 0 goes first, then the 1, and so on. There it stays."
    examples:
      - {move: 4 drop, to: 5 drop, text: "It is the same {suit}, and one lower."}
      - {move: 4 flower, to: 5 drop, legal: no, text: "The {suit}s are different."}
      - {move: 6 drop, to: 5 drop, legal: no, text: A working stack builds down.}
      - {move: 0 tree, to: solutions Trees, text: A 0 starts its solution stack.}

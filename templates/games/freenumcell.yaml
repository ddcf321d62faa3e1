title: FreeNumCell
description: Sort five colours of numbers; any card starts an empty stack
extends: nfreecell
mat: {emblem: padlock, pattern: rings, colour: purple}

places:
  stacks: {rule: {cards: [7, 6, 5], text: "Down in one {suit}.\nWhen empty: any card."}}

rules:
  runs:
    text: Cards never move together, even when they are in order. Any free card may start an empty working stack.

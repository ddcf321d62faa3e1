title: FreeNumCell
description: A kinder nFreeCell, in which any card starts an empty stack
extends: nfreecell
mat: {emblem: padlock, pattern: rings, colour: purple}

places:
  stacks: {rule: {cards: [7 drop, 6 drop, 5 drop], text: "Down in one {suit}.\nAny card starts."}}

rules:
  runs:
    text: Any free card may start an empty working stack. Cards never move together, even when they are in order.

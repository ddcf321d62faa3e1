title: FreeCellLight
description: A first solitaire, with every card in view
extends: nfreecell
mat: {emblem: lighthouse, pattern: ripples, colour: blue}

title: FreeCellLight
description: !say freecelllight.description
extends: nfreecell
mat: {emblem: lighthouse, pattern: ripples, colour: blue}

title: FreeCellLight
description: A first solitaire, with the same rules as nFreeCell
extends: nfreecell

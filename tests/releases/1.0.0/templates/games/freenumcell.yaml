title: FreeNumCell
description: A kinder nFreeCell, in which any card fills a gap
extends: nfreecell

rules:
  runs:
    text: Any free card may go into an empty working stack. Cards never move together, even when they are in order.

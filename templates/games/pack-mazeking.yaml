description: The standard 52 cards and 11 blanks, for games to extend.
extends: pack-standard

cards:
  blanks: {ranks: Blank, copies: 11, suited: no, look: blank}

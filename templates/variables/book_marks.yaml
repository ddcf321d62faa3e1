flags:
  folded: the sheet is folded
  sewn: the book is sewn in signatures
  outside: this is the outside of a signature
  centre: this is its innermost spread
  trim_sides: there is paper to trim at the sides
  trim_ends: there is paper to trim at the top and bottom
blanks:
  signature: the number of the signature

description: A back of petals in a lattice.
extends: back

shapes:
  motif: >-
    M 0 50 A 72 72 0 0 1 50 0 A 72 72 0 0 1 0 50 Z M 50 0 A 72 72 0 0 1 100 50 A 72 72 0 0 1 50 0 Z
    M 100 50 A 72 72 0 0 1 50 100 A 72 72 0 0 1 100 50 Z M 50 100 A 72 72 0 0 1 0 50 A 72 72 0 0 1 50 100 Z
  inlay: M 50 40 L 60 50 L 50 60 L 40 50 Z

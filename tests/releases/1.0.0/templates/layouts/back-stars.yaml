description: A back of stars.
extends: back

shapes:
  motif: >-
    M 50 4 L 63.5 17.5 H 82.5 V 36.5 L 96 50 L 82.5 63.5 V 82.5 H 63.5 L 50 96 L 36.5 82.5 H 17.5 V 63.5
    L 4 50 L 17.5 36.5 V 17.5 H 36.5 Z M 50 26 A 24 24 0 0 0 50 74 A 24 24 0 0 0 50 26 Z
  inlay: M 50 33 Q 53 47 67 50 Q 53 53 50 67 Q 47 53 33 50 Q 47 47 50 33 Z

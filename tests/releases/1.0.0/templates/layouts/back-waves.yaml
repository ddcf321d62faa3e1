description: A back of waves.
extends: back

shapes:
  motif: M 0 34 Q 25 4 50 34 T 100 34 V 66 Q 75 96 50 66 T 0 66 Z
  inlay: M 0 -4 Q 25 -34 50 -4 T 100 -4 V 4 Q 75 34 50 4 T 0 4 Z

description: A back of woven checks.
extends: back

shapes:
  motif: M 30 30 H 70 V 70 H 30 Z M 0 34 H 100 V 42 H 0 Z M 0 58 H 100 V 66 H 0 Z M 34 0 H 42 V 100 H 34 Z M 58 0 H 66 V 100 H 58 Z
  inlay: M 0 -2 H 100 V 2 H 0 Z M -2 0 H 2 V 100 H -2 Z M 43 43 H 57 V 57 H 43 Z

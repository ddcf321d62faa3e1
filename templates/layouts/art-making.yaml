description: Paper, card, scissors and a box, for the panel that opens a kit.

art:
  making_paper:
    - {fill: paper, path: M 18 4 H 62 L 82 24 V 96 H 18 Z}
    - {fill: tint, path: M 62 4 V 24 H 82 Z}
    - {path: M 28 24 H 52 M 28 40 H 72 M 28 53 H 72 M 28 66 H 72 M 28 79 H 56}
  making_card:
    - {fill: accent, path: M 20 8 H 88 V 98 H 20 Z}
    - {fill: paper, path: M 13 2 H 81 V 92 H 13 Z}
    - fill: highlight
      path: >-
        M 24 11 h 18 q 3 0 3 3 v 28 q 0 3 -3 3 h -18 q -3 0 -3 -3 v -28 q 0 -3 3 -3 z M 24 49 h 18 q 3 0 3 3 v 28 q 0
        3 -3 3 h -18 q -3 0 -3 -3 v -28 q 0 -3 3 -3 z M 52 11 h 18 q 3 0 3 3 v 28 q 0 3 -3 3 h -18 q -3 0 -3 -3 v -28
        q 0 -3 3 -3 z M 52 49 h 18 q 3 0 3 3 v 28 q 0 3 -3 3 h -18 q -3 0 -3 -3 v -28 q 0 -3 3 -3 z
  making_cut:
    - {fill: paper, path: M 36 62 L 68 2 Q 74 20 50 66 Z}
    - {fill: paper, path: M 64 62 L 32 2 Q 26 20 50 66 Z}
    - fill: highlight
      path: >-
        M 13 79 c 0 -9.9 8.1 -18 18 -18 c 9.9 0 18 8.1 18 18 c 0 9.9 -8.1 18 -18 18 c -9.9 0 -18 -8.1 -18 -18 z M 51
        79 c 0 -9.9 8.1 -18 18 -18 c 9.9 0 18 8.1 18 18 c 0 9.9 -8.1 18 -18 18 c -9.9 0 -18 -8.1 -18 -18 z
    - fill: paper
      path: >-
        M 21 79 c 0 -5.5 4.5 -10 10 -10 c 5.5 0 10 4.5 10 10 c 0 5.5 -4.5 10 -10 10 c -5.5 0 -10 -4.5 -10 -10 z M 59
        79 c 0 -5.5 4.5 -10 10 -10 c 5.5 0 10 4.5 10 10 c 0 5.5 -4.5 10 -10 10 c -5.5 0 -10 -4.5 -10 -10 z M 48 46 c 0
        -1.1 0.9 -2 2 -2 c 1.1 0 2 0.9 2 2 c 0 1.1 -0.9 2 -2 2 c -1.1 0 -2 -0.9 -2 -2 z
  making_box:
    - {fill: tint, path: M 34 26 L 40 4 H 88 L 82 26 Z}
    - {fill: paper, path: M 16 36 L 34 26 H 82 L 64 36 Z}
    - {fill: accent, path: M 64 36 L 82 26 V 86 L 64 97 Z}
    - {fill: paper, path: M 16 36 H 64 V 97 H 16 Z}
    - fill: highlight
      path: >-
        M 27 66 c 0 -7.2 5.8 -13 13 -13 c 7.2 0 13 5.8 13 13 c 0 7.2 -5.8 13 -13 13 c -7.2 0 -13 -5.8 -13 -13 z

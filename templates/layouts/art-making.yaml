description: Paper, card, scissors and a box, for the panel that opens a kit.

art:
  making_paper:
    - {fill: paper, path: M 18 4 l 44 0 l 20 20 l 0 72 l -64 0 z}
    - {fill: tint, path: M 62 4 l 0 20 l 20 0 z}
    - {path: M 28 24 l 24 0 M 28 40 l 44 0 M 28 53 l 44 0 M 28 66 l 44 0 M 28 79 l 28 0}
  making_card:
    - {fill: accent, path: M 20 8 l 68 0 l 0 90 l -68 0 z}
    - {fill: paper, path: M 13 2 l 68 0 l 0 90 l -68 0 z}
    - fill: highlight
      path: >-
        M 24 11 l 18 0 c 2 0 3 1 3 3 l 0 28 c 0 2 -1 3 -3 3 l -18 0 c -2 0 -3 -1 -3 -3 l 0 -28 c 0 -2 1 -3 3 -3 z M 24
        49 l 18 0 c 2 0 3 1 3 3 l 0 28 c 0 2 -1 3 -3 3 l -18 0 c -2 0 -3 -1 -3 -3 l 0 -28 c 0 -2 1 -3 3 -3 z M 52 11 l
        18 0 c 2 0 3 1 3 3 l 0 28 c 0 2 -1 3 -3 3 l -18 0 c -2 0 -3 -1 -3 -3 l 0 -28 c 0 -2 1 -3 3 -3 z M 52 49 l 18 0
        c 2 0 3 1 3 3 l 0 28 c 0 2 -1 3 -3 3 l -18 0 c -2 0 -3 -1 -3 -3 l 0 -28 c 0 -2 1 -3 3 -3 z
  making_cut:
    - {fill: paper, path: M 36 62 l 32 -60 c 4 12 -2 33.3 -18 64 z}
    - {fill: paper, path: M 64 62 l -32 -60 c -4 12 2 33.3 18 64 z}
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
    - {fill: tint, path: M 34 26 l 6 -22 l 48 0 l -6 22 z}
    - {fill: paper, path: M 16 36 l 18 -10 l 48 0 l -18 10 z}
    - {fill: accent, path: M 64 36 l 18 -10 l 0 60 l -18 11 z}
    - {fill: paper, path: M 16 36 l 48 0 l 0 61 l -48 0 z}
    - fill: highlight
      path: >-
        M 27 66 c 0 -7.2 5.8 -13 13 -13 c 7.2 0 13 5.8 13 13 c 0 7.2 -5.8 13 -13 13 c -7.2 0 -13 -5.8 -13 -13 z

description: The signs that picture a place's rule, and a café's furniture from above.

shapes:
  tablecloth: >-
    M 97 50 Q 102.5 60.4 93.4 68 Q 94.5 79.7 83.2 83.2 Q 79.7 94.5 68 93.4 Q 60.4 102.5 50 97 Q 39.6 102.5 32 93.4 Q
    20.3 94.5 16.8 83.2 Q 5.5 79.7 6.6 68 Q -2.5 60.4 3 50 Q -2.5 39.6 6.6 32 Q 5.5 20.3 16.8 16.8 Q 20.3 5.5 32 6.6 Q
    39.6 -2.5 50 3 Q 60.4 -2.5 68 6.6 Q 79.7 5.5 83.2 16.8 Q 94.5 20.3 93.4 32 Q 102.5 39.6 97 50 Z

art:
  sign_down:
    - {fill: "{cloth}", weight: 0, path: M 88 12 H 94 V 72 H 101 L 91 92 L 81 72 H 88 Z}
  sign_up:
    - fill: "{cloth}"
      weight: 0
      path: M 16.5 99.3 L 69.1 80.1 L 66.7 73.5 L 89 76.1 L 73.6 92.3 L 71.2 85.7 L 18.6 104.9 Z
  sign_wait: # Its little cards say all.
    - {weight: 0, path: M 0 0}
  sign_hold:
    - {fill: paper, path: M 35 30 h 32 q 5 0 5 5 v 50 q 0 5 -5 5 h -32 q -5 0 -5 -5 v -50 q 0 -5 5 -5 z}
    - {fill: "{cloth}", weight: 0, path: M 46 2 H 56 V 20 H 65 L 51 38 L 37 20 H 46 Z}
  sign_turn:
    - {fill: paper, path: M 11 38 h 28 q 5 0 5 5 v 44 q 0 5 -5 5 h -28 q -5 0 -5 -5 v -44 q 0 -5 5 -5 z}
    - {fill: "{soft}", path: M 15 34 h 28 q 5 0 5 5 v 44 q 0 5 -5 5 h -28 q -5 0 -5 -5 v -44 q 0 -5 5 -5 z}
    - {path: M 29 45 L 40 61 L 29 77 L 18 61 Z}
    - {fill: paper, path: M 63 34 h 28 q 5 0 5 5 v 44 q 0 5 -5 5 h -28 q -5 0 -5 -5 v -44 q 0 -5 5 -5 z}
    - fill: "{cloth}"
      weight: 0
      path: M 26 26 C 34 2 64 0 77 16 L 83 11 L 85 30 L 66 26 L 72 21 C 60 8 40 10 32 28 Z
    - fill: "{cloth}"
      weight: 0
      path: >-
        M 77 50 L 79.9 57 L 87.5 57.6 L 81.8 62.5 L 83.5 69.9 L 77 66 L 70.5 69.9 L 72.2 62.5 L 66.5 57.6 L 74.1 57 Z
  sign_draw:
    - {fill: paper, path: M 17 38 h 28 q 5 0 5 5 v 44 q 0 5 -5 5 h -28 q -5 0 -5 -5 v -44 q 0 -5 5 -5 z}
    - {fill: "{soft}", path: M 21 34 h 28 q 5 0 5 5 v 44 q 0 5 -5 5 h -28 q -5 0 -5 -5 v -44 q 0 -5 5 -5 z}
    - {fill: "{soft}", path: M 54.2 13.7 L 90.7 24.2 L 75.8 76.1 L 39.3 65.6 Z}
    - {path: M 69.4 29.6 L 75.6 48 L 60.6 60.3 L 54.4 41.9 Z}
    - {fill: "{cloth}", weight: 0, path: M 62 88 Q 84 88 88 76 L 82 74 L 95 62 L 100 80 L 94 78 Q 88 95 62 94 Z}
  sign_land:
    - {fill: paper, path: M 21 38.9 L 60.1 30.6 L 71.7 85.4 L 32.6 93.7 Z}
    - {fill: paper, path: M 36.5 32.3 L 76.2 37.2 L 69.4 92.8 L 29.7 87.9 Z}
    - fill: "{cloth}"
      weight: 0
      path: >-
        M 54.5 50.1 L 56.4 58.3 L 64.8 59.7 L 57.5 64.1 L 58.8 72.5 L 52.4 67 L 44.8 70.8 L 48.1 63 L 42.1 56.9 L 50.6
        57.6 Z
    - {fill: "{cloth}", weight: 0, path: M 2 22 C 12 2 36 0 47 14 L 53 9 L 55 28 L 36 24 L 42 19 C 32 9 16 10 8 25 Z}
  sign_onward:
    - {stroke: "{soft}", weight: 2.6, path: M 8 42 V 8 H 92 V 42 M 92 58 V 92 H 8 V 58 M 42 24 H 24 V 76 H 42 M 58 24 H 76 V 76 H 58}
    - {fill: "{soft}", weight: 0, path: M 37 60 L 34 41 L 43 49 L 50 37 L 57 49 L 66 41 L 63 60 Z}
  chair:
    - {fill: "#7d4a1f", path: M 20 22 h 9 v 66 q -4.5 5 -9 0 z M 71 22 h 9 v 66 q -4.5 5 -9 0 z}
    - &seat {fill: "#b9824a", path: M 50 17 C 74 17 86 30 86 54 C 86 78 74 88 50 88 C 26 88 14 78 14 54 C 14 30 26 17 50 17 Z}
    - &cushion {fill: "#8fbfae", path: M 50 24 C 69 24 79 34 79 54 C 79 73 69 81 50 81 C 31 81 21 73 21 54 C 21 34 31 24 50 24 Z}
    - &buttons {stroke: "#4f8573", path: "M 50 34 L 68 53 L 50 72 L 32 53 Z M 41 43.5 L 59 62.5 M 59 43.5 L 41 62.5"}
    - {stroke: "#5c3716", weight: 3, path: M 24 14 L 29 23 M 37 8 L 39 19 M 50 6 V 17 M 63 8 L 61 19 M 76 14 L 71 23}
    - {fill: "#7d4a1f", path: M 5 42 C 5 12 26 1 50 1 C 74 1 95 12 95 42 Q 91 47 87 42 C 86 18 70 10 50 10 C 30 10 14 18 13 42 Q 9 47 5 42 Z}
  shared_chair:
    - *seat
    - *cushion
    - *buttons
    - fill: "#7d4a1f"
      path: M 13 24 Q 19 22 20 28 Q 8 53 20 78 Q 19 84 13 82 Q -1 53 13 24 Z M 87 24 Q 81 22 80 28 Q 92 53 80 78 Q 81 84 87 82 Q 101 53 87 24 Z
  stool:
    - fill: line
      path: >-
        M 83.9 10.4 L 89.6 16.1 L 16.1 89.6 L 10.4 83.9 Z M 89.6 83.9 L 83.9 89.6 L 10.4 16.1 L 16.1 10.4 Z
    - fill: "#e8e8e8"
      path: >-
        M 7 50 c 0 -23.7 19.3 -43 43 -43 c 23.7 0 43 19.3 43 43 c 0 23.7 -19.3 43 -43 43 c -23.7 0 -43 -19.3 -43 -43 z
    - fill: "#c9574b"
      path: >-
        M 13 50 c 0 -20.4 16.6 -37 37 -37 c 20.4 0 37 16.6 37 37 c 0 20.4 -16.6 37 -37 37 c -20.4 0 -37 -16.6 -37 -37
        z
    - weight: 0.6
      path: >-
        M 50 42 L 50 22 M 55.7 44.3 L 69.8 30.2 M 58 50 L 78 50 M 55.7 55.7 L 69.8 69.8 M 50 58 L 50 78 M 44.3 55.7 L
        30.2 69.8 M 42 50 L 22 50 M 44.3 44.3 L 30.2 30.2 M 46 50 c 0 -2.2 1.8 -4 4 -4 c 2.2 0 4 1.8 4 4 c 0 2.2 -1.8
        4 -4 4 c -2.2 0 -4 -1.8 -4 -4 z
  drink:
    - fill: paper
      path: >-
        M 6 50 c 0 -24.3 19.7 -44 44 -44 c 24.3 0 44 19.7 44 44 c 0 24.3 -19.7 44 -44 44 c -24.3 0 -44 -19.7 -44 -44 z
    - {fill: paper, path: M 72 43 h 20 q 6 0 6 6 v 2 q 0 6 -6 6 h -20 q -6 0 -6 -6 v -2 q 0 -6 6 -6 z}
    - fill: paper
      path: M 21 50 c 0 -16 13 -29 29 -29 c 16 0 29 13 29 29 c 0 16 -13 29 -29 29 c -16 0 -29 -13 -29 -29 z
    - fill: "#6b3d1a"
      weight: 0
      path: >-
        M 29 50 c 0 -11.6 9.4 -21 21 -21 c 11.6 0 21 9.4 21 21 c 0 11.6 -9.4 21 -21 21 c -11.6 0 -21 -9.4 -21 -21 z

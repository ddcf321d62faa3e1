description: One tile of the pattern on a mat's cloth.
part: pattern

shapes:
  pattern_lattice: >-
    M 50 0 L 100 50 L 50 100 L 0 50 Z M 50 34 L 54.2 45.8 L 66 50 L 54.2 54.2 L 50 66 L 45.8 54.2 L 34 50 L 45.8 45.8
    Z
  pattern_scales: >-
    M 0 0 A 50 50 0 0 0 100 0 M 0 100 A 50 50 0 0 0 50 50 A 50 50 0 0 0 100 100 M 22 8 A 29 29 0 0 0 78 8 M 0 79 A 29
    29 0 0 0 28 58 M 72 58 A 29 29 0 0 0 100 79
  pattern_peaks: M 0 50 L 50 0 L 100 50 M 0 100 L 50 50 L 100 100 M 33 17 L 42 28 L 50 20 L 58 28 L 67 17
  pattern_honeycomb: >-
    M 0 25 L 17 0 H 50 L 67 25 L 50 50 H 17 Z M 67 25 H 100 M 17 50 L 0 75 L 17 100 M 50 50 L 67 75 L 50 100 M 67 75 H
    100
  pattern_ripples: M 0 20 Q 25 0 50 20 T 100 20 M 0 53 Q 25 33 50 53 T 100 53 M 0 86 Q 25 66 50 86 T 100 86
  pattern_rings: >-
    M 15 50 c 0 -19.3 15.7 -35 35 -35 c 19.3 0 35 15.7 35 35 c 0 19.3 -15.7 35 -35 35 c -19.3 0 -35 -15.7 -35 -35 z M
    -35 0 c 0 -19.3 15.7 -35 35 -35 c 19.3 0 35 15.7 35 35 c 0 19.3 -15.7 35 -35 35 c -19.3 0 -35 -15.7 -35 -35 z M 42
    50 c 0 -4.4 3.6 -8 8 -8 c 4.4 0 8 3.6 8 8 c 0 4.4 -3.6 8 -8 8 c -4.4 0 -8 -3.6 -8 -8 z
  pattern_bricks: M 0 0 H 100 M 0 50 H 100 M 25 0 V 50 M 75 50 V 100
  pattern_waves: M 0 70 C 25 70 25 25 60 25 C 78 25 82 48 66 50 C 56 50 56 42 56 42 C 50 62 76 70 100 70 M 0 90 H 100
  pattern_steps: >-
    M 0 100 V 75 H 25 V 50 H 50 V 25 H 75 V 0 H 100 M 0 50 V 25 H 25 V 0 H 50 M 50 100 V 75 H 75 V 50 H 100
  pattern_petals: >-
    M 0 0 Q 50 0 50 50 Q 0 50 0 0 M 100 0 Q 100 50 50 50 Q 50 0 100 0 M 100 100 Q 50 100 50 50 Q 100 50 100 100 M 0
    100 Q 0 50 50 50 Q 50 100 0 100
  pattern_stars: >-
    M 28 8 L 32.7 21.5 L 47 21.8 L 35.6 30.5 L 39.8 44.2 L 28 36 L 16.2 44.2 L 20.4 30.5 L 9 21.8 L 23.3 21.5 Z M 78
    63 L 80.8 73.2 L 91 76 L 80.8 78.8 L 78 89 L 75.2 78.8 L 65 76 L 75.2 73.2 Z M 76 22 c 0 -1.1 0.9 -2 2 -2 c 1.1 0
    2 0.9 2 2 c 0 1.1 -0.9 2 -2 2 c -1.1 0 -2 -0.9 -2 -2 z M 20 80 c 0 -1.1 0.9 -2 2 -2 c 1.1 0 2 0.9 2 2 c 0 1.1 -0.9
    2 -2 2 c -1.1 0 -2 -0.9 -2 -2 z
  pattern_maze: M 0 88 H 88 V 12 H 31 V 50 H 50 V 31 H 69 V 69 H 12 V 0 M 88 88 H 100 M 12 88 V 100
  pattern_confetti: >-
    M 12 24 c 0 -5.5 4.5 -10 10 -10 c 5.5 0 10 4.5 10 10 c 0 5.5 -4.5 10 -10 10 c -5.5 0 -10 -4.5 -10 -10 z M 74 55 L
    78.1 66.3 L 90.2 66.7 L 80.7 74.2 L 84 85.8 L 74 79 L 64 85.8 L 67.3 74.2 L 57.8 66.7 L 69.9 66.3 Z M 60 14 l 22 6
    l -15 16 z M 10 78 q 8 -16 16 -4 t 16 -6
  pattern_tiles: >-
    M 29 0 H 71 L 100 29 V 71 L 71 100 H 29 L 0 71 V 29 Z M 50 36 L 54.2 45.8 L 64 50 L 54.2 54.2 L 50 64 L 45.8 54.2
    L 36 50 L 45.8 45.8 Z

boxes:
  motif: {unless: low_ink, shape: "pattern_{pattern}, none", stroke: "{weave}", line: 1.1pt,
          cases: {frugal: {stroke: "{soft}", line: 0.5pt}}}
  plain_motif: {unless: low_ink, width: 55%, height: 55%, shape: "{pattern}, none", stroke: "{weave}", line: 1.1pt,
                cases: {frugal: {stroke: "{soft}", line: 0.5pt}}}

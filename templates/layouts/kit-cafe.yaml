description: GlobalCafe's board, with an awning, a tiled floor and plants between its tables.
extends: kit-mat

shapes:
  stripe: M 0 0 H 100 V 78 C 100 107 0 107 0 78 Z

pips:
  plants: [[4.5, 4.5], [4.5, 40.9], [4.5, 59.1], [4.5, 95.5], [40.9, 4.5], [40.9, 95.5], [59.1, 4.5], [59.1, 95.5], [95.5,
           4.5], [95.5, 40.9], [95.5, 59.1], [95.5, 95.5]]

boxes:
  cloth: {fill: "#f7eedb", stroke: "{cloth}", line: 2pt}
  piping: null
  awning: {in: cloth, top: 0, height: 22mm, stack: across}
  stripes: {in: awning, repeat: 11, width: fill, stack: across}
  dark_stripe: {in: stripes, shape: stripe, fill: "{cloth}", stroke: "{cloth}", line: 0.5pt, cases: {frugal: {fill: "{wash}"}, low_ink: {fill: paper}}}
  light_stripe: {in: stripes, shape: stripe, fill: paper, stroke: "{cloth}", line: 0.5pt}
  plaque: {top: 5mm}
  title: {top: 6mm}
  medal: {top: 2mm}

  # These lie where GlobalCafe's own table leaves room, and under the places of any other.
  lattice: {before: places, left: 4mm, right: 4mm, top: 29mm, bottom: 0, aspect: 1, valign: top}
  plant: {in: lattice, pips: plants, width: 6.6%, height: 6.6%, shape: plant, stroke: "#27502b", line: 0.4pt,
          cases: {frugal: {fill: paper}}}
  palm: {in: lattice, width: 8.6%, height: 8.6%, shape: plant, stroke: "#27502b", line: 0.5pt, cases: {frugal: {fill: paper}}}
  cake: {before: places, right: 7mm, bottom: 7mm, width: 6.8%, aspect: 1, shape: cake, stroke: "#4a2c12", line: 0.5pt,
         cases: {frugal: {fill: paper}}}
  machine: {before: places, right: 6mm, bottom: 44mm, width: 7.4%, aspect: 1, shape: machine, stroke: ink, line: 0.5pt,
            cases: {frugal: {fill: paper}}}
  places: {left: 4mm, right: 4mm, top: 29mm, bottom: 4mm}

art:
  plant:
    - fill: "#c4713f"
      path: >-
        M 20 50 c 0 -16.6 13.4 -30 30 -30 c 16.6 0 30 13.4 30 30 c 0 16.6 -13.4 30 -30 30 c -16.6 0 -30 -13.4 -30 -30
        z
    - fill: "#4f9a55"
      path: >-
        M 50 50 C 33 30 38.1 7.5 50 0 61.9 7.5 67 30 50 50 Z M 50 50 C 63.8 27.7 86.7 25.5 97.6 34.5 94.1 48.2 74.3 60
        50 50 Z M 50 50 C 75.5 56.2 84.6 77.4 79.4 90.5 65.4 91.4 48 76.2 50 50 Z M 50 50 C 52 76.2 34.6 91.4 20.6
        90.5 15.4 77.4 24.5 56.2 50 50 Z M 50 50 C 25.7 60 5.9 48.2 2.4 34.5 13.3 25.5 36.2 27.7 50 50 Z
    - fill: "#8cc56f"
      path: >-
        M 50 50 C 47.6 29.5 61.1 18.1 72.3 19.3 76.9 29.6 70.3 45.9 50 50 Z M 50 50 C 68.8 41.4 83.7 50.7 86.1 61.7
        77.7 69.3 60.1 68 50 50 Z M 50 50 C 64 65.2 59.8 82.3 50 88 40.2 82.3 36 65.2 50 50 Z M 50 50 C 39.9 68 22.3
        69.3 13.9 61.7 16.3 50.7 31.2 41.4 50 50 Z M 50 50 C 29.7 45.9 23.1 29.6 27.7 19.3 38.9 18.1 52.4 29.5 50 50 Z
    - fill: highlight
      path: M 45 50 c 0 -2.8 2.2 -5 5 -5 c 2.8 0 5 2.2 5 5 c 0 2.8 -2.2 5 -5 5 c -2.8 0 -5 -2.2 -5 -5 z
  cake:
    - fill: "#c99557"
      path: >-
        M 2 50 c 0 -26.5 21.5 -48 48 -48 c 26.5 0 48 21.5 48 48 c 0 26.5 -21.5 48 -48 48 c -26.5 0 -48 -21.5 -48 -48 z
    - fill: paper
      path: >-
        M 10 50 c 0 -22.1 17.9 -40 40 -40 c 22.1 0 40 17.9 40 40 c 0 22.1 -17.9 40 -40 40 c -22.1 0 -40 -17.9 -40 -40
        z
    - {fill: "#f3b9c4", path: M 50 50 L 81 50 A 31 31 0 1 1 72 28 Z}
    - fill: red
      weight: 0
      path: >-
        M 66.4 58.2 c 0 -2.2 1.8 -4 4 -4 c 2.2 0 4 1.8 4 4 c 0 2.2 -1.8 4 -4 4 c -2.2 0 -4 -1.8 -4 -4 z M 54.6 70.3 c
        0 -2.2 1.8 -4 4 -4 c 2.2 0 4 1.8 4 4 c 0 2.2 -1.8 4 -4 4 c -2.2 0 -4 -1.8 -4 -4 z M 37.8 70.4 c 0 -2.2 1.8 -4
        4 -4 c 2.2 0 4 1.8 4 4 c 0 2.2 -1.8 4 -4 4 c -2.2 0 -4 -1.8 -4 -4 z M 25.7 58.6 c 0 -2.2 1.8 -4 4 -4 c 2.2 0 4
        1.8 4 4 c 0 2.2 -1.8 4 -4 4 c -2.2 0 -4 -1.8 -4 -4 z M 25.6 41.8 c 0 -2.2 1.8 -4 4 -4 c 2.2 0 4 1.8 4 4 c 0
        2.2 -1.8 4 -4 4 c -2.2 0 -4 -1.8 -4 -4 z M 37.4 29.7 c 0 -2.2 1.8 -4 4 -4 c 2.2 0 4 1.8 4 4 c 0 2.2 -1.8 4 -4
        4 c -2.2 0 -4 -1.8 -4 -4 z M 54.2 29.6 c 0 -2.2 1.8 -4 4 -4 c 2.2 0 4 1.8 4 4 c 0 2.2 -1.8 4 -4 4 c -2.2 0 -4
        -1.8 -4 -4 z
  machine:
    - {fill: line, path: M 14 22 h 72 q 6 0 6 6 v 58 q 0 6 -6 6 h -72 q -6 0 -6 -6 v -58 q 0 -6 6 -6 z}
    - {fill: red, path: M 10 14 h 80 q 6 0 6 6 v 10 q 0 6 -6 6 h -80 q -6 0 -6 -6 v -10 q 0 -6 6 -6 z}
    - {fill: "#444444", path: M 16 44 H 84 V 84 H 16 Z}
    - fill: paper
      path: >-
        M 24 66 H 42 Q 42 84 33 84 Q 24 84 24 66 Z M 58 66 H 76 Q 76 84 67 84 Q 58 84 58 66 Z M 43 25 c 0 -3.9 3.1 -7
        7 -7 c 3.9 0 7 3.1 7 7 c 0 3.9 -3.1 7 -7 7 c -3.9 0 -7 -3.1 -7 -7 z
    - {fill: highlight, path: M 26 44 H 40 V 53 H 26 Z M 60 44 H 74 V 53 H 60 Z M 34 14 Q 50 -8 66 14 Z}

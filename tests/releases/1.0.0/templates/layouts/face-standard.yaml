description: A standard playing card, with traditional pips and double-headed courts.
extends: face-pips

boxes:
  panel: null
  index: {left: 3.5%, width: 16%, height: 24%}
  far_symbol: {top: 5%, right: 5.5%, width: 10%, height: 7.2%}
  field: {width: 34%, height: 58%}
  pip: {width: 50%, height: 21.5%}
  ace_ring: {when: ace, width: 58%, height: 42%, aspect: 1, shape: ellipse, stroke: "{colour}", line: 0.5%}
  ace_beads: {in: ace_ring, width: 91%, height: 91%, shape: ellipse, stroke: "{colour}", line: 1.4%, dash: 1.4% 2.684%}
  ace_pip: {in: ace_ring, width: 58%, height: 58%, shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 2%}

  # Each layer of a court is the shape named after its rank. The robes meet on a slant through the centre.
  court: {when: court, width: 59%, height: 73%, aspect: 0.58, radius: 2.5%, clip: yes, stroke: "{colour}", line: 0.6%}
  figure: {in: court, top: 0, width: 100%, aspect: 1, twin: yes}
  court_pip: {in: figure, left: 4%, top: 5%, width: 19%, aspect: 1, shape: "{symbol}", fill: "{fill}",
              stroke: "{colour}", line: 0.3%, cases: {outlined: {line: 1.4%}}}
  hair: &layer {in: figure, shape: "{rank}_hair", fill: accent, stroke: ink, line: 0.8%, cases: {low_ink: {fill: paper}}}
  robe: {<<: *layer, shape: robe, fill: "{fill}"}
  sleeves: {<<: *layer, shape: "{rank}_sleeves", fill: paper}
  gold: {<<: *layer, shape: "{rank}_gold", fill: highlight}
  skin: {<<: *layer, shape: "{rank}_skin", fill: paper}
  hat: {<<: *layer, shape: "{rank}_hat", fill: highlight}
  jewels: {<<: *layer, shape: "{rank}_jewels", fill: "{fill}"}
  features: {<<: *layer, shape: "{rank}_features", fill: null, cases: {}}
  eyes: {<<: *layer, shape: eyes, fill: ink, cases: {}}
  sash: {<<: *layer, shape: sash, fill: accent}

shapes:
  robe: M 0 98.2 V 82 C 2 67 16 60 34 57 H 66 C 84 60 96 65 100 74.2 Z
  sash: M 0 98.2 L 100 74.2 V 70.7 L 0 94.7 Z
  eyes: M 43 39.5 a 1 1 0 1 0 2 0 a 1 1 0 1 0 -2 0 M 55 39.5 a 1 1 0 1 0 2 0 a 1 1 0 1 0 -2 0

  K_hair: M 32 30 H 68 C 69 41 76 47 73 58 H 27 C 24 47 31 41 32 30 Z
  K_sleeves: >-
    M 34 57 L 50 76 L 66 57 L 78 59.7 L 57 84.5 L 46 87 L 22 59.7 Z
    M 87 6 L 90.5 13 V 52 H 83.5 V 13 Z
  K_gold: >-
    M 34 57 H 66 L 50 76 Z M 78 52 H 96 V 56 H 78 Z M 85 56 H 89 V 68 H 85 Z
    M 13 72 l 4 5.5 l -4 5.5 l -4 -5.5 Z M 25 74 l 4 5.5 l -4 5.5 l -4 -5.5 Z M 74 68 l 3 4 l -3 4 l -3 -4 Z
  K_skin: M 36 30 H 64 V 47 C 64 58 56 63 50 69 C 44 63 36 58 36 47 Z
  K_hat: M 32 31 L 28 10 L 39.5 19 L 50 6 L 60.5 19 L 72 10 L 68 31 Z
  K_jewels: >-
    M 31.1 26 H 68.9 L 68 31 H 32 Z M 47.5 5.5 a 2.5 2.5 0 1 0 5 0 a 2.5 2.5 0 1 0 -5 0
    M 26 9.5 a 2 2 0 1 0 4 0 a 2 2 0 1 0 -4 0 M 70 9.5 a 2 2 0 1 0 4 0 a 2 2 0 1 0 -4 0 M 50 15 l 3 4 l -3 4 l -3 -4 Z
  K_features: >-
    M 40 36.5 Q 44 34 48 36.5 L 47.5 45 H 52.5 L 52 36.5 Q 56 34 60 36.5
    M 36 47 Q 40 53 50 47.5 Q 60 53 64 47 M 47 52.5 H 53 M 44 54 L 46 61 M 50 56 V 64 M 56 54 L 54 61 M 87 14 V 52
    M 30 62.5 v 3 M 37.5 69.5 v 3 M 44.5 77 v 3 M 70 62.5 v 3 M 62.5 69.5 v 3 M 55.5 77 v 3

  Q_hair: M 50 22 C 28 22 30 38 27 48 C 25 55 20 58 22 64 H 78 C 80 58 75 55 73 48 C 70 38 72 22 50 22 Z
  Q_sleeves: >-
    M 41 76 H 59 L 57 84.5 L 43.5 87.7 Z M 86.2 30 H 87.8 V 68 H 86.2 Z
    M 87 52 Q 79 50 79 41 Q 86 43 87 52 Z M 87 46 Q 95 44 95 35 Q 88 37 87 46 Z
  Q_gold: >-
    M 34 57 H 66 L 75 59 C 72 72 60 78 50 78 C 40 78 28 72 25 59 Z
    M 9.5 77 a 3.2 3.2 0 1 0 6.4 0 a 3.2 3.2 0 1 0 -6.4 0 M 23 80 a 3.2 3.2 0 1 0 6.4 0 a 3.2 3.2 0 1 0 -6.4 0
    M 73 71.5 a 2.4 2.4 0 1 0 4.8 0 a 2.4 2.4 0 1 0 -4.8 0
  Q_skin: >-
    M 50 28 Q 54 35 63 37 C 64 46 60 51 55 54 Q 55 58 66 59 C 63 67 57 70 50 70 C 43 70 37 67 34 59
    Q 45 58 45 54 C 40 51 36 46 37 37 Q 46 35 50 28 Z
  Q_hat: M 35 27 L 31 13 Q 39 14 42 19 Q 44 11 50 7 Q 56 11 58 19 Q 61 14 69 13 L 65 27 Q 50 21 35 27 Z
  Q_jewels: >-
    M 80 14 L 84 18 L 87 12 L 90 18 L 94 14 C 96 26 92 31 87 31 C 82 31 78 26 80 14 Z
    M 47.7 17.5 a 2.3 2.3 0 1 0 4.6 0 a 2.3 2.3 0 1 0 -4.6 0 M 50 61 l 2.6 3.4 l -2.6 3.4 l -2.6 -3.4 Z
    M 46.5 49.3 Q 50 48 53.5 49.3 Q 50 52.5 46.5 49.3 Z
  Q_features: >-
    M 41 39 Q 44 36.6 47 39 M 53 39 Q 56 36.6 59 39 M 48.3 45 Q 50 46.2 51.7 45 M 45 54 Q 50 57 55 54
    M 43 57.4 Q 50 64.5 57 57.4 M 43 79 L 56 83 M 57 79 L 44 83

  J_hair: M 32 27 H 68 C 69 37 70 42 73 46 C 75 54 64 55 62 50 H 38 C 36 55 25 54 27 46 C 30 42 31 37 32 27 Z
  J_sleeves: >-
    M 42 60 H 58 V 84.2 L 42 88 Z M 86 22 H 88 V 70 H 86 Z
    M 56 22 C 56 10 64 3 77 3 C 76 13 68 20 56 22 Z
  J_gold: >-
    M 87 4 L 92.5 18 L 87 25 L 81.5 18 Z M 88 29 H 98 L 94.5 33.5 L 98 38 H 88 Z
    M 15 63.7 L 21 60.8 V 93 L 15 94.6 Z M 28 58.3 L 33 57.2 V 90.2 L 28 91.4 Z M 67 57.2 L 72 58.3 V 81 L 67 82.1 Z
  J_skin: M 37 30 H 63 V 42 C 63 49 58 53 55 54 V 58 H 45 V 54 C 42 53 37 49 37 42 Z
  J_hat: M 50 58.5 L 43 66 L 35 57 L 44 54 Z M 50 58.5 L 57 66 L 65 57 L 56 54 Z M 32 26 H 68 V 32 H 32 Z
  J_jewels: >-
    M 32 26 C 22 21 30 13 46 13 C 58 13 62 17 66 19 C 73 21 72 24 68 26 Z
    M 48.3 69 a 1.7 1.7 0 1 0 3.4 0 a 1.7 1.7 0 1 0 -3.4 0 M 48.3 76.5 a 1.7 1.7 0 1 0 3.4 0 a 1.7 1.7 0 1 0 -3.4 0
  J_features: >-
    M 41 36.5 H 47 M 53 36.5 H 59 M 50.5 38 L 48 45 H 51.5 M 46.5 49 Q 50 51 53.5 49 M 45 54 Q 50 56.5 55 54
    M 62 16 L 73 6.5

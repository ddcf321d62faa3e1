description: The edge of a card in a rule sheet's example, and the arrow, tick or cross that gives the verdict.
part: move

shapes:
  arrow: M 0 34 H 52 V 6 L 100 50 L 52 94 V 66 H 0 Z
  tick: M 4 54 L 20 38 L 40 58 L 80 10 L 98 26 L 41 92 Z
  cross: M 20 4 L 50 34 L 80 4 L 96 20 L 66 50 L 96 80 L 80 96 L 50 66 L 20 96 L 4 80 L 34 50 L 4 20 Z

boxes:
  card: {when: under, radius: 7%, fill: paper}
  edge: {when: over, radius: 7%, stroke: muted, line: 0.5pt}
  arrow: {when: arrow, width: 64%, top: 56%, aspect: 1.2, shape: arrow, fill: muted}
  ring: {when: played, left: -1pt, right: -1pt, top: -1pt, bottom: -1pt, radius: 10%, stroke: red, line: 2pt,
         cases: {legal: {stroke: green}}}
  badge: {unless: [under, over], width: 74%, top: 17%, aspect: 1, shape: ellipse, fill: red, stroke: paper, line: 0.75pt,
          cases: {legal: {fill: green}, played: {width: 1.3em, left: -0.5em, top: -0.6em}}}
  verdict: {in: badge, width: 54%, height: 54%, shape: cross, fill: paper, cases: {legal: {shape: tick}}}

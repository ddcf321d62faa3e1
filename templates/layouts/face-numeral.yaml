description: A number card with one big numeral.
extends: face-number

shapes:
  # It steps round the indexes.
  frame: >-
    M 26 0 H 74 Q 78 0 78 3 V 8 Q 78 14 86 14 H 96 Q 100 14 100 17 V 66 Q 100 69 96 69 H 86 Q 78 69 78 75 V 97
    Q 78 100 74 100 H 26 Q 22 100 22 97 V 92 Q 22 86 14 86 H 4 Q 0 86 0 83 V 34 Q 0 31 4 31 H 14 Q 22 31 22 25 V 3
    Q 22 0 26 0 Z

boxes:
  frame: {unless: blank, width: 88%, height: 90%, shape: frame, stroke: "{colour}", line: 0.6%,
          cases: {long_ranks: {width: 89%, height: 66%, shape: box, radius: 5%, fill: "{fill}"}, low_ink: {fill: null}}}
  medal: {unless: blank, width: 60%, height: 43%, aspect: 1, shape: ellipse, stroke: "{colour}", line: 0.6%,
          cases: {long_ranks: {width: 89%, height: 66%, aspect: null, stroke: null}}}
  disc: {in: medal, width: 92%, height: 92%, shape: ellipse, fill: "{fill}", stroke: "{colour}", line: 2%,
         cases: {long_ranks: {width: 92%, height: 92.3%, shape: box, radius: 2.4%, fill: paper, line: 0.4pt},
                 low_ink: {fill: null}}}
  watermark: {in: disc, when: [long_ranks, symbol], unless: [low_ink, zero, numerator], width: 88%, height: 88%, aspect: 1,
              shape: "{symbol}", fill: "{wash}"}
  numeral: {in: disc, unless: [icon, numerator], width: 76%, height: 76%, text: "{rank}", room_for: "{longest_rank}", size: 82%,
            face: bold, colour: paper, align: centre, valign: middle, leading: 0.9, wrap: no, line: 2.4%,
            cases: {long_ranks: {width: 92%, size: 78%, colour: "{fill}", line: 1.6%}, low_ink: {colour: "{fill}"},
                    outlined: {outline: "{colour}", face: black}}}
  stacked_fraction: {in: disc}
  numeral_bar: {in: disc, when: underlined, bottom: 12%, width: 30%, height: 4.5%, radius: 3%, fill: paper,
                cases: {long_ranks: {bottom: 17%, height: 3%, fill: "{colour}"}, low_ink: {fill: "{colour}"},
                        outlined: {fill: "{colour}"}}}
  emblem: {in: disc, when: icon, width: 58%, height: 58%, shape: "{icon}", fill: paper, line: 2.4%,
           aspect: 1, cases: {long_ranks: {fill: "{fill}"}, low_ink: {fill: "{fill}"}, outlined: {stroke: "{colour}"}}}

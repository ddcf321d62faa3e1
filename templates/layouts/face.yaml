description: The corner index that card faces share. The other faces extend this one.
part: face

boxes:
  # The symbol is under the rank for a fanned hand, and opposite it for a column on the table.
  # It keeps 5% of the width from the cut, which on a poker card is the 1/8 inch that card services ask for.
  index: {unless: blank, left: 5.4%, top: 3.7%, width: 14.6%, height: 26%, twin: yes,
          cases: {long_ranks: {left: 6.5%, width: 70%, height: 11%, stack: across}, cramped: {stack: null}}}
  # It overhangs the index a little, so that a 10 is as tall as any other rank.
  rank: {in: index, unless: icon, top: 0, width: 116%, height: 52%, text: "{rank}", size: 128%, face: bold,
         colour: "{colour}", align: centre, valign: middle, leading: 0.9, wrap: no, condense: 0.85,
         cases: {short: {unless: null, text: "{short}"}, long_ranks: {width: auto, height: 100%, size: 108%, condense: 1}}}
  rank_bar: {in: rank, when: underlined, bottom: 0, width: 48%, height: 7%, fill: "{colour}",
             cases: {long_ranks: {width: 92%}}}
  index_icon: {in: index, when: icon, unless: short, top: 4%, width: 100%, height: 46%, aspect: 1,
               shape: "{icon}", fill: "{fill}", stroke: "{colour}", line: 1%, cases: {outlined: {line: 4%}}}
  index_symbol: {in: index, when: symbol, unless: long_ranks, top: 57%, width: 78%, height: 36%, aspect: 1, valign: top,
                 shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 1%,
                 cases: {outlined: {line: 6%}, zero: {when: [symbol, several_suits]}}}
  far_symbol: {when: symbol, right: 6.5%, top: 6%, width: 12%, height: 8.6%, aspect: 1, twin: yes, shape: "{symbol}",
               fill: "{fill}", stroke: "{colour}", line: 0.2%,
               cases: {outlined: {line: 1%}, zero: {when: [symbol, several_suits]}}}
  blank: {when: blank, width: 70%, height: 78%, radius: 5%, stroke: line, dash: 2% 2%, text: "{name}", size: 13%,
          face: semibold, colour: muted, align: centre, valign: middle}

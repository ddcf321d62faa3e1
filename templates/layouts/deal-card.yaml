description: A card or an empty place in the picture of a deal, wherever the deck's own face would be too small to read.
part: deal_card

boxes:
  under: {when: under, left: 5%, right: -5%, top: 4%, bottom: -4%, radius: 7%, fill: paper, stroke: muted, line: 0.5pt}
  card: {when: face_up, radius: 7%, fill: paper, stroke: muted, line: 0.5pt, cases: {small: {radius: 18%}}}
  symbol: {in: card, when: [free, symbol], top: 46%, width: 56%, height: 42%, aspect: 1, shape: "{symbol}", fill: "{fill}",
           stroke: "{colour}", line: 0.1pt, cases: {outlined: {line: 0.8pt}}}
  index: {when: strip, left: 7%, right: 3%, text: "{index}", markup: yes, size: 66%, face: bold, valign: middle, leading: 0.9,
          wrap: no, condense: 0.85, cases: {small: {left: 2%, right: 2%, size: 76%, align: centre}}}

  back: {when: face_down, radius: 7%, fill: accent, stroke: paper, line: 0.75pt,
         cases: {small: {radius: 18%}, low_ink: {fill: tint, stroke: accent}}}
  inlay: {in: back, unless: [low_ink, small], left: 9%, right: 9%, top: 6.5%, bottom: 6.5%, radius: 4%, stroke: highlight, line: 0.5pt}
  counter: {when: count, unless: small, width: 56%, aspect: 1, shape: ellipse, fill: paper, stroke: muted, line: 0.5pt}
  count: {when: count, text: "{count}", size: 28%, face: bold, align: centre, valign: middle, leading: 0.9, wrap: no,
          cases: {small: {size: 76%, colour: paper}, low_ink: {colour: ink}}}

  place: {when: empty, radius: 7%, stroke: line, line: 0.6pt, dash: 2pt 2pt}
  place_symbol: {in: place, when: symbol, width: 44%, height: 56%, aspect: 1, shape: "{symbol}", stroke: line, line: 0.6pt}
  first_rank: {in: place, when: rank, unless: symbol, text: "{rank}", size: 42%, colour: line, align: centre, valign: middle,
               leading: 0.9, wrap: no}

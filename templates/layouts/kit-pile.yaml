description: A card, an empty place or a heading in the rule sheet's diagram.
part: pile

boxes:
  heading: {when: heading, unless: cramped, left: -0.1em, right: -0.1em, top: 0, bottom: 0.3em, text: "{heading}", size: 0.82em, face: bold,
            colour: accent, align: centre, valign: bottom, leading: 0.95,
            cases: {apart: {left: -40%, right: -40%}, tight: {condense: 0.85}}}
  brace: {when: heading, bottom: 0.17em, height: 0, shape: line, stroke: accent, line: 0.5pt}
  under: {when: stacked, left: 5%, right: -5%, top: 4%, bottom: -4%, radius: 10%, fill: paper, stroke: muted, line: 0.5pt}
  card: {unless: heading, radius: 10%, fill: paper, stroke: muted, line: 0.5pt,
         cases: {empty: &gap {fill: null, dash: 1.5pt 1.5pt}, blank: *gap,
                 chair: {width: 76%, height: 76%, radius: 30%, fill: "#bcdccf", dash: null, stroke: brown},
                 stool: {width: 86%, height: 86%, shape: ellipse, fill: "#e9b9b0", dash: null, stroke: brown},
                 table: {shape: ellipse, fill: paper, dash: null, stroke: "{colour}"}}}
  back: {in: card, when: face_down, left: 7%, right: 7%, top: 5%, bottom: 5%, radius: 5%, fill: accent,
         cases: {low_ink: {fill: null, stroke: accent}}}
  inlay: {in: back, unless: low_ink, left: 8%, right: 8%, top: 5.5%, bottom: 5.5%, radius: 4%, stroke: highlight, line: 0.4pt}
  count: {in: back, when: [stacked, count], unless: cramped, text: "{count}", size: 42%, face: bold, colour: paper, align: centre,
          valign: middle, wrap: no, leading: 1, cases: {low_ink: {colour: accent}}}
  rank: {in: card, when: face_up, unless: [cramped, icon, blank], left: 9%, top: -1%, width: 50%, height: 28%,
         text: "{rank}", size: 30%, face: bold, colour: "{colour}", leading: 0.8, valign: middle, wrap: no}
  rank_bar: {in: rank, when: underlined, left: 0, bottom: 4%, width: 34%, height: 6%, fill: "{colour}"}
  points: {in: card, when: [stool, note], unless: cramped, left: -20%, right: -20%, text: "{note}", size: 0.7em, face: bold,
           align: centre, valign: middle, leading: 0.8, wrap: no, condense: 0.85}
  icon: {in: card, when: icon, left: 8%, top: 5%, width: 30%, height: 24%, aspect: 1, shape: "{icon}", fill: "{colour}"}
  corner: &symbol {in: card, when: [face_up, symbol], right: 9%, top: 5%, width: 24%, height: 18%, aspect: 1,
                   shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 0.1pt, cases: {outlined: {line: 0.5pt}}}
  symbol: {<<: *symbol, when: symbol, right: null, top: 36%, width: 50%, height: 46%,
           cases: {outlined: {line: 0.5pt}, empty: {top: 27%, fill: null, stroke: line, line: 0.6pt},
                   table: {top: 17%, width: 66%, height: 66%, fill: "{colour}", stroke: null}}}
  first_rank: {in: card, when: [empty, rank], unless: cramped, text: "{rank}", size: 50%, colour: muted, align: centre,
               valign: middle}
  label: {in: card, when: named, unless: [cramped, symbol, chair, stool], left: 4%, right: 4%, text: "{label}", size: 0.8em,
          colour: muted, align: centre, valign: middle, leading: 1.1, condense: 0.85}

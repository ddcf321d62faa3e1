description: Mendicot's number, action and wild cards. No line runs along the edge, so a cut that drifts does not show.
extends: [face, art-mendicot]

# Marks are white on the card's colour, but in colour on white in an outlined suit, in low ink and on the plain Wild.
# Of the two wilds, only the one that makes a player draw has a `short` name.
boxes:
  bleed: {before: index, unless: blank, clip: yes, fill: "{colour}",
          cases: {wild: &white {fill: null}, short: {fill: accent}, symbol: {fill: "{colour}"},
                  outlined: *white, low_ink: *white}}
  ribbon: {in: bleed, when: wild, width: 76%, height: 170%, turn: 32, stack: across, gap: 2.4%,
           cases: {short: {width: 110%, height: 40%, turn: 90, padding: 2.4%, fill: paper}}}
  stripe: {in: ribbon, each: suits, width: fill, fill: "{fill}", stroke: "{colour}", line: 1.2%, cases: {low_ink: *white}}
  frame: {before: index, unless: [blank, wild], width: 94%, height: 67%, aspect: 1, shape: "{symbol}_halo, halo",
          stroke: paper, line: 0.6%, cases: {outlined: &line_drawing {fill: paper, stroke: "{colour}"}, low_ink: *line_drawing}}

  rank: {colour: paper, face: black,
         cases: {short: {left: 0, width: 135%, align: left}, outlined: &inked_text {colour: "{colour}"}, low_ink: *inked_text}}
  rank_bar: {fill: paper, cases: {outlined: &inked {fill: "{colour}"}, low_ink: *inked}}
  index_icon: {top: 6%, left: 0, width: 106%, height: 42%, fill: paper, stroke: null,
               cases: {outlined: *inked, low_ink: *inked,
                       wild: {left: 26%, width: 90%, shape: "{icon}_mark, {icon}", fill: null, stroke: ink, line: 4%}}}
  index_symbol: {top: 62%, fill: paper, width: 76%, cases: {low_ink: {fill: "{fill}"}}}
  far_symbol: {fill: paper, width: 14%, height: 10%, cases: {low_ink: {fill: "{fill}"}}}
  action: {when: icon, unless: cramped, top: 6%, width: 44%, height: 9%, twin: yes, text: "{name}", size: 9%, face: black,
           colour: paper, align: centre, valign: middle, leading: 0.9, wrap: no, condense: 0.85,
           cases: {wild: {width: 28%, radius: 7%, fill: paper, stroke: ink, line: 0.6%, colour: ink, padding: 0 3%},
                   short: {left: 36%, width: 56%, size: 7.4%, fill: null, stroke: null, colour: paper, padding: 0},
                   symbol: {left: null, width: 34%, size: 7.4%},
                   tight: {top: 3%, height: 15%, wrap: yes},
                   outlined: *inked_text, low_ink: *inked_text}}

  # Each suit has a plaque of its own shape.
  medal: {unless: blank, width: 74%, height: 53%, aspect: 1, shape: "{symbol}_plaque, plaque", fill: paper,
          cases: {outlined: {stroke: "{colour}", line: 1.6%}, low_ink: &thin {stroke: "{colour}", line: 0.8%}, wild: *thin}}
  disc: {in: medal, width: 90%, height: 90%, shape: "{symbol}_plaque, plaque", stroke: "{colour}", line: 1%}
  numeral: {in: disc, unless: icon, width: 62%, height: 76%, text: "{rank}", size: 80%, face: black, colour: "{fill}",
            align: centre, valign: middle, leading: 0.9, wrap: no, condense: 0.85, line: 2.4%,
            cases: {outlined: {outline: "{colour}"}, short: {unless: wild, width: 68%, text: "{short}", size: 64%}}}
  numeral_bar: {in: disc, when: underlined, bottom: 13.5%, width: 30%, height: 4.5%, radius: 3%, fill: "{colour}"}
  emblem: {in: disc, when: icon, unless: [wild, short], width: 54%, height: 54%, shape: "{icon}", fill: "{fill}",
           line: 2.4%, cases: {outlined: {stroke: "{colour}"}}}
  penalty: {in: disc, when: [wild, short], top: 11%, width: 64%, height: 56%, text: "{short}", size: 56%, face: black,
            colour: accent,
            align: centre, valign: middle, leading: 0.9, wrap: no, condense: 0.85}
  choices: {in: disc, when: wild, top: 63%, width: 64%, height: 15%, columns: 4, gap: 2%}
  choice: {in: choices, each: suits, aspect: 1, shape: "{symbol}", fill: "{fill}", stroke: "{colour}", line: 7%}
  wild_mark: {in: disc, when: wild, unless: short, top: 16%, width: 44%, height: 44%, shape: "{icon}_mark, {icon}",
              stroke: ink, line: 1.2%, cases: {low_ink: {fill: paper}}}

description: One place on a mat, or the note above it.
extends: art-places
part: place

boxes:
  # A note's plaque runs on behind its place, so that the two are plainly one.
  plaque: {when: note, unless: stool, top: 0, bottom: -5mm, radius: 3mm, fill: paper, stroke: highlight, line: 1pt,
           cases: {frugal: {stroke: "{cloth}"}}}
  counter: {when: [note, stool], left: -0.6mm, right: -0.6mm, top: 0.5mm, bottom: 0.5mm, fill: "#7d4a1f", cases: {frugal: {fill: paper}}}
  rail: {in: counter, bottom: 0, height: 0, twin: yes, shape: line, stroke: highlight, line: 1.6pt, cases: {frugal: {stroke: ink, line: 0.75pt}}}
  drink: {in: counter, unless: large_print, right: 4%, height: 62%, aspect: 1, shape: drink, stroke: ink, line: 0.3pt,
          cases: {low_ink: {fill: paper}}}
  note: {when: note, unless: steps, bottom: 0.25em, top: 0.25em, text: "{note}", markup: yes, size: 1.2em, face: bold, colour: "{cloth}",
         align: centre, valign: middle, leading: 1.15, cases: {stool: {size: 1.7em, face: bold, colour: paper}, frugal: {colour: ink}}}
  steps: {when: [note, steps], left: 0.2em, right: 0.2em, top: 0.4em, bottom: 0.4em, columns: 7, gap: 0.1em,
          cases: {few_steps: {columns: 4}}}
  step: {in: steps, each: steps, radius: 0.3em, fill: "{wash}", text: "{item}", size: 1.3em, face: bold, colour: ink,
         align: centre, valign: middle, leading: 0.9, wrap: no, condense: 0.85, cases: {low_ink: {fill: null}}}

  place: {unless: [note, chair, stool], radius: 3mm, fill: "{wash}", stroke: highlight, line: 1pt,
          cases: {frugal: {fill: paper, stroke: "{cloth}"}, table: {shape: tablecloth, fill: "{colour}", stroke: ink, line: 0.4pt},
                  bare_table: {fill: paper, stroke: "{colour}", line: 1.5pt}}}
  inset: {in: place, left: 1.6mm, right: 1.6mm, top: 1.6mm, bottom: 1.6mm, radius: 1.8mm, stroke: "{soft}", line: 0.5pt,
          cases: {table: {left: 9%, right: 9%, top: 9%, bottom: 9%, shape: ellipse, fill: paper, stroke: null}}}
  symbol: {in: place, when: symbol, unless: sign, top: 24%, width: 44%, height: 36%, aspect: 1, shape: "{symbol}", fill: "{fill}",
           stroke: "{colour}", line: 0.2pt, cases: {outlined: {line: 1.5pt}, table: {top: 17%, width: 42%, height: 42%}}}
  label: {in: place, unless: [cramped, wordless], left: 3mm, right: 3mm, top: 3mm, bottom: 3mm, text: "{label}", size: 1.15em,
          face: bold, colour: "{cloth}", align: centre, valign: middle, leading: 1.05,
          cases: {symbol: {top: 62%}, sign: {top: 4%, bottom: 82%}, tight: {condense: 0.85},
                  table: {top: 60%, bottom: 22%, left: 19%, right: 19%, text: "{suit}", size: 1em, colour: ink, wrap: no,
                          condense: 0.85}}}

  # The picture of the rule: a sign, and little cards that fall in a column or rise in a row.
  picture: {in: place, when: sign, width: 82%, top: 19%, height: 55%, aspect: 1,
            cases: {tight: {top: 18%, height: 43%}, wordless: {top: null, width: 70%, height: 55%}}}
  sign: {in: picture, shape: "sign_{sign}, none", stroke: "{cloth}", line: 0.9pt}
  plain_sign: {in: picture, width: 60%, height: 60%, shape: "{sign}, none", fill: "{soft}"}
  falling_card: &little {in: picture, each: samples, unless: rising, width: 42%, height: 56%, radius: 5%, fill: paper, stroke: "{cloth}", line: 0.8pt,
                         cases: {first: {left: 14%, top: 0}, second: {left: 22%, top: 22%}, last: {left: 30%, top: 44%},
                                 second_of_four: {left: 19%, top: 15%}, third_of_four: {left: 25%, top: 30%}}}
  rising_card: {<<: *little, when: rising, unless: [],
                cases: {first: {left: -4%, top: 24%}, second: {left: 29%, top: 14%}, last: {left: 62%, top: 4%},
                        second_of_four: {left: 18%, top: 17%}, third_of_four: {left: 40%, top: 11%}}}
  little_rank: {in: [falling_card, rising_card], unless: cramped, left: 3%, top: 2%, width: 48%, height: 35%, text: "{rank}", size: 44%,
                face: bold, colour: "{colour}", align: centre, valign: middle, leading: 0.8, wrap: no, condense: 0.85}
  little_bar: {in: little_rank, when: underlined, bottom: 0, width: 46%, height: 6%, fill: "{colour}"}
  little_pip: &pip {in: falling_card, when: symbol, right: 10%, top: 8%, width: 30%, aspect: 1, shape: "{symbol}", fill: "{fill}",
                    stroke: "{colour}", line: 0.2pt, cases: {outlined: {line: 0.8pt}}}
  big_pip: {<<: *pip, in: [falling_card, rising_card], right: null, top: 43%, width: 62%}
  hint: {in: place, when: hint, unless: cramped, left: 2.5mm, right: 2.5mm, top: 76%, bottom: 4%, text: "{hint}", markup: yes,
         size: 1.05em, align: centre, valign: middle, leading: 1.15, cases: {tight: {top: 62%, leading: 1, condense: 0.85}}}

  # A chair's back is away from its table. One that two tables share has arms and no back.
  chair: {when: chair, shape: chair, stroke: "#4a2c12", line: 0.5pt,
          cases: {table_above: {turn: 180}, table_left: {turn: 90}, table_right: {turn: 270}, shared: {shape: shared_chair},
                  frugal: {fill: paper}}}
  stool: {when: stool, unless: note, shape: stool, stroke: "#4a2c12", line: 0.5pt, cases: {frugal: {fill: paper}}}
  points: {in: stool, when: own_note, unless: cramped, width: 44%, height: 44%, shape: ellipse, fill: paper, text: "{own_note}",
           size: 1.5em, face: bold, align: centre, valign: middle, leading: 0.9, wrap: no, condense: 0.85}

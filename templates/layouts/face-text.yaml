description: A card from a row of a table. Its front is large when alone, and a heading when there is text.
part: face

# Icons for a cell's text, written :coin:. A game's shapes, such as :star: and :heart:, work too.
art:
  coin:
    - {fill: "#a8740f", path: M 50 0 A 50 50 0 0 0 50 100 A 50 50 0 0 0 50 0 Z}
    - {fill: "#f2c14b", path: M 50 9 A 41 41 0 0 0 50 91 A 41 41 0 0 0 50 9 Z}
    - {fill: "#a8740f", path: M 50 20 Q 55 45 78 50 Q 55 55 50 80 Q 45 55 22 50 Q 45 45 50 20 Z}
  bolt: [{fill: orange, path: M 66 0 L 14 58 H 44 L 34 100 L 86 40 H 55 Z}]
  flame:
    - {fill: red, path: M 46 0 C 50 24 88 36 88 66 A 38 34 0 0 1 12 66 C 12 52 20 42 27 35 C 29 43 31 46 35 49 C 42 34 34 18 46 0 Z}
    - {fill: "#f2c14b", path: M 52 48 C 54 60 68 66 68 78 A 18 15 0 0 1 32 78 C 32 66 48 62 52 48 Z}
  sword:
    - {fill: muted, path: M 100 0 L 95 24 L 44 72 L 28 56 L 76 5 Z}
    - {fill: ink, path: M 19 45 L 55 81 L 47 89 L 35 77 L 12 100 L 0 88 L 23 65 L 11 53 Z}
  arrow: [{fill: ink, path: M 0 39 H 54 V 14 L 100 50 L 54 86 V 61 H 0 Z}]

shapes:
  sparkle: M 50 0 Q 56 44 100 50 Q 56 56 50 100 Q 44 56 0 50 Q 44 44 50 0 Z

boxes:
  bleed: {unless: low_ink, fill: "{colour}"}
  # The padding keeps all that matters 1/8 inch inside the cut of a poker card.
  frame: {padding: 5.4%, stack: down, gap: 3.4%}
  heading: {in: frame, when: [name, card.text], min_height: 9%, padding: 0 2%, text: "{name}", markup: yes, size: 1.6em,
            face: bold, colour: "{on_colour}", align: centre, valign: middle, leading: 1.05,
            cases: {low_ink: {colour: "{deep}"}, large_print: {size: 1.15em}, cramped: {size: 1em, min_height: 0}}}
  window: {in: frame, when: picture, height: fill, min_height: 25%, radius: 4%, clip: yes, fill: paper,
           picture: "{picture}", stroke: paper, line: 0.8%, cases: {low_ink: {stroke: "{colour}"}}}
  caption: {in: frame, when: picture_caption, text: "{picture_caption}", face: italic, colour: "{on_colour}", align: centre,
            leading: 1, cases: {low_ink: {colour: "{deep}"}}}

  panel: {in: frame, when: card.text, height: fill, padding: 2.6%, radius: 4%, fill: paper,
          cases: {picture: {height: auto, min_height: 31%}, low_ink: &outlined {stroke: "{colour}", line: 1.2%}}}
  plate: {in: frame, unless: card.text, stands_for: panel, height: fill, padding: 2.6%, radius: 4%, fill: paper,
          cases: {picture: {when: name, height: 22%}, low_ink: *outlined}}
  lining: {in: panel, radius: 0.9mm, fill: "{wash}", stroke: "{colour}", line: 0.5pt, cases: {low_ink: {fill: null}}}
  ornament: {in: lining, unless: [picture, cramped], top: 5%, width: 46%, height: 7%, twin: yes}
  left_rule: &rule {in: ornament, left: 0, width: 34%, height: 0, shape: line, stroke: "{colour}", line: 0.5pt}
  right_rule: {<<: *rule, left: 66%}
  sparkle: {in: ornament, width: 22%, aspect: 1, height: 100%, shape: "{symbol}, sparkle", fill: "{fill}", stroke: "{colour}",
            line: 0.1pt, cases: {outlined: {line: 0.7pt}}}

  text: {in: panel, when: card.text, padding: 16% 7%, text: "{card.text}", markup: yes, size: 8.6%, align: centre, valign: middle, leading: 1.2,
         cases: {picture: {padding: 2mm 2.4mm, size: 1.05em}, cramped: {padding: 1mm}}}
  front: {in: plate, top: 14%, bottom: 14%, left: 7%, right: 7%, text: "{name}", markup: yes, size: 27%, face: bold,
          colour: "{deep}", align: centre, valign: middle, leading: 1.1,
          cases: {wordy: {size: 14%, face: semibold}, picture: {top: 5%, bottom: 5%, size: 52%},
                  cramped: {top: 2%, bottom: 2%, left: 2%, right: 2%}}}

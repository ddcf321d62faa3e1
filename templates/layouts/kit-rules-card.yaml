description: The two sides of a solitaire's rules card. Its back is unlike the deck's, so that it is not shuffled in.
extends: art-emblems
part: rules_card

boxes:
  face: {when: front, left: 3mm, right: 3mm, top: 3mm, bottom: 3mm, stack: down, gap: 0.45em,
         cases: {tight: {left: 2.4mm, right: 2.4mm, top: 2.4mm, bottom: 2mm, gap: 0.3em}}}
  banner: {in: face, when: first, padding: 0.2em 0.4em, radius: 1.2mm, fill: "{cloth}", text: "{title}", size: 1.25em, face: bold,
           colour: paper, align: centre, leading: 1.1, condense: 0.85,
           cases: {frugal: {fill: null, stroke: "{cloth}", line: 0.75pt, colour: "{cloth}"}, tight: {size: 1em, padding: 0.1em 0.3em}}}
  place: {in: face, each: places, stack: down, gap: 0.1em}
  divider: {in: place, unless: large_print, bottom: -0.18em, height: 0, shape: line, stroke: "{soft}", line: 0.5pt}
  paragraph: {in: place, each: paragraphs, stack: across, gap: 0.3em}
  bullet: {in: paragraph, when: listed, text: "•", colour: "{cloth}", leading: 1.1}
  text: {in: paragraph, width: fill, text: "{text}", leading: 1.1,
         cases: {label: {text: !say rules_card.place}, goal: {face: bold, colour: "{cloth}"}}}
  spare: {in: face, when: several, height: fill}
  number: {in: face, when: several, text: "{number}/{total}", colour: muted, align: right, leading: 0.9}

  cloth: {unless: front, left: -10mm, right: -10mm, top: -10mm, bottom: -10mm, fill: "{cloth}", cases: {frugal: {fill: null}}}
  back: {unless: front, left: 4mm, right: 4mm, top: 4mm, bottom: 4mm, radius: 2mm, stroke: highlight, line: 1pt}
  medal: {in: back, top: 14%, width: 62%, aspect: 1, shape: ellipse, fill: paper, stroke: highlight, line: 1.5pt}
  emblem: {in: medal, width: 74%, height: 74%, shape: "emblem_{emblem}, none", stroke: ink, line: 1.2%, cases: {frugal: {fill: paper}}}
  plain_emblem: {in: medal, width: 58%, height: 58%, shape: "{emblem}, none", fill: "{cloth}"}
  name: {in: back, unless: cramped, left: 5%, right: 5%, top: 64%, bottom: 10%, text: !say bookmarks.rules, size: 1.8em, face: bold,
         colour: paper, align: centre, valign: middle, leading: 1, wrap: no, cases: {frugal: {colour: "{cloth}"}}}

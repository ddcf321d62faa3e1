description: The page and heading that a kit's rule sheet and score sheet share.
extends: art-emblems

words: {first: "yes"}

boxes:
  page: {padding: 10mm 13mm 9mm 13mm, stack: down, gap: 0.9em, cases: {large_print: {gap: 0.6em}}}
  banner: {in: page, when: first, padding: 0.55em 1.4em 0.55em 0.7em, radius: 0.5em, fill: "{cloth}", stack: across, gap: 1em,
           cases: {low_ink: {fill: null, stroke: "{cloth}", line: 1.5pt}, large_print: {padding: 0.4em 0.8em}}}
  medal: {in: banner, unless: cramped, width: 4.3em, height: 4.3em, shape: ellipse, fill: paper, stroke: highlight, line: 1.5pt,
          cases: {large_print: {width: 3em, height: 3em}}}
  emblem: {in: medal, width: 74%, height: 74%, shape: "emblem_{emblem}, none", stroke: ink, line: 1.4%,
           cases: {frugal: {fill: paper}}}
  plain_emblem: {in: medal, width: 58%, height: 58%, shape: "{emblem}, none", fill: "{cloth}"}
  names: {in: banner, width: fill, stack: down, valign: middle}
  title: {in: names, text: "{title}", size: 2.5em, face: bold, colour: paper, leading: 1.1,
          cases: {low_ink: {colour: "{cloth}"}, large_print: {size: 1.7em}}}
  description: {in: names, when: description, text: "{description}", markup: yes, size: 1.05em, colour: paper,
                cases: {low_ink: {colour: ink}}}
  players: {in: banner, text: "{players}", size: 1.15em, face: bold, colour: paper, valign: middle,
            cases: {low_ink: {colour: "{cloth}"}}}

description: The page and heading that a kit's rule sheet and score sheet share.

words: {first: "yes"}

boxes:
  page: {padding: 13mm 14mm 11mm 14mm, stack: down, gap: 1em, cases: {large_print: {gap: 0.6em}}}
  banner: {in: page, when: first, padding: 1em 1.4em, radius: 0.5em, fill: accent, stack: across, gap: 1em,
           cases: {low_ink: {fill: null, stroke: accent, line: 1.5pt}, large_print: {padding: 0.4em 0.8em}}}
  names: {in: banner, width: fill, stack: down}
  title: {in: names, text: "{title}", size: 2.7em, face: bold, colour: paper, leading: 1.1,
          cases: {low_ink: {colour: accent}, large_print: {size: 1.7em}}}
  description: {in: names, when: description, text: "{description}", size: 1.05em, colour: paper,
                cases: {low_ink: {colour: ink}}}
  players: {in: banner, text: "{players}", size: 1.15em, face: semibold, colour: paper, valign: middle,
            cases: {low_ink: {colour: accent}}}

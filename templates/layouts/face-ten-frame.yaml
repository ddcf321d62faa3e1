description: A number card with its numeral and counters in frames of ten, to count up to 100.
extends: face-counting

# The index lies along the edge, as it does for long numbers, to leave the frames the card's width.
words: {long_ranks: "yes"}

boxes:
  panel: {unless: blank, width: 89%, height: 66%, padding: 4%, radius: 5%, fill: "{wash}", stroke: "{colour}", line: 0.6%,
          stack: down, gap: 1%, valign: middle, cases: {low_ink: {fill: null}}}
  numeral: {in: panel, unless: many_frames, height: 25%, text: "{rank}", room_for: "{longest_rank}", size: 31%, face: bold,
            colour: "{colour}", align: centre, valign: middle, leading: 0.75, wrap: no,
            cases: {one_frame: {height: 53%, size: 64%}, uncounted: {unless: numerator, height: 60%, size: 64%}}}
  stacked_fraction: {in: panel}
  frames: {in: panel, unless: uncounted, height: 73%, stack: down, gap: 4%, valign: middle,
           cases: {one_frame: {height: 42%}, many_frames: {stack: null, columns: 2, rows: 5, height: 100%, gap: 3.4%}}}
  frame: {in: frames, each: frames, height: 46.5%, aspect: 2.5, columns: 5, radius: 3%, clip: yes, fill: paper, stroke: ink, line: 1.1pt,
          cases: {one_frame: {height: 88%, radius: 6%}, many_frames: {radius: 1.4%, line: 0.7pt}}}
  cell: {in: frame, each: cells, stroke: ink, line: 0.4pt}
  counter: {in: cell, when: filled, width: 72%, height: 72%, shape: ellipse, fill: "{fill}", stroke: "{colour}", line: 0.2pt,
            cases: {outlined: {line: 9%}, low_ink: {fill: "{wash}", line: 9%}}}

description: The two sides of the sheet that measures a printer's offset.

words:
  steps:
    - "Print both pages on one sheet at 100%, flipping on the {flip} edge. Without duplex, feed the sheet through again just as you will for cards."
    - "Hold this side towards you, against a window or a lamp, so that the two long lines show through."
    - "On each scale, find the tick that lies on the line. For example: Across +1.5 and Down -0.5."
    - "Run **printkit calibrate --flip {flip} --across 1.5 --down -0.5** with your own two numbers."

boxes:
  upright_line: {unless: back, width: 0, top: 8mm, bottom: 8mm, shape: line, stroke: ink, line: 0.9pt}
  level_line: {unless: back, height: 0, left: 8mm, right: 8mm, shape: line, stroke: ink, line: 0.9pt}
  front_note: {unless: back, left: 12mm, width: 34%, top: 62%, text: "**Front.** Turn the sheet over to read it.", colour: muted}

  across_name: &name {when: back, left: 12mm, width: 25%, top: 20%, text: Across, size: 1.6em, face: bold, colour: accent}
  across: {when: back, top: 8mm, height: 39%, width: 44mm, stack: down}
  across_step: {in: across, each: across, height: fill, padding: 0.5mm 0, drawing: tick, text: "{label}", size: 0.9em, face: semibold,
                valign: middle, leading: 0.9}
  across_guide: {in: across_step, left: 1.3cm, right: 1.3cm, height: 0, shape: line, stroke: line, line: 0.3pt, dash: 1pt 2pt}
  down_name: {<<: *name, top: null, bottom: 55%, text: Down}
  down: {when: back, left: 8mm, right: 8mm, height: 28mm, stack: across}
  down_step: {in: down, each: down, width: fill, padding: 0 0.5mm, drawing: tick, text: "{label}", size: 0.9em, face: semibold,
              align: centre, valign: bottom, leading: 0.9, wrap: no}
  down_guide: {in: down_step, top: 8mm, bottom: 5mm, width: 0, shape: line, stroke: line, line: 0.3pt, dash: 1pt 2pt}

  help: {when: back, left: 14mm, right: 14mm, top: 59%, bottom: 8mm, stack: down, gap: 0.6em}
  title: {in: help, text: Line up your card backs, size: 2.2em, face: bold, colour: accent,
          cases: {large_print: {size: 1.2em}}}
  step: {in: help, each: steps, stack: across, gap: 0.6em}
  number: {in: step, width: 1em, text: "{n}", size: 1.15em, face: bold, colour: accent}
  instruction: {in: step, width: fill, text: "{item}", size: 1.15em, cases: {large_print: {size: 1em}}}

words_from: layouts/calibration  # Words that you leave unchanged follow the run's language.
description: The two sides of the sheet that measures a printer's offset.
part: calibration

words:
  steps:
    - "Print both pages on one sheet at 100%, flipping on the {edge}. Without duplex, feed the sheet through
      again just as you will for cards."
    - "Hold this side towards you, against a window or a lamp, so that the two long lines show through."
    - "On each scale, find the tick that lies on the line. A fine tick is half way to the next number. For
      example: Across +1.5 and Down -0.5."
    - |-
      Type your own two numbers into printkit in the browser, or put them in this command:
      **{offset_command}**
  rulers_command: "printkit calibrate --ruler-down\_98.5"

boxes:
  upright_line: {unless: back, width: 0, top: 8mm, bottom: 8mm, shape: line, stroke: ink, line: 0.9pt}
  level_line: {unless: back, height: 0, left: 8mm, right: 8mm, shape: line, stroke: ink, line: 0.9pt}
  front_note: {unless: back, left: 12mm, width: 34%, top: 62%, text: "**Front.** Turn the sheet over to read
    it.", colour: muted}
  rulers_note: {unless: back, left: 12mm, width: 36%, bottom: 26mm, text: "Each ruler should be 100 mm long.
    If one is not, save what it measures in the browser, or with a command like:\n**{rulers_command}**"}
  ruler_across: &ruler {unless: back, bottom: 18mm, width: 100mm, height: 3mm, columns: 10, stroke: ink, line: 0.3pt}
  ruler_across_name: &ruler_name {in: ruler_across, top: 4mm, left: 0, height: 2em, text: Ruler across, face: bold, colour: accent}
  ruler_down: {<<: *ruler, bottom: null, right: 12mm, top: 24mm, width: 3mm, height: 100mm, columns: 1}
  ruler_down_name: {<<: *ruler_name, in: ruler_down, top: 0, left: null, right: 5mm, width: 8em, height: 2.6em,
                    text: Ruler down, align: right}
  centimetre: {in: [ruler_across, ruler_down], repeat: 10, stroke: ink, line: 0.3pt}

  across_name: &name {when: back, left: 12mm, width: 23%, top: 20%, text: Across, size: 1.6em, face: bold, colour: accent}
  across: {when: back, top: 8mm, height: 39%, width: 52mm, stack: down}
  across_step: {in: across, each: across, height: fill, padding: 0.5mm 0, drawing: tick, text: "{label}", size: 0.9em, face: semibold,
                valign: middle, leading: 0.9}
  across_guide: {in: across_step, left: 1.2cm, right: 1.2cm, height: 0, shape: line, stroke: line, line: 0.3pt, dash: 1pt 2pt}
  down_name: {<<: *name, top: null, bottom: 57%, text: Down}
  down: {when: back, left: 8mm, right: 8mm, height: 38mm, stack: across}
  down_step: {in: down, each: down, width: fill, padding: 0 0.5mm, drawing: tick, text: "{label}", size: 0.9em, face: semibold,
              align: centre, valign: bottom, leading: 0.9, wrap: no}
  down_guide: {in: down_step, top: 8mm, bottom: 7mm, width: 0, shape: line, stroke: line, line: 0.3pt, dash: 1pt 2pt}

  help: {when: back, left: 14mm, right: 14mm, top: 60%, bottom: 8mm, stack: down, gap: 0.6em}
  title: {in: help, text: Line up your card backs, size: 2.2em, face: bold, colour: accent,
          cases: {large_print: {size: 1.2em}}}
  step: {in: help, each: steps, stack: across, gap: 0.6em}
  number: {in: step, width: 1em, text: "{n}", size: 1.15em, face: bold, colour: accent}
  instruction: {in: step, width: fill, text: "{item}", size: 1.15em, cases: {large_print: {size: 1em, leading: 1.1}}}

# A layout for a side of the sheet that measures a printer's offset is given:
#   low_ink (flag): the theme asks for outlines in place of solid areas
#   large_print (flag): the theme is for large print
#   back (flag): this is the back
#   {flip}: the edge that the sheet is flipped on, as the option names it
#   {edge}: that edge, in words
#   {offset_command}: an example of the command that saves the readings
#   across (list): the steps of a scale
#       {label}: the step's offset in millimetres
#       tick (drawing): its tick, and a fine one half a step on
#   down (list): the steps of a scale
#       {label}: the step's offset in millimetres
#       tick (drawing): its tick, and a fine one half a step on

flags:
  back: this is the back
blanks:
  flip: the edge that the sheet is flipped on, as the option names it
  edge: that edge, in words
  offset_command: an example of the command that saves the readings
lists:
  across: &scale
    description: the steps of a scale
    blanks: {label: the step's offset in millimetres}
    drawings: {tick: "its tick, and a fine one half a step on"}
  down: *scale

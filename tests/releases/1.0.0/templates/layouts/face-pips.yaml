description: A number card with as many symbols as its number, to count.
extends: face

# The centre of each pip, in per cent of the field. Those below the middle are printed upside down.
pips:
  1: [[50, 50]]
  2: [[50, 0], [50, 100]]
  3: [[50, 0], [50, 50], [50, 100]]
  4: [[0, 0], [100, 0], [0, 100], [100, 100]]
  5: [[0, 0], [100, 0], [50, 50], [0, 100], [100, 100]]
  6: [[0, 0], [100, 0], [0, 50], [100, 50], [0, 100], [100, 100]]
  7: [[0, 0], [100, 0], [50, 25], [0, 50], [100, 50], [0, 100], [100, 100]]
  8: [[0, 0], [100, 0], [50, 25], [0, 50], [100, 50], [50, 75], [0, 100], [100, 100]]
  9: [[0, 0], [100, 0], [0, 33.3], [100, 33.3], [50, 50], [0, 66.7], [100, 66.7], [0, 100], [100, 100]]
  10: &ten [[0, 0], [100, 0], [50, 16.7], [0, 33.3], [100, 33.3], [0, 66.7], [100, 66.7], [50, 83.3], [0, 100], [100, 100]]
  X: *ten

boxes:
  panel: {unless: blank, width: 57%, height: 72%, radius: 3%, stroke: "{colour}", line: 0.5%}
  field: {when: symbol, width: 31%, height: 52%}
  pip: {in: field, pips: "{rank}", width: 52%, height: 21%, aspect: 1, shape: "{symbol}", fill: "{fill}",
        stroke: "{colour}", line: 0.5%, cases: {outlined: {line: 3.6%}}}

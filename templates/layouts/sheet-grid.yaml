description: The grid, for puzzles and solutions alike.
part: puzzles

lengths:
  letters_height: {usual: 1.6em, solved: 1.1em}
  row_label_width: {usual: 1.6em, solved: 1.1em}

boxes:
  grid:
    in: [board, solution_board]
    aspect: 1
    stack: down
    stroke: ink
    line: 1.75pt
    cases:
      wide: {valign: top}
      solved: {line: 1pt, valign: top, align: left}

  # The labels hang outside the grid.
  letters: {in: grid, bottom: 100%, height: letters_height, stack: across}
  letter: &label
    in: letters
    each: columns
    width: fill
    text: "{label}"
    face: semibold
    colour: muted
    align: centre
    valign: middle
    leading: 1
    cases:
      solved: {size: 0.7em, face: regular}
  row: {in: grid, each: rows, height: fill, stack: across}
  row_label: {<<: *label, in: row, each: null, right: 100%, width: row_label_width}

  cell:
    in: row
    each: cells
    width: fill
    stroke: muted
    line: 0.6pt
    field: "{field}"
    text: "{card}"
    size: 40%
    face: semibold
    colour: "{suit}"
    align: centre
    valign: middle
    leading: 1
    wrap: no
    cases:
      given: {fill: tint}
      solved: {face: regular, size: 43%, line: 0.4pt}
      answer: {face: black}
  ring: {in: cell, when: [example, answer], left: 6%, right: 6%, top: 6%, bottom: 6%,
         radius: 20%, stroke: accent, line: 1.5pt}

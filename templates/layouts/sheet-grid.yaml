description: The grid, for puzzles and solutions alike.
part: puzzles

lengths:
  letters_height: {usual: 1.6em, wide: 1.4em, many: 1.1em, cramped: 1.2em, solved: 1.1em, lone: 1.5em}
  row_label_width: {usual: 1.6em, book: 1.4em, wide: 1.4em, many: 1.1em, cramped: 1.1em, solved: 0.9em, lone: 1.4em}
  label_size: {usual: 1em, many: 0.8em, cramped: 0.8em, solved: 0.7em, lone: 1em}
  # Type shrinks to keep cells this large, and many puzzles share a page only if a card can be written in one.
  least_cell: {usual: 0, full_page: 20mm, many: 9mm, large_puzzles: 13mm}

boxes:
  grid:
    in: [board, solution_board]
    aspect: 1
    stack: down
    stroke: ink
    line: 1.75pt
    cases:
      wide: {valign: top}
      bare: {valign: bottom}
      solved: {line: 1pt, valign: top, align: left}
      lone: {line: 1.75pt}
      pieces: {width: pieces_grid, height: pieces_grid}

  # The labels hang outside the grid.
  letters: {in: grid, unless: large_solutions, bottom: 100%, height: letters_height, stack: across}
  letter: &label
    in: letters
    each: columns
    width: fill
    text: "{label}"
    size: label_size
    face: semibold
    colour: muted
    align: centre
    valign: middle
    leading: 1
    cases:
      solved: {face: regular}
  row: {in: grid, each: rows, height: fill, min_height: least_cell, stack: across}
  row_label: {<<: *label, in: row, each: null, unless: large_solutions, right: 100%, width: row_label_width}

  cell:
    in: row
    each: cells
    width: fill
    stroke: muted
    line: 0.6pt
    field: "{field}"
    tooltip: "{field_label}"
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
      framed: {face: bold}
      large_puzzles: {size: 52%, padding: 0 6%, condense: 0.85}
      solved: {face: regular, size: 43%, line: 0.4pt, condense: 0.85, padding: 0 2%}
      answer: {face: black}
      large_solutions: {size: 42%, padding: 0 12%}
  # It marks an answer of a worked example, or frames a number card.
  ring:
    {in: cell, when: [example, answer], left: 6%, right: 6%, top: 6%, bottom: 6%, radius: 20%, stroke: accent,
     line: 1.5pt,
     cases: {framed: {when: card, unless: solved, stroke: "{suit}", line: 1.25pt, radius: 12%},
             answer: {stroke: accent, line: 2.5pt, radius: 30%}}}

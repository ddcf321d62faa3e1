description: A small grid, or a hand of loose cards, with its evidence shaded and its effect ringed or struck out.
part: lesson

shapes:
  slash: M 0 100 L 100 0

lengths:
  side_clue_width: {usual: 4.4em, large_print: 6em}

boxes:
  grid: {in: diagram, stack: down, stroke: ink, line: 1.25pt, cases: {loose: {stroke: null, gap: 0.25em}}}
  letters: {in: grid, when: labelled, bottom: 100%, height: 1.2em, stack: across}
  letter: &label {in: letters, each: columns, width: fill, text: "{label}", size: 0.85em, face: semibold, colour: muted,
                  align: centre, valign: middle, leading: 1}
  row: {in: grid, each: rows, stack: across, cases: {loose: {gap: 0.25em}}}
  row_label: {<<: *label, in: row, each: null, when: labelled, right: 100%, width: 1.2em}

  row_clue: &clue
    in: row
    when: clued
    left: 100%
    width: side_clue_width
    padding: 0 0 0 0.35em
    text: "{clue}"
    size: 0.75em
    valign: middle
    leading: 1
    cases:
      shaded: {face: bold, colour: accent}
  column_clues: {in: diagram, when: clued, stack: across}
  column_clue:
    {<<: *clue, in: column_clues, each: columns, left: null, width: fill, padding: 0.25em 0.2em 0 0.2em,
     align: centre, valign: top}

  cell:
    in: row
    each: cells
    width: fill
    aspect: 1
    stroke: muted
    line: 0.6pt
    text: "{card}"
    size: 42%
    face: semibold
    colour: "{suit}"
    align: centre
    valign: middle
    leading: 1
    wrap: no
    condense: 0.8
    cases:
      loose: {radius: 14%, aspect: 1.2, size: 50%, stroke: null}
      card: {stroke: muted}
      suit_sign: {size: 85%}
      shaded: {fill: shade}
      ringed: {face: black}
      supposed: {face: italic}
  ring:
    in: cell
    when: circled
    left: 6%
    right: 6%
    top: 6%
    bottom: 6%
    shape: ellipse
    stroke: accent
    line: 1.75pt
    cases:
      supposed: {dash: 2pt 2pt, line: 1.1pt}

  # Pencil notes: one above the other, or two abreast where there are more than two
  notes: {in: cell, when: notes, left: 4%, right: 4%, top: 3%, bottom: 3%, columns: 1, cases: {crowded: {columns: 2}}}
  note:
    in: notes
    each: notes
    text: "{card}"
    size: 36%
    colour: "{suit}"
    align: centre
    valign: middle
    leading: 1
    wrap: no
    condense: 0.7
    cases:
      ringed: {face: black, stroke: accent, line: 1.25pt, radius: 50%}
  strike: {in: [cell, note, card], when: struck, width: 1.5em, height: 0.9em, shape: slash, stroke: muted, line: 0.75pt}

description: A small grid, or a hand of loose cards, with its evidence shaded and its effect ringed or struck out.
part: lesson

shapes:
  slash: M 0 100 L 100 0

lengths:
  note_margin: {usual: 7%, large_print: 3%}
  strike_width: 84%
  strike_height: 64%
  strike_line: {usual: 0.09em, wide_grids: 0.14em, tall_grids: 0.16em, full_grids: 0.2em}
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
    {<<: *clue, in: column_clues, each: columns, left: null, width: fill, padding: 0.25em 0.32em 0 0.32em,
     align: centre, valign: top, condense: 0.9}
  clue_rule: {in: column_clue, right: -0.32em, width: 0, shape: line, stroke: line, line: 0.5pt}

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
    condense: 0.85
    cases:
      loose: {radius: 14%, aspect: 1.2, size: 50%, stroke: null}
      name: {aspect: 1.4, size: 56%}  # Many hands with names share a page.
      card: {stroke: muted}
      suit_sign: {size: 85%}
      shaded: {fill: "{shade}"}
      ringed: {face: bold-italic, size: 37%}
      supposed: {face: italic}
  ring:
    in: cell
    when: circled
    left: 8%
    right: 8%
    top: 8%
    bottom: 8%
    shape: ellipse
    stroke: accent
    line: 1.75pt
    cases:
      supposed: {dash: 2pt 2pt, line: 1.1pt}

  # Pencil notes: one above the other, or two abreast where there are more than two
  notes: {in: cell, when: notes, left: 5%, right: 5%, top: note_margin, bottom: note_margin, columns: 1,
          cases: {crowded: {columns: 2}}}
  note:
    in: notes
    each: notes
    text: "{card}"
    size: 40%
    colour: "{suit}"
    align: centre
    valign: middle
    leading: 1
    wrap: no
    condense: 0.85
    cases:
      crowded: {size: 33%, condense: 0.85}
      ringed: {face: bold-italic, stroke: accent, line: 1pt, radius: 25%}
  strike: {in: [cell, note], when: struck, width: strike_width, height: strike_height, shape: slash,
           stroke: ink, line: strike_line}
  card_strike: {in: card, when: struck, width: 1.6em, height: 1.15em, shape: slash, stroke: ink, line: 0.08em}

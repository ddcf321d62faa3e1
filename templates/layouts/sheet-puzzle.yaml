description: A puzzle's page, with its heading, and the room for its grid, its cards to place and the rules.
part: puzzles

shapes:
  lozenge: M 50 0 L 100 50 L 50 100 L 0 50 Z

lengths:
  puzzles_gap: {usual: 2.4em, many: 2.2em, book: 1.6em, cramped: 1.2em, large_puzzles: 0.8em}
  puzzle_gap: {usual: 0.6em, wide: 0.5em, book: 0.5em, many: 0.3em, cramped: 0.3em}
  name_line_height: {usual: 1.9em, many: 1.4em}
  example_heading_size: 1.6em
  heading_height: {usual: 3em, wide: 2.3em, book: 2.3em, many: 1.8em, cramped: 1.8em}
  heading_gap: {usual: 0.9em, wide: 0.7em, book: 0.6em, many: 0.5em, cramped: 0.5em}
  body_gap: {usual: 1.1em, beside: 2.2em, wide: 1.4em, many: 0.6em, cramped: 0.6em}
  panel_gap: {usual: 0.8em, cramped: 0.4em}
  notes_gap: {usual: 0.8em, beside: 2.4em, cramped: 0.4em}
  subheading_size: {usual: 1.15em, beside: 1.4em, wide: 1.05em, many: 0.9em, cramped: 1em}

boxes:
  puzzles:
    in: page
    when: puzzles
    height: fill
    rows: 1
    gap: puzzles_gap
    cases:
      two_up: {rows: 2}
      many: {rows: 2, columns: 2}
      six_up: {rows: 3}
  puzzle: {in: puzzles, each: puzzles, stack: down, gap: puzzle_gap}
  divider: {in: puzzles, when: two_up, unless: book, top: 50%, height: 0,
            shape: line, stroke: line, line: 0.5pt, dash: 3pt 3pt}

  # A name and a date go above the puzzle, beside a wide one, or once above many.
  name_line: {in: puzzle, when: name_line, unless: [wide, many], height: name_line_height, stack: across, gap: 0.6em}
  page_name_line: {in: page, before: puzzles, when: [name_line, many], height: name_line_height,
                   stack: across, gap: 0.6em}
  name: {in: [name_line, page_name_line, side_name], text: !say sheet.name, colour: muted, valign: bottom}
  name_blank: {in: [name_line, page_name_line, side_name],
               width: fill, bottom: 0.2em, height: 0, shape: line, stroke: line}
  date: {in: [name_line, page_name_line, side_date], text: !say sheet.date, colour: muted, valign: bottom}
  date_blank:
    in: [name_line, page_name_line, side_date]
    width: 22%
    bottom: 0.2em
    height: 0
    shape: line
    stroke: line
    cases:
      wide: {width: fill}

  # The heading
  example_heading: {in: puzzle, when: example,
                    text: !say sheet.worked_example, size: example_heading_size, face: bold, colour: accent}
  heading: {in: puzzle, unless: [example, bare], height: heading_height, stack: across, gap: heading_gap}
  number:
    in: heading
    padding: 0 30%
    fill: accent
    radius: 16%
    text: "{number}"
    size: 66%
    face: bold
    colour: paper
    align: centre
    valign: middle
    leading: 1
    wrap: no
    cases:
      low_ink: {fill: null, stroke: accent, line: 1.25pt, colour: accent}
  kind: {in: heading, width: fill,
         text: "{kind}", size: 86%, face: bold, colour: accent, valign: middle, leading: 1, wrap: no}
  level: {in: heading, text: "{level}", size: 44%, face: semibold, colour: muted, valign: middle, leading: 1}
  meter: {in: heading, unless: cramped, height: 36%, aspect: 4.45, stack: across, gap: 5%}
  meter_step:
    in: meter
    each: meter
    aspect: 1
    shape: lozenge
    stroke: accent
    cases:
      reached: {fill: accent}

  # The board holds the grid, and the panel lies below it or beside it.
  body:
    in: puzzle
    height: fill
    stack: down
    gap: body_gap
    cases:
      pieces: {valign: middle}
      wide: {stack: across}
  board: {in: body, height: fill}  # Its room is set in sheet.yaml.
  panel:
    in: body
    stack: down
    gap: panel_gap
    cases:
      wide: {padding: 0.2em 0 0 0}
  side_name: {in: panel, when: [name_line, wide], unless: many, height: 1.4em, stack: across, gap: 0.6em}
  side_date: {in: panel, when: [name_line, wide], unless: many, height: 1.4em, stack: across, gap: 0.6em}
  # It holds the tray of sheet-cards and the rules of sheet-rules.
  notes:
    in: panel
    stack: down
    gap: notes_gap
    cases:
      beside: {stack: across}

  # Where a book has this puzzle's hints and solution
  reference: {in: puzzle, when: book, unless: example, stack: across, gap: 0.5em,
              cases: {large_puzzles: {when: [book, many]}}}
  hint_reference: {in: reference, when: hint_page, link: "{hint_link}",
                   text: !say sheet.hints_on_page, size: 0.85em, face: italic, colour: muted,
                   cases: {many: {text: !say sheet.hints_on_page_short}, large_print: {face: regular}}}
  reference_space: {in: reference, width: fill}
  solution_reference: {in: reference, link: "{solution_link}",
                       text: !say sheet.solution_on_page, size: 0.85em, face: italic, colour: muted,
                       cases: {many: {text: !say sheet.solution_on_page_short}, large_print: {face: regular}}}
  # Two puzzles in large print need that line for their grids.
  heading_hint: &in_heading {in: heading, when: [large_puzzles, two_up, hint_page], link: "{hint_link}", padding: 0 0 0 0.8em,
                             text: !say sheet.hints_on_page_short, valign: middle, leading: 1, wrap: no}
  heading_solution: {<<: *in_heading, when: [large_puzzles, two_up, book], link: "{solution_link}",
                     text: !say sheet.solution_on_page_short}

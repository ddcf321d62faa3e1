description: A puzzle's page, with its heading, the room for its grid, the cards to place and the rules.
part: puzzles

shapes:
  lozenge: M 50 0 L 100 50 L 50 100 L 0 50 Z

lengths:
  puzzle_gap: {usual: 0.9em, wide: 0.6em, book: 0.5em}
  name_line_height: 1.9em
  example_heading_size: 1.6em
  heading_height: {usual: 3.3em, wide: 2.3em, book: 2.3em}
  heading_gap: {usual: 0.9em, wide: 0.7em, book: 0.6em}
  body_gap: {usual: 1.1em, wide: 1.4em}
  panel_gap: 0.8em
  notes_gap: {usual: 1.8em, book: 1.2em, wide: 1em}
  subheading_size: 1.05em
  tray_width: {usual: 57%, book: 52%, wide: 100%, compact: 100%}
  tray_gap: 0.35em
  card_height: {usual: 2.2em, wide: 1.9em, book: 1.8em}
  card_size: {usual: 1.4em, wide: 1.15em, book: 1.2em}
  card_radius: 0.3em
  rules_gap: 0.35em
  rule_leading: 1.2

boxes:
  puzzles:
    in: page
    when: puzzles
    height: fill
    rows: 1
    gap: 2.4em
    cases:
      two_up: {rows: 2}
  puzzle: {in: puzzles, each: puzzles, stack: down, gap: puzzle_gap}
  divider: {in: puzzles, when: two_up, unless: book, top: 50%, height: 0,
            shape: line, stroke: line, line: 0.5pt, dash: 3pt 3pt}

  # A name and a date go above the puzzle, or beside a wide one.
  name_line: {in: puzzle, when: name_line, unless: wide, height: name_line_height, stack: across, gap: 0.6em}
  name: {in: [name_line, side_name], text: Name, colour: muted, valign: bottom}
  name_blank: {in: [name_line, side_name], width: fill, bottom: 0.2em, height: 0, shape: line, stroke: line}
  date: {in: [name_line, side_date], text: Date, colour: muted, valign: bottom}
  date_blank:
    in: [name_line, side_date]
    width: 22%
    bottom: 0.2em
    height: 0
    shape: line
    stroke: line
    cases:
      wide: {width: fill}

  # The heading
  example_heading: {in: puzzle, when: example,
                    text: A worked example, size: example_heading_size, face: bold, colour: accent}
  heading: {in: puzzle, unless: example, height: heading_height, stack: across, gap: heading_gap}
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
  level: {in: heading, text: "{level}", size: 40%, face: semibold, colour: muted, valign: middle, leading: 1}
  meter: {in: heading, height: 36%, aspect: 4.45, stack: across, gap: 5%}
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
      wide: {stack: across}
  board: {in: body, height: fill}  # Its room is set in sheet.yaml.
  panel:
    in: body
    stack: down
    gap: panel_gap
    cases:
      wide: {padding: 1.4em 0 0 0}
  side_name: {in: panel, when: [name_line, wide], height: 1.4em, stack: across, gap: 0.6em}
  side_date: {in: panel, when: [name_line, wide], height: 1.4em, stack: across, gap: 0.6em}
  notes:
    in: panel
    stack: across
    gap: notes_gap
    cases:
      wide: {stack: down}
      compact: {stack: down}
      large_print: {stack: down}

  # The cards to place: a row for each suit where there is room, and otherwise one run.
  tray: {in: notes, width: tray_width, stack: down, gap: tray_gap}
  tray_heading:
    in: tray
    text: Cards to place
    size: subheading_size
    face: bold
    colour: accent
    cases:
      spares: {text: "Cards to place (some are left over)"}
  suit:
    in: tray
    each: suits
    unless: [compact, large_print]
    column_width: 3em
    gap: 0.35em
    cases:
      wide: {column_width: 2.3em, gap: 0.25em}
      book: {column_width: 2.4em, gap: 0.25em}
  run: {in: tray, when: compact, unless: large_print, column_width: 2.45em, gap: 0.3em}
  large_run: {in: tray, when: large_print, column_width: 2.1em, gap: 0.18em}
  card:
    in: [suit, run, large_run]
    each: cards
    min_height: card_height
    stroke: line
    line: 0.6pt
    radius: card_radius
    text: "{card}"
    size: card_size
    face: semibold
    colour: "{suit}"
    align: centre
    valign: middle
    leading: 1
    wrap: no

  # The rules
  rules: {in: notes, unless: compact, stack: down, gap: rules_gap}
  rules_heading: {in: rules, unless: large_print,
                  text: How to play, size: subheading_size, face: bold, colour: accent}
  rule:
    in: rules
    each: rules
    text: "{item}"
    size: 1em
    leading: rule_leading
    cases:
      wide: {size: 0.9em}
      book: {size: 0.92em}
  typing:
    in: rules
    when: fillable
    text: "On screen, type the rank, then S, H, D or C: 10S is the ten of spades."
    size: 0.85em
    colour: muted
    leading: 1.2

  # Where a book has this puzzle's hints and solution
  reference: {in: puzzle, when: book, unless: example, stack: across, gap: 1em}
  hint_reference: {in: reference, when: hint_page, link: "{hint_link}",
                   text: "Hints on page {hint_page}", size: 0.85em, face: italic, colour: muted}
  reference_space: {in: reference, width: fill}
  solution_reference: {in: reference, link: "{solution_link}",
                       text: "Solution on page {solution_page}", size: 0.85em, face: italic, colour: muted}

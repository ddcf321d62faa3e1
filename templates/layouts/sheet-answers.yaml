description: What hint and solution pages share, which is their heading and each puzzle's caption.
part: puzzles

lengths:
  part_name_size: 2.4em
  caption_size: {usual: 1.15em, book: 1em, lone: 1.8em}
  caption_note_size: {usual: 0.9em, lone: 1.2em}
  caption_note_leading: {usual: 1.45, book: 1.35}

boxes:
  part: {in: page, unless: [puzzles, book, bare], stack: across, gap: 1em}
  part_name:
    in: part
    text: !say sheet.solutions
    size: part_name_size
    face: bold
    colour: accent
    leading: 1.1
    cases:
      hints: &hints {text: !say sheet.hints}
      route_key: *hints
      techniques: *hints
  part_note:
    in: part
    width: fill
    text: !say sheet.solutions_note
    colour: muted
    align: right
    valign: middle
    cases:
      hints: &note {text: !say sheet.hints_note}
      route_key: *note
      techniques: *note
  part_rule: {in: page, unless: [puzzles, book, bare], height: 0, shape: line, stroke: accent, line: 1.25pt}

  caption:
    in: [hinted, solution]
    unless: bare
    stack: across
    gap: 0.5em
    link: "{puzzle_link}"
    cases:
      solved: {padding: 0 0 0 0.9em}
      large_solutions: {padding: 0}
  caption_name:
    in: caption
    text: !say sheet.numbered
    size: caption_size
    face: bold
    colour: accent
    valign: bottom
    cases:
      number_only: {text: "{number}"}
      solved: {width: fill, wrap: no, condense: 0.85}
  caption_note:
    in: caption
    width: fill
    text: "{level}"
    size: caption_note_size
    colour: muted
    valign: bottom
    leading: caption_note_leading
    wrap: no
    cases:
      book: {text: !say sheet.puzzle_on_page}
      continued: {text: !say sheet.continued}
      solved: {width: auto, align: right}

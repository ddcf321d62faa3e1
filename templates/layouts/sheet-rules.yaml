description: The rules on a loose sheet, with their pictures. A book gives them once, at the front.
part: puzzles

shapes:
  cross: M 0 18 L 18 0 L 50 32 L 82 0 L 100 18 L 68 50 L 100 82 L 82 100 L 50 68 L 18 100 L 0 82 L 32 50 Z
  tick: M 0 58 L 16 42 L 36 62 L 84 4 L 100 20 L 36 96 Z

lengths:
  rules_gap: {usual: 0.35em, beside: 0.8em, wide: 0.35em, cramped: 0.25em}
  rule_size: {usual: 1.05em, beside: 1.2em, pieces: 1.15em, wide: 0.9em, many: 0.9em, cramped: 0.9em}
  rule_leading: {usual: 1.2, wide: 1.12, cramped: 1.1}
  sketch_height: {usual: 1.45em, beside: 2.4em, wide: 1.6em}
  sketch_cell_width: {usual: 2em, beside: 2.4em, wide: 1.65em}
  sketch_width: {usual: 8em, beside: 9.2em, wide: 7em}
  sketch_room: {usual: 0 0 0 8em, beside: 0 0 0 9.2em, wide: 0 0 0 7em}

boxes:
  # Many puzzles on a page share the rules, at its foot.
  page_notes: {in: page, when: many, unless: [book, footed], stack: down}
  foot_notes: {in: page, when: [footed, how_to_play], stack: down, gap: rules_gap}
  rules: {in: [notes, page_notes], when: how_to_play, unless: footed, stack: down, gap: rules_gap}
  rules_heading: {in: rules, when: roomy,
                  text: !say sheet.how_to_play, size: subheading_size, face: bold, colour: accent, leading: 1.15}
  rule:
    in: [rules, foot_notes]
    each: how_to_play
    text: "{item}"
    size: rule_size
    leading: rule_leading
    valign: middle
    cases:
      sketched: {padding: sketch_room, min_height: sketch_height}
      condensed: {condense: 0.85}

  sketch: {in: rule, when: sketched, right: 100%, width: sketch_width, height: sketch_height, stack: across}
  sketch_cell: {in: sketch, each: sketch, width: sketch_cell_width, stroke: muted, line: 0.6pt,
                text: "{card}", size: rule_size, face: semibold, colour: "{suit}",
                align: centre, valign: middle, leading: 1, wrap: no}
  verdict_room: {in: sketch, width: 1.5em}
  verdict:
    in: verdict_room
    width: 0.85em
    height: 0.85em
    shape: cross
    fill: red
    cases:
      allowed: {shape: tick, fill: green}

  tip: {in: rules, each: tips, when: roomy, unless: pieces,
        text: "{item}", size: rule_size, leading: rule_leading}
  next_tip: {in: rules, when: [roomy, past_easy, tips], unless: pieces, size: rule_size, leading: rule_leading,
             text: !say sheet.stuck}
  typing:
    in: [rules, foot_notes]
    when: fillable
    text: "{typing_advice}"
    size: 0.85em
    colour: muted
    leading: rule_leading
    condense: 0.85

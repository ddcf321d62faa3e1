description: A page of hints, each a route with its nudges beside and under it, and the steps beside a worked example.
part: puzzles

lengths:
  hints_gap: {usual: 1.2em, book: 0.8em, spacious: 1.5em}
  worked_gap: 0.35em
  # A route with its labels is a square, and the room beside it is as wide as the largest.
  route_size: {usual: 12em, small_grid: 11.5em}
  route_left: -13.6em
  hinted_padding: {usual: 0 0 0 13.6em, narrow: "0"}
  # In books
  tight_route_size: {usual: 10.3em, small_grid: 8.2em}
  tight_route_left: {usual: -11.2em, small_grid: -9.1em}
  tight_padding: {usual: 0 0 0 11.2em, small_grid: 0 0 0 9.1em}
  # In large print, where a ring must clear two digits
  large_route_size: {usual: 12.6em, small_grid: 10em}
  large_route_left: {usual: -13.3em, small_grid: -10.7em}
  large_padding: {usual: 0 0 0 13.3em, small_grid: 0 0 0 10.7em}
  # On a page that is not full, printkit replaces these so that its few routes fill it.
  spread_route: 12em
  spread_route_left: -13.6em
  spread_padding: 0 0 0 13.6em
  route_label_size: {usual: 0.75em, lone: 1em}
  key_size: {usual: 1.1em, book: 0.9em, large_print: 1em}
  technique_size: {usual: 1em, book: 0.9em, large_print: 1em}
  hint_leading: {usual: 1.18, book: 1.12}
  hinted_gap: {usual: 0.3em, book: 0.2em, spacious: 0.5em, lone: 0.6em}
  hint_size: {usual: 1.15em, book: 0.94em, lone: 1.4em, large_print: 1em}
  stop_width: {usual: 1.6em, book: 1.4em, large_print: 1.4em}

boxes:
  # The first page says how to read hints, and what their techniques are.
  hint_key: {in: page, when: route_key, stack: down, gap: 0.3em}
  key_text:
    in: hint_key
    text: "{route_key}"
    markup: yes
    size: key_size
    leading: 1.15
    cases:
      narrow: {text: "{route_key_short}"}
  key_signs: {in: hint_key, stack: across, gap: 0.5em, cases: {narrow: {stack: down, gap: 0.1em}}}
  plain_key: &key {in: key_signs, width: 28%, stack: across, gap: 0.4em, cases: {narrow: {width: 100%}}}
  place_key: *key
  marked_key: {<<: *key, width: fill}
  plain_sign: &sign {in: plain_key, top: 0, width: 1.15em, height: 1.15em, stroke: muted, line: 0.5pt}
  place_sign: {<<: *sign, in: place_key, shape: ellipse, stroke: accent, line: 1pt}
  marked_sign:
    <<: *sign
    in: marked_key
    fill: accent
    cases:
      low_ink: {fill: null, stroke: accent, line: 2pt}
  plain_meaning: &meaning {in: plain_key, width: fill, text: !say sheet.only_card_sign, size: key_size,
                           leading: 1.1}
  place_meaning: {<<: *meaning, in: place_key, text: !say sheet.only_place_sign}
  marked_meaning: {<<: *meaning, in: marked_key, text: !say sheet.ruling_out_sign}
  techniques: {in: page, when: techniques, fill: tint, padding: 0.5em 0.6em, radius: 0.3em, stack: down, gap: 0.2em,
               cases: {low_ink: {fill: null, stroke: muted, line: 0.5pt}}}
  technique: {in: techniques, each: techniques, text: "{technique}", markup: yes, size: technique_size, leading: 1.12}

  hints: {in: page, when: hints, height: fill, stack: down, gap: hints_gap, cases: {techniques: {padding: 0.4em 0 0 0}}}
  hinted:
    in: hints
    each: hints
    min_height: route_size
    padding: hinted_padding
    stack: down
    gap: hinted_gap
    cases:
      book: {min_height: tight_route_size, padding: tight_padding}
      large_print: {min_height: large_route_size, padding: large_padding}
      spacious: {min_height: spread_route, padding: spread_padding}
      lone: {padding: 0}
      narrow: {min_height: 0, padding: 0}
      continued: {min_height: 0, padding: 0}

  # The route hangs in the padding, or on a narrow page lies above its nudges.
  route:
    in: hinted
    when: route
    left: route_left
    top: 0
    width: route_size
    height: route_size
    padding: 1em 0 0 1em
    cases:
      book: {left: tight_route_left, width: tight_route_size, height: tight_route_size}
      large_print: {left: large_route_left, width: large_route_size, height: large_route_size}
      spacious: {left: spread_route_left, width: spread_route, height: spread_route}
      lone: {left: null, top: null, padding: 1.4em 1em 0.6em 1em}
      narrow: {left: 0, top: null}
  route_grid: {in: route, stack: down, stroke: ink, line: 1pt}
  route_letters: {in: route_grid, bottom: 100%, height: 1.1em, stack: across}
  route_letter: &label {in: route_letters, each: route_columns, width: fill, text: "{item}", size: route_label_size,
                        colour: muted, align: centre, valign: middle, leading: 1}
  route_row: {in: route_grid, each: route, height: fill, stack: across}
  route_label: {<<: *label, in: route_row, each: null, right: 100%, width: 1em, text: "{n}"}
  stop:
    in: route_row
    each: stops
    width: fill
    fill: tint
    stroke: muted
    line: 0.4pt
    text: "{stop}"
    size: 64%
    condense: 0.85
    align: centre
    valign: middle
    leading: 1
    cases:
      spacious: {size: 52%}
      large_print: {size: 52%}
      stop: {fill: null}
      in_corner: {size: 30%, align: left, valign: top, padding: 6%, colour: muted}
      only_place: {align: centre, valign: middle, padding: 0}
      marked: {fill: accent, face: bold, colour: paper}
      low_ink: {fill: null, colour: ink}
  stop_ring: {in: [stop, hint_number], when: only_place, shape: ellipse, stroke: accent, line: 1pt}
  stop_frame: {in: [stop, hint_number], when: [marked, low_ink], unless: goes_on, stroke: accent, line: 2pt}

  worked: {in: panel, when: example, stack: down, gap: worked_gap}

  # Once past the route, a nudge reaches back across the padding.
  hint:
    in: [hinted, worked]
    each: steps
    unless: whole_route
    left: route_left
    stack: across
    gap: 0.5em
    cases:
      book: {left: tight_route_left}
      large_print: {left: large_route_left}
      spacious: {left: spread_route_left}
      beside_route: {left: 0}
      example: {left: 0}
      lone: {left: 0}
      narrow: {left: 0}
      continued: {left: 0}
  hint_number:
    in: hint
    top: 0
    width: stop_width
    height: 1.3em
    line: 0.5pt
    text: "{n}"
    size: 0.95em
    condense: 0.85
    align: centre
    valign: middle
    leading: 1
    cases:
      lone: {width: 2em, height: 1.65em, size: 1.15em}
      n: {stroke: muted}
      only_place: {stroke: null}
      marked: {fill: accent, stroke: null, face: bold, colour: paper}
      low_ink: {fill: null, colour: ink}
      large_print: {width: 1.6em, height: 1.4em}
      goes_on: {height: 1em, text: null, fill: null, stroke: null}
      example: {width: 1.1em, height: 1.25em, stroke: null, size: 1em, face: bold, colour: muted, align: right}
  hint_text:
    in: hint
    width: fill
    text: "{nudge}"
    markup: yes
    size: hint_size
    leading: hint_leading
    cases:
      example: {size: 1em, leading: 1.25}

  carry_on:
    in: worked
    unless: narrow
    text: !say sheet.carry_on
    face: italic
    colour: muted
    cases:
      large_print: {face: regular}

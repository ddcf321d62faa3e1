description: The pages of a lesson or a walkthrough, each a column of panels with pictures and a few words.
extends: [lesson-words, lesson-cardoku, lesson-crosscards, lesson-grid]
part: lesson

shapes:
  lozenge: M 50 0 L 100 50 L 50 100 L 0 50 Z
  tick: M 8 56 L 38 86 L 92 18
  cross: M 14 14 L 86 86 M 86 14 L 14 86

lengths:
  panels_gap: {usual: 0.9em, large_print: 0.7em, narrow: 0.5em, airy: 1.7em}
  lesson_heading_size: {usual: 2.2em, narrow: 1.6em, large_print: 1.4em}
  panel_title_size: {usual: 1.3em, large_print: 1.1em}
  frame_padding: {usual: 0.6em 0.8em, airy: 1em 0.8em}
  words_gap: {usual: 0.4em, airy: 0.6em}
  panel_leading: {usual: 1.25, large_print: 1.15}
  # The room for the pictures, where they stand beside the words
  figures_width: {usual: 14em, samples: 54%, labelled_sample: 30%, large_grid: 19.5em, clued: 22.5em, wide_grids: 52%}
  # The width of one picture
  grid_width: {usual: 14em, narrow: 12em}
  large_grid_width: {usual: 19.5em, narrow: 100%}
  clued_grid_width: {usual: 22.5em, large_print: 27em}
  sample_width: {usual: 100%, one_across: 3.4em, two_across: 5.2em, three_across: 7.8em, labelled: 9em}
  narrow_sample_width: {usual: 13.5em, one_across: 2.6em, two_across: 4.6em, three_across: 6.9em, labelled: 7em}
  side_clues_padding: {usual: 1.2em 4.4em 0 1.2em, large_print: 1.2em 6em 0 1.2em}

boxes:
  page:
    padding: 12mm 13mm 9mm 13mm
    stack: down
    gap: 0.7em
    cases:
      book: {padding: 0}
  title: {in: page, when: title, height: 1.6em, text: "{title}", size: 1.2em, face: semibold, colour: accent,
          align: centre, leading: 1.1, cases: {large_print: {height: auto, size: 1em}}}
  heading: {in: page, when: heading, stack: across, gap: 1em, padding: 0 0 0.35em 0}
  heading_text: {in: heading, width: fill, text: "{heading}", size: lesson_heading_size, face: black, colour: accent,
                 leading: 1.1}
  heading_suits: {in: heading, unless: [narrow, large_print], width: 4.6em, stack: across}
  spade: &suit {in: heading_suits, width: fill, text: "{spades_symbol}", colour: "{spades_colour}", size: 1.6em, leading: 1, align: centre,
                valign: middle}
  heart: {<<: *suit, text: "{hearts_symbol}", colour: "{hearts_colour}"}
  club: {<<: *suit, text: "{clubs_symbol}", colour: "{clubs_colour}"}
  diamond: {<<: *suit, text: "{diamonds_symbol}", colour: "{diamonds_colour}"}
  heading_rule: {in: heading, left: 0, right: 0, bottom: -0.35em, height: 0, shape: line, stroke: highlight, line: 2pt}

  panels: {in: page, height: fill, stack: down, gap: panels_gap}
  panel:
    in: panels
    each: panels
    stack: down
    gap: 0.45em
    cases:
      framed: {padding: frame_padding, radius: 0.8em, stroke: line, line: 0.75pt}
      narrow: {padding: 0, stroke: null}

  # A panel's title spans it, or stands over its words.
  panel_head: {in: panel, when: panel_title, unless: title_beside, stack: across, gap: 0.5em}
  body:
    in: panel
    stack: down
    gap: 0.6em
    cases:
      beside: {stack: across, gap: 1.2em}
  grids: {in: body, when: figures, unless: samples, stack: across, cases: {beside: {width: figures_width}}}
  words: {in: body, when: worded, stack: down, gap: words_gap, cases: {beside: {width: fill}}}
  samples:
    in: body
    when: [figures, samples]
    stack: across
    gap: 1.2em
    cases:
      beside: {width: figures_width, gap: 0.8em}
      narrow: {gap: 0.5em}
  words_head: {in: words, when: [panel_title, title_beside], stack: across, gap: 0.5em}

  badge:
    in: [panel_head, words_head]
    when: badge
    top: 0
    width: 1.6em
    height: 1.6em
    shape: ellipse
    fill: accent
    text: "{badge}"
    size: 1.1em
    face: bold
    colour: paper
    align: centre
    valign: middle
    leading: 1
    cases:
      low_ink: {fill: null, stroke: accent, colour: accent}
  panel_title: {in: [panel_head, words_head], width: fill, text: "{panel_title}", size: panel_title_size, face: bold,
                colour: accent, leading: 1.15, cases: {title_beside: {size: 1.2em}, large_print: {size: 1em}}}
  level: {in: panel_head, when: level, unless: narrow, text: "{level}", size: 0.9em, face: semibold, colour: muted,
          valign: middle, leading: 1}
  meter: {in: panel_head, when: level, height: 0.8em, aspect: 4.45, stack: across, gap: 0.1em}
  meter_step: {in: meter, each: meter, aspect: 1, shape: lozenge, stroke: accent, cases: {reached: {fill: accent}}}

  cards_left: {in: words, when: cards, stack: down, gap: 0.1em, padding: 0 0 0.2em 0}
  cards_label: {in: cards_left, text: "{cards_left}", size: 0.85em, face: semibold, colour: muted,
                cases: {tried: {text: "{cards_tried}"}}}
  cards: {in: cards_left, column_width: 2.05em, gap: 0.2em}
  card:
    in: cards
    each: cards
    min_height: 1.65em
    radius: 0.25em
    stroke: line
    line: 0.6pt
    text: "{card}"
    face: semibold
    colour: "{suit}"
    align: centre
    valign: middle
    leading: 1
    wrap: no
    condense: 0.85
    cases:
      shaded: {fill: shade}
      ringed: {stroke: accent, line: 1.75pt, radius: 0.85em}

  line: {in: words, each: lines, stack: across, gap: 0.45em}
  line_number: {in: line, when: numbered, width: 1.15em, text: "{step}", condense: 0.85,
                face: bold, colour: accent, align: right,
                leading: panel_leading}
  line_text: {in: line, width: fill, text: "{text}", markup: yes, leading: panel_leading}

  answer: {in: panel, when: answer, turn: 180, text: "{answer}", markup: yes, size: 0.8em, colour: muted}
  tip: {in: panel, when: tip, padding: 0.45em 0.7em, radius: 0.45em, fill: tint, text: "{tip}", markup: yes,
        leading: panel_leading, cases: {low_ink: {stroke: line}}}

  # A picture, with its name above it and its caption below
  figure: {in: [grids, samples], each: figures, width: fill, stack: down, gap: 0.3em,
           cases: {name: {valign: bottom}}}
  figure_name: {in: figure, when: name, before: diagram, text: "{name}", markup: yes, leading: 1.15}
  diagram:
    in: figure
    width: grid_width
    stack: down
    cases:
      large_grid: {width: large_grid_width}
      samples: {width: sample_width}
      tight: {width: narrow_sample_width}
      labelled: {padding: 1.2em 0 0 1.2em}
      clued: {width: clued_grid_width, padding: side_clues_padding}
      wide_grids: {width: 100%}
      tall_grids: {width: 68%}
      full_grids: {width: 86%}
  verdict: {in: figure, when: judged, height: 1.3em, stack: across, gap: 0.35em, align: centre}
  verdict_mark: {in: verdict, height: 0.85em, aspect: 1, shape: cross, stroke: red, line: 0.2em,
                 cases: {right: {shape: tick, stroke: green}}}
  verdict_word: {in: verdict, text: "{wrong_word}", face: bold, colour: red, valign: middle, leading: 1,
                 cases: {right: {text: "{right_word}", colour: green}}}
  caption: {in: figure, when: caption, text: "{caption}", markup: yes, size: 0.9em, align: centre, leading: 1.15,
            cases: {one_across: {condense: 0.85}, narrow: {condense: 0.85}}}

  footer: {in: page, unless: book, stack: across}
  source: {in: footer, width: fill, text: "printkit {version} · {lesson}", size: 0.6em, colour: muted}
  page_number: {in: footer, text: "{page} / {pages}", size: 0.6em, colour: muted}

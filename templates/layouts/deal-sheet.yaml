description: The pages of a solitaire's deals, from the guide to the solutions.
extends: kit-page
part: deals

lengths:
  picture_width: 18em  # printkit sets this to suit the game's table

shapes:
  step_lozenge: M 50 0 L 100 50 L 50 100 L 0 50 Z

boxes:
  page: {padding: 11mm 13mm 9mm 13mm, gap: 0.7em, cases: {book: {padding: 0}, large_print: {gap: 0.5em}}}
  title: {cases: {own_title: {text: "{own_title}"}, book: {size: 2em}}}
  description: {when: null, text: !say deals.subtitle, cases: {own_title: {text: !say deals.subtitle_of_game},
                book: {text: "{description}"}}}
  players: null
  head: {in: page, unless: [first, book], stack: across, gap: 1em}
  head_title: {in: head, width: fill, text: "{title}", size: 1.4em, face: bold, colour: "{cloth}", leading: 1.1,
               cases: {own_title: {text: "{own_title}"}, large_print: {size: 1em}}}
  head_part: {in: head, text: !say deals.subtitle, colour: muted, valign: middle, unless: large_print,
              cases: {own_title: {text: "{title}"}, of_solutions: {text: !say book.solutions}}}
  room: {in: page, when: room, height: 1em, drawing: room}

  # Rules, the guide and the key
  notes: {in: page, when: notes, stack: down, gap: 0.4em, cases: {of_solutions: {gap: 0.15em}}}
  note: {in: notes, each: notes, stack: down, gap: 0.3em}
  heading: {in: note, when: heading, text: "{heading}", size: 1.35em, face: bold, colour: "{cloth}", padding: 0.4em 0 0 0,
            leading: 1.1, cases: {of_solutions: {size: 1.1em, padding: 0}, large_print: {size: 1.1em}}}
  paragraph: {in: note, when: text, stack: across, gap: 0.6em}
  step: {in: paragraph, when: number, top: 0, width: 1.35em, height: 1.35em, shape: ellipse, fill: "{cloth}", text: "{number}",
         size: 0.9em, face: bold, colour: paper, align: centre, valign: middle, leading: 0.9, wrap: no,
         cases: {low_ink: {fill: null, stroke: "{cloth}", colour: "{cloth}"}}}
  bullet: {in: paragraph, when: listed, width: 0.5em, top: 0.35em, height: 0.5em, shape: step_lozenge, fill: "{cloth}"}
  words: {in: paragraph, width: fill, stack: down, gap: 0.35em}
  text: {in: words, text: "{text}", markup: yes, cases: {of_solutions: {size: 0.88em, leading: 1.2}}}
  lines: {in: words, when: lines, stack: down, gap: 0.15em, padding: 0.45em 0.9em, radius: 0.5em, fill: "{wash}",
          cases: &pale {frugal: {fill: tint}, low_ink: {fill: null, stroke: line}}}
  line: {in: lines, each: lines, text: "{item}", markup: yes}
  piles: {in: words, when: piles, stack: across, gap: 0.6em, padding: 0.1em 0, cases: {large_print: {gap: 0.3em}}}
  pile: {in: piles, each: piles, width: 2.1em, height: 2.8em, radius: 0.3em, stroke: "{cloth}", line: 0.75pt, dash: 2pt 2pt,
         text: "{item}", size: 1.3em, face: bold, colour: "{cloth}", align: centre, valign: middle, leading: 1,
         cases: {large_print: {width: 1.4em, height: 1.9em, size: 1em}}}
  figure: {in: note, when: picture, height: 17em, padding: 0.6em, radius: 0.5em, fill: "{wash}", cases: *pale}
  diagram: {in: figure, drawing: picture}

  record: {in: page, when: record, height: fill, stack: down, gap: 0.4em}
  record_heading: {in: record, text: !say deals.record, size: 1.35em, face: bold, colour: "{cloth}", padding: 0.2em 0 0 0,
                   leading: 1.1, cases: {large_print: {size: 1.1em}}}
  record_rows: {in: record, height: fill, column_width: 13em, gap: 0.5em,
                cases: {short_record: {column_width: null, columns: 1}}}
  record_entry: {in: record_rows, each: record, stack: down, gap: 0.3em, padding: 0.45em 0.7em, radius: 0.4em, stroke: line, line: 0.5pt}
  record_row: {in: record_entry, stack: across, gap: 0.6em}
  record_tick: {in: record_row, width: 1.1em, height: 1.1em, radius: 0.2em, stroke: "{cloth}"}
  record_name: {in: record_row, width: fill, text: "{deal_name}", face: bold}
  record_level: {in: record_row, when: level, text: "{level}", size: 0.9em, colour: muted, leading: 1.4}
  record_date: {in: record_entry, text: !say deals.date_and_notes, size: 0.75em, colour: muted}

  # Deals
  deals: {in: page, when: deals, height: fill, columns: 1, gap: 0.9em, cases: {side_by_side: {columns: 2}}}
  deal: {in: deals, each: deals, stack: down, radius: 0.6em, stroke: "{cloth}", line: 1pt}
  band: {in: deal, stack: across, gap: 0.7em, padding: 0.35em 0.9em, radius: 0.6em, fill: "{cloth}",
         cases: {low_ink: {fill: null}, large_print: {padding: 0.2em 0.5em, gap: 0.4em}}}
  deal_name: {in: band, width: fill, text: "{deal_name}", size: 1.5em, face: bold, colour: paper, leading: 1.1,
              cases: {low_ink: {colour: "{cloth}"}, side_by_side: {size: 1.2em}, large_print: {size: 1.1em}}}
  level: {in: band, when: level, text: "{level}", size: 1.1em, face: semibold, colour: paper, valign: middle, leading: 1.1,
          cases: {low_ink: {colour: "{cloth}"}, large_print: {size: 1em}}}
  meter: {in: band, when: level, width: 3.1em, stack: across, gap: 0.2em}
  meter_step: {in: meter, each: meter, width: 0.9em, height: 0.9em, shape: step_lozenge, stroke: paper,
               cases: {reached: {fill: paper}}, unless: low_ink}
  plain_step: {in: meter, each: meter, width: 0.9em, height: 0.9em, shape: step_lozenge, stroke: "{cloth}",
               cases: {reached: {fill: "{cloth}"}}, when: low_ink}
  table: {in: deal, height: fill, min_height: 5em, padding: 0.6em 0.8em, cases: {large_print: {padding: 0.3em}}}
  opening: {in: table, drawing: opening}
  foot: {in: deal, stack: down, gap: 0.3em, padding: 0 0.7em 0.5em 0.7em, cases: {large_print: {padding: 0 0.3em 0.3em 0.3em}}}
  code: {in: foot, stack: down, gap: 0.15em, padding: 0.4em 0.7em, radius: 0.4em, fill: "{wash}", cases: *pale}
  code_row: {in: code, each: code, stack: across, gap: 0.5em}
  code_name: {in: code_row, text: !say deals.code_row, size: 0.9em, face: bold, colour: "{cloth}", leading: 1.6,
              cases: {side_by_side: &letter {text: "{letter}", leading: 1.3}, large_print: *letter, cramped: *letter}}
  digits: {in: code_row, width: fill, text: "{digits}", size: 1.2em, face: semibold, leading: 1.2, align: centre,
           cases: {side_by_side: {size: 1em, align: left}, book: {size: 1.08em, align: left}, large_print: {size: 1em, align: left},
                   cramped: {size: 1em}}}
  help: {in: foot, stack: across, gap: 1em, padding: 0 0.3em, cases: {side_by_side: &down {stack: down, gap: 0.1em}, large_print: *down}}
  solution_page: {in: help, when: solution_page, text: !say sheet.solution_on_page, size: 0.8em, colour: muted,
                  link: "{solution_link}"}
  nudge: {in: help, when: nudge, unless: cramped, width: fill, turn: 180, text: "{nudge}", markup: yes, size: 0.8em, colour: muted}

  # Solutions
  stage: {in: page, each: stages, stack: down, gap: 0.4em}
  caption: {in: stage, when: begins, stack: across, gap: 0.8em, padding: 0.25em 0.8em, radius: 0.4em, fill: "{cloth}",
            cases: {continued: {when: continued}, low_ink: {fill: null, stroke: "{cloth}"}}}
  caption_name: &caption {in: caption, width: fill, text: "{deal_name}", size: 1.1em, face: bold, colour: paper, valign: middle,
                          cases: {continued: {text: !say deals.continued},
                                  low_ink: {colour: "{cloth}"}, large_print: {size: 1em}}}
  caption_detail: {<<: *caption, width: auto, unless: continued, text: "{length}", size: 0.9em, face: regular,
                   cases: {level: {text: "{level} · {length}"}, low_ink: {colour: "{cloth}"}}}
  divider: {in: stage, when: columns, unless: [begins, continued], height: 0, shape: line, stroke: line, line: 0.5pt}
  run: {in: stage, stack: across, gap: 0.6em, cases: {stacked: {stack: down}}}
  columns: {in: run, when: columns, width: fill, stack: across, gap: 0.3em}
  column: {in: columns, each: columns, width: fill, stack: down, gap: 0.2em}
  move_row: {in: column, each: moves, stack: across, gap: 0.45em}
  move_number: {in: move_row, width: 1.5em, text: "{number}", size: 0.78em, colour: muted, align: right, leading: 1.5, wrap: no,
                cases: {large_print: {width: 1.8em, leading: 1.2}}}
  move: {in: move_row, width: fill, text: "{move}", markup: yes, size: 0.95em, leading: 1.2}
  checkpoint: {in: run, when: picture, width: picture_width, stack: down, gap: 0.2em}
  checkpoint_caption: {in: checkpoint, text: "{picture_caption}", size: 0.75em, colour: muted, face: italic,
                       cases: {large_print: {face: regular}}}
  picture: {in: checkpoint, stack: down, drawing: picture}
  picture_line: {in: picture, repeat: "{picture_lines}", height: 2mm}

  jottings: {in: page, when: with_notes, height: fill, stack: down, cases: {deals: {height: 30%}}}
  jottings_heading: {in: jottings, text: !say book.notes, size: 1.2em, face: bold, colour: "{cloth}"}
  jottings_row: {in: jottings, repeat: "{note_lines}", height: fill}
  jottings_line: {in: jottings_row, bottom: 1pt, height: 0, shape: line, stroke: line, line: 0.4pt}

  # The footer is written last, so that it comes below whatever the page holds.
  space: {in: page, unless: [deals, record, book, with_notes], height: fill}
  footer: {in: page, unless: book, stack: across}
  source: {in: footer, width: fill, text: "printkit {version}", size: 0.75em, colour: muted,
           cases: {seed: {text: !say sheet.source_and_seed}}}
  page_number: {in: footer, text: "{page} / {pages}", size: 0.75em, colour: muted}

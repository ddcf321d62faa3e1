description: Puzzle, hint and solution pages. The layout of each kind of puzzle extends this one.
part: puzzles

words:
  rules: []

shapes:
  lozenge: M 50 0 L 100 50 L 50 100 L 0 50 Z

boxes:
  page:
    padding: 12mm 13mm 9mm 13mm
    stack: down
    gap: 0.9em
    cases:
      book: {padding: 0}
      large_print: {gap: 0.4em}

  # Above and below the puzzles
  title: {in: page, when: title, text: "{title}", height: 2em, size: 1.5em, leading: 1.1, face: semibold,
          colour: accent, align: centre, cases: {large_print: {size: 1em, height: auto}}}

  # A puzzle
  puzzles: {in: page, when: puzzles, height: fill, rows: 1, gap: 2.4em, cases: {two_up: {rows: 2}}}
  puzzle: {in: puzzles, each: puzzles, stack: down, gap: 0.9em,
           cases: {wide: {gap: 0.6em}, book: {gap: 0.5em}, large_print: {gap: 0.4em}}}
  divider: {in: puzzles, when: two_up, unless: book, top: 50%, height: 0, shape: line, stroke: line, line: 0.5pt,
            dash: 3pt 3pt}

  name_line: {in: puzzle, when: name_line, unless: wide, height: 1.9em, stack: across, gap: 0.6em, cases: {large_print: {height: 1.4em}}}
  name: {in: [name_line, side_name], text: Name, colour: muted, valign: bottom}
  name_blank: {in: [name_line, side_name], width: fill, bottom: 0.2em, height: 0, shape: line, stroke: line}
  date: {in: [name_line, side_date], text: Date, colour: muted, valign: bottom}
  date_blank: {in: [name_line, side_date], width: 22%, bottom: 0.2em, height: 0, shape: line, stroke: line,
               cases: {wide: {width: fill}}}

  example_heading: {in: puzzle, when: example, text: A worked example, size: 1.6em, face: bold, colour: accent,
                    cases: {large_print: {size: 1.1em}}}
  heading: {in: puzzle, unless: example, height: 3.3em, stack: across, gap: 0.9em,
            cases: {wide: {height: 2.3em, gap: 0.7em}, book: {height: 2.3em, gap: 0.6em},
                    large_print: {height: 1.8em, gap: 0.5em}}}
  number: {in: heading, text: "{number}", size: 66%, face: bold, colour: paper, fill: accent, radius: 16%,
           padding: 0 30%, align: centre, valign: middle, leading: 1, wrap: no,
           cases: {low_ink: {fill: null, stroke: accent, line: 1.25pt, colour: accent}}}
  kind: {in: heading, width: fill, text: "{kind}", size: 86%, face: bold, colour: accent, valign: middle, leading: 1,
         wrap: no}
  level: {in: heading, text: "{level}", size: 40%, face: semibold, colour: muted, valign: middle, leading: 1}
  meter: {in: heading, height: 36%, aspect: 4.45, stack: across, gap: 5%}
  meter_step: {in: meter, each: meter, aspect: 1, shape: lozenge, stroke: accent,
               cases: {reached: {fill: accent}}}

  body: {in: puzzle, height: fill, stack: down, gap: 1.1em,
         cases: {wide: {stack: across, gap: 1.4em}, large_print: {gap: 0.4em}}}
  board: {in: body, height: fill, min_height: 62%, padding: 1.6em 1.6em 0 1.6em,
          cases: {book: {},  # Later cases win, and a layout that extends this one keeps their order.
                  wide: {width: 59%, padding: 1.4em 0 0 1.4em}, large_print: {padding: 1.2em 1.2em 0 1.2em, min_height: 50%},
                  example: {min_height: 45%}, narrow: {padding: 1.2em 0 0 1.2em}, small: {width: 66%}}}
  panel: {in: body, stack: down, gap: 0.8em, cases: {wide: {padding: 1.4em 0 0 0}, large_print: {gap: 0.3em}}}
  side_name: {in: panel, when: [name_line, wide], height: 1.4em, stack: across, gap: 0.6em}
  side_date: {in: panel, when: [name_line, wide], height: 1.4em, stack: across, gap: 0.6em}
  notes: {in: panel, stack: across, gap: 1.8em,
          cases: {book: {gap: 1.2em}, wide: {stack: down, gap: 1em}, compact: {stack: down}, large_print: {stack: down, gap: 0.3em}}}

  tray: {in: notes, width: 57%, stack: down, gap: 0.35em,
         cases: {book: {width: 52%}, wide: {width: 100%}, compact: {width: 100%}, large_print: {width: 100%, gap: 0.1em}}}
  tray_heading: {in: tray, text: Cards to place, face: bold, colour: accent, size: 1.05em,
                 cases: {spares: {text: "Cards to place (some are left over)"}, large_print: {size: 1em}}}
  # A row for each suit where there is room, and otherwise one run of cards.
  suit: {in: tray, each: suits, unless: [compact, large_print], column_width: 3em, gap: 0.35em,
         cases: {wide: {column_width: 2.3em, gap: 0.25em}, book: {column_width: 2.4em, gap: 0.25em}}}
  run: {in: tray, when: compact, unless: large_print, column_width: 2.45em, gap: 0.3em}
  large_run: {in: tray, when: large_print, column_width: 2.1em, gap: 0.18em}
  card: {in: [suit, run, large_run], each: cards, min_height: 2.2em, text: "{card}", size: 1.4em, face: semibold,
         colour: "{suit}", stroke: line, line: 0.6pt, radius: 0.3em, align: centre, valign: middle, leading: 1, wrap: no,
         cases: {wide: {min_height: 1.9em, size: 1.15em}, book: {min_height: 1.8em, size: 1.2em},
                 large_print: {min_height: 1.35em, size: 1em, radius: 0.2em}}}

  rules: {in: notes, unless: compact, stack: down, gap: 0.35em, cases: {large_print: {gap: 0}}}
  rules_heading: {in: rules, unless: large_print, text: How to play, face: bold, colour: accent, size: 1.05em}
  rule: {in: rules, each: rules, text: "{item}", size: 1em, leading: 1.2,
         cases: {wide: {size: 0.9em}, book: {size: 0.92em}, large_print: {leading: 1.1}}}
  typing: {in: rules, when: fillable, size: 0.85em, colour: muted, leading: 1.2,
           text: "On screen, type the rank, then S, H, D or C: 10S is the ten of spades."}

  worked: {in: panel, when: example, stack: down, gap: 0.35em, cases: {large_print: {gap: 0.1em}}}

  # Hint and solution pages
  part: {in: page, unless: [puzzles, book], stack: across, gap: 1em}
  part_name: {in: part, text: Solutions, size: 2.4em, face: bold, colour: accent, leading: 1.1,
              cases: {hints: {text: Hints}, large_print: {size: 1.6em}}}
  part_note: {in: part, width: fill, text: Answers are in bold., colour: muted, align: right, valign: middle,
              cases: {hints: {text: "Read one at a time, then try again."}}}
  part_rule: {in: page, unless: [puzzles, book], height: 0, shape: line, stroke: accent, line: 1.25pt}

  hints: {in: page, when: hints, height: fill, stack: down, gap: 1.3em, cases: {large_print: {gap: 0.8em}}}
  hinted: {in: hints, each: hints, stack: down, gap: 0.3em}
  solutions: {in: page, when: solutions, height: fill, column_width: 18.5em, row_height: 18.5em, gap: 1.4em,
              cases: {book: {column_width: 15em, row_height: 16.4em, gap: 1.1em},
                      large_print: {column_width: 14.2em, row_height: 16.5em, gap: 0.6em}}}
  solution: {in: solutions, each: solutions, aspect: 0.93, valign: top, stack: down, gap: 0.1em}

  caption: {in: [hinted, solution], stack: across, gap: 0.5em, link: "{puzzle_link}",
            cases: {solved: {padding: 0 0 0 1.1em}}}
  caption_name: {in: caption, text: "{kind} {number}", size: 1.15em, face: bold, colour: accent, valign: bottom,
                 cases: {book: {size: 1em}, large_print: {size: 1em}}}
  caption_note: {in: caption, width: fill, text: "{level}", size: 0.9em, leading: 1.45, colour: muted, valign: bottom,
                 wrap: no,
                 cases: {book: {text: "page {puzzle_page}", leading: 1.35}, solved: {align: right},
                         large_print: {leading: 1.25}}}
  hint: {in: [hinted, worked], each: steps, stack: across, gap: 0.5em}
  hint_number: {in: hint, width: 1.1em, text: "{n}", face: bold, colour: muted, align: right}
  hint_text: {in: hint, width: fill, text: "{item}"}
  carry_on: {in: worked, text: "Those cards are ringed on the grid. Cross them off, and carry on in the same way.",
             unless: narrow, face: italic, colour: muted}
  solution_board: {in: solution, height: fill, padding: 1.1em 0 0 1.1em}

  # The grid, for puzzles and solutions alike
  grid: {in: [board, solution_board], aspect: 1, stack: down, stroke: ink, line: 1.75pt,
         cases: {wide: {valign: top}, solved: {line: 1pt, valign: top, align: left}}}
  letters: {in: grid, bottom: 100%, height: 1.6em, stack: across,
            cases: {solved: {height: 1.1em}, large_print: {height: 1.2em}}}
  letter: {in: letters, each: columns, width: fill, text: "{label}", face: semibold, colour: muted, align: centre,
           valign: middle, leading: 1, cases: {solved: {size: 0.7em, face: regular}}}
  row: {in: grid, each: rows, height: fill, stack: across}
  row_label: {in: row, right: 100%, width: 1.6em, text: "{label}", face: semibold, colour: muted, align: centre,
              valign: middle, leading: 1,
              cases: {solved: {width: 1.1em, size: 0.7em, face: regular}, large_print: {width: 1.1em}}}
  cell: {in: row, each: cells, width: fill, stroke: muted, line: 0.6pt, text: "{card}", size: 40%, face: semibold,
         colour: "{suit}", align: centre, valign: middle, leading: 1, wrap: no, field: "{field}",
         cases: {given: {fill: tint}, solved: {face: regular, size: 43%, line: 0.4pt}, answer: {face: black}}}
  ring: {in: cell, when: [example, answer], left: 6%, right: 6%, top: 6%, bottom: 6%, radius: 20%, stroke: accent, line: 1.5pt}

  reference: {in: puzzle, when: book, unless: example, stack: across, gap: 1em}
  hint_reference: {in: reference, when: hint_page, text: "Hints on page {hint_page}", size: 0.85em, face: italic,
                   colour: muted, link: "{hint_link}"}
  reference_space: {in: reference, width: fill}
  solution_reference: {in: reference, text: "Solution on page {solution_page}", size: 0.85em, face: italic,
                       colour: muted, link: "{solution_link}"}

  footer: {in: page, unless: book, stack: across}
  source: {in: footer, width: fill, text: "printkit {version}", size: 0.75em, colour: muted,
           cases: {seed: {text: "printkit {version} · seed {seed}"}}}
  page_number: {in: footer, text: "{page} / {pages}", size: 0.75em, colour: muted}

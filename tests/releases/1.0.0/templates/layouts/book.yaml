description: The pages of a book around its puzzles, from the title page to the notes.
extends: book-cover

words:
  contents_title: Contents
  introduction_title: Introduction
  lesson_title: How to play
  hints_title: Hints
  hints_note: "Read one at a time, then try again."
  solutions_title: Solutions
  solutions_note: The answers are in bold.
  one_puzzle: Puzzle
  many_puzzles: Puzzles

boxes:
  page: {unless: [ground, cover, back_cover, spine, barcode, blank], stack: down, gap: 1.1em,
         cases: {large_print: {gap: 0.4em}}}

  # The running head, with the page number at its outer end
  head: {in: page, unless: [title_page, imprint, opener], height: 1.5em, stack: across, gap: 1em,
         cases: {large_print: {height: 1.3em}}}
  left_number: {in: head, when: verso, width: 3.2em, text: "{page}", face: bold, colour: accent, size: 0.95em, leading: 1.1}
  head_text: {in: head, width: fill, text: "{head}", colour: muted, size: 0.95em, leading: 1.1, wrap: no,
              cases: {verso: {align: right}}}
  right_number: {in: head, unless: verso, width: 3.2em, text: "{page}", face: bold, colour: accent, size: 0.95em,
                 leading: 1.1, align: right}
  head_rule: {in: head, left: 0, right: 0, bottom: 0, height: 0, shape: line, stroke: line, line: 0.5pt}

  body: {in: page, when: sheet, height: fill, drawing: body}

  # Pages of text
  heading: {in: page, when: heading, unless: opener, text: "{heading}", size: 2.4em, face: bold, colour: accent,
            leading: 1.1, padding: 1em 0 0.2em 0, cases: {large_print: {size: 1.5em, padding: 0.3em 0}}}
  prose: {in: page, when: prose, stack: down, gap: 0.35em}
  paragraph: {in: prose, each: paragraphs, stack: across, gap: 0.7em, padding: 0 0 0.5em 0,
              cases: {defined: {padding: 0}, large_print: {padding: 0, gap: 0.4em}}}
  bullet: {in: paragraph, when: rule, width: 0.6em, top: 0.45em, height: 0.6em, shape: lozenge, fill: accent}
  term: {in: paragraph, when: defined, width: 9.5em, text: "{term}", face: bold, colour: accent, size: 1.05em,
         cases: {large_print: {width: 8.2em, size: 1em}}}
  words: {in: paragraph, width: fill, text: "{text}", size: 1.15em, leading: 1.33,
          cases: {defined: {size: 1.05em, leading: 1.25}, large_print: {size: 1em, leading: 1.25}}}

  contents: {in: page, when: contents, stack: down, gap: 0.7em, cases: {large_print: {gap: 0.4em}}}
  entry: {in: contents, each: rows, stack: across, gap: 1em, padding: 0 0 0.6em 0, link: "{link}",
          cases: {large_print: {padding: 0 0 0.3em 0}}}
  entry_name: {in: entry, width: fill, text: "{chapter}", size: 1.25em,
               cases: {detail: {face: semibold}, large_print: {size: 1em}}}
  entry_detail: {in: entry, unless: large_print, text: "{detail}", colour: muted, leading: 1.56}
  entry_page: {in: entry, width: 3em, text: "{start}", size: 1.25em, face: bold, colour: accent, align: right,
               cases: {large_print: {size: 1em}}}
  entry_rule: {in: entry, left: 0, right: 0, bottom: -0.6em, height: 0, shape: line, stroke: line, line: 0.5pt,
               dash: 1pt 2pt, cases: {large_print: {bottom: -0.3em}}}

  notes_heading: {in: page, when: notes, text: Notes, size: 1.6em, face: bold, colour: accent, padding: 0.6em 0 0 0}
  notes: {in: page, when: notes, height: fill, columns: 1}
  notes_row: {in: notes, repeat: 20}
  notes_line: {in: notes_row, bottom: 1pt, height: 0, shape: line, stroke: line, line: 0.4pt}

  # The title page, and the page that opens a section
  title_page: {in: page, when: title_page, height: fill, padding: 8% 4%, stack: down, gap: 1.6em}
  title: {in: title_page, height: 38%, text: "{title}", size: 3.8em, face: black, colour: accent, align: centre,
          valign: bottom, leading: 1.05, cases: {large_print: {size: 3em}}}
  opener: {in: page, when: opener, height: fill, padding: 8% 4%, stack: down, gap: 1.4em}
  opener_name: {in: opener, height: 42%, text: "{heading}", size: 4em, face: black, colour: accent, align: centre,
                valign: bottom, leading: 1.05, cases: {large_print: {size: 3em}}}
  ornament: {in: [title_page, opener], height: 1.8em, stack: across, gap: 0.5em, align: centre}
  ornament_left: &ornament_rule {in: ornament, width: 18%, height: 0, shape: line, stroke: highlight, line: 1pt}
  spade: &suit {in: ornament, text: ♠, colour: spades, size: 1.7em, leading: 1, valign: middle}
  heart: {<<: *suit, text: ♥, colour: hearts}
  club: {<<: *suit, text: ♣, colour: clubs}
  diamond: {<<: *suit, text: ♦, colour: diamonds}
  ornament_right: *ornament_rule
  subtitle: {in: title_page, height: fill, text: "{subtitle}", size: 1.5em, align: centre, cases: {large_print: {size: 1.1em}}}
  author: {in: title_page, height: 12%, text: "{author}", size: 1.6em, face: semibold, align: centre, valign: bottom}
  opener_level: {in: opener, when: level, text: "{level}", size: 2.2em, face: semibold, align: centre, leading: 1,
                 cases: {large_print: {size: 1.6em}}}
  opener_meter: {in: opener, when: level, height: 1.3em, stack: across, gap: 0.3em, align: centre}
  opener_step: {in: opener_meter, each: meter, aspect: 1, shape: lozenge, stroke: accent, cases: {reached: {fill: accent}}}
  opener_detail: {in: opener, text: "{detail}", size: 1.2em, colour: muted, align: centre}

  imprint: {in: page, when: imprint, height: fill, stack: down, gap: 0.7em, valign: bottom}
  imprint_title: {in: imprint, text: "{title}", face: semibold}
  copyright: {in: imprint, when: copyright, text: "{copyright}", size: 0.9em}
  isbn: {in: imprint, when: isbn, text: "ISBN {isbn}", size: 0.9em}
  promise: {in: imprint, text: Every puzzle in this book has exactly one solution., size: 0.9em}
  made_with: {in: imprint, text: "Made with printkit {version}, seed {seed}.", size: 0.9em, colour: muted}

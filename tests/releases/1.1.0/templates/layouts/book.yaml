words_from: layouts/book  # Words that you leave unchanged follow the run's language.
description: The pages of a book around its puzzles, from the title page to the notes.
extends: book-cover

words:
  contents_title: Contents
  introduction_title: Introduction
  lesson_heading: "How to play {kind}"
  lesson_entry: "Lesson: {subject}"
  hints_title: Hints
  hints_note: "They say where to look, and leave the rest to you."
  solutions_title: Solutions
  solutions_note: The answers are in bold.
  puzzle_name: "Puzzle {number}"
  puzzle_range: "Puzzles {first}–{last}"
  sized_title: "{kind} {size}×{size}"
  level_title: "{kind}: {level}"
  one_grid: "Grids of {smallest}×{smallest}"
  grid_range: "Grids from {smallest}×{smallest} to {largest}×{largest}"
  easy_note: Find a cell that only one card fits.
  medium_note: "Take a card, and ask where it could go."
  hard_note: "Pencil in what each cell could hold, and see what that rules out."
  expert_note: "Try a card in your head, and follow it until something breaks."
  beyond_note: No lesson is enough for these.
  about_author_title: About the author
  also_by_title: "Also by {author}"
  other_books_title: More books
  # If you change one of these, it opens lesson_heading, puzzle_name or puzzle_range.
  lesson_title: How to play
  one_puzzle: Puzzle
  many_puzzles: Puzzles

boxes:
  page: {unless: [ground, cover, back_cover, spine, barcode, blank], stack: down, gap: 1.1em,
         cases: {large_print: {gap: 0.4em}}}

  # The running head, with the page number at its outer end
  head: {in: page, unless: [title_page, imprint, opener, dedication], height: 1.5em, stack: across, gap: 1em,
         cases: {large_print: {height: 1.3em}}}
  left_number: {in: head, when: verso, width: 3.2em, text: "{page}", face: bold, colour: accent, size: 0.95em, leading: 1.1}
  head_text: {in: head, width: fill, text: "{head}", colour: muted, size: 0.95em, leading: 1.1, wrap: no,
              cases: {verso: {align: right}}}
  right_number: {in: head, unless: verso, width: 3.2em, text: "{page}", face: bold, colour: accent, size: 0.95em,
                 leading: 1.1, align: right}
  head_rule: {in: head, left: 0, right: 0, bottom: 0, height: 0, shape: line, stroke: line, line: 0.5pt}

  body: {in: page, when: sheet, height: fill, drawing: body}

  # Pages of text
  heading: {in: page, when: heading, unless: opener, text: "{heading}", size: 2.2em, face: black, colour: accent,
            leading: 1.1, padding: 1.6em 0 0.4em 0, cases: {large_print: {size: 1.5em, padding: 0.3em 0}}}
  heading_rule: {in: heading, left: 0, right: 0, bottom: -0.35em, height: 0, shape: line, stroke: highlight, line: 2pt,
                 cases: {large_print: {bottom: -0.2em}}}
  prose: {in: page, when: prose, stack: down, gap: 0.35em, cases: {dedication: {height: 62%, padding: 0 10%, valign: middle}}}
  paragraph: {in: prose, each: paragraphs, stack: across, gap: 0.7em, padding: 0 0 0.6em 0,
              cases: {defined: {padding: 0}, large_print: {padding: 0, gap: 0.4em}}}
  bullet: {in: paragraph, when: rule, width: 0.6em, top: 0.45em, height: 0.6em, shape: lozenge, fill: accent}
  term: {in: paragraph, when: defined, width: 9.5em, text: "{term}", face: bold, colour: accent, size: 1.05em,
         cases: {large_print: {width: 8.2em, size: 1em}}}
  words: {in: paragraph, width: fill, text: "{text}", size: 1.2em, leading: 1.38,
          cases: {defined: {size: 1.05em, leading: 1.25}, dedication: {size: 1.35em, face: italic, align: centre},
                  large_print: {size: 1em, leading: 1.25}}}

  contents: {in: page, when: contents, stack: down, gap: 0.7em, cases: {large_print: {gap: 0.4em}}}
  entry: {in: contents, each: rows, stack: across, gap: 1em, padding: 0 0 0.6em 0, link: "{link}",
          cases: {minor: {padding: 0 0 0.6em 1.4em}, large_print: {padding: 0 0 0.3em 0}}}
  entry_name: {in: entry, width: fill, text: "{chapter}", size: 1.25em,
               cases: {detail: {face: semibold}, minor: {size: 1.05em, face: italic}, large_print: {size: 1em}}}
  entry_detail: {in: entry, when: detail, unless: large_print, text: "{detail}", colour: muted, leading: 1.56}
  entry_page: {in: entry, width: 3em, text: "{start}", size: 1.25em, face: bold, colour: accent, align: right,
               cases: {minor: {size: 1.05em, face: regular}, large_print: {size: 1em}}}
  entry_rule: {in: entry, left: 0, right: 0, bottom: -0.6em, height: 0, shape: line, stroke: line, line: 0.5pt,
               dash: 1pt 2pt, cases: {large_print: {bottom: -0.3em}}}

  notes_heading: {in: page, when: notes, text: Notes, size: 1.6em, face: black, colour: accent, padding: 0.6em 0 0 0}
  notes: {in: page, when: notes, height: fill, columns: 1}
  notes_row: {in: notes, repeat: 20}
  notes_line: {in: notes_row, bottom: 1pt, height: 0, shape: line, stroke: line, line: 0.4pt}

  # The title page, and the page that opens a section
  title_page: {in: page, when: title_page, height: fill, padding: 8% 4%, stack: down, gap: 1.6em}
  title: {in: title_page, height: 38%, text: "{title}", size: 4.8em, face: black, colour: accent, align: centre,
          valign: bottom, leading: 1.05, cases: {large_print: {size: 3em}}}
  opener: {in: page, when: opener, height: fill, padding: 8% 4%, stack: down, gap: 1.4em, cases: {large_print: {gap: 0.7em}}}
  opener_name: {in: opener, height: 34%, text: "{heading}", size: 4em, face: black, colour: accent, align: centre,
                valign: bottom, leading: 1.05, cases: {ticks: {height: 26%}, large_print: {size: 3em}}}
  ornament: {in: [title_page, opener], height: 1.8em, stack: across, gap: 0.5em, align: centre}
  ornament_left: &ornament_rule {in: ornament, width: 18%, height: 0, shape: line, stroke: highlight, line: 1pt}
  spade: &suit {in: ornament, text: ♠, colour: spades, size: 1.7em, leading: 1, valign: middle}
  heart: {<<: *suit, text: ♥, colour: hearts}
  club: {<<: *suit, text: ♣, colour: clubs}
  diamond: {<<: *suit, text: ♦, colour: diamonds}
  ornament_right: *ornament_rule
  subtitle: {in: title_page, height: fill, text: "{subtitle}", size: 1.5em, align: centre, cases: {large_print: {size: 1.1em}}}
  volume: {in: title_page, before: subtitle, when: volume, text: "Volume {volume}", size: 2em, face: bold, colour: accent,
           align: centre, cases: {large_print: {size: 1.4em}}}
  author: {in: title_page, height: 12%, text: "{author}", size: 1.6em, face: semibold, align: centre, valign: bottom}
  opener_level: {in: opener, when: level, text: "{level}", size: 2.2em, face: semibold, align: centre, leading: 1,
                 cases: {large_print: {size: 1.6em}}}
  opener_meter: {in: opener, when: level, height: 1.3em, stack: across, gap: 0.3em, align: centre}
  opener_step: {in: opener_meter, each: meter, aspect: 1, shape: lozenge, stroke: accent, cases: {reached: {fill: accent}}}
  opener_note: {in: opener, when: note, left: 10%, right: 10%, text: "{note}", size: 1.35em, face: italic, align: centre,
                cases: {large_print: {size: 1em}}}
  opener_detail: {in: opener, text: "{detail}", size: 1.2em, colour: muted, align: centre,
                  cases: {grids: {text: "{detail}\n{grids}"}, large_print: {size: 1em}}}
  opener_space: {in: opener, height: fill}
  opener_typing: {in: opener, when: fillable, colour: muted, align: centre, text: "{typing_advice}"}
  progress: {in: opener, when: ticks, stack: down, gap: 0.8em, padding: 1.2em, stroke: line, radius: 0.8em,
             cases: {large_print: {gap: 0.4em, padding: 0.6em}}}
  progress_heading: {in: progress, text: Cross off each one that you solve, face: bold, colour: accent, size: 1.1em,
                     cases: {large_print: {size: 1em}}}
  ticks: {in: progress, column_width: 2.6em, gap: 0.5em}
  tick: {in: ticks, each: ticks, aspect: 1, shape: ellipse, stroke: accent, text: "{item}", face: semibold, colour: accent,
         size: 1.1em, align: centre, valign: middle, leading: 1, wrap: no}

  imprint: {in: page, when: imprint, height: fill, stack: down, gap: 0.7em, valign: bottom}
  imprint_title: {in: imprint, text: "{title}", face: semibold}
  copyright: {in: imprint, when: copyright, text: "{copyright}", size: 0.9em}
  isbn: {in: imprint, when: isbn, text: "ISBN {isbn}", size: 0.9em}
  promise: {in: imprint, text: Every puzzle in this book has exactly one solution., size: 0.9em}
  made_with: {in: imprint, when: made_with, text: "Made with printkit {version}, seed {seed}.", size: 0.9em, colour: muted}

# A layout for a page of a book, or a piece of its cover is given:
#   low_ink (flag): the theme asks for outlines in place of solid areas
#   large_print (flag): the theme is for large print
#   ground (flag): the colour under a cover is being drawn
#   cover (flag): the front cover is being drawn
#   back_cover (flag): the back cover
#   spine (flag): the spine
#   reads_up (flag): the language letters a spine from bottom to top
#   barcode (flag): the space for a barcode
#   title_page (flag): the title page
#   imprint (flag): the page behind the title page
#   contents (flag): a page of the contents
#   prose (flag): a page of text
#   opener (flag): the page that opens a chapter
#   sheet (flag): a page of puzzles, hints or solutions
#   notes (flag): a page for notes
#   blank (flag): an empty page
#   verso (flag): the page is a left-hand one
#   framed (flag): the cover stops short of the paper's edge
#   wrapped (flag): the cover wraps round the spine
#   over_picture (flag): the user's picture fills this piece of the cover
#   cramped (flag): the cover did not fit, and is being tried again without what it can spare
#   bare (flag): it still did not fit, and is being tried without a puzzle
#   signed (flag): the cover names an author or a volume
#   single (flag): the book has one puzzle
#   dedication (flag): the page of text is the dedication
#   made_with (flag): the book says what made it
#   fillable (flag): its puzzles can be filled in on screen
#   {level}: the level's name
#   {title}: the book's title
#   {subtitle}: its subtitle
#   {volume}: its number in a series
#   {count}: how many puzzles it has, on the cover
#   {counted}: that number with its noun
#   {under_count}: that noun alone
#   {levels}: their levels, on the cover
#   {kind}: the kind of the back's puzzle
#   {aim}: what to do in it
#   {worked}: the card that is placed in it already, if any
#   {summary}: both of those in one line
#   {author}: its author
#   {copyright}: its copyright notice
#   {isbn}: its ISBN
#   {picture}: the file of the cover's picture
#   {typing_advice}: how to type a card, if its puzzles can be filled in
#   {seed}: the seed that chose its puzzles
#   {version}: the version of printkit
#   {page}: the number of this page
#   {head}: its running head
#   {heading}: the heading of its chapter, on the chapter's first page
#   {detail}: the line under the heading of an opener
#   {note}: a sentence on the level, on an opener
#   {grids}: the sizes of its grids, if some are small
#   body (drawing): the puzzles, lesson, hints or solutions of a sheet
#   meter (list): one step for each level
#       reached (flag): the puzzle is at least this hard
#   rows (list): the rows of the contents
#       minor (flag): the row is for a lesson within a chapter
#       {chapter}: the chapter's title
#       {detail}: which puzzles it holds
#       {start}: its first page
#       {link}: that page again, if the book has links
#   paragraphs (list): the paragraphs of a page of text
#       plain (flag): the paragraph is running text
#       rule (flag): it is a rule
#       subheading (flag): it is a subheading
#       defined (flag): it defines a term
#       {text}: its text
#       {term}: the term that it defines
#   blurb (list): the paragraphs on the back cover
#       plain (flag): the paragraph is running text
#       rule (flag): it is a rule
#       subheading (flag): it is a subheading
#       defined (flag): it defines a term
#       {text}: its text
#       {term}: the term that it defines
#   ticks (list): the numbers of an opener's puzzles
#   grid (list): the rows of the puzzle that this side of the cover shows
#       {clue}: what the row's clue means
#       cells (list): its cells
#           given (flag): the card is printed in the puzzle
#           answer (flag): it is pencilled in
#           next (flag): the pencil rests on it
#           {card}: the card
#           {rank}: its rank
#           {pip}: its suit's sign
#           {suit}: its suit's colour
#   column_clues (list): the columns of that puzzle, if they have clues
#       {clue}: what the column's clue means
#   to_place (list): the cards to place in the back's puzzle
#       answer (flag): it is the worked one
#       {card}: the card
#       {rank}: its rank
#       {pip}: its suit's sign
#       {suit}: its suit's colour
#   in_brief (list): the rules of that puzzle
#   hand_1 (list): a card still to place in the front's puzzle, if there is one
#       {card}: the card
#       {rank}: its rank
#       {pip}: its suit's sign
#       {suit}: its suit's colour
#   hand_2 (list): a second
#       {card}: the card
#       {rank}: its rank
#       {pip}: its suit's sign
#       {suit}: its suit's colour
#   hand_3 (list): a third
#       {card}: the card
#       {rank}: its rank
#       {pip}: its suit's sign
#       {suit}: its suit's colour
#   hand_4 (list): a fourth
#       {card}: the card
#       {rank}: its rank
#       {pip}: its suit's sign
#       {suit}: its suit's colour

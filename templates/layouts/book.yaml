description: The pages of a book around its puzzles, from the title page to the notes.
extends: book-cover

words:
  contents_title: !say book.contents
  introduction_title: !say book.introduction
  lesson_heading: !say book.how_to_play
  lesson_entry: !say book.lesson_entry
  hints_title: !say book.hints
  hints_note: !say book.hints_note
  solutions_title: !say book.solutions
  solutions_note: !say book.solutions_note
  puzzle_name: !say book.puzzle_name
  puzzle_range: !say book.puzzle_range
  sized_title: !say book.sized_title
  level_title: !say book.level_title
  one_grid: !say book.one_grid
  grid_range: !say book.grid_range
  easy_note: !say book.easy_note
  medium_note: !say book.medium_note
  hard_note: !say book.hard_note
  expert_note: !say book.expert_note
  beyond_note: !say book.beyond_note
  about_author_title: !say book.about_author
  also_by_title: !say book.also_by
  other_books_title: !say book.other_books
  key_title: !say classes.key
  # If you change one of these, it opens lesson_heading, puzzle_name or puzzle_range.
  lesson_title: !say book.how_to_play_alone
  one_puzzle: !say book.one_puzzle
  many_puzzles: !say book.many_puzzles

shapes:
  emblem_spade: M 50 0 C 62 22 100 36 100 60 C 100 82 70 88 55 72 Q 57 90 68 100 H 32 Q 43 90 45 72 C 30 88 0 82 0 60 C 0 36 38 22 50 0 Z
  emblem_heart: M 50 100 C 38 76 0 56 0 28 C 0 -6 42 -10 50 24 C 58 -10 100 -6 100 28 C 100 56 62 76 50 100 Z
  emblem_diamond: M 50 0 L 89 50 L 50 100 L 11 50 Z
  emblem_flower: M 32.4 29.7 A 19.5 19.5 0 1 1 67.6 29.7 A 19.5 19.5 0 1 1 78.5 63.3 A 19.5 19.5 0 1 1 50 84 A 19.5 19.5 0 1 1 21.5 63.3 A 19.5 19.5 0 1 1 32.4 29.7 Z
  emblem_drop: M 50 0 C 60 22 86 41 86 64 A 36 36 0 0 1 14 64 C 14 41 40 22 50 0 Z
  emblem_star: M 50 2 L 65.3 33.5 L 100 38.3 L 74.7 62.5 L 80.9 97 L 50 80.5 L 19.1 97 L 25.3 62.5 L 0 38.3 L 34.7 33.5 Z
  emblem_hook: M 8 30 C 8 -8 92 -10 92 30 C 92 58 50 56 50 86 V 100

lengths:
  prose_heading_size: {usual: 1.45em, large_print: 1.2em}

boxes:
  page: {unless: [ground, cover, back_cover, spine, barcode, blank], stack: down, gap: 1.1em,
         cases: {large_print: {gap: 0.4em}}}

  # The running head, with the page number at its outer end
  head: {in: page, unless: [title_page, imprint, opener, dedication, key], height: 1.5em, stack: across, gap: 1em,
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
  prose: {in: page, when: prose, stack: down, gap: 0.35em,
          cases: {large_print: {gap: 0.6em, padding: 0.4em 0 0 0}, dedication: {height: 62%, padding: 0 10%, valign: middle}}}
  paragraph: {in: prose, each: paragraphs, stack: across, gap: 0.7em, padding: 0 0 0.6em 0,
              cases: {defined: {padding: 0}, large_print: {padding: 0, gap: 0.4em}, subheading: {padding: 0.7em 0 0 0}}}
  bullet: {in: paragraph, when: rule, width: 0.6em, top: 0.45em, height: 0.6em, shape: lozenge, fill: accent}
  term: {in: paragraph, when: defined, width: 9.5em, text: "{term}", face: bold, colour: accent, size: 1.05em,
         cases: {large_print: {width: 8.2em, size: 1em}}}
  words: {in: paragraph, width: fill, text: "{text}", size: 1.2em, leading: 1.38,
          cases: {defined: {size: 1.05em, leading: 1.25}, dedication: {size: 1.35em, face: italic, align: centre},
                  large_print: {size: 1em, leading: 1.25}, subheading: {size: prose_heading_size, colour: accent, leading: 1.15}}}

  contents: {in: page, when: contents, stack: down, gap: 0.7em, padding: 0.5em 0 0 0,
             cases: {large_print: {gap: 0.4em, padding: 0}, airy: {gap: 1.2em}}}
  entry: {in: contents, each: rows, stack: across, gap: 1em, padding: 0 0 0.6em 0, link: "{link}",
          cases: {minor: {padding: 0 0 0.6em 1.4em}, large_print: {padding: 0 0 0.3em 0}}}
  entry_name: {in: entry, width: fill, text: "{chapter}", size: 1.25em,
               cases: {detail: {face: semibold}, minor: {size: 1.05em, face: italic},
                       large_print: {size: 1em, face: regular}}}
  entry_detail: {in: entry, when: detail, unless: large_print, text: "{detail}", colour: muted, leading: 1.56}
  entry_page: {in: entry, width: 3em, text: "{start}", size: 1.25em, face: bold, colour: accent, align: right,
               cases: {minor: {size: 1.05em, face: regular}, large_print: {size: 1em}}}
  entry_rule: {in: entry, left: 0, right: 0, bottom: -0.6em, height: 0, shape: line, stroke: line, line: 0.5pt,
               dash: 1pt 2pt, cases: {large_print: {bottom: -0.3em}}}

  tailpiece: {in: page, when: tailpiece, height: fill, min_height: 10em}
  tailpiece_room: {in: tailpiece, height: 10em}

  # A class's answer key: a column for each group, and a row for each day
  key_top: {in: page, when: key, stack: across, gap: 1em}
  key_name: {in: key_top, text: "{key_title}", size: 2.2em, face: black, colour: accent, leading: 1.1,
             cases: {large_print: {size: 1.3em}}}
  key_of: {in: key_top, width: fill, text: "{title}", size: 1.2em, colour: muted, align: right, valign: middle,
           cases: {volume: {text: !say classes.week_title}, large_print: {size: 1em}}}
  key: {in: page, when: key, height: fill, stack: down, gap: 0.5em}
  key_groups: {in: key, stack: across, gap: 0.8em, padding: 0 0 0 2.8em}
  key_group: {in: key_groups, each: groups, width: fill, stack: across, gap: 0.6em, padding: 0.4em 0.7em, fill: tint,
              radius: 0.5em}
  key_symbol: {in: key_group, text: "{symbol}", size: 2em, colour: accent, valign: middle, leading: 1,
               cases: {large_print: {size: 1.2em}}}
  key_about: {in: key_group, width: fill, stack: down, valign: middle}
  key_group_name: {in: key_about, when: group, text: "{group}", face: bold}
  key_detail: {in: key_about, text: "{detail}", face: semibold}
  key_copies: {in: key_about, when: copies, text: "{copies}", colour: muted}
  key_row: {in: key, each: days, height: fill, min_height: 10.5em, stack: across, gap: 0.8em}
  key_day: {in: key_row, width: 2em, fill: tint, radius: 0.5em}
  key_day_name: {in: key_day, turn: -90, text: "{day}", size: 1.2em, face: bold, colour: accent, align: centre,
                 valign: middle, leading: 1, cases: {large_print: {size: 1em}}}
  key_answer: {in: key_row, each: answers, width: fill, stack: across, gap: 0.2em, cases: {large_print: {stack: down}}}
  key_solution: {in: key_answer, when: solution, width: fill, drawing: solution, cases: {large_print: {height: fill}}}
  key_caption_room: {in: key_answer, unless: large_print, width: 1.1em}
  key_caption: {in: key_caption_room, turn: -90, text: "{caption}", size: 0.8em, colour: muted, align: right, leading: 1,
                padding: 0 1.2em 0 0}
  key_caption_above: {in: key_answer, before: key_solution, when: large_print, text: "{caption}", align: centre}
  key_source: {in: page, when: [key, made_with], text: !say book.made_with, size: 0.8em, colour: muted}

  notes_heading: {in: page, when: notes, text: !say book.notes, size: 1.6em, face: black, colour: accent, padding: 0.6em 0 0 0}
  notes: {in: page, when: notes, height: fill, columns: 1}
  notes_row: {in: notes, repeat: 20}
  notes_line: {in: notes_row, bottom: 1pt, height: 0, shape: line, stroke: line, line: 0.4pt}

  # The title page, and the page that opens a section
  title_page: {in: page, when: title_page, height: fill, padding: 8% 7%, stack: down, gap: 1.6em, stroke: accent, line: 1.5pt,
               radius: 0.8em, cases: {large_print: {gap: 0.8em}}}
  title_emblem: {in: title_page, unless: large_print, height: 30%, padding: 12% 0 0 0}
  title: {in: title_page, height: 24%, text: "{title}", size: 4.8em, face: black, colour: accent, align: centre,
          valign: bottom, leading: 1.05, cases: {large_print: {height: 38%, size: 3em}}}
  opener: {in: page, when: opener, height: fill, padding: 7% 6%, stack: down, gap: 1.2em, stroke: accent, line: 1.5pt,
           radius: 0.8em, cases: {large_print: {gap: 0.7em}}}
  opener_top: {in: opener, when: emblem, height: fill}
  opener_emblem: {in: opener, when: emblem, height: 27%, cases: {ticks: {height: 21%}}}
  opener_name: {in: opener, height: 34%, text: "{heading}", size: 4em, face: black, colour: accent, align: centre,
                valign: bottom, leading: 1.05,
                cases: {ticks: {height: 26%}, emblem: {height: auto, size: 3.4em}, large_print: {size: 3em}}}

  # Three cards and an unknown one, fanned about a point below them
  emblem_room: {in: [title_emblem, opener_emblem, tailpiece_room], bottom: 4%, height: 80%}
  emblem: {in: emblem_room, aspect: 1.7}
  emblem_arm_1: &arm {in: emblem, width: 35%, top: 3%, height: 290%, turn: -21}
  emblem_arm_2: {<<: *arm, turn: -7}
  emblem_arm_3: {<<: *arm, turn: 7}
  emblem_arm_4: {<<: *arm, turn: 21}
  emblem_card_1: &emblem_card {in: emblem_arm_1, top: 0, aspect: 0.714, fill: paper, stroke: accent, line: 1pt, radius: 10%}
  emblem_card_2: {<<: *emblem_card, in: emblem_arm_2}
  emblem_card_3: {<<: *emblem_card, in: emblem_arm_3}
  emblem_card_4: {<<: *emblem_card, in: emblem_arm_4, fill: tint}
  emblem_pip_1: &pip {in: emblem_card_1, left: 10%, top: 8%, width: 30%, aspect: 1,
                      shape: "emblem_{spades_shape}", fill: "{spades_colour}"}
  emblem_pip_2: {<<: *pip, in: emblem_card_2, shape: "emblem_{hearts_shape}", fill: "{hearts_colour}",
                 cases: &hollow {one_ink: {fill: paper, stroke: ink, line: 1pt}}}
  emblem_pip_3: {<<: *pip, in: emblem_card_3, shape: "emblem_{diamonds_shape}", fill: "{diamonds_colour}",
                 cases: *hollow}
  emblem_hook: {in: emblem_card_4, top: 25%, width: 40%, height: 34%, shape: emblem_hook, stroke: accent, line: 11%}
  emblem_dot: {in: emblem_card_4, top: 66%, width: 15%, aspect: 1, shape: ellipse, fill: accent}

  ornament: {in: [title_page, opener], height: 1.8em, stack: across, gap: 0.5em, align: centre}
  ornament_left: &ornament_rule {in: ornament, width: 18%, height: 0, shape: line, stroke: highlight, line: 1pt}
  spade: &suit {in: ornament, text: "{spades_symbol}", colour: "{spades_colour}", size: 1.7em, leading: 1, valign: middle}
  heart: {<<: *suit, text: "{hearts_symbol}", colour: "{hearts_colour}"}
  club: {<<: *suit, text: "{clubs_symbol}", colour: "{clubs_colour}"}
  diamond: {<<: *suit, text: "{diamonds_symbol}", colour: "{diamonds_colour}"}
  ornament_right: *ornament_rule
  subtitle: {in: title_page, height: fill, text: "{subtitle}", size: 1.5em, align: centre, cases: {large_print: {size: 1.1em}}}
  volume: {in: title_page, before: subtitle, when: volume, text: !say book.volume, size: 2em, face: bold, colour: accent,
           align: centre, cases: {large_print: {size: 1.4em}}}
  author: {in: title_page, height: 9%, text: "{author}", size: 1.6em, face: semibold, align: centre, valign: bottom,
           cases: {large_print: {height: 16%}}}
  opener_level: {in: opener, when: level, text: "{level}", size: 2.2em, face: semibold, align: centre, leading: 1,
                 cases: {large_print: {size: 1.6em}}}
  opener_meter: {in: opener, when: level, height: 1.3em, stack: across, gap: 0.3em, align: centre}
  opener_step: {in: opener_meter, each: meter, aspect: 1, shape: lozenge, stroke: accent, cases: {reached: {fill: accent}}}
  opener_note: {in: opener, when: note, left: 10%, right: 10%, text: "{note}", size: 1.35em, face: italic, align: centre,
                cases: {large_print: {size: 1em, face: regular}}}
  opener_detail: {in: opener, text: "{detail}", size: 1.2em, colour: muted, align: centre,
                  cases: {grids: {text: "{detail}\n{grids}"}, large_print: {size: 1em}}}
  opener_space: {in: opener, height: fill}
  opener_typing: {in: opener, when: fillable, colour: muted, align: centre, text: "{typing_advice}"}
  progress: {in: opener, when: ticks, stack: down, gap: 0.8em, padding: 1.2em, stroke: line, radius: 0.8em,
             cases: {large_print: {gap: 0.4em, padding: 0.6em}}}
  progress_heading: {in: progress, text: !say book.progress, face: bold, colour: accent, size: 1.1em,
                     cases: {large_print: {size: 1em}}}
  ticks: {in: progress, column_width: 2.6em, gap: 0.5em}
  tick: {in: ticks, each: ticks, aspect: 1, shape: ellipse, stroke: accent, text: "{item}", face: semibold, colour: accent,
         size: 1.1em, align: centre, valign: middle, leading: 1, wrap: no}

  imprint: {in: page, when: imprint, height: fill, stack: down, gap: 0.7em, valign: bottom}
  imprint_title: {in: imprint, text: "{title}", face: semibold}
  copyright: {in: imprint, when: copyright, text: "{copyright}", size: 0.9em}
  isbn: {in: imprint, when: isbn, text: !say book.isbn, size: 0.9em}
  promise: {in: imprint, unless: only_deals, text: !say book.promise, size: 0.9em}
  deals_promise: {in: imprint, when: has_deals, text: !say book.deals_promise, size: 0.9em}
  imprint_typing: {in: imprint, when: fillable, unless: openers, text: "{typing_advice}", size: 0.9em}
  made_with: {in: imprint, when: made_with, text: !say book.made_with, size: 0.9em, colour: muted}

  # The ISBN's barcode: black on white whatever the theme, with the clear strips that a scanner needs at each end
  barcode_panel: {in: barcode, when: bars, right: 0, bottom: 0, width: 2in, height: 1.2in, fill: "#ffffff",
                  padding: 0.07in 0.16in 0.05in 0.24in, stack: down}
  barcode_isbn: {in: barcode_panel, unless: large_print, height: 11pt, text: !say book.isbn, size: 8pt, colour: "#000000",
                 align: centre, leading: 1, wrap: no}
  barcode_code: {in: barcode_panel, height: fill}
  bars: {in: barcode_code, top: 0, bottom: 5pt, drawing: bars, cases: {large_print: {bottom: 10pt}}}
  first_digit: &digits {in: barcode_code, left: -13%, width: 10%, bottom: 0, height: 10pt, text: "{first_digit}", size: 11pt,
                        colour: "#000000", align: centre, leading: 0.85, wrap: no, cases: {large_print: {height: 15pt}}}
  left_digits: {<<: *digits, left: 3.2%, width: 44.2%, text: "{left_digits}"}
  right_digits: {<<: *digits, left: 52.6%, width: 44.2%, text: "{right_digits}"}

description: The front, back and spine of a book's cover, in the bold design. The other designs extend this one.
part: book

# Besides the theme's colours there are these, all made from cover_colour: the grounds cover, cover_dark, cover_pale
# and badge, each with an on_… for its text; cover_pattern, a step from cover; cover_bright, for text that stands out
# on cover; and cover_ink, for text on paper. on_plaque and on_blurb suit whatever fill those boxes are given.
words:
  cover_colour: accent
  badge_colour: "#ffd02f"
  level_range: !say cover.level_range
  one_level: !say cover.one_level
  summary_of_one: !say cover.summary.one
  summary_of_many: !say cover.summary.other
  # For the back: a kind's aim, and then its rules. One size of grid may have its own.
  cardoku_in_brief: !say cover.cardoku
  cardoku_7_in_brief: !say cover.cardoku_7
  crosscards_in_brief: !say cover.crosscards
  deals_in_brief: !say cover.deals
  promises: !say cover.promises

shapes:
  lozenge: M 50 0 L 100 50 L 50 100 L 0 50 Z
  slope: M 0 16 L 100 0 V 100 H 0 Z

art:
  pencil:
    - {fill: "#f6d9a8", path: M 0 50 L 15 0 H 97 Q 100 0 100 30 V 70 Q 100 100 97 100 H 15 Z}
    - {fill: "#ffc21a", weight: 0, path: M 15 0 H 84 V 100 H 15 Q 18 84 15 67 Q 18 50 15 33 Q 18 16 15 0 Z}
    - {fill: "#f09a0c", weight: 0, path: M 15 67 H 84 V 100 H 15 Q 18 84 15 67 Z}
    - {fill: "#ffde70", weight: 0, path: M 15 0 H 84 V 33 H 15 Q 18 16 15 0 Z}
    - {fill: "#f08a8a", path: M 91 0 H 97 Q 100 0 100 30 V 70 Q 100 100 97 100 H 91 Z}
    - {fill: "#c5ccd2", path: M 84 0 H 91 V 100 H 84 Z M 86.3 0 V 100 M 88.7 0 V 100}
    - {fill: ink, path: M 0 50 L 5 33 V 67 Z}
    - {path: M 0 50 L 15 0 H 84 V 100 H 15 Z}

boxes:
  ground: {when: ground, fill: cover, clip: yes, cases: {low_ink: {fill: null, stroke: cover_ink, line: 2pt}}}

  # The front. What runs past its edges is cut off at the spine, and after the bleed.
  backdrop: {when: cover, unless: [over_picture, low_ink]}
  slope: {in: backdrop, left: -10%, right: -10%, top: 52%, bottom: -10%, shape: slope, fill: cover_dark}

  front: {when: cover, padding: 7% 7% 6.5% 7%, stack: down, gap: 2.5%}
  banner: {in: front, when: [large_print, count], height: 5.6%, stack: across, align: centre}
  large_print_badge: &badge {in: banner, text: !say cover.large_print, size: 80%, face: black, colour: on_badge, fill: badge,
                             radius: 20%, padding: 0 42%, align: centre, valign: middle, leading: 1, wrap: no,
                             cases: {low_ink: {stroke: cover_ink, line: 1.5pt}}}

  plaque: {in: front, height: 30%,
           cases: {large_print: {height: 27%}, over_picture: {fill: cover, radius: 3%, padding: 5% 7%}, bare: {height: 44%}}}
  plaque_border: {in: plaque, stack: down, gap: 1.5%}
  cover_title: {in: plaque_border, height: fill, text: "{title}", size: 66%, face: black, colour: on_plaque, align: centre,
                valign: middle, leading: 0.96}
  cover_subtitle: {in: plaque_border, when: subtitle, height: 21%, text: "{subtitle}", size: 15%, face: bold,
                   colour: on_plaque, align: centre, valign: middle, leading: 1.1,
                   cases: {large_print: {height: 26%, size: 19%}, cramped: {height: 30%}}}

  art: {in: front, height: fill}
  cover_picture: {in: art, when: picture, picture: "{picture}", radius: 3%, clip: yes, fill: paper, stroke: paper, line: 3pt}
  picture_room: {in: art, when: over_picture, drawing: picture_room}
  showpiece: {in: art, when: grid, unless: [picture, over_picture], aspect: 1.25}
  board_shadow: {in: showpiece, unless: low_ink, right: -2.2%, top: 5%, height: 93%, aspect: 1, turn: 4, fill: "#0c1418",
                 radius: 2.5%}
  board: {in: showpiece, right: -1%, top: 3%, height: 93%, aspect: 1, turn: 4, fill: paper, radius: 2.5%, padding: 3%,
          cases: {column_clues: {padding: 3% 18% 16% 3%}, cramped: {padding: 3%}}}

  # A book of deals alone shows its first.
  deal_room: {in: art, when: opening, unless: [picture, over_picture], aspect: 1.25}
  deal_shadow: {in: deal_room, unless: low_ink, left: 9%, right: -2%, top: 15%, bottom: -1.5%, turn: 4, fill: "#0c1418", radius: 2.5%}
  deal_board: {in: deal_room, left: 8%, right: -1%, top: 13%, bottom: 0.5%, turn: 4, fill: paper, radius: 2.5%, padding: 3%,
               cases: {low_ink: {stroke: cover_ink}}}
  deal_opening: {in: deal_board, drawing: opening}

  # Four of the cards still to place, fanned about a point below them. Only the top one has room for a pip.
  fan: {in: showpiece, unless: [cramped, column_clues], left: 3%, bottom: 5%, width: 18%, aspect: 0.95}
  arm_1: {in: fan, width: 52%, top: 10%, height: 310%, turn: -17}
  arm_2: {in: fan, width: 52%, top: 10%, height: 310%, turn: -8.5}
  arm_3: {in: fan, width: 52%, top: 10%, height: 310%, turn: 0}
  arm_4: {in: fan, width: 52%, top: 10%, height: 310%, turn: 8.5}
  card_1: &card {in: arm_1, each: hand_1, top: 0, aspect: 0.714, fill: paper, stroke: ink, line: 1.6%, radius: 9%}
  card_2: {<<: *card, in: arm_2, each: hand_2}
  card_3: {<<: *card, in: arm_3, each: hand_3}
  card_4: {<<: *card, in: arm_4, each: hand_4}
  index_1: &index {in: card_1, left: 3%, top: 4%, width: 31%, height: 52%, text: "{rank}\n{pip}", colour: "{suit}",
                   size: 38%, face: bold, align: centre, leading: 0.86, condense: 0.85}
  index_2: {<<: *index, in: card_2}
  index_3: {<<: *index, in: card_3}
  index_4: {<<: *index, in: card_4}
  card_pip: {in: card_4, right: 9%, bottom: 6%, width: 70%, height: 52%, text: "{pip}", size: 88%, colour: "{suit}",
             align: right, valign: middle, leading: 0.8}

  # The roundel could hide a face, so with a picture the strip gives the count.
  roundel_room: {in: art, unless: [bare, picture, over_picture], aspect: 1.25}
  roundel: {in: roundel_room, left: -3%, top: 1%, width: 28%, aspect: 1, turn: -8, shape: ellipse, fill: badge, stroke: paper,
            line: 1.2%, cases: {low_ink: {stroke: cover_ink}}}
  count: {in: roundel, left: 9%, right: 9%, top: 19%, height: 44%, text: "{count}", size: 48%, face: black, colour: on_badge,
          align: centre, valign: middle, leading: 0.9, wrap: no}
  count_noun: {in: roundel, left: 12%, right: 12%, top: 59%, height: 25%, text: "{under_count}", size: 20%, face: bold,
               colour: on_badge, align: centre, leading: 1, wrap: no, condense: 0.85}

  strip: {in: front, when: count, height: 7.2%}
  strip_band: {in: strip, left: -30%, right: -30%, fill: badge, cases: {low_ink: {stroke: cover_ink, line: 1.5pt}}}
  levels: {in: strip, text: "{levels}", size: 78%, face: black, colour: on_badge, align: centre, valign: middle, leading: 1,
           wrap: no, condense: 0.85,
           cases: {bare: {text: "{summary}"}, picture: {text: "{summary}"}, over_picture: {text: "{summary}"}}}

  foot: {in: front, when: signed, height: 5.4%, stack: across, gap: 3%, align: centre, cases: {bare: {height: 9%}}}
  cover_author: {in: foot, when: author, width: fill, text: "{author}", size: 70%, face: semibold, colour: on_cover_dark,
                 align: centre, valign: middle, leading: 1,
                 cases: {volume: {align: left}, over_picture: {fill: cover_dark, radius: 20%, padding: 0 40%, align: centre},
                         bare: {size: 42%}}}
  volume_badge: {<<: *badge, in: foot, when: volume, text: !say book.volume, fill: paper, colour: cover_ink,
                 cases: {low_ink: {stroke: cover_ink, line: 1.5pt}, bare: {size: 42%, padding: 0 15%}}}

  # The back
  back: {when: back_cover, padding: 7.5% 8% 6% 8%, stack: down, gap: 1.2em, valign: middle,
         cases: {over_picture: {gap: 0.8em}, large_print: {gap: 0.6em}, brief: {gap: 0.5em, padding: 6% 8%}}}
  back_words: {in: back, stack: down, gap: 0.6em, cases: {over_picture: {fill: cover, radius: 1em, padding: 1.2em}}}
  back_title: {in: back_words, text: "{title}", size: 2.9em, face: black, colour: on_cover, leading: 1.02,
               cases: {large_print: {size: 1.6em}, brief: {size: 1.6em}, cramped: {size: 1.3em}}}
  back_ornament: {in: back_words, when: count, unless: cramped, stack: across, padding: 0 0 0.4em 0}
  back_summary: {in: back_ornament, text: "{summary}", size: 1.3em, face: black, colour: on_badge, fill: badge, radius: 0.4em,
                 padding: 0.15em 0.8em, cases: {large_print: {size: 1em}, low_ink: {stroke: cover_ink}}}
  blurb: {in: back_words, when: blurb, stack: down, gap: 0.55em}
  blurb_paragraph: {in: blurb, each: blurb, text: "{text}", size: 1.2em, colour: on_blurb, leading: 1.28,
                    cases: {large_print: {size: 1em, leading: 1.2}}}

  how: {in: back, when: grid, fill: paper, radius: 1em, padding: 1.3em, stack: down, gap: 0.8em,
        cases: {low_ink: {stroke: cover_ink}, large_print: {padding: 0.8em, gap: 0.4em}}}
  how_heading: {in: how, text: !say cover.how_it_works, size: 1.6em, face: black, colour: cover_ink, leading: 1,
                cases: {large_print: {size: 1.1em}}}
  how_pair: {in: how, stack: across, gap: 1.3em, cases: {large_print: {gap: 0.8em}, cramped: {stack: down}}}
  sample: {in: how_pair, unless: cramped, width: 46%, stack: down, cases: {column_clues: {width: 56%}}}
  sample_board: {in: sample, aspect: 1, cases: {column_clues: {aspect: 0.9, padding: 0 23% 34% 0}}}
  how_words: {in: how_pair, stack: down, gap: 0.55em, cases: {large_print: {gap: 0.3em}}}
  how_aim: {in: how_words, text: "{aim}", size: 1.05em, leading: 1.2}
  how_rule: {in: how_words, each: in_brief, stack: across, gap: 0.5em}
  how_number: {in: how_rule, width: 0.7em, text: "{n}", size: 1.05em, face: black, colour: cover_ink, leading: 1.2}
  how_text: {in: how_rule, width: fill, text: "{item}", size: 1.05em, face: semibold, leading: 1.2}
  how_cards: {in: how, unless: [brief, cramped], stack: across, gap: 0.8em}
  how_cards_label: {in: how_cards, text: !say cover.cards_to_place, face: bold, colour: cover_ink, leading: 1.8}
  how_tray: {in: how_cards, width: fill, column_width: 2.3em, gap: 0.3em}
  how_card: {in: how_tray, each: to_place, min_height: 1.8em, text: "{card}", size: 1.15em, face: bold, colour: "{suit}",
             stroke: line, radius: 0.3em, align: centre, valign: middle, leading: 1, wrap: no,
             cases: {answer: {stroke: blue, line: 1.5pt}}}
  how_worked: &worked {in: how, when: worked, unless: [brief, cramped], size: 1.05em, face: italic, colour: blue, leading: 1.2,
                       text: !say cover.worked}
  sample_worked: {<<: *worked, in: sample, when: [brief, worked], unless: cramped, padding: 0.5em 0 0 0}
  other_kinds: {in: back, when: other_kinds, unless: cramped, text: "{other_kinds}", size: 1.15em, face: semibold,
                colour: on_cover, leading: 1.2,
                cases: {large_print: {size: 1em}, over_picture: {fill: cover, radius: 0.6em, padding: 0.5em}}}

  inside: {in: back, when: games, fill: paper, radius: 1em, padding: 1.3em, stack: down, gap: 0.7em,
           cases: {low_ink: {stroke: cover_ink}, large_print: {padding: 0.8em, gap: 0.4em}}}
  inside_heading: {in: inside, text: "{games}", size: 1.6em, face: black, colour: cover_ink, leading: 1,
                   cases: {large_print: {size: 1.1em}}}
  inside_step: {in: inside, each: deals_in_brief, stack: across, gap: 0.5em}
  inside_number: {in: inside_step, width: 0.7em, text: "{n}", size: 1.15em, face: black, colour: cover_ink, leading: 1.2}
  inside_text: {in: inside_step, width: fill, text: "{item}", size: 1.15em, face: semibold, leading: 1.2}

  # Beside a service's barcode, or else last on the page
  beside_barcode: {when: [back_cover, wrapped], unless: cramped, left: 8%, right: 2.65in, top: 100%, height: 1.05in,
                   stack: down, valign: middle}
  after_rules: {in: back, unless: [wrapped, brief, cramped], stack: down}
  promises: {in: [beside_barcode, after_rules], stack: down, gap: 0.45em,
             cases: {over_picture: {fill: cover, radius: 0.6em, padding: 0.5em}, large_print: {gap: 0}}}
  promise_row: {in: promises, each: promises, stack: across, gap: 0.6em}
  back_lozenge: {in: promise_row, width: 0.7em, height: 0.7em, shape: lozenge, fill: cover_bright}
  promise_text: {in: promise_row, width: fill, height: 1.4em, text: "{item}", size: 1.1em, face: bold, colour: on_cover,
                 valign: middle, leading: 1.1, wrap: no, condense: 0.85}

  # Nothing is drawn here: the service prints its barcode on the plain ground.
  barcode: {when: barcode, fill: none}

  # The puzzle, on the front and on the back
  grid: {in: [board, sample_board], stack: down, stroke: ink, line: 1.2%}
  grid_row: {in: grid, each: grid, height: fill, stack: across}
  grid_cell: {in: grid_row, each: cells, width: fill, stroke: ink, line: 2%, padding: 0 9%, text: "{card}", size: 56%,
              face: bold, colour: "{suit}", align: centre, valign: middle, leading: 1, wrap: no, condense: 0.85,
              cases: {given: {fill: cover_pale}, answer: {face: italic, colour: blue}, large_print: {size: 44%},
                      back_cover: {size: 48%}}}
  ring: {in: grid_cell, when: [answer, back_cover], left: -30%, right: -30%, top: 8%, bottom: 8%, aspect: 1, shape: ellipse,
         stroke: blue, line: 1.5pt}
  row_clue: {in: grid_row, when: clue, unless: cramped, left: 100%, width: 24%, padding: 0 0 0 10%, text: "{clue}", size: 33%,
             face: bold, colour: cover_ink, valign: middle, leading: 0.95,
             cases: {cover: {padding: 8% 0 8% 10%}, back_cover: {width: 32%}}}
  column_clues: {in: grid, unless: cramped, top: 100%, height: 20%, stack: across, cases: {back_cover: {height: 46%}}}
  column_clue: {in: column_clues, each: column_clues, width: fill, padding: 10% 10% 0 10%, text: "{clue}", size: 33%, face: bold,
                colour: cover_ink, align: centre, leading: 0.95,
                cases: {back_cover: {turn: 90, align: left, valign: middle, size: 13%, padding: 0 0 0 6%}}}

  # The pencil lies over the grid, with its point in an empty cell.
  over_grid: {in: board, unless: column_clues, stack: down}
  over_row: {in: over_grid, each: grid, height: fill, stack: across}
  over_cell: {in: over_row, each: cells, width: fill}
  pencil_arm: {in: over_cell, when: next, unless: large_print, width: 30em, height: 1.2em, turn: -42}
  pencil: {in: pencil_arm, left: 50%, right: 0, shape: pencil, stroke: ink, cases: {low_ink: {fill: paper}}}

  spine: {when: spine, turn: 90, stack: across, gap: 1em,
          cases: {reads_up: {turn: -90}, over_picture: {fill: cover, radius: 20%, padding: 0 1em}}}
  spine_title: {in: spine, width: fill, text: "{title}", size: 76%, face: black, colour: on_cover, valign: middle, leading: 1}
  spine_author: {in: spine, when: author, unless: cramped, width: 24%, text: "{author}", size: 36%, face: semibold,
                 colour: on_cover, align: right, valign: middle, leading: 1}
  spine_volume: {in: spine, when: volume, height: 92%, aspect: 1, turn: -90, shape: ellipse, fill: badge, padding: 0 12%,
                 text: "{volume}", size: 66%, face: black, colour: on_badge, align: centre, valign: middle, leading: 0.8,
                 wrap: no, cases: {reads_up: {turn: 90}, cramped: {turn: 0, shape: none, aspect: null, colour: on_cover}}}

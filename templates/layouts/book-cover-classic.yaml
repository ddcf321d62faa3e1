description: A cover in three bands, with the puzzle set square on cream.
extends: book-cover

words:
  cover_colour: "#a81c26"
  badge_colour: "#f3c969"

boxes:
  slope: {fill: null}
  art_band: {in: art, before: cover_picture, unless: [over_picture, low_ink, bare], left: -30%, right: -30%, fill: "#fbf3df",
             stroke: badge, line: 1.4%}
  plaque: {height: 27%}
  cover_subtitle: {face: italic, size: 13%}
  cover_picture: {top: 5%, bottom: 5%}
  showpiece: {top: 6%, bottom: 6%, aspect: 1.32}
  board_shadow: null
  board: {right: null, top: 0, height: 100%, turn: 0, radius: 0, padding: 0,
          cases: {column_clues: {padding: 0 19% 11% 0, fill: null}, cramped: {padding: 0}}}
  fan: {left: -2%, bottom: 0, width: 12%, height: 100%, aspect: null, rows: 4, columns: 1, gap: 3%}
  arm_1: &arm {width: auto, top: null, height: auto, turn: 0}
  arm_2: *arm
  arm_3: *arm
  arm_4: *arm
  card_1: &card {top: null, line: 2.4%}
  card_2: *card
  card_3: *card
  card_4: *card
  index_1: &index {left: 0, right: 0, top: 0, height: 100%, size: 66%, valign: middle, leading: 0.86}
  index_2: *index
  index_3: *index
  index_4: *index
  card_pip: null
  roundel_room: null

  strip: {height: 10.5%, stack: across, gap: 3%, cases: {over_picture: {fill: cover, radius: 2%, padding: 0 3%}}}
  strip_band: null
  strip_count: {in: strip, unless: bare, width: 41%, text: "{count}", size: 122%, face: black, colour: on_cover,
                align: right, valign: middle, leading: 0.8, wrap: no}
  strip_words: {in: strip, width: fill, stack: down}
  strip_noun: {in: strip_words, before: levels, unless: bare, height: fill, text: puzzles, size: 52%, face: black,
               colour: on_cover, valign: middle, leading: 0.9, cases: {single: {text: puzzle}}}
  levels: {in: strip_words, height: fill, size: 46%, face: semibold, colour: on_cover, align: left, leading: 0.9,
           cases: {over_picture: {text: "{levels}"}, bare: {align: centre}}}
  cover_author: {colour: on_cover, cases: {over_picture: {fill: cover}}}
  volume_badge: {fill: badge, colour: on_badge}

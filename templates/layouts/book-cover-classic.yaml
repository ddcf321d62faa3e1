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
  # Large print is read by adults, so its lettering is quieter.
  large_print_badge: {fill: null, stroke: badge, line: 1.5pt, radius: 0, face: bold, colour: cover_bright, size: 64%,
                      padding: 0 70%}
  cover_title: {cases: {large_print: {face: semibold, size: 54%, leading: 1.02}}}
  cover_subtitle: {cases: {large_print: {face: regular, size: 15%}}}
  cover_picture: {top: 5%, bottom: 5%}
  showpiece: {top: 6%, bottom: 6%, aspect: 1}
  board_shadow: null
  board: {right: 0, top: 0, height: 100%, turn: 0, radius: 0, padding: 0,
          cases: {column_clues: {padding: 0 18% 18% 0, fill: null}, cramped: {padding: 0}}}
  fan: null
  roundel_room: null

  strip: {height: 11.5%, stack: across, gap: 3%, padding: 1.5% 0,
          cases: {over_picture: {height: 14%, fill: cover, radius: 3%, padding: 4% 7%}}}
  strip_band: null
  strip_count: {in: strip, unless: bare, width: 41%, text: "{count}", size: 120%, face: black, colour: on_cover,
                align: right, valign: middle, leading: 0.8, wrap: no,
                cases: {large_print: {face: semibold, colour: cover_bright}}}
  strip_words: {in: strip, width: fill, stack: down}
  strip_noun: {in: strip_words, before: levels, unless: bare, height: fill, text: "{under_count}", size: 54%, face: black,
               colour: on_cover, valign: middle, leading: 0.9, cases: {large_print: {face: semibold}}}
  levels: {in: strip_words, height: fill, size: 48%, face: semibold, colour: on_cover, align: left, leading: 0.9,
           cases: {picture: {text: "{levels}"}, over_picture: {text: "{levels}"}, bare: {align: centre}}}
  cover_author: {colour: on_cover, cases: {over_picture: {fill: cover}}}
  volume_badge: {fill: badge, colour: on_badge}

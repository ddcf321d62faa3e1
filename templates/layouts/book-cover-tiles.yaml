description: A cover with its type set to the left, and the puzzle as a wall of tiles.
extends: book-cover

words:
  cover_colour: "#14213d"
  badge_colour: "#3fe0b8"

boxes:
  slope: {fill: null}
  banner: {align: left}
  plaque: {height: 28%}
  cover_title: {align: left}
  cover_subtitle: {align: left}

  showpiece: {top: 1%, bottom: 3%, aspect: 1.24, align: left, cases: {large_print: {aspect: null}}}
  board_shadow: null
  board: {left: 0, right: 0, top: 0, height: 100%, aspect: null, turn: 0, fill: null, padding: 0,
          cases: {column_clues: {padding: 0 20% 18% 0}, cramped: {padding: 0}}}
  fan: null
  over_grid: null
  grid: {cases: {cover: {stroke: null, gap: 2.2%}}}
  grid_row: {cases: {cover: {gap: 2.2%}}}
  grid_cell: {unless: cover}
  tile: {in: grid_row, when: cover, each: cells, width: fill, radius: 11%, stroke: on_cover, line: 2.2%, dash: 7% 6%,
         cases: {given: {fill: paper, stroke: null}, answer: {fill: "#fff0a0", stroke: null},
                 low_ink: {stroke: cover_ink, dash: null}}}
  tile_rank: {in: tile, when: card, left: 10%, top: 4%, width: 52%, height: 66%, text: "{rank}", size: 72%, face: black,
              colour: "{suit}", valign: middle, leading: 0.9, condense: 0.85}
  tile_pip: {in: tile, when: card, right: 8%, bottom: 5%, width: 56%, height: 62%, text: "{pip}", size: 76%,
             colour: "{suit}", align: right, valign: middle, leading: 0.8}
  row_clue: {cases: {cover: {colour: on_cover}}}
  column_clue: {cases: {cover: {colour: on_cover}}}

  roundel_room: null
  strip: {height: 9.5%, stack: across, gap: 4%}
  strip_count: {in: strip, before: levels, unless: bare, width: 56%, text: "{counted}", size: 76%, face: black,
                colour: on_badge, valign: middle, leading: 1, wrap: no}
  levels: {width: fill, size: 46%, face: bold, align: right,
           cases: {picture: {text: "{levels}"}, over_picture: {text: "{levels}"}, bare: {align: left}}}
  cover_author: {align: left, colour: on_cover, cases: {over_picture: {fill: cover}}}
  foot: {align: left}

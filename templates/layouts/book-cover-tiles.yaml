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
  cover_subtitle: {align: left, face: regular, size: 13%}

  showpiece: {top: 2%, bottom: 3%, left: 30%, aspect: 0.84, align: right, cases: {column_clues: {aspect: 0.9}}}
  cover_picture: {left: 30%, top: 2%, bottom: 3%}
  board_shadow: null
  board: {left: 0, right: 0, top: 0, height: 100%, aspect: null, turn: 0, fill: null, padding: 0,
          cases: {column_clues: {padding: 0 19% 11% 0}, cramped: {padding: 0}}}
  fan: null
  over_grid: null
  grid: {cases: {cover: {stroke: null, gap: 2.2%}}}
  grid_row: {cases: {cover: {gap: 2.2%}}}
  grid_cell: {unless: cover}
  tile: {in: grid_row, when: cover, each: cells, width: fill, radius: 11%, stroke: on_cover, line: 2.2%, dash: 7% 6%,
         cases: {given: {fill: paper, stroke: null}, answer: {fill: badge, stroke: null},
                 low_ink: {stroke: cover_ink, dash: null}}}
  tile_rank: {in: tile, when: card, left: 11%, top: 3%, width: 62%, height: 56%, text: "{rank}", size: 70%, face: black,
              colour: "{suit}", valign: middle, leading: 0.9, condense: 0.6, cases: {answer: {colour: on_badge}}}
  tile_pip: {in: tile, when: card, right: 8%, bottom: 5%, width: 66%, height: 52%, text: "{pip}", size: 76%,
             colour: "{suit}", align: right, valign: middle, leading: 0.8, cases: {answer: {colour: on_badge}}}
  row_clue: {cases: {cover: {colour: on_cover}}}
  column_clue: {cases: {cover: {colour: on_cover}}}

  # The number of puzzles stands on end beside them.
  roundel_room: {aspect: null, top: 2%, bottom: 3%}
  roundel: {left: 0, top: 0, width: 27%, height: 100%, aspect: null, turn: -90, shape: box, fill: null, stroke: null,
            stack: across, gap: 3%, cases: {low_ink: {stroke: null}, picture: {top: 0}}}
  count: {left: null, right: null, top: 0, height: 100%, width: 58%, size: 130%, colour: cover_bright, align: left, leading: 0.76}
  count_noun: {left: null, right: null, top: 48%, height: 42%, width: fill, size: 38%, face: black, colour: cover_bright, align: left,
               valign: bottom}

  levels: {align: left}
  cover_author: {align: left, colour: on_cover, cases: {over_picture: {fill: cover}}}
  foot: {align: left}

description: A sunny cover for children, with rays, a starburst and a tilted sign.
extends: book-cover

words:
  cover_colour: "#ffc928"
  badge_colour: "#d6281f"

shapes:
  rays: >-
    M 50 50 L 50 0 L 63 2 Z M 50 50 L 75 7 L 85 15 Z M 50 50 L 93 25 L 98 37 Z M 50 50 L 100 50 L 98 63 Z M 50 50 L
    93 75 L 85 85 Z M 50 50 L 75 93 L 63 98 Z M 50 50 L 50 100 L 37 98 Z M 50 50 L 25 93 L 15 85 Z M 50 50 L 7 75 L
    2 63 Z M 50 50 L 0 50 L 2 37 Z M 50 50 L 7 25 L 15 15 Z M 50 50 L 25 7 L 37 2 Z
  starburst: >-
    M 50 0 L 59.5 8.6 L 71.7 5 L 76.5 16.8 L 89.1 18.8 L 88.3 31.6 L 98.7 38.9 L 92.5 50 L 98.7 61.1 L 88.3 68.4 L
    89.1 81.2 L 76.5 83.2 L 71.7 95 L 59.5 91.4 L 50 100 L 40.5 91.4 L 28.3 95 L 23.5 83.2 L 10.9 81.2 L 11.7 68.4 L
    1.3 61.1 L 7.5 50 L 1.3 38.9 L 11.7 31.6 L 10.9 18.8 L 23.5 16.8 L 28.3 5 L 40.5 8.6 Z

boxes:
  slope: {fill: null}
  rays: {in: backdrop, width: 260%, top: -65%, height: 260%, shape: rays, fill: cover_pattern}
  plaque: {height: 29%, turn: -3, fill: paper, stroke: ink, line: 1.1%, radius: 7%, padding: 2.5% 5% 3.5% 5%,
           cases: {over_picture: {fill: paper, radius: 7%}}}
  cover_title: {colour: blue}
  cover_subtitle: {colour: ink}
  banner: {turn: -3}
  # Clear of the tilted sign
  cover_picture: {top: 3%}
  picture_room: {top: 3%}
  board_shadow: {fill: ink, radius: 6%, turn: 5}
  board: {turn: 5, radius: 6%, stroke: ink, line: 1.3%, padding: 4.5%}
  roundel: {width: 31%, left: -4.5%, shape: starburst, stroke: ink, line: 1%, turn: -10}
  count: {left: 14%, right: 14%}
  count_noun: {size: 17%}

  grid: {cases: {cover: {stroke: null, gap: 2.4%}}}
  grid_row: {cases: {cover: {gap: 2.4%}}}
  grid_cell: {cases: {cover: {radius: 16%, line: 3%}}}

  strip: {height: 7.6%, left: 12%, right: 12%,
          cases: {bare: {left: 0, right: 0}, picture: {left: 0, right: 0}, over_picture: {left: 0, right: 0}}}
  strip_band: {left: 0, right: 0, radius: 50%, fill: blue, stroke: ink, line: 7%, cases: {low_ink: {fill: null}}}
  levels: {size: 66%, padding: 0 40%, colour: paper, cases: {low_ink: {colour: blue}}}
  volume_badge: {stroke: ink, line: 7%, radius: 50%, colour: ink}
  cover_author: {face: bold, colour: on_cover, cases: {over_picture: {fill: cover}}}

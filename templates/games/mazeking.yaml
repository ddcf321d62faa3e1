title: MazeKing
description: !say mazeking.description
extends: pack-standard
mat: {emblem: crown, pattern: maze, colour: "#1f3a68"}
kit_size: 38x53mm
mat_gap: 2mm
layouts: {place: kit-maze}

cards:
  blanks: {ranks: Blank, copies: 11, suited: no, look: blank}

table: |
  P P P P P P P P P
  P P P P P P P P P
  P P P P P P P P P
  P P P P P P P P P
  P P P P P P P P P
  P P P P P P P P P
  P P P P P P P P P

places:
  grid:
    letter: P
    label: !say mazeking.place
    deal: 1
    about: !say mazeking.grid_about
    rule: {sign: onward}
    play: {remove: Blank, gaps: [after_lower, before_higher, lowest_after_highest, at_ends, beside_gap]}
win: {in_runs: grid, score: 100}

rules:
  aim: {heading: !say headings.aim, text: !say mazeking.aim}
  pieces: {text: !say mazeking.pieces}
  setup: {heading: !say headings.set_up, text: !say mazeking.setup, show: table}
  moves:
    heading: !say headings.moves
    text: !say mazeking.moves
    examples:
      - {move: 7H, to: "6H, here, 2S", text: !say mazeking.examples.after}
      - {move: 9C, to: "3D, here, 10C", text: !say mazeking.examples.before}
      - {move: 7S, to: "6H, here, 2S", legal: no, text: !say mazeking.examples.neither}
  winning: {heading: !say headings.winning, text: !say mazeking.winning}
  scoring: {heading: !say headings.scoring, text: !say mazeking.scoring}

score:
  row: !say mazeking.score.row
  columns: !say mazeking.score.columns
  note: !say mazeking.score.note
  rows: 16

tips: [!say tips.two_gaps, !say tips.plan_runs]

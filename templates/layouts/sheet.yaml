description: Puzzle, hint and solution pages. The layout of each kind of puzzle extends this one.
extends: [sheet-page, sheet-puzzle, sheet-cards, sheet-rules, sheet-pieces,
          sheet-answers, sheet-hints, sheet-solutions, sheet-grid]

words:
  rules: []
  tips: []

lengths:
  # The room for the grid, with padding for its labels
  board_width: {usual: 100%, wide: 57%, tall_table: 70%, by_suit: 60%}
  least_board: {usual: 55%, many: 50%, large_print: 50%, few_ranks: 40%, cramped: 30%, example: 45%, bare: 0}
  board_padding: {usual: 1.6em 1.6em 0 1.6em, book: 1.6em 0 0 1.4em, wide: 1.4em 0 0 1.4em, bare: 1.6em 0 0 1.8em,
                  many: 1.1em 0 0 1.1em, cramped: 1.2em 0 0 1.1em, large_print: 1.2em 0 0 1.1em}
  footer_padding: {usual: 0.8em 0 0 0, beside: 1.4em 0 0 0, wide: 0, cramped: 0, large_print: 0}

boxes:
  board: {width: board_width, min_height: least_board, padding: board_padding,
          cases: {pieces: {height: auto, min_height: 0, stack: across, align: centre}}}

  # The footer is written last, so that it comes below whatever the page holds.
  footer: {in: page, unless: [book, bare], padding: footer_padding, stack: across}
  source:
    in: footer
    width: fill
    text: "printkit {version}"
    size: 0.75em
    colour: muted
    cases:
      seed: {text: !say sheet.source_and_seed}
  page_number: {in: footer, text: "{page} / {pages}", size: 0.75em, colour: muted}
